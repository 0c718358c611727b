//! What a term does with its operands, for one position. `Unset` stands for a fault, as operand and as result.

use std::hash::{Hash, Hasher};

use crate::formula::builtin::Builtin;
use crate::formula::expr::Expr;
use crate::formula::machine::Machine;
use crate::formula::operator::{Arithmetic, Comparison};
use crate::formula::value::Value;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operation<'p> {
    Arithmetic(Arithmetic),
    Compare(Comparison),
    Builtin(Builtin),
    List,
    /// For each item a condition and the item. Lists those whose condition holds; a fault in another does not count.
    Kept,
    Index,
    Lookup(usize),
    /// A condition and two results. A fault in the result that is not taken does not count.
    If,
    /// A number as it is, and a truth value as 1 or 0.
    Amount,
    /// A number of 0 or more, alone or as a list of one. Anything else is a fault.
    Wager,
    /// The place of an item in a list, counted from 1, or 0 if it is not there.
    Place,
    /// The items of the first list that the second lacks.
    Missing,
    /// For each option its place in the list, or 0 if it is not offered, and its merit. Gives the number of the
    /// option with the highest merit, counted from 1; the first place wins a tie.
    Prefer,
    /// A formula for the tree walker. The operands are the variables in `slots`, and then its locals.
    Walk {
        formula: ByAddress<'p>,
        slots: Vec<usize>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct ByAddress<'p>(pub &'p Expr);

impl PartialEq for ByAddress<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for ByAddress<'_> {}

impl Hash for ByAddress<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        std::ptr::hash(self.0, hasher);
    }
}

impl Operation<'_> {
    pub(super) fn apply(&self, operands: &[Value], machine: &mut Machine) -> Value {
        self.result(operands, machine).unwrap_or(Value::Unset)
    }

    /// Whether a fault in any operand is a fault of the whole.
    pub(super) fn is_strict(&self) -> bool {
        !matches!(self, Operation::If | Operation::Kept | Operation::Prefer | Operation::Walk { .. })
    }

    fn result(&self, operands: &[Value], machine: &mut Machine) -> Option<Value> {
        if self.is_strict() && operands.contains(&Value::Unset) {
            return None;
        }
        let program = machine.program;
        let number = |place: usize| program.number(&operands[place]).ok();
        let list = |place: usize| program.list(&operands[place]).ok();
        match self {
            Operation::Arithmetic(operator) => operator.apply(number(0)?, number(1)?).ok(),
            Operation::Compare(comparison) => {
                comparison.apply(&operands[0], &operands[1], program).ok().map(Value::Truth)
            }
            Operation::Builtin(builtin) => builtin.apply(operands, program).ok(),
            Operation::List => Value::nested(operands.iter().cloned()).ok(),
            Operation::Kept => {
                let mut items = Vec::new();
                for [is_kept, item] in operands.as_chunks().0 {
                    items.extend(program.truth(is_kept).ok()?.then(|| item.clone()));
                }
                Value::nested(Some(items).filter(|items| !items.contains(&Value::Unset))?).ok()
            }
            Operation::Index => list(0)?.get(program.count(&operands[1]).ok()?.checked_sub(1)?).cloned(),
            Operation::Lookup(table) => program.tables[*table].entries.get(&operands[0]).cloned(),
            Operation::If => Some(operands[if program.truth(&operands[0]).ok()? { 1 } else { 2 }].clone()),
            Operation::Amount => Some(as_amount(&operands[0])).filter(|amount| matches!(amount, Value::Number(_))),
            Operation::Wager => match list(0).unwrap_or(operands) {
                [Value::Number(amount)] if !amount.is_negative() => Some(Value::Number(amount.clone())),
                _ => None,
            },
            Operation::Place => {
                let place = list(1)?.iter().position(|item| *item == operands[0]);
                Some(Value::whole(place.map_or(0, |place| place as i64 + 1)))
            }
            Operation::Missing => {
                let known = list(1)?;
                Some(Value::list(list(0)?.iter().filter(|item| !known.contains(item)).cloned().collect()))
            }
            Operation::Prefer => preferred(operands),
            Operation::Walk { formula, slots } => {
                let (read, locals) = operands.split_at(slots.len());
                if locals.contains(&Value::Unset) {
                    return None;
                }
                let mut variables = vec![Value::Unset; slots.last().map_or(0, |last| last + 1)];
                slots.iter().zip(read).for_each(|(slot, value)| variables[*slot] = value.clone());
                machine.value_with_locals(formula.0, &variables, locals).ok()
            }
        }
    }
}

pub(super) fn as_amount(value: &Value) -> Value {
    match value {
        Value::Truth(truth) => Value::whole((*truth).into()),
        other => other.clone(),
    }
}

fn preferred(operands: &[Value]) -> Option<Value> {
    let mut best: Option<(Value, &Value, i64)> = None;
    for (number, [place, merit]) in (1..).zip(operands.as_chunks().0) {
        if *place == Value::whole(0) {
            continue;
        }
        if *place == Value::Unset || *merit == Value::Unset {
            return None;
        }
        let merit = as_amount(merit);
        if best.as_ref().is_none_or(|(highest, first, _)| merit > *highest || (merit == *highest && place < *first)) {
            best = Some((merit, place, number));
        }
    }
    Some(Value::whole(best.map_or(0, |(_, _, number)| number)))
}
