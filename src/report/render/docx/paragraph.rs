//! One paragraph of a Word document.

use crate::report::document::{Piece, Text};
use crate::report::render::markup::{COLOURS, escape};

const BOLD: &str = "<w:b/>";
const FIXED_WIDTH: &str = r#"<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New" w:cs="Courier New"/>"#;

/// `properties` are the children of `w:pPr` that follow the style.
pub fn paragraph(style: &str, properties: &str, text: &Text) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Plain(text) | Piece::Fact { text, .. } => run("", text),
        Piece::Strong(text) => run(BOLD, text),
        Piece::Code(text) => run(FIXED_WIDTH, text),
        Piece::Bar { series, text } => {
            run(&format!(r#"{FIXED_WIDTH}<w:color w:val="{}"/>"#, COLOURS[*series]), &text.replace('┃', "│"))
        }
    };
    paragraph_of_runs(style, properties, &text.0.iter().map(piece).collect::<String>())
}

pub fn paragraph_of_runs(style: &str, properties: &str, runs: &str) -> String {
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{runs}</w:p>"#)
}

pub fn run(properties: &str, text: &str) -> String {
    format!(r#"<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{}</w:t></w:r>"#, escape(text))
}
