//! All integration tests, in one program so that they link once.

mod as_saved;
mod browsers;
mod commands;
mod conformance;
mod decks_as_counts;
mod documentation;
mod exports;
mod formulas;
mod generated;
mod imports;
mod loops;
mod memory;
mod messages;
mod mutations;
mod output;
mod passengers;
mod pitfalls;
mod reference_values;
mod report_formats;
mod report_honesty;
mod reports;
mod support;
mod unseen;
mod verify;
mod verify_earlier;
