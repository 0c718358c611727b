//! From bytes to checked declarations, each with its place in the file.

mod analysis;
mod complaint;
mod declarations;
mod decode;
mod inputs;
mod keys;
mod reader;
mod recognize;
mod schema;
mod strategy;
mod suspicious;
mod typos;
mod values;

pub use analysis::read_analysis;
pub use declarations::*;
pub use inputs::{Input, Inputs, one_line, printable, read_bytes};
pub use keys::{is_top_level, misplaced};
pub use schema::schema;
pub use strategy::read_strategy_file;
pub use values::read_formula;
