//! A table of texts.

use super::text::{Piece, Text};
use crate::file::one_line;

#[derive(Clone, Debug)]
pub struct Table {
    /// Each column's heading, and whether it holds numbers.
    pub columns: Vec<(String, bool)>,
    pub rows: Vec<Vec<Text>>,
}

impl Table {
    /// Whether it is a strategy's grid.
    pub fn is_grid(&self) -> bool {
        self.rows.iter().flatten().any(|cell| matches!(cell.0[..], [Piece::Tinted { .. }]))
    }

    /// A heading that starts with `#` marks a column of numbers.
    pub fn new<T: AsRef<str>>(headings: &[T], rows: impl IntoIterator<Item = Vec<Text>>) -> Table {
        let column = |heading: &str| (one_line(heading.strip_prefix('#').unwrap_or(heading)), heading.starts_with('#'));
        Table {
            columns: headings.iter().map(|heading| column(heading.as_ref())).collect(),
            rows: rows.into_iter().collect(),
        }
    }
}
