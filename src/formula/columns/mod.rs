//! Works a formula out for many positions at once.
//!
//! `residual` fills in the variables that those positions share, which leaves terms that read only the others.
//! `evaluator` then runs each term over a column of positions. The tree walker in `machine` stays the reference: here
//! a fault is only a mark in its lane, for the walker to put into words.

mod cell;
mod evaluator;
mod operation;
mod residual;
mod term;

pub use cell::{Cell, Pool};
pub use evaluator::{Column, Evaluator, LANES};
pub use operation::Operation;
pub use residual::Specializer;
pub use term::{Partial, TermId, Terms};
