//! A run of text. It is all plain: renderers escape it.

use crate::file::one_line;

#[derive(Clone, Debug)]
pub enum Piece {
    Plain(String),
    Strong(String),
    /// A name or a formula from the user's file.
    Code(String),
    /// The author's plain name for something.
    Term(String),
    /// Opens a numbered paragraph.
    Number(String),
    /// Fills a cell of a grid, which gets the tint with this number.
    Tinted {
        tint: usize,
        text: String,
    },
    /// A result that `verify` checks: one `part` of the ledger's entry `id`.
    Fact {
        id: String,
        part: &'static str,
        text: String,
    },
    /// A bar drawn in characters.
    Bar {
        text: String,
    },
}

impl Piece {
    pub fn text(&self) -> &str {
        let (Piece::Plain(text)
        | Piece::Strong(text)
        | Piece::Code(text)
        | Piece::Term(text)
        | Piece::Number(text)
        | Piece::Tinted { text, .. }
        | Piece::Fact { text, .. }
        | Piece::Bar { text, .. }) = self;
        text
    }
}

#[derive(Clone, Debug, Default)]
pub struct Text(pub Vec<Piece>);

/// Joins strings and texts.
macro_rules! text {
    ($($part:expr),* $(,)?) => {
        $crate::report::text::Text([$($crate::report::text::Text::from($part).0),*].concat())
    };
}
pub(crate) use text;

pub fn code(text: impl AsRef<str>) -> Text {
    Text(vec![Piece::Code(one_line(text.as_ref()))])
}

pub fn strong(text: impl AsRef<str>) -> Text {
    Text(vec![Piece::Strong(one_line(text.as_ref()))])
}

pub fn term(text: impl AsRef<str>) -> Text {
    Text(vec![Piece::Term(one_line(text.as_ref()))])
}

/// One after another, without those that are empty.
pub fn sentences(parts: impl IntoIterator<Item = Text>) -> Text {
    Text::joined(parts.into_iter().filter(|part| !part.plain().is_empty()), " ")
}

impl<T: AsRef<str>> From<T> for Text {
    fn from(text: T) -> Text {
        Text(vec![Piece::Plain(one_line(text.as_ref()))])
    }
}

impl Text {
    pub fn plain(&self) -> String {
        self.0.iter().map(Piece::text).collect()
    }

    pub fn joined(parts: impl IntoIterator<Item = Text>, between: &str) -> Text {
        let mut pieces = Vec::new();
        for (place, part) in parts.into_iter().enumerate() {
            if place > 0 {
                pieces.push(Piece::Plain(one_line(between)));
            }
            pieces.extend(part.0);
        }
        Text(pieces)
    }
}
