//! Numbers the paragraphs of a report, and fills in its table of contents.

use super::document::{Block, ContentsEntry, Piece};
use super::language::{Language, say};

/// Numbers run on through the whole report, so that any paragraph can be cited in court.
pub fn number_paragraphs(blocks: &mut [Block]) {
    let texts = blocks.iter_mut().filter_map(|block| match block {
        Block::Paragraph(text) | Block::Conclusion(text) | Block::Warning(text) => Some(text),
        _ => None,
    });
    for (number, text) in (1_usize..).zip(texts) {
        text.0.insert(0, Piece::Number(number.to_string()));
    }
}

/// It points to paragraphs and not to pages, which differ from one format to the next.
pub fn fill_contents(blocks: &mut [Block], language: Language) {
    let is_listed = |block: &Block| matches!(block, Block::Part(_) | Block::Heading(_));
    let mut entries = Vec::new();
    for (place, block) in blocks.iter().enumerate() {
        let (Block::Part(title) | Block::Heading(title)) = block else { continue };
        if matches!(blocks.get(place + 1), Some(Block::Contents(_))) {
            continue;
        }
        let own = blocks[place + 1..].iter().take_while(|block| !is_listed(block));
        let paragraphs = match own.filter_map(number_of).collect::<Vec<_>>()[..] {
            [] => String::new(),
            [only] => say!(language, "contents-paragraph", number = only).plain(),
            [first, .., last] => say!(language, "contents-paragraphs", first = first, last = last).plain(),
        };
        entries.push(ContentsEntry {
            block: place,
            is_part: matches!(block, Block::Part(_)),
            title: title.plain(),
            paragraphs,
        });
    }
    if let Some(contents) = blocks.iter_mut().find(|block| matches!(block, Block::Contents(_))) {
        *contents = Block::Contents(entries);
    }
}

fn number_of(block: &Block) -> Option<&str> {
    let (Block::Paragraph(text) | Block::Conclusion(text) | Block::Warning(text)) = block else { return None };
    text.0.first().filter(|piece| matches!(piece, Piece::Number(_))).map(Piece::text)
}
