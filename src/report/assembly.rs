//! Puts the sections of a report in their order.

use super::document::{Block, Document, Text, paragraph, text};
use super::language::{Language, say};
use super::outline::{fill_contents, number_paragraphs};
use super::record::Record;
use super::sections::{self, GameSections};
use crate::file::one_line;

/// `games` has each game's name and sections. With several, their `comparison` takes the place of page one.
pub fn document(
    language: Language,
    record: &Record,
    comparison: Option<Vec<Block>>,
    games: Vec<(String, GameSections)>,
) -> Document {
    let is_alone = comparison.is_none();
    let title = match &games[..] {
        [(name, _)] => say!(language, "title", game = name).plain(),
        several => say!(language, "title-several", games = several.len()).plain(),
    };
    let mut page_one = comparison.unwrap_or_default();
    let mut body = Vec::new();
    let mut formulas =
        vec![Block::Heading(say!(language, "heading-formulas")), paragraph(say!(language, "formulas-lead-in"))];
    let mut strategies = vec![Block::Heading(say!(language, "heading-strategy"))];
    for (name, sections) in games {
        if is_alone {
            page_one = sections.summary;
        } else {
            body.push(Block::Part(text![&name]));
            body.extend(sections.summary.into_iter().chain([Block::PageBreak]));
            formulas.push(Block::Subheading(text![&name]));
            strategies.push(Block::Subheading(text![&name]));
        }
        body.extend(sections.body);
        formulas.extend(sections.formulas);
        strategies.extend(sections.strategy);
    }
    let mut blocks = [
        vec![Block::Title(text![&title])],
        byline(language, record),
        page_one,
        vec![Block::PageBreak, Block::Heading(say!(language, "heading-contents")), Block::Contents(Vec::new())],
        sections::expert(language),
        if is_alone { vec![Block::PageBreak] } else { Vec::new() },
        body,
        sections::statement(language),
        vec![Block::Part(say!(language, "heading-appendices"))],
        sections::glossary(language),
        sections::sources(language),
        sections::software(language, record),
        formulas,
        strategies,
        sections::inputs(language, record),
    ]
    .concat();
    number_paragraphs(&mut blocks);
    fill_contents(&mut blocks, language);
    let case = record.heading.case.as_ref().map(|case| say!(language, "running-title", case = case, title = &title));
    Document {
        running_title: case.map_or_else(|| title.clone(), |case| case.plain()),
        title,
        language,
        author: record.heading.author.as_deref().map(one_line),
        blocks,
    }
}

fn byline(language: Language, record: &Record) -> Vec<Block> {
    let heading = &record.heading;
    let parts = [("byline-case", &heading.case), ("byline-author", &heading.author), ("byline-date", &heading.date)];
    let parts: Vec<Text> =
        parts.iter().filter_map(|(id, value)| Some(say!(language, id, text = value.as_ref()?))).collect();
    if parts.is_empty() { Vec::new() } else { vec![Block::Byline(Text::joined(parts, "  ·  "))] }
}
