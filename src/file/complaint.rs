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

/// An error without a place counts as the first.
fn first_error(text: &str) -> Option<Error> {
    let (_, errors) = DeTable::parse_recoverable(text);
    errors.into_iter().min_by_key(|error| error.span().map(|span| span.start))
}

impl Complaint {
    pub fn of(error: &Error) -> Option<Complaint> {
        static KNOWN: LazyLock<Vec<(Complaint, Error)>> = LazyLock::new(|| {
            let with_error = |(complaint, text): (Complaint, String)| Some((complaint, first_error(&text)?));
            specimens().into_iter().filter_map(with_error).collect()
        });
        KNOWN.iter().find(|(_, known)| known.message() == error.message()).map(|(complaint, _)| *complaint)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_texts_with_the_same_fault_are_known_by_it() {
        let complaint = |text: &str| Complaint::of(&first_error(text).unwrap());
        assert_eq!(complaint("[state]\ngröße = 2"), Some(Complaint::KeyNeedsQuotes));
        assert_eq!(complaint("[state]\n[state]"), Some(Complaint::DuplicateKey));
        assert_eq!(complaint(&"x = {".repeat(300)), Some(Complaint::NestedTooDeeply));
        assert_eq!(complaint(&("x.".repeat(300) + "y = 2")), Some(Complaint::NestedTooDeeply));
        assert_eq!(complaint("a = b"), None);
    }
}
