//! Reads a table of cells from a CSV file or a workbook. It knows nothing of what the columns are for.

mod cell;
mod delimited;
mod headed;
mod lookalike;
mod notation;
mod open;
mod stream;
mod workbook;

pub use cell::{Cell, Content, address, folded, place, tidied};
pub use delimited::sheet_text;
pub use headed::Grid;
pub use notation::{DecimalMark, Entry, Notation, number_readings};
pub use open::{is_workbook, open};
pub use stream::{Field, Rows, sha256_of_file};
