//! The kinds of error from the TOML parser that are explained in a way of their own.
//!
//! The parser's errors have a place and words, but no kind. So each kind is known by a faulty specimen, and an error
//! is of that kind if the parser says the same of both. That holds however the parser words it.

use std::sync::LazyLock;

use toml::de::{DeTable, Error};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Complaint {
    KeyNeedsQuotes,
    DuplicateKey,
    NestedTooDeeply,
}

/// More than the parser takes.
const DEPTH: usize = 200;

fn specimens() -> [(Complaint, String); 4] {
    [
        (Complaint::KeyNeedsQuotes, "é = 1".into()),
        (Complaint::DuplicateKey, "a = 1\na = 1".into()),
        (Complaint::NestedTooDeeply, format!("a = {}{}", "[".repeat(DEPTH), "]".repeat(DEPTH))),
        (Complaint::NestedTooDeeply, format!("{}a = 1", "a.".repeat(DEPTH))),
    ]
}

impl Complaint {
    pub fn of(error: &Error) -> Option<Complaint> {
        static KNOWN: LazyLock<Vec<(Complaint, Error)>> = LazyLock::new(|| {
            let with_error = |(complaint, text): (Complaint, String)| Some((complaint, DeTable::parse(&text).err()?));
            specimens().into_iter().filter_map(with_error).collect()
        });
        KNOWN.iter().find(|(_, known)| known.message() == error.message()).map(|(complaint, _)| *complaint)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parser_refuses_each_specimen_in_its_own_words() {
        for (complaint, text) in specimens() {
            assert_eq!(Complaint::of(&DeTable::parse(&text).unwrap_err()), Some(complaint));
        }
        assert_eq!(Complaint::of(&DeTable::parse("a = b").unwrap_err()), None);
    }
}
