//! Evaluates compiled formulas.

use std::hash::{Hash, Hasher};

use hashbrown::HashTable;
use rustc_hash::FxHasher;
use smallvec::SmallVec;

use super::expr::{Code, Expr, Program};
use super::operator::Comparison;
use super::value::{Value, too_long};
use crate::fault::{Fault, Result};
use crate::limits;
use crate::number::Rational;

/// Results kept for one function; when there are more, it is hardly called twice alike.
const REMEMBERED: usize = 1 << 16;

/// A function's arguments and the variables it reads, with its result.
type Remembered = (u64, SmallVec<[Value; 1]>, Value);

/// One thread's working memory for evaluating formulas.
pub struct Machine<'p> {
    pub program: &'p Program,
    locals: Vec<Value>,
    /// Where the locals of the running function start.
    frame: usize,
    operations: u64,
    memory: Vec<HashTable<Remembered>>,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program) -> Machine<'p> {
        Machine { program, locals: Vec::new(), frame: 0, operations: 0, memory: Vec::new() }
    }

    #[inline]
    fn reset(&mut self) {
        self.locals.clear();
        self.frame = 0;
        self.operations = 0;
    }

    #[inline]
    pub fn value(&mut self, expr: &Expr, variables: &[Value]) -> Result<Value> {
        self.reset();
        self.operand(expr, variables)
    }

    #[inline]
    pub fn holds(&mut self, expr: &Expr, variables: &[Value]) -> Result<bool> {
        self.reset();
        self.condition(expr, variables)
    }

    /// A gain or an objective, where a truth value counts as 1 or 0.
    #[inline]
    pub fn amount(&mut self, expr: &Expr, variables: &[Value]) -> Result<Rational> {
        match self.value(expr, variables)? {
            Value::Number(number) => Ok(number),
            Value::Truth(truth) => Ok(Rational::Whole(truth.into())),
            other => self.program.number(&other).cloned().map_err(|fault| fault.at(expr.span)),
        }
    }

    /// The value of a constant or a variable, without copying it.
    #[inline(always)]
    fn leaf<'a>(&'a self, expr: &'a Expr, variables: &'a [Value]) -> Option<&'a Value> {
        match &expr.code {
            Code::Constant(value) => Some(value),
            Code::Variable(slot) => variables.get(*slot).filter(|value| !matches!(value, Value::Unset)),
            Code::Local(index) => Some(&self.locals[self.frame + index]),
            _ => None,
        }
    }

    #[inline(always)]
    fn operand(&mut self, expr: &Expr, variables: &[Value]) -> Result<Value> {
        match self.leaf(expr, variables) {
            Some(Value::Number(Rational::Whole(whole))) => Ok(Value::whole(*whole)),
            Some(value) => Ok(value.clone()),
            None => self.evaluate(expr, variables),
        }
    }

    fn evaluate(&mut self, expr: &Expr, variables: &[Value]) -> Result<Value> {
        match &expr.code {
            Code::Arithmetic(operator, pair) => {
                let (a, b) = (self.operand(&pair[0], variables)?, self.operand(&pair[1], variables)?);
                if let (Value::Number(Rational::Whole(x)), Value::Number(Rational::Whole(y))) = (&a, &b)
                    && let Some(result) = operator.on_words(*x, *y)
                {
                    return Ok(Value::whole(result));
                }
                let a = self.program.number(&a).map_err(|fault| fault.at(pair[0].span))?;
                let b = self.program.number(&b).map_err(|fault| fault.at(pair[1].span))?;
                let result = operator.apply(a, b).and_then(|value| self.spend(value.items().len()).map(|()| value));
                result.map_err(|fault| fault.at(expr.span))
            }
            Code::Not(_) | Code::Compare(..) | Code::And(_) | Code::Or(_) => {
                self.condition(expr, variables).map(Value::Truth)
            }
            Code::Cases(cases) => {
                for (when, then) in cases {
                    if when.as_ref().map_or(Ok(true), |when| self.condition(when, variables))? {
                        return self.operand(then, variables);
                    }
                }
                Err(no_case().at(expr.span))
            }
            Code::Call(function, arguments) => {
                self.call(*function, arguments, variables).map_err(|fault| fault.at(expr.span))
            }
            _ => self.evaluate_rest(expr, variables).map_err(|fault| fault.at(expr.span)),
        }
    }

    /// Kept apart from `evaluate` so that the common cases have a small stack frame.
    #[inline(never)]
    fn evaluate_rest(&mut self, expr: &Expr, variables: &[Value]) -> Result<Value> {
        let program = self.program;
        match &expr.code {
            Code::Variable(slot) => {
                Err(Fault::input(format!("`{}` is read before it has been drawn or chosen", program.variables[*slot]))
                    .cure("draw or choose it in an earlier step, or give it a first value under [state]"))
            }
            Code::List(items) => {
                Value::nested(items.iter().map(|item| self.operand(item, variables)).collect::<Result<_>>()?)
            }
            Code::Each(item, loops) => {
                let mut items = Vec::new();
                self.each(item, loops, variables, &mut items)?;
                Value::nested(items)
            }
            Code::Builtin(builtin, arguments) => {
                let mut values: SmallVec<[Value; 2]> = SmallVec::new();
                for argument in arguments {
                    values.push(self.operand(argument, variables)?);
                }
                let result = builtin.apply(&values, program)?;
                self.spend(values[0].items().len() + result.items().len())?;
                Ok(result)
            }
            Code::Lookup(table, key) => {
                let (table, key) = (&program.tables[*table], self.operand(key, variables)?);
                table.entries.get(&key).cloned().ok_or_else(|| {
                    let keys = program.show_some(&table.entries.keys().cloned().collect::<Vec<_>>());
                    Fault::input(format!("the table `{}` has no entry for {}", table.name, program.describe(&key)))
                        .cure(format!("add that entry; the table has {keys}"))
                })
            }
            Code::Index(pair) => {
                let (list, index) = (self.operand(&pair[0], variables)?, self.operand(&pair[1], variables)?);
                let (items, index) = (program.list(&list)?, program.count(&index)?);
                index.checked_sub(1).and_then(|index| items.get(index)).cloned().ok_or_else(|| {
                    Fault::input(format!("{} has no item {index}", program.describe(&list)))
                        .cure("the first item is 1 and the last is size(list)")
                })
            }
            _ => self.operand(expr, variables),
        }
    }

    fn condition(&mut self, expr: &Expr, variables: &[Value]) -> Result<bool> {
        match &expr.code {
            Code::Not(inner) => Ok(!self.condition(inner, variables)?),
            Code::And(pair) => Ok(self.condition(&pair[0], variables)? && self.condition(&pair[1], variables)?),
            Code::Or(pair) => Ok(self.condition(&pair[0], variables)? || self.condition(&pair[1], variables)?),
            Code::Compare(first, rest) => {
                let mut left = self.operand(first, variables)?;
                for (comparison, right) in rest {
                    let right = self.operand(right, variables)?;
                    if !self.compare(*comparison, &left, &right).map_err(|fault| fault.at(expr.span))? {
                        return Ok(false);
                    }
                    left = right;
                }
                Ok(true)
            }
            _ => self.program.truth(&self.operand(expr, variables)?).map_err(|fault| fault.at(expr.span)),
        }
    }

    #[inline(always)]
    fn compare(&mut self, comparison: Comparison, a: &Value, b: &Value) -> Result<bool> {
        if let (Value::Number(Rational::Whole(a)), Value::Number(Rational::Whole(b))) = (a, b)
            && let Some(holds) = comparison.on_order(a.cmp(b))
        {
            return Ok(holds);
        }
        self.spend(b.items().len())?;
        comparison.apply(a, b, self.program)
    }

    #[inline]
    fn spend(&mut self, operations: usize) -> Result<()> {
        self.operations += operations as u64;
        if self.operations > limits::FORMULA_OPERATIONS { Err(too_much_work()) } else { Ok(()) }
    }

    fn each(
        &mut self,
        item: &Expr,
        loops: &[(Expr, Option<Expr>)],
        variables: &[Value],
        items: &mut Vec<Value>,
    ) -> Result<()> {
        let Some(((list, condition), inner)) = loops.split_first() else {
            items.push(self.operand(item, variables)?);
            return if items.len() > limits::LIST_ITEMS { Err(too_long()) } else { Ok(()) };
        };
        let values = self.operand(list, variables)?;
        let values = self.program.list(&values).map_err(|fault| fault.at(list.span))?;
        self.spend(values.len())?;
        for value in values {
            self.locals.push(value.clone());
            if condition.as_ref().map_or(Ok(true), |condition| self.condition(condition, variables))? {
                self.each(item, inner, variables, items)?;
            }
            self.locals.pop();
        }
        Ok(())
    }

    fn call(&mut self, index: usize, arguments: &[Expr], variables: &[Value]) -> Result<Value> {
        self.spend(1)?;
        let function = &self.program.functions[index];
        let mut given: SmallVec<[Value; 4]> = SmallVec::new();
        for argument in arguments {
            given.push(self.operand(argument, variables)?);
        }
        if !function.costly {
            return self.run(&function.body, given, variables);
        }
        let inputs = || given.iter().chain(function.reads.iter().filter_map(|slot| variables.get(*slot)));
        let mut hasher = FxHasher::default();
        inputs().for_each(|input| input.hash(&mut hasher));
        let hash = hasher.finish();
        if self.memory.len() <= index {
            self.memory.resize_with(index + 1, HashTable::new);
        }
        if let Some((_, _, result)) = self.memory[index].find(hash, |(_, known, _)| known.iter().eq(inputs())) {
            return Ok(result.clone());
        }
        let key = inputs().cloned().collect();
        let result = self.run(&function.body, given, variables)?;
        if self.memory[index].len() < REMEMBERED && result.items().len() <= 64 {
            self.memory[index].insert_unique(hash, (hash, key, result.clone()), |entry| entry.0);
        }
        Ok(result)
    }

    #[inline]
    fn run(&mut self, body: &Expr, arguments: SmallVec<[Value; 4]>, variables: &[Value]) -> Result<Value> {
        let outer = std::mem::replace(&mut self.frame, self.locals.len());
        self.locals.extend(arguments);
        let result = self.operand(body, variables);
        self.locals.truncate(self.frame);
        self.frame = outer;
        result
    }
}

#[cold]
fn no_case() -> Fault {
    Fault::input("none of these cases holds").cure("add a last case without `when`, such as { then = 0 }")
}

#[cold]
fn too_much_work() -> Fault {
    Fault::limit(format!("this formula takes more than {} operations, which is the limit", limits::FORMULA_OPERATIONS))
        .cure("use shorter lists, or fewer `for` inside each other")
}
