//! A shortcut for the formulas that most games are made of: small whole numbers, labels and truth values, worked
//! out in machine words. At anything else, faults included, it gives up, and `machine` starts again.

use super::builtin::Builtin;
use super::expr::{Code, Expr, Program};
use super::memory::Memory;
use super::operator::Comparison;
use super::value::Value;
use super::word::Word;

/// The most parts of a formula, with those of the definitions it uses, for which the shortcut is tried.
const MOST_PARTS: u32 = 1000;
const MOST_ARGUMENTS: usize = 4;

/// The number of parts that the shortcut would work through, or 0 if it is not worth trying.
pub fn parts(expr: &Expr, program: &Program) -> u32 {
    let own = match &expr.code {
        Code::Call(function, arguments) => match &program.functions[*function] {
            function if function.costly => {
                return u32::from(function.has_one_input() && arguments.iter().all(Expr::is_leaf));
            }
            function if arguments.len() <= MOST_ARGUMENTS => function.body.word_parts,
            _ => 0,
        },
        Code::Builtin(builtin, _) if builtin.gives_list() => 0,
        Code::Each(..) => 0,
        _ => 1,
    };
    let parts = expr.parts().into_iter().map(|part| part.word_parts).chain([own]);
    parts
        .map(|count| Some(count).filter(|count| *count > 0))
        .sum::<Option<u32>>()
        .filter(|all| *all <= MOST_PARTS)
        .unwrap_or(0)
}

#[derive(Clone, Copy)]
pub struct Shortcut<'a> {
    pub program: &'a Program,
    pub memory: &'a Memory,
    pub variables: &'a [Value],
    pub locals: &'a [Value],
}

impl Shortcut<'_> {
    #[inline(always)]
    pub fn word(&self, expr: &Expr) -> Word {
        match expr.leaf(self.variables, self.locals) {
            Some(value) => Word::of(value),
            None => self.compound(expr),
        }
    }

    fn compound(&self, expr: &Expr) -> Word {
        match &expr.code {
            Code::Arithmetic(operator, pair) => match (self.word(&pair[0]).whole(), self.word(&pair[1]).whole()) {
                (Some(a), Some(b)) => Word::of_whole(operator.on_words(a, b)),
                _ => Word::NONE,
            },
            Code::Compare(first, rest) => {
                let mut left = self.word(first);
                for (comparison, right) in rest {
                    let holds = match comparison {
                        Comparison::In | Comparison::NotIn if rest.len() == 1 => {
                            self.is_in(left, right).map(|it| it == (*comparison == Comparison::In))
                        }
                        _ => {
                            let (a, b) = (left, self.word(right));
                            left = b;
                            comparison.on_order(a.cmp(&b)).filter(|_| a.is_comparable(b))
                        }
                    };
                    if holds != Some(true) {
                        return holds.map_or(Word::NONE, Word::of_truth);
                    }
                }
                Word::of_truth(true)
            }
            Code::And(pair) | Code::Or(pair) => match self.word(&pair[0]).truth() {
                Some(first) if first == matches!(expr.code, Code::Or(_)) => Word::of_truth(first),
                first => first.and_then(|_| self.word(&pair[1]).truth()).map_or(Word::NONE, Word::of_truth),
            },
            Code::Not(inner) => self.word(inner).truth().map_or(Word::NONE, |truth| Word::of_truth(!truth)),
            Code::Cases(cases) => {
                for (when, then) in cases {
                    match when.as_ref().map_or(Some(true), |when| self.word(when).truth()) {
                        Some(true) => {
                            return self.word(then);
                        }
                        Some(false) => {}
                        None => break,
                    }
                }
                Word::NONE
            }
            Code::Call(index, arguments) if self.program.functions[*index].costly => {
                let read = || self.variables.get(*self.program.functions[*index].reads.first()?);
                let input = arguments.first().map_or_else(read, |argument| argument.leaf(self.variables, self.locals));
                input.map_or(Word::NONE, |input| self.memory.recent(*index, input))
            }
            _ => self.rest(expr).unwrap_or(Word::NONE),
        }
    }

    fn is_in(&self, item: Word, list: &Expr) -> Option<bool> {
        match (&list.code, list.leaf(self.variables, self.locals)) {
            _ if item == Word::NONE => None,
            (Code::List(items), _) => items.iter().try_fold(false, |found, it| {
                Some(self.word(it)).filter(|it| *it != Word::NONE).map(|it| found || it == item)
            }),
            (_, Some(Value::List(items))) if matches!(items.first(), Some(Value::Card(_))) => None,
            (_, Some(Value::List(items))) if items.len() <= 100 => Some(items.iter().any(|it| Word::of(it) == item)),
            _ => None,
        }
    }

    #[inline(never)]
    fn rest(&self, expr: &Expr) -> Option<Word> {
        let leaf = |expr| Expr::leaf(expr, self.variables, self.locals);
        match &expr.code {
            Code::Call(function, arguments) => {
                let mut locals = [const { Value::Unset }; MOST_ARGUMENTS];
                for (local, argument) in locals.iter_mut().zip(arguments) {
                    *local = leaf(argument).cloned().unwrap_or_else(|| self.word(argument).value());
                    if matches!(local, Value::Unset) {
                        return None;
                    }
                }
                Some(Shortcut { locals: &locals, ..*self }.word(&self.program.functions[*function].body))
            }
            Code::Builtin(builtin @ (Builtin::Min | Builtin::Max), arguments) if let [a, b] = &arguments[..] => {
                let (a, b) = (self.word(a).whole()?, self.word(b).whole()?);
                Some(Word::of_whole(Some(if *builtin == Builtin::Min { a.min(b) } else { a.max(b) })))
            }
            Code::Builtin(builtin, arguments) if let [argument] = &arguments[..] => {
                let argument = leaf(argument).filter(|it| it.items().len() <= 100)?;
                Some(Word::of(&builtin.apply(std::slice::from_ref(argument), self.program).ok()?))
            }
            Code::Index(pair) => {
                leaf(&pair[0])?.items().get(usize::try_from(self.word(&pair[1]).whole()? - 1).ok()?).map(Word::of)
            }
            Code::Lookup(table, key) => self.program.tables[*table].entries.get(&self.word(key).value()).map(Word::of),
            _ => None,
        }
    }
}
