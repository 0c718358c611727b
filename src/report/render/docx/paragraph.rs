//! One paragraph of a Word document.

use crate::report::document::{Piece, Text};
use crate::report::render::markup::escape;

const BOLD: &str = "<w:b/>";
const FIXED_WIDTH: &str = r#"<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New" w:cs="Courier New"/>"#;

/// `properties` are the children of `w:pPr` that follow the style.
pub fn paragraph(style: &str, properties: &str, text: &Text) -> String {
    paragraph_of_runs(style, properties, &runs(text))
}

pub fn runs(text: &Text) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Plain(text) | Piece::Fact { text, .. } | Piece::Tinted { text, .. } => run("", text),
        Piece::Strong(text) => run(BOLD, text),
        Piece::Term(text) => run("<w:i/>", text),
        Piece::Code(text) | Piece::Bar { text, .. } => run(FIXED_WIDTH, text),
        // Typed, so that a paragraph keeps its number when the expert adds his own.
        Piece::Number(number) => run(r#"<w:color w:val="555555"/><w:sz w:val="16"/>"#, number) + "<w:r><w:tab/></w:r>",
    };
    text.0.iter().map(piece).collect()
}

pub fn paragraph_of_runs(style: &str, properties: &str, runs: &str) -> String {
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{runs}</w:p>"#)
}

pub fn run(properties: &str, text: &str) -> String {
    format!(r#"<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{}</w:t></w:r>"#, escape(text))
}
