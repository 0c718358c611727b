//! Parses, checks and evaluates formulas. Knows nothing of games.

mod builtin;
mod columns;
mod compile;
mod expr;
mod lexer;
mod machine;
mod memory;
mod operator;
mod packing;
mod parser;
mod shortcut;
mod syntax;
mod value;
mod vocabulary;
mod word;

pub use builtin::each_subset;
pub use compile::{Compiler, Meaning};
pub use expr::{Expr, Program, Slots};
pub use lexer::{KEYWORDS, is_name, number};
pub use machine::Machine;
pub use parser::parse;
pub use syntax::{Form, Formula, Name, Syntax};
pub use value::Value;

pub use columns::{Cell, Column, Evaluator, LANES, Operation, Partial, Pool, Specializer, TermId, Terms};
pub use packing::{Reading, Writing};
