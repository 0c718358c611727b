//! Turns terms whose inputs have few values into tables, so that running them takes only looking up.
//!
//! A term that reads few inputs becomes one table over those, however many operations it has. Any other becomes a table
//! over the codes of its operands. That takes in combinations that never occur, so a term may list values, and a fault,
//! that it never has.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::cell::bytes_of;
use super::coded::{CodedColumn, ColumnId, NO_RANK, Rule};
use super::operation::{Operation, as_amount};
use super::term::{Term, TermId, Terms};
use crate::formula::builtin::Builtin;
use crate::formula::expr::Program;
use crate::formula::machine::Machine;
use crate::formula::value::Value;
use crate::number::Rational;

/// A table of this many entries stays in the processor's cache.
const FEW_ENTRIES: usize = 1 << 14;
const MOST_ENTRIES: usize = 1 << 22;
/// For all tables together. Filling this many takes some seconds.
const MOST_ENTRIES_IN_ALL: usize = 1 << 24;

/// A term as a function of some columns.
struct Table {
    keys: Vec<ColumnId>,
    /// For each combination of the keys' codes, of which the last counts fastest, a place in `values`.
    codes: Vec<u32>,
    /// Distinct. `Unset` is a fault.
    values: Rc<[Value]>,
}

/// Each method gives `None` if the tables would be too large.
pub struct Tabulator<'t, 'p> {
    terms: &'t Terms<'p>,
    machine: Machine<'p>,
    faces: Vec<&'t [Value]>,
    columns: Vec<CodedColumn>,
    tables: FxHashMap<TermId, Rc<Table>>,
    own_columns: FxHashMap<TermId, ColumnId>,
    entries_left: usize,
    bytes_left: u64,
}

impl<'t, 'p> Tabulator<'t, 'p> {
    /// `faces` has the values of each input, of which there are at most 64.
    pub fn new(terms: &'t Terms<'p>, program: &'p Program, faces: Vec<&'t [Value]>, bytes: u64) -> Tabulator<'t, 'p> {
        let input = |(number, faces): (u32, &&[Value])| CodedColumn {
            rule: Rule::Given,
            operands: Vec::new(),
            size: faces.len(),
            inputs: 1 << number,
        };
        Tabulator {
            terms,
            machine: Machine::new(program),
            columns: (0..).zip(&faces).map(input).collect(),
            faces,
            tables: FxHashMap::default(),
            own_columns: FxHashMap::default(),
            entries_left: MOST_ENTRIES_IN_ALL,
            bytes_left: bytes,
        }
    }

    /// A term's column, and the value of each of its codes.
    pub fn column(&mut self, term: TermId) -> Option<(ColumnId, Rc<[Value]>)> {
        let mut open = vec![term];
        while let Some(&next) = open.last() {
            match self.needs(next).iter().find(|operand| !self.tables.contains_key(operand)) {
                Some(operand) => open.push(*operand),
                None if self.tables.contains_key(&next) => _ = open.pop(),
                None => {
                    let table = self.tabulate(next)?;
                    self.tables.insert(next, table);
                }
            }
        }
        Some((self.own_column(term), self.tables[&term].values.clone()))
    }

    /// All columns. Those that are not `wanted`, nor read by one that is, will not be worked out.
    pub fn finish(mut self, wanted: impl IntoIterator<Item = ColumnId>) -> Vec<CodedColumn> {
        let mut wanted: BTreeSet<ColumnId> = wanted.into_iter().collect();
        for (id, column) in self.columns.iter_mut().enumerate().rev() {
            if wanted.contains(&id) { wanted.extend(&column.operands) } else { column.rule = Rule::Given }
        }
        self.columns
    }

