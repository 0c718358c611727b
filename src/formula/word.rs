//! A small whole number, a label or a truth value, in one machine word.

use super::value::Value;
use crate::number::Rational;

/// A value times four, plus its kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word(i64);

impl Word {
    const WHOLE: i64 = 0;
    const LABEL: i64 = 1;
    const TRUTH: i64 = 2;
    pub const NONE: Word = Word(3);

    #[inline(always)]
    pub fn of(value: &Value) -> Word {
        match value {
            Value::Number(Rational::Whole(whole)) => Word::of_whole(Some(*whole)),
            Value::Label(label) => Word(i64::from(*label) << 2 | Word::LABEL),
            Value::Truth(truth) => Word::of_truth(*truth),
            _ => Word::NONE,
        }
    }

    #[inline(always)]
    pub fn of_whole(whole: Option<i64>) -> Word {
        whole.and_then(|whole| whole.checked_mul(4)).map_or(Word::NONE, Word)
    }

    #[inline(always)]
    pub fn of_truth(truth: bool) -> Word {
        Word(i64::from(truth) << 2 | Word::TRUTH)
    }

    #[inline(always)]
    pub fn whole(self) -> Option<i64> {
        (self.0 & 3 == Word::WHOLE).then_some(self.0 >> 2)
    }

    #[inline(always)]
    pub fn truth(self) -> Option<bool> {
        (self.0 & 3 == Word::TRUTH).then_some(self.0 >> 2 == 1)
    }

    /// Whether both are numbers or both are labels. Only then does their order mean anything.
    #[inline(always)]
    pub fn is_comparable(self, other: Word) -> bool {
        self.0 & 3 == other.0 & 3 && self.0 & 3 < Word::TRUTH
    }

    /// `Unset` for `NONE`.
    #[inline(always)]
    pub fn value(self) -> Value {
        match self.0 & 3 {
            Word::WHOLE => Value::whole(self.0 >> 2),
            Word::LABEL => Value::Label((self.0 >> 2) as u32),
            Word::TRUTH => Value::Truth(self.0 >> 2 == 1),
            _ => Value::Unset,
        }
    }
}
