//! What a formula can be worth.

use std::sync::Arc;

use crate::fault::{Fault, Result};
use crate::limits;
use crate::number::Rational;

/// The derived order is the format's ascending order: numbers, then labels, and lists item by item.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Number(Rational),
    /// Labels are numbered in the order of their first appearance.
    Label(u32),
    Truth(bool),
    List(Arc<Vec<Value>>),
    /// Held by a variable that has not been drawn or chosen. No formula gives it.
    #[default]
    Unset,
}

impl Value {
    #[inline]
    pub const fn whole(number: i64) -> Value {
        Value::Number(Rational::Whole(number))
    }

    pub fn list(items: Vec<Value>) -> Value {
        Value::List(Arc::new(items))
    }

    /// A list whose items may be lists themselves, and so may be too large.
    pub fn nested(items: Vec<Value>) -> Result<Value> {
        let mut room = limits::LIST_ITEMS;
        measure(&items, &mut room, 1)?;
        Ok(Value::list(items))
    }

    /// A copy that shares no memory with the original. Threads that count references to one list slow each other.
    pub fn unshared(&self) -> Value {
        if let Value::List(items) = self {
            Value::list(items.iter().map(Value::unshared).collect())
        } else {
            self.clone()
        }
    }

    /// The items of a list; anything else has none.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            _ => &[],
        }
    }
}

fn measure(items: &[Value], room: &mut usize, depth: usize) -> Result<()> {
    *room = room.checked_sub(items.len()).ok_or_else(too_long)?;
    if depth > limits::LIST_DEPTH {
        return Err(Fault::limit(format!("lists are nested more than {} deep", limits::LIST_DEPTH))
            .cure("keep a count or a total instead of a list inside a list"));
    }
    items.iter().try_for_each(|item| match item {
        Value::List(inner) => measure(inner, room, depth + 1),
        _ => Ok(()),
    })
}

pub fn too_long() -> Fault {
    Fault::limit(format!("this list would hold more than {} items, which is the limit", limits::LIST_ITEMS))
        .cure("use a shorter range or fewer items")
}
