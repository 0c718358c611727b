//! The opening of a report on several games.

use crate::analysis::Outcome;
use crate::report::document::{Block, Text, paragraph};
use crate::report::language::say;
use crate::report::ledger::Ledger;
use crate::report::lexicon::Lexicon;
use crate::report::tables;

/// `turns` says for some games what would turn the verdict.
pub fn comparison(ledger: &mut Ledger, outcomes: &[&Outcome], lexicons: &[Lexicon], turns: Vec<Text>) -> Vec<Block> {
    let (chart, table) = tables::comparison(ledger, outcomes, lexicons);
    let mut blocks = vec![
        Block::Heading(say!(ledger, "heading-comparison")),
        paragraph(say!(ledger, "comparison-lead-in")),
        Block::Chart(chart, say!(ledger, "comparison-caption")),
        Block::Table(table),
    ];
    blocks.extend((!turns.is_empty()).then_some(Block::List(turns)));
    blocks.push(paragraph(say!(ledger, "summary-law")));
    blocks
}
