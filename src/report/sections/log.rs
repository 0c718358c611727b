//! What do real players achieve? The figures from a log.

use crate::analysis::{Attainment, Dossier};
use crate::report::document::{Block, code, paragraph, text};
use crate::report::ledger::Ledger;
use crate::report::log_record::LogRecord;
use crate::report::log_tables;

pub fn on_page_one(ledger: &mut Ledger, dossier: &Dossier, log: &LogRecord, attained: &Attainment) -> Vec<Block> {
    let summary = &log.summary;
    let left_out = if summary.left_out > 0 { " Some plays of the log were left out." } else { "" };
    let fit = if summary.fits_poorly() { " The logged draws fit the model poorly." } else { "" };
    let conclusion = log_tables::conclusion(ledger, &dossier.outcome, attained);
    vec![paragraph(text!["Section 8 judges a log of plays. ", conclusion, left_out, fit])]
}

pub fn section(ledger: &mut Ledger, dossier: &Dossier, log: &LogRecord, attained: &Attainment) -> Vec<Block> {
    let origin = text![
        "Each play of the log ",
        code(&log.name),
        " was replayed through the model. The software cannot tell whether the log is genuine or complete.",
    ];
    [vec![paragraph(origin)], log_tables::observed(ledger, &dossier.outcome, &log.summary, attained, &log.by_player)]
        .concat()
}
