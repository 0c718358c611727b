//! A calculation beside the headline figures, which may go undone without stopping the run.

use crate::fault::Result;

#[derive(Clone, Debug)]
pub enum Side<T> {
    Done(T),
    /// With the reason.
    NotDone(String),
}

impl<T> Side<T> {
    /// Whatever stops the calculation is reported in its place.
    pub fn of(result: Result<T>) -> Side<T> {
        match result {
            Ok(value) => Side::Done(value),
            Err(fault) => Side::NotDone(fault.0.cause),
        }
    }

    /// Only a calculation that is too large may go undone.
    pub fn within_limits(result: Result<T>) -> Result<Side<T>> {
        match result {
            Err(fault) if !fault.is_limit() => Err(fault),
            result => Ok(Side::of(result)),
        }
    }

    pub fn done(&self) -> Option<&T> {
        match self {
            Side::Done(value) => Some(value),
            Side::NotDone(_) => None,
        }
    }
}
