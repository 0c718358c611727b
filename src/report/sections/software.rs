//! The appendix on the software: its version, what its makers have read, and how to repeat the report.

use crate::file::printable;
use crate::report::document::{Block, Table, Text, code, paragraph, sentences, text};
use crate::report::language::{Language, say};
use crate::report::record::{GameRecord, Record};

pub fn software(language: Language, record: &Record) -> Vec<Block> {
    let logs = || record.games.iter().flat_map(|game| &game.log);
    let hashes = record.games.iter().flat_map(GameRecord::files).map(|file| (&file.name, &file.sha256));
    let hashes = hashes.chain(logs().map(|log| (&log.name, &log.sha256)));
    let seed = record.games.first().map_or(0, |game| game.options.seed).to_string();
    let needs_files =
        record.games.iter().any(|game| !game.shipped || game.beginner_file.is_some() || game.log.is_some());
    let of_the_log =
        logs().next().map_or_else(Text::default, |_| say!(language, "software-log", option = code("--log")));
    vec![
        Block::Heading(say!(language, "heading-software")),
        paragraph(say!(language, "software-origin", version = &record.version)),
        paragraph(say!(language, "software-reading")),
        paragraph(say!(language, "software-command", seed = &seed, files = needs_files)),
        Block::Listing(printable(&record.command)),
        paragraph(sentences([say!(language, "software-verify", command = code("skillratio verify")), of_the_log])),
        Block::Table(Table::new(
            &language.columns("columns-inputs"),
            hashes.map(|(name, hash)| vec![text![name], code(hash)]),
        )),
    ]
}
