//! The sections of a report. Each answers one question that a cross-examiner asks.

mod accuracy;
mod assumptions;
mod beginner;
mod first_page;
mod log;
mod model;
mod parts;
mod repeat;
mod sheets;
mod skill;

pub use repeat::{closing, inputs};

use super::document::{Block, text};
use super::ledger::Ledger;
use super::log_record::LogRecord;
use crate::analysis::{Attainment, Dossier};

type Section = fn(&mut Ledger, &Dossier) -> Vec<Block>;

/// All that is said of one game, after its title.
pub fn game(ledger: &mut Ledger, dossier: &Dossier, log: Option<&(&LogRecord, Attainment)>) -> Vec<Block> {
    let threshold = format!("Why {}?", dossier.outcome.threshold.plain(2));
    let sections: [(&str, Section); 7] = [
        ("Question and answer", first_page::first_page),
        ("Is this the real game?", model::model),
        ("Who chose that beginner?", beginner::beginner),
        ("What does the clairvoyant know?", assumptions::foresight),
        (&threshold, assumptions::threshold),
        ("Where is the skill?", skill::skill),
        ("What is the error rate?", accuracy::accuracy),
    ];
    let mut blocks = Vec::new();
    for (number, (title, section)) in (1..).zip(sections) {
        blocks.push(Block::Heading(text![format!("{number}. {title}")]));
        blocks.extend(section(ledger, dossier));
        if number == 1 {
            blocks
                .extend(log.map_or_else(Vec::new, |(log, attained)| log::on_page_one(ledger, dossier, log, attained)));
            blocks.push(Block::PageBreak);
        }
    }
    if let Some((log, attained)) = log {
        blocks.push(Block::Heading(text!["8. What do real players achieve?"]));
        blocks.extend(log::section(ledger, dossier, log, attained));
    }
    blocks
}
