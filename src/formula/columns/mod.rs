//! Works a formula out for many positions at once.
//!
//! `residual` fills in the variables that those positions share, which leaves terms that read only the others.
//! `evaluator` then runs each term over a column of positions. The tree walker in `machine` stays the reference: here
//! a fault is only a mark in its lane, for the walker to put into words. Where the inputs have few values,
//! `tabulator` turns the terms into tables instead, which `coded` runs.

mod apart;
mod cell;
mod coded;
mod evaluator;
mod operation;
mod residual;
mod tabulator;
mod term;

pub use cell::{Cell, Pool};
pub use coded::{CodedColumn, Codes, ColumnId};
pub use evaluator::{Column, Evaluator, LANES};
pub use operation::Operation;
pub use residual::Specializer;
pub use tabulator::Tabulator;
pub use term::{Partial, TermId, Terms};
