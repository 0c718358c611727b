//! Tells analysis and strategy files from other files, whatever they are called.

use super::inputs::Input;
use super::keys;

/// Only the opening counts, because a report quotes its inputs further down.
const OPENING_LINES: usize = 5;

impl Input {
    /// Whether the text opens like an analysis or a strategy. It is not parsed, so that a faulty draft counts too.
    pub fn looks_like_declarations(&self) -> bool {
        let text = self.text();
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.take(OPENING_LINES).filter_map(first_key).any(is_known)
    }
}

/// The first part of the key in a line such as `[chance.die]` or `choose.bet = 1`.
fn first_key(line: &str) -> Option<&str> {
    let (key, _) = match line.strip_prefix('[') {
        Some(header) => header.split_once(']')?,
        None => line.split_once('=')?,
    };
    Some(key.split('.').next()?.trim_matches(['[', ' ', '\t', '"', '\'']))
}

fn is_known(key: &str) -> bool {
    let known = [keys::TOP_LEVEL, keys::SECTIONS, keys::STRATEGY].concat();
    known.iter().any(|(name, ..)| name.eq_ignore_ascii_case(key))
}
