//! One document model, what goes into it, and a renderer for each output format.

mod basis;
mod bins;
mod data;
mod document;
mod key;
mod kind_table;
mod ledger;
mod log_record;
mod log_tables;
pub mod narration;
mod play_tables;
pub mod printout;
mod record;
mod render;
mod result_tables;
mod routes;
mod sampled_tables;
mod sections;
mod table_wording;
mod tables;
mod verify;
mod whole;
mod wording;

pub use data::pretty;
pub use log_record::LogSource;
pub use printout::Format;
pub use record::Heading;
pub use render::set_terminal_width;
pub use verify::{Allowance, Extent, Verification, verify};
pub use whole::{Report, ReportFormat};
