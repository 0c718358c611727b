//! What several sections are built from.

use crate::analysis::Side;
use crate::report::document::{Block, paragraph, text};

pub fn subheading(title: &str) -> Block {
    Block::Subheading(text![title])
}

pub fn not_done(reason: &str) -> Vec<Block> {
    vec![paragraph(format!("Not done: {reason}."))]
}

/// The blocks for a side calculation, or the reason why it was not done.
pub fn if_done<T>(side: &Side<T>, blocks: impl FnOnce(&T) -> Vec<Block>) -> Vec<Block> {
    match side {
        Side::Done(value) => blocks(value),
        Side::NotDone(reason) => not_done(reason),
    }
}
