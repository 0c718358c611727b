//! Any value in 32 bits: a small one by itself, and any other by its number in a pool.

use std::sync::{PoisonError, RwLock};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::formula::value::Value;
use crate::number::Rational;

/// A number times four, plus a kind. Each value has one cell, so equal cells are equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(pub(super) i32);

const WHOLE: i32 = 0;
const LABEL: i32 = 1;
const TRUTH: i32 = 2;
const POOLED: i32 = 3;
/// Whole numbers from minus this up to this have a cell of their own. The sum of two such cells cannot overflow.
const WHOLE_LIMIT: i64 = 1 << 28;

impl Cell {
    pub const FALSE: Cell = Cell(TRUTH);
    pub const TRUE: Cell = Cell(4 | TRUTH);
    /// The pool's first value, `Unset`, stands for a fault.
    pub const FAULT: Cell = Cell(POOLED);
    /// Its second value.
    pub const EMPTY_LIST: Cell = Cell(4 | POOLED);

    #[inline(always)]
    pub fn of_whole(whole: i64) -> Option<Cell> {
        (-WHOLE_LIMIT..WHOLE_LIMIT).contains(&whole).then_some(Cell((whole as i32).wrapping_shl(2)))
    }

    #[inline(always)]
    pub fn of_truth(truth: bool) -> Cell {
        Cell(i32::from(truth) << 2 | TRUTH)
    }

    #[inline(always)]
    pub fn whole(self) -> Option<i32> {
        (self.kind() == WHOLE).then_some(self.0 >> 2)
    }

    /// Zero for a small whole number.
    #[inline(always)]
    pub(super) fn kind(self) -> i32 {
        self.0 & 3
    }

    /// Nonzero if a sum or difference of whole cells is too large to be a cell.
    #[inline(always)]
    pub(super) fn overflow(self) -> i32 {
        self.0.wrapping_add(4 * WHOLE_LIMIT as i32) >> 31
    }

    #[inline(always)]
    pub fn bits(self) -> u32 {
        self.0 as u32
    }
}

/// Shared by all threads. A value's number depends on which thread came first, so it serves for equality only.
pub struct Pool(RwLock<Pooled>);

struct Pooled {
    values: IndexSet<Value, FxBuildHasher>,
    bytes: u64,
}

impl Default for Pool {
    fn default() -> Pool {
        Pool(RwLock::new(Pooled { values: IndexSet::from_iter([Value::Unset, Value::list(Vec::new())]), bytes: 0 }))
    }
}

impl Pool {
    pub fn cell(&self, value: &Value) -> Cell {
        match value {
            Value::Number(Rational::Whole(whole)) if let Some(cell) = Cell::of_whole(*whole) => cell,
            Value::Label(label) => Cell((*label as i32) << 2 | LABEL),
            Value::Truth(truth) => Cell::of_truth(*truth),
            _ => Cell((self.number_of(value) as i32) << 2 | POOLED),
        }
    }

    fn number_of(&self, value: &Value) -> usize {
        if let Some(number) = self.0.read().unwrap_or_else(PoisonError::into_inner).values.get_index_of(value) {
            return number;
        }
        let mut pooled = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let (number, is_new) = pooled.values.insert_full(value.clone());
        if is_new {
            pooled.bytes += bytes_of(value);
        }
        number
    }

    pub fn value(&self, cell: Cell) -> Value {
        let number = cell.0 >> 2;
        match cell.kind() {
            WHOLE => Value::whole(number.into()),
            LABEL => Value::Label(number as u32),
            TRUTH => Value::Truth(number == 1),
            _ => self.0.read().unwrap_or_else(PoisonError::into_inner).values[number as usize].clone(),
        }
    }

    pub fn bytes(&self) -> u64 {
        self.0.read().unwrap_or_else(PoisonError::into_inner).bytes
    }
}

pub(super) fn bytes_of(value: &Value) -> u64 {
    match value {
        Value::List(items) => 128 + items.iter().map(bytes_of).sum::<u64>(),
        Value::Number(number @ Rational::Big(_)) => 128 + number.bits() as u64 / 4,
        _ => 24,
    }
}
