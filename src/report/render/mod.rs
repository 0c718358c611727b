//! One renderer for each output format.

mod browser;
mod docx;
mod html;
mod markdown;
mod pdf;
mod svg;
mod terminal;

pub use browser::find_browser;
pub use docx::docx;
pub use html::{DATA_OPEN, escape, html};
pub use markdown::markdown;
pub use pdf::pdf;
pub use svg::svg;
pub use terminal::{set_terminal_width, terminal};

/// One for each series of a chart. They differ in lightness too, for print and for colour-blind readers.
const COLOURS: [&str; 3] = ["2F6690", "D98E32", "4A4A4A"];
