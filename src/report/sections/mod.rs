//! The sections of a report. Each answers one question that a cross-examiner asks.

mod accuracy;
mod assumptions;
mod beginner;
mod first_page;
mod model;
mod parts;
mod repeat;
mod sheets;
mod skill;

pub use repeat::{closing, inputs};

use super::document::{Block, text};
use super::ledger::Ledger;
use crate::analysis::Dossier;

type Section = fn(&mut Ledger, &Dossier) -> Vec<Block>;

/// All that is said of one game, after its title.
pub fn game(ledger: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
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
    let section = |(number, (title, section)): (u32, (&str, Section))| {
        [vec![Block::Heading(text![format!("{number}. {title}")])], section(ledger, dossier)].concat()
    };
    (1..).zip(sections).flat_map(section).collect()
}
