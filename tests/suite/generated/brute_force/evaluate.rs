//! Works out formulas.

use std::collections::{BTreeMap, BTreeSet};

use crate::generated::formula::{Formula, Function, Name, Operator, Value};

/// Everything that a name can stand for.
pub struct Scope<'a> {
    pub score: i128,
    pub variables: &'a BTreeMap<Name, Value>,
    pub shared: &'a [(Name, Formula)],
    /// The definitions of the strategy being asked, which shared definitions see too.
    pub own: &'a [(Name, Formula)],
}

impl Value {
    pub fn number(&self) -> i128 {
        match self {
            Value::Number(number) => *number,
            Value::Truth(truth) => i128::from(*truth),
            _ => panic!("{self} is not a number"),
        }
    }

    pub fn items(&self) -> &[Value] {
        let Value::List(items) = self else { panic!("{self} is not a list") };
        items
    }
}

impl Scope<'_> {
    pub fn holds(&self, condition: &Formula) -> bool {
        self.value(condition) == Value::Truth(true)
    }

    pub fn number(&self, formula: &Formula) -> i128 {
        self.value(formula).number()
    }

    pub fn value(&self, formula: &Formula) -> Value {
        let values = |formulas: &[Formula]| formulas.iter().map(|formula| self.value(formula)).collect::<Vec<_>>();
        match formula {
            Formula::Constant(value) => value.clone(),
            Formula::Read(name) => self.read(name),
            Formula::List(items) => Value::List(values(items)),
            Formula::Item(list, place) => self.value(list).items()[self.number(place) as usize - 1].clone(),
            Formula::If(condition, then, otherwise) => self.value(if self.holds(condition) { then } else { otherwise }),
            Formula::Binary(left, operator, right) => operate(self.number(left), *operator, self.number(right)),
            Formula::Call(function, arguments) => apply(*function, &values(arguments)),
        }
    }

    fn read(&self, name: Name) -> Value {
        if name == "score" {
            return Value::Number(self.score);
        }
        match self.own.iter().chain(self.shared).find(|(defined, _)| *defined == name) {
            Some((_, formula)) => self.value(formula),
            None => self.variables.get(name).unwrap_or_else(|| panic!("{name} has no value")).clone(),
        }
    }
}

fn operate(left: i128, operator: Operator, right: i128) -> Value {
    let rounded_down = || if right > 0 { left.div_euclid(right) } else { (-left).div_euclid(-right) };
    match operator {
        Operator::Plus => Value::Number(left + right),
        Operator::Minus => Value::Number(left - right),
        Operator::Times => Value::Number(left * right),
        Operator::Quotient => Value::Number(rounded_down()),
        Operator::Mod => Value::Number(left - right * rounded_down()),
        Operator::Equals => Value::Truth(left == right),
        Operator::AtLeast => Value::Truth(left >= right),
    }
}

fn apply(function: Function, arguments: &[Value]) -> Value {
    let first = &arguments[0];
    match function {
        Function::Abs => Value::Number(first.number().abs()),
        Function::Min => arguments.iter().min().unwrap().clone(),
        Function::Max => arguments.iter().max().unwrap().clone(),
        Function::Sum => Value::Number(first.items().iter().map(Value::number).sum()),
        Function::Size => Value::Number(first.items().len() as i128),
        Function::Without => {
            let mut rest = first.items().to_vec();
            for unwanted in arguments[1].items() {
                rest.remove(rest.iter().position(|item| item == unwanted).unwrap());
            }
            Value::List(rest)
        }
        Function::Subsets => {
            let mut subsets = BTreeSet::from([Vec::new()]);
            for item in first.items() {
                subsets.extend(subsets.clone().into_iter().map(|subset| [subset, vec![item.clone()]].concat()));
            }
            let mut subsets = Vec::from_iter(subsets);
            subsets.sort_by_key(Vec::len);
            Value::List(subsets.into_iter().map(Value::List).collect())
        }
    }
}
