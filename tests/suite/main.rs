//! All integration tests, in one program so that they link once.

mod as_saved;
mod commands;
mod conformance;
mod documentation;
mod formulas;
mod generated;
mod loops;
mod messages;
mod mutations;
mod pitfalls;
mod reference_values;
mod reports;
mod support;
mod unseen;
