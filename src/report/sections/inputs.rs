//! The appendix with the input files, as they were given.

use super::sheets::contents;
use crate::file::printable;
use crate::report::document::{Block, text};
use crate::report::language::{Language, say};
use crate::report::record::Record;

pub fn inputs(language: Language, record: &Record) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(say!(language, "heading-inputs"))];
    for game in &record.games {
        for file in game.toml_files() {
            blocks.extend([Block::Subheading(text![&file.name]), Block::Listing(printable(&file.input().text()))]);
        }
        blocks.extend(contents(language, game));
    }
    blocks
}
