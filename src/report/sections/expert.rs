//! Room for what only the expert can say. Nothing is filled in.

use crate::report::document::Block;
use crate::report::language::{Language, say};

fn room(language: Language, heading: &str, parts: &[(&str, usize)]) -> Vec<Block> {
    let parts = parts.iter().flat_map(|(id, lines)| [Block::Subheading(say!(language, id)), Block::Blank(*lines)]);
    [Block::Heading(say!(language, heading))].into_iter().chain(parts).collect()
}

pub fn expert(language: Language) -> Vec<Block> {
    room(language, "heading-expert", &[("expert-qualifications", 6), ("expert-instructions", 6)])
}

pub fn statement(language: Language) -> Vec<Block> {
    let parts = [("statement-words", 4), ("statement-name", 1), ("statement-signature", 2)];
    room(language, "heading-statement", &parts)
}
