//! What pages, drawings and Word documents share.

use crate::report::document::{Piece, Text};

/// One for each series of a chart. They differ in lightness too, for print and for colour-blind readers.
pub const COLOURS: [&str; 3] = ["2F6690", "D98E32", "4A4A4A"];

const ENTITIES: [(&str, &str); 4] = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")];

pub fn escape(text: &str) -> String {
    ENTITIES.iter().fold(text.into(), |text: String, (sign, entity)| text.replace(sign, entity))
}

/// `tag` is `span` in a page and `tspan` in a drawing.
pub fn inline_in(tag: &str, text: &Text) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Plain(text) | Piece::Bar { text, .. } => escape(text),
        Piece::Strong(text) => format!("<strong>{}</strong>", escape(text)),
        Piece::Code(text) => format!("<code>{}</code>", escape(text)),
        Piece::Fact { id, part, text } => {
            format!("<{tag} data-figure=\"{}\" data-part=\"{part}\">{}</{tag}>", escape(id), escape(text))
        }
    };
    text.0.iter().map(piece).collect()
}
