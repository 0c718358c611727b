//! What pages, drawings and Word documents share.

use crate::report::document::{Piece, Text, code};
use crate::report::language::{Language, say};

/// One for each series of a chart. They differ in lightness too, for print and for colour-blind readers.
pub const COLOURS: [&str; 3] = ["2F6690", "D98E32", "4A4A4A"];

pub const THRESHOLD_COLOUR: &str = "B3261E";

const ENTITIES: [(&str, &str); 4] = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")];

pub fn escape(text: &str) -> String {
    ENTITIES.iter().fold(text.into(), |text: String, (sign, entity)| text.replace(sign, entity))
}

/// `tag` is `span` in a page and `tspan` in a drawing.
pub fn inline_in(tag: &str, text: &Text) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Plain(text) | Piece::Bar { text } | Piece::Tinted { text, .. } => escape(text),
        Piece::Term(text) => format!("<i>{}</i>", escape(text)),
        Piece::Number(number) => format!("<span class=\"paragraph\">{number}</span> "),
        Piece::Strong(text) => format!("<strong>{}</strong>", escape(text)),
        Piece::Code(text) => format!("<code>{}</code>", escape(text)),
        Piece::Fact { id, part, text } => {
            format!("<{tag} data-figure=\"{}\" data-part=\"{part}\">{}</{tag}>", escape(id), escape(text))
        }
    };
    text.0.iter().map(piece).collect()
}

/// The parts of "Page 1 of 9", given what counts the page and all pages, and how words are written.
pub fn page_number(language: Language, counters: [String; 2], words: impl Fn(&str) -> String) -> Vec<String> {
    let sentence = say!(language, "page-number", page = code("page"), pages = code("pages"));
    let part = |piece: &Piece| match piece {
        Piece::Code(counter) => counters[usize::from(counter == "pages")].clone(),
        other => words(other.text()),
    };
    sentence.0.iter().map(part).collect()
}
