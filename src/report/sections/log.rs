//! What real players achieve: the figures from a log.

use crate::analysis::{Attainment, Dossier};
use crate::report::document::{Block, code, paragraph, sentences};
use crate::report::language::say;
use crate::report::ledger::Ledger;
use crate::report::log_record::LogRecord;
use crate::report::log_tables;

/// For page one.
pub fn in_brief(ledger: &mut Ledger, dossier: &Dossier, log: &LogRecord, attained: &Attainment) -> Vec<Block> {
    let lead_in = say!(ledger, "log-in-brief", plays = log.summary.plays);
    let conclusion = paragraph(sentences([lead_in, log_tables::conclusion(ledger, &dossier.outcome, attained)]));
    [conclusion].into_iter().chain(log_tables::warnings(ledger, &log.summary).into_iter().map(Block::Warning)).collect()
}

pub fn section(ledger: &mut Ledger, dossier: &Dossier, log: &LogRecord, attained: &Attainment) -> Vec<Block> {
    let mut blocks = vec![paragraph(say!(ledger, "log-origin", name = code(&log.name)))];
    blocks.extend(log_tables::observed(ledger, &dossier.outcome, &log.summary, attained, &log.by_player));
    blocks
}
