//! Finds out whether formulas read a list only as part of `join(kept, list)`.

use super::builtin::Builtin;
use super::expr::{Code, Expr, Program, Slots};

const MOST_PARTS: usize = 100_000;

pub struct Joins<'p> {
    program: &'p Program,
    list: usize,
    /// What the list is joined with, in the formulas read so far.
    pub kept: Vec<&'p Expr>,
    /// The variables that are read in any other way, the list included.
    pub others: Slots,
    parts: usize,
}

/// For each local, the formula without locals that it stands for, if it is such an argument.
type Arguments<'p> = [Option<&'p Expr>];

impl<'p> Joins<'p> {
    pub fn new(program: &'p Program, list: usize) -> Joins<'p> {
        Joins { program, list, kept: Vec::new(), others: Slots::new(), parts: 0 }
    }

    pub fn read(&mut self, expr: &'p Expr) {
        self.part(expr, &[]);
    }

    fn part(&mut self, expr: &'p Expr, arguments: &Arguments<'p>) {
        self.parts += 1;
        if self.parts > MOST_PARTS {
            self.others.insert(self.list);
            return;
        }
        match &expr.code {
            Code::Variable(slot) => _ = self.others.insert(*slot),
            Code::Local(_) => standing_for(expr, arguments).into_iter().for_each(|it| self.read(it)),
            Code::Builtin(Builtin::Join, pair) if let Some(kept) = self.partner(pair, arguments) => {
                let is_known = |known: &&Expr| match (&known.code, &kept.code) {
                    (Code::Variable(a), Code::Variable(b)) => a == b,
                    _ => std::ptr::eq(*known, kept),
                };
                if !self.kept.iter().any(is_known) {
                    self.kept.push(kept);
                }
            }
            Code::Call(function, given) => {
                let mut inner = Vec::new();
                for argument in given {
                    // A variable cannot fail, so it counts only where it is read. Anything else is worked out here.
                    let variable = standing_for(argument, arguments).filter(|it| matches!(it.code, Code::Variable(_)));
                    if variable.is_none() {
                        self.part(argument, arguments);
                    }
                    inner.push(variable);
                }
                self.part(&self.program.functions[*function].body, &inner);
            }
            _ => expr.parts().into_iter().for_each(|part| self.part(part, arguments)),
        }
    }

    /// The other argument of a `join` of the list, unless that reads the list too.
    fn partner(&self, pair: &'p [Expr], arguments: &Arguments<'p>) -> Option<&'p Expr> {
        let (a, b) = (standing_for(&pair[0], arguments)?, standing_for(&pair[1], arguments)?);
        let partner = if a.is_variable(self.list) { b } else { Some(a).filter(|_| b.is_variable(self.list))? };
        (!self.program.reads(partner).contains(&self.list)).then_some(partner)
    }
}

/// The formula that this one amounts to outside its definition, if there is one.
fn standing_for<'p>(expr: &'p Expr, arguments: &Arguments<'p>) -> Option<&'p Expr> {
    match expr.code {
        Code::Local(index) => *arguments.get(index)?,
        _ => (!has_locals(expr)).then_some(expr),
    }
}

fn has_locals(expr: &Expr) -> bool {
    matches!(expr.code, Code::Local(_)) || expr.parts().into_iter().any(has_locals)
}