    /// The operands, or only the one result that a settled condition picks.
    fn needs(&self, term: TermId) -> &'t [TermId] {
        let Term::Apply(operation, operands) = &self.terms.0[term as usize] else { return &[] };
        match (operation, operands.first().and_then(|first| self.tables.get(first)).map(|table| &table.values[..])) {
            (Operation::If, Some([Value::Truth(true)])) => &operands[1..2],
            (Operation::If, Some([Value::Truth(false)])) => &operands[2..],
            _ => operands,
        }
    }

    fn tabulate(&mut self, term: TermId) -> Option<Rc<Table>> {
        let operands = self.needs(term);
        let operation = match &self.terms.0[term as usize] {
            Term::Input(input) => return self.table(vec![*input], self.faces[*input].iter().cloned()),
            Term::Constant(value) => return self.table(Vec::new(), [value.clone()]),
            Term::Apply(Operation::If, _) if let [picked] = operands => return Some(self.tables[picked].clone()),
            Term::Apply(operation, _) => operation,
        };
        let mut tables: Vec<Rc<Table>> = operands.iter().map(|operand| self.tables[operand].clone()).collect();
        loop {
            let keys: BTreeSet<ColumnId> = tables.iter().flat_map(|table| table.keys.iter().copied()).collect();
            let entries = keys.iter().fold(1, |all: usize, key| all.saturating_mul(self.columns[*key].size));
            let is_few = entries <= FEW_ENTRIES;
            let can_shrink = |place: &usize| tables[*place].codes.len() > tables[*place].values.len();
            let widest = (0..tables.len()).filter(can_shrink).max_by_key(|place| tables[*place].codes.len());
            if let Some(place) = widest.filter(|_| !is_few) {
                let values = tables[place].values.clone();
                let keys = vec![self.own_column(operands[place])];
                tables[place] = Rc::new(Table { keys, codes: (0..values.len() as u32).collect(), values });
            } else if !is_few && let Some(table) = self.by_ranks(operation, operands) {
                return Some(table);
            } else {
                self.entries_left = self.entries_left.checked_sub(entries).filter(|_| entries <= MOST_ENTRIES)?;
                return self.fill(operation, &tables, keys.into_iter().collect(), entries);
            }
        }
    }

    fn fill(
        &mut self,
        operation: &Operation,
        of: &[Rc<Table>],
        keys: Vec<ColumnId>,
        entries: usize,
    ) -> Option<Rc<Table>> {
        let sizes: Vec<usize> = keys.iter().map(|key| self.columns[*key].size).collect();
        let places = |table: &Rc<Table>| table.keys.iter().map(|key| keys.partition_point(|it| it < key)).collect();
        let places: Vec<Vec<usize>> = of.iter().map(places).collect();
        let mut digits = vec![0; keys.len()];
        let mut filling = Filling::default();
        let mut operands = Vec::new();
        for entry in 0..entries {
            digits.iter_mut().zip(&sizes).rev().fold(entry, |rest, (digit, size)| {
                *digit = rest % size;
                rest / size
            });
            operands.clear();
            operands.extend(of.iter().zip(&places).map(|(table, places)| {
                let entry = places.iter().fold(0, |entry, place| entry * sizes[*place] + digits[*place]);
                table.values[table.codes[entry] as usize].clone()
            }));
            filling.push(operation.apply(&operands, &mut self.machine), &mut self.bytes_left)?;
        }
        Some(filling.finish(keys))
    }

    fn table(&mut self, keys: Vec<ColumnId>, values: impl IntoIterator<Item = Value>) -> Option<Rc<Table>> {
        let mut filling = Filling::default();
        values.into_iter().try_for_each(|value| filling.push(value, &mut self.bytes_left))?;
        Some(filling.finish(keys))
    }

    /// An operation that only compares or picks needs no table, once its operands are numbered in one order.
    fn by_ranks(&mut self, operation: &Operation, operands: &[TermId]) -> Option<Rc<Table>> {
        let tables: Vec<Rc<Table>> = operands.iter().map(|operand| self.tables[operand].clone()).collect();
        let is_ranked = |place: usize| match operation {
            Operation::If => place > 0,
            Operation::Prefer => place % 2 == 1,
            _ => true,
        };
        let seen = |value: &Value| if *operation == Operation::Prefer { as_amount(value) } else { value.clone() };
        let ranked = (0..tables.len()).filter(|place| is_ranked(*place)).flat_map(|place| tables[place].values.iter());
        let ranked: BTreeSet<Value> = ranked.filter(|value| **value != Value::Unset).map(seen).collect();
        let ranked = Vec::from_iter(ranked);
        let are_two_numbers = operands.len() == 2 && ranked.iter().all(|value| matches!(value, Value::Number(_)));
        let (rule, mut results) = match operation {
            Operation::If => (Rule::If, ranked.clone()),
            Operation::Builtin(Builtin::Min) if are_two_numbers => (Rule::Min, ranked.clone()),
            Operation::Builtin(Builtin::Max) if are_two_numbers => (Rule::Max, ranked.clone()),
            Operation::Compare(comparison) if are_two_numbers => {
                let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater].into_iter();
                (Rule::Order, orders.map(|order| comparison.on_order(order).map(Value::Truth)).collect::<Option<_>>()?)
            }
            Operation::Prefer => (Rule::Prefer, (0..=operands.len() as i64 / 2).map(Value::whole).collect()),
            _ => return None,
        };
        let rank = |place: usize, value: &Value| match (operation, value) {
            _ if is_ranked(place) => ranked.binary_search(&seen(value)).map_or(NO_RANK, |rank| rank as u32),
            (Operation::If, Value::Truth(truth)) => u32::from(*truth),
            (Operation::Prefer, Value::Number(Rational::Whole(place))) => *place as u32,
            _ => NO_RANK,
        };
        let (mut columns, mut may_fault) = (Vec::new(), false);
        for (place, table) in tables.iter().enumerate() {
            let ranks: Vec<u32> = table.values.iter().map(|value| rank(place, value)).collect();
            may_fault |= ranks.contains(&NO_RANK);
            self.bytes_left = self.bytes_left.checked_sub(4 * table.codes.len() as u64)?;
            let ranks = table.codes.iter().map(|code| ranks[*code as usize]).collect();
            columns.push(self.add(Rule::Table(ranks), table.keys.clone(), ranked.len() + 1));
        }
        results.extend(may_fault.then_some(Value::Unset));
        let column = self.add(rule, columns, results.len());
        self.table(vec![column], results)
    }

    fn own_column(&mut self, term: TermId) -> ColumnId {
        let table = self.tables[&term].clone();
        match (self.own_columns.get(&term), &table.keys[..]) {
            (Some(column), _) => *column,
            // Values are numbered as they first appear, so without a repeat each has its key's code.
            (None, [key]) if table.codes.len() == table.values.len() => *key,
            (None, keys) => {
                let column = self.add(Rule::Table(table.codes.clone()), keys.to_vec(), table.values.len());
                *self.own_columns.entry(term).or_insert(column)
            }
        }
    }

    fn add(&mut self, rule: Rule, operands: Vec<ColumnId>, size: usize) -> ColumnId {
        let inputs = operands.iter().fold(0, |all, operand| all | self.columns[*operand].inputs);
        self.columns.push(CodedColumn { rule, operands, size, inputs });
        self.columns.len() - 1
    }
}

/// A table in the making.
#[derive(Default)]
struct Filling {
    codes: Vec<u32>,
    values: IndexSet<Value, FxBuildHasher>,
}

impl Filling {
    fn push(&mut self, value: Value, bytes_left: &mut u64) -> Option<()> {
        let (code, is_new) = self.values.insert_full(value);
        // A code is held again by its column.
        *bytes_left = bytes_left.checked_sub(8 + if is_new { 2 * bytes_of(&self.values[code]) } else { 0 })?;
        self.codes.push(code as u32);
        Some(())
    }

    fn finish(self, keys: Vec<ColumnId>) -> Rc<Table> {
        let (keys, codes) = if self.values.len() == 1 { (Vec::new(), vec![0]) } else { (keys, self.codes) };
        Rc::new(Table { keys, codes, values: self.values.into_iter().collect() })
    }
}
