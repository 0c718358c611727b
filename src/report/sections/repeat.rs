//! Can it be repeated? The version, the command and the inputs, then the references and the expert's declaration.

use super::parts::subheading;
use crate::file::printable;
use crate::report::document::{Block, Table, Text, code, paragraph, text};
use crate::report::record::{GameRecord, Record};

const REFERENCES: [&str; 5] = [
    "P. Borm and B. van der Genugten, “On a relative measure of skill for games with chance elements”, TOP 9(1), 2001, 91–114. \
     The source of the measure.",
    "Dreef, Borm and van der Genugten (2004), and Hendrickx, Borm, van der Genugten and Hilbers (2008), changed how several \
     players are treated.",
    "The makers of skillratio have seen only abstracts and second-hand accounts of these three papers. This report says what \
     was computed, and does not claim to follow one paper's variant.",
    "Hoge Raad, 21 December 1965, NJ 1966/364.",
    "A. Maurer and M. Pontil, “Empirical Bernstein bounds and sample variance penalization”, COLT 2009.",
];

const BLANK: &str = "________________________________________";

/// `heading` is the block that opens this part.
pub fn closing(record: &Record, heading: Block) -> Vec<Block> {
    let hashes = record.games.iter().flat_map(GameRecord::files).map(|file| (&file.name, &file.sha256));
    let logs = record.games.iter().flat_map(|game| &game.log).map(|log| (&log.name, &log.sha256));
    let hashes = hashes.chain(logs).map(|(name, hash)| vec![text![name], code(hash)]);
    let of_the_log = match record.games.iter().any(|game| game.log.is_some()) {
        true => text![" Only the log is not inside: to check section 8 too, add ", code("--log FILE"), "."],
        false => Text::default(),
    };
    let seed = record.games.first().map_or(0, |game| game.options.seed);
    vec![
        heading,
        paragraph(format!(
            "This report was made by skillratio {}, with the seed {seed} for all simulations. This command makes it \
             again; the ending of its last word picks the format.",
            record.version
        )),
        Block::Listing(printable(&record.command)),
        paragraph(text![
            "The same command on the same inputs gives the same report. Its HTML and JSON forms hold the inputs, so that ",
            code("skillratio verify REPORT"),
            " can make it again without any other file, and compare the two.",
            of_the_log,
        ]),
        Block::Table(Table::new(&["Input", "SHA-256"], hashes)),
        Block::Heading(text!["References"]),
        Block::List(REFERENCES.map(Text::from).into()),
        Block::Heading(text!["The expert's declaration"]),
        paragraph("To be completed and signed by the expert who submits this report."),
        Block::Table(Table::new(
            &["", ""],
            ["Declaration", "", "", "Name", "Place and date", "Signature"]
                .map(|label| vec![text![label], text![BLANK]]),
        )),
    ]
}

pub fn inputs(record: &Record) -> Vec<Block> {
    let mut blocks = vec![Block::PageBreak, Block::Heading(text!["Appendix: the inputs"])];
    for game in &record.games {
        for file in game.toml_files() {
            blocks.extend([subheading(&file.name), Block::Listing(printable(&file.input().text()))]);
        }
        blocks.extend(super::sheets::contents(game));
        if let Some(plan) = &game.equilibrium {
            let rows = plan.iter().map(|(history, shares)| vec![text![history], text![shares.join(", ")]]);
            blocks.push(subheading(&format!("The equilibrium used for {}", game.file.name)));
            blocks.push(paragraph("Each situation that its own picks can lead to, with the probabilities of the allowed options in the order listed."));
            blocks.push(Block::Table(Table::new(&["What the player has seen", "Probabilities"], rows)));
        }
        if let Some(plan) = &game.compact_equilibrium {
            blocks.push(subheading(&format!("The equilibrium used for {}", game.file.name)));
            blocks.push(paragraph(text![
                format!(
                    "Its picks for {} situations are in the data of this report's HTML and JSON forms, under ",
                    plan.situations
                ),
                code("compact_equilibrium"),
                ".",
            ]));
        }
    }
    blocks
}
