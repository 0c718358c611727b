//! Runs terms over a column of positions: small whole numbers side by side, and all else once for each input.

use std::array::from_fn;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::cell::{Cell, Pool};
use super::operation::Operation;
use super::term::{Term, TermId, Terms};
use crate::formula::builtin::Builtin;
use crate::formula::expr::Program;
use crate::formula::machine::Machine;
use crate::formula::operator::{Arithmetic, Comparison};
use crate::formula::value::Value;

/// Positions side by side. A set of lanes is one `u64`.
pub const LANES: usize = 64;
pub type Column = [Cell; LANES];

/// The stamp of a constant's column, which holds for every batch.
const FOR_EVER: u64 = u64::MAX;

/// The operands that differ from lane to lane.
type Key = SmallVec<[Cell; 2]>;

/// One thread's columns.
pub struct Evaluator<'p> {
    machine: Machine<'p>,
    columns: Vec<Column>,
    /// For each term, the batch that its column is for.
    stamps: Vec<u64>,
    batch: u64,
    results: HashTable<(TermId, Cell, Key)>,
    most_results: usize,
}

impl<'p> Evaluator<'p> {
    /// `bytes` is what it may spend on remembering results.
    pub fn new(program: &'p Program, bytes: u64) -> Evaluator<'p> {
        Evaluator {
            machine: Machine::new(program),
            columns: Vec::new(),
            stamps: Vec::new(),
            batch: 0,
            results: HashTable::new(),
            most_results: (bytes / 128) as usize,
        }
    }

    /// Takes up other positions, given by the columns of all inputs.
    pub fn begin(&mut self, terms: &Terms, inputs: impl Iterator<Item = (TermId, Column)>) {
        self.batch += 1;
        self.columns.resize(terms.count(), [Cell::FAULT; LANES]);
        self.stamps.resize(terms.count(), 0);
        for (input, column) in inputs {
            self.columns[input as usize] = column;
            self.stamps[input as usize] = self.batch;
        }
    }

    /// The column of a term that `evaluate` has been asked for.
    #[inline]
    pub fn column(&self, term: TermId) -> &Column {
        &self.columns[term as usize]
    }

    #[inline]
    pub fn evaluate(&mut self, term: TermId, terms: &Terms<'p>, pool: &Pool) -> &Column {
        if self.stamps[term as usize] < self.batch {
            self.work_out(term, terms, pool);
        }
        self.column(term)
    }

    fn work_out(&mut self, id: TermId, terms: &Terms<'p>, pool: &Pool) {
        let (column, stamp) = match &terms.0[id as usize] {
            Term::Input(_) => unreachable!("`begin` has given every input"),
            Term::Constant(value) => ([pool.cell(value); LANES], FOR_EVER),
            Term::Apply(Operation::If, operands) => (self.either(operands, terms, pool), self.batch),
            Term::Apply(operation, operands) => {
                for operand in operands {
                    self.evaluate(*operand, terms, pool);
                }
                let column = self.side_by_side(operation, operands);
                (column.unwrap_or_else(|| self.one_by_one(id, operation, operands, pool)), self.batch)
            }
        };
        self.columns[id as usize] = column;
        self.stamps[id as usize] = stamp;
    }

    fn either(&mut self, operands: &[TermId], terms: &Terms<'p>, pool: &Pool) -> Column {
        let condition = *self.evaluate(operands[0], terms, pool);
        let mut column = [Cell::FAULT; LANES];
        for (truth, result) in [(Cell::TRUE, operands[1]), (Cell::FALSE, operands[2])] {
            if condition.iter().fold(false, |any, cell| any | (*cell == truth)) {
                let result = self.evaluate(result, terms, pool);
                column = from_fn(|lane| if condition[lane] == truth { result[lane] } else { column[lane] });
            }
        }
        column
    }

    /// `None` unless the operation is a simple one, and all lanes hold small whole numbers.
    fn side_by_side(&self, operation: &Operation, operands: &[TermId]) -> Option<Column> {
        let is_whole = |column: &Column| column.iter().fold(0, |kinds, cell| kinds | cell.kind()) == 0;
        if *operation == Operation::Prefer {
            return operands.iter().all(|it| is_whole(self.column(*it))).then(|| self.preferred(operands));
        }
        let (a, b) = match operands {
            [only] if *operation == Operation::Amount => return Some(*self.column(*only)).filter(is_whole),
            [a, b] => (self.column(*a), self.column(*b)),
            _ => return None,
        };
        if !is_whole(a) || !is_whole(b) {
            return None;
        }
        let fits = |column: &Column| column.iter().fold(0, |overflow, cell| overflow | cell.overflow()) == 0;
        match operation {
            Operation::Arithmetic(Arithmetic::Add) => Some(zip(a, b, |a, b| Cell(a.wrapping_add(b)))).filter(fits),
            Operation::Arithmetic(Arithmetic::Subtract) => Some(zip(a, b, |a, b| Cell(a.wrapping_sub(b)))).filter(fits),
            Operation::Arithmetic(operator @ (Arithmetic::Multiply | Arithmetic::Modulo)) => {
                let result = |a: i32, b: i32| Cell::of_whole(operator.on_words((a >> 2).into(), (b >> 2).into())?);
                Some(zip(a, b, |a, b| result(a, b).unwrap_or(Cell::FAULT))).filter(is_whole)
            }
            Operation::Builtin(Builtin::Min) => Some(zip(a, b, |a, b| Cell(a.min(b)))),
            Operation::Builtin(Builtin::Max) => Some(zip(a, b, |a, b| Cell(a.max(b)))),
            Operation::Compare(Comparison::Equal) => Some(zip(a, b, |a, b| Cell::of_truth(a == b))),
            Operation::Compare(Comparison::Unequal) => Some(zip(a, b, |a, b| Cell::of_truth(a != b))),
            Operation::Compare(Comparison::Less) => Some(zip(a, b, |a, b| Cell::of_truth(a < b))),
            Operation::Compare(Comparison::AtMost) => Some(zip(a, b, |a, b| Cell::of_truth(a <= b))),
            Operation::Compare(Comparison::Greater) => Some(zip(a, b, |a, b| Cell::of_truth(a > b))),
            Operation::Compare(Comparison::AtLeast) => Some(zip(a, b, |a, b| Cell::of_truth(a >= b))),
            _ => None,
        }
    }

    fn preferred(&self, operands: &[TermId]) -> Column {
        let mut highest = [i32::MIN; LANES];
        let mut first = [0; LANES];
        let mut picked = [Cell(0); LANES];
        for (number, [places, merits]) in (1..).zip(operands.as_chunks().0) {
            let (places, merits) = (self.column(*places), self.column(*merits));
            for lane in 0..LANES {
                let (place, merit) = (places[lane].0, merits[lane].0);
                let wins =
                    (place != 0) & ((merit > highest[lane]) | ((merit == highest[lane]) & (place < first[lane])));
                highest[lane] = if wins { merit } else { highest[lane] };
                first[lane] = if wins { place } else { first[lane] };
                picked[lane] = if wins { Cell(number << 2) } else { picked[lane] };
            }
        }
        picked
    }

    fn one_by_one(&mut self, id: TermId, operation: &Operation, operands: &[TermId], pool: &Pool) -> Column {
        let varying: SmallVec<[TermId; 4]> =
            operands.iter().copied().filter(|operand| self.stamps[*operand as usize] != FOR_EVER).collect();
        let mut repeats = [true; LANES];
        repeats[0] = false;
        for operand in &varying {
            let column = self.column(*operand);
            (1..LANES).for_each(|lane| repeats[lane] &= column[lane] == column[lane - 1]);
        }
        let hash = |id: TermId, key: &Key| FxBuildHasher.hash_one((id, &key[..]));
        let mut column = [Cell::FAULT; LANES];
        for lane in 0..LANES {
            if repeats[lane] {
                column[lane] = column[lane - 1];
                continue;
            }
            let key: Key = varying.iter().map(|operand| self.column(*operand)[lane]).collect();
            if let Some((_, result, _)) = self.results.find(hash(id, &key), |it| it.0 == id && it.2 == key) {
                column[lane] = *result;
                continue;
            }
            let values: Vec<Value> = operands.iter().map(|operand| pool.value(self.column(*operand)[lane])).collect();
            column[lane] = pool.cell(&operation.apply(&values, &mut self.machine));
            if self.results.len() >= self.most_results {
                self.results.clear();
            }
            self.results.insert_unique(hash(id, &key), (id, column[lane], key), |it| hash(it.0, &it.2));
        }
        column
    }
}

#[inline(always)]
fn zip(a: &Column, b: &Column, operation: impl Fn(i32, i32) -> Cell) -> Column {
    from_fn(|lane| operation(a[lane].0, b[lane].0))
}
