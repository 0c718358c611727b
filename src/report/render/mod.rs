//! One renderer for each output format.

mod docx;
mod html;
mod markdown;
mod pdf;
mod svg;
mod terminal;

pub use docx::docx;
pub use html::{DATA_OPEN, html};
pub use markdown::markdown;
pub use pdf::{find_browser, pdf};
pub use svg::svg;
pub use terminal::terminal;

/// One for each series of a chart. They differ in lightness too, for print and for colour-blind readers.
const COLOURS: [&str; 3] = ["2F6690", "D98E32", "4A4A4A"];
