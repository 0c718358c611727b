//! Puts values into words, and so can refuse one of the wrong kind.

use super::lexer::{KEYWORDS, is_name};
use super::value::Value;
use crate::fault::{Fault, Result, abridged};
use crate::number::Rational;

#[derive(Debug, Default)]
pub struct Vocabulary {
    /// The text of each label, by its number.
    pub labels: Vec<String>,
}

impl Vocabulary {
    /// A value as a formula would write it.
    pub fn show(&self, value: &Value) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Truth(truth) => truth.to_string(),
            Value::Label(label) => match self.labels[*label as usize].as_str() {
                bare if is_name(bare) && !KEYWORDS.contains(&bare) => bare.into(),
                text => format!("'{text}'"),
            },
            Value::List(items) => {
                format!("[{}]", items.iter().map(|item| self.show(item)).collect::<Vec<_>>().join(", "))
            }
            Value::Unset => "unset".into(),
        }
    }

    pub fn show_some(&self, values: &[Value]) -> String {
        abridged(&values.iter().map(|value| self.show(value)).collect::<Vec<_>>(), 20)
    }

    pub fn describe(&self, value: &Value) -> String {
        match value {
            Value::Number(number) => format!("the number {number}"),
            Value::Label(label) => format!("the label '{}'", self.labels[*label as usize]),
            Value::List(items) => format!("the list [{}]", self.show_some(items)),
            _ => format!("the truth value `{}`", self.show(value)),
        }
    }

    /// Whether a label such as "1" is most likely a number that was put in quotes by mistake.
    pub fn passes_for_number(&self, label: u32) -> bool {
        let text = &self.labels[label as usize];
        text.len() < 40 && Rational::parse(text).is_some_and(|n| n.plain(0) == *text || n.to_string() == *text)
    }

    /// What most often helps when this value turns up where a number belongs.
    pub(super) fn kind_cure(&self, value: &Value) -> &'static str {
        match value {
            Value::Label(label) if self.passes_for_number(*label) => {
                "quotes in an array make labels: write [1, 2] for numbers, or the whole list as one formula, \"[1/2, 1]\""
            }
            Value::Label(_) => "give labels their numbers in a [table.NAME], and read NAME[label]",
            Value::List(_) => "take one item with list[1], or use sum, max, size or `in`",
            _ => "turn a condition into a number with `if condition then 1 else 0`",
        }
    }

    #[cold]
    fn mismatch(&self, wanted: &str, value: &Value, cure: &str) -> Fault {
        Fault::input(format!("{wanted} is needed here, but this is {}", self.describe(value))).cure(cure)
    }

    #[inline]
    pub fn number<'v>(&self, value: &'v Value) -> Result<&'v Rational> {
        match value {
            Value::Number(number) => Ok(number),
            _ => Err(self.mismatch("a number", value, self.kind_cure(value))),
        }
    }

    /// A whole number from zero up; one too large for a machine word becomes the largest.
    pub fn count(&self, value: &Value) -> Result<usize> {
        match self.number(value)? {
            number if !number.is_whole() || number.is_negative() => {
                Err(self.mismatch("a whole number of 0 or more", value, "round it, or keep it from going below 0"))
            }
            Rational::Whole(count) => Ok(*count as usize),
            _ => Ok(usize::MAX),
        }
    }

    #[inline]
    pub fn truth(&self, value: &Value) -> Result<bool> {
        match value {
            Value::Truth(truth) => Ok(*truth),
            _ => Err(self.mismatch("a condition", value, "write a comparison, such as `x > 0`")),
        }
    }

    #[inline]
    pub fn list<'v>(&self, value: &'v Value) -> Result<&'v [Value]> {
        match value {
            Value::List(items) => Ok(items),
            _ => Err(self.mismatch("a list", value, "write a list like [1, 2] or 1..6; a draw with `count` gives one")),
        }
    }
}
