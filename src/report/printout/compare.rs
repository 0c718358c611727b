//! What `compare` prints.

use serde_json::json;

use super::{Format, csv};
use crate::analysis::Outcome;
use crate::report::document::{Block, Text, paragraph, text};
use crate::report::ledger::Ledger;
use crate::report::render::{markdown, svg, terminal};
use crate::report::{data, tables, wording};

pub fn compare(outcomes: &[&Outcome], format: Format) -> String {
    let ranked = || tables::ranked(outcomes).into_iter().map(|(_, outcome)| outcome);
    match format {
        Format::Json => data::pretty(&json!({ "games": ranked().map(data::outcome).collect::<Vec<_>>() })),
        Format::Csv => csv(&data::outcome_columns(), ranked().flat_map(data::outcome_rows)),
        Format::Table => terminal(&blocks(outcomes)),
    }
}

fn blocks(outcomes: &[&Outcome]) -> Vec<Block> {
    let (chart, table) = tables::comparison(&mut Ledger::default(), outcomes);
    let mut blocks =
        vec![Block::Title(text!["Games by relative skill"]), Block::Table(chart.as_table()), Block::Table(table)];
    for (_, outcome) in tables::ranked(outcomes) {
        let ledger = &mut Ledger::new(&outcome.threshold);
        let kinds = [("beginner", &outcome.strategies), ("opponent", &outcome.opponents)];
        let turning: Vec<Text> =
            kinds.iter().flat_map(|(kind, others)| wording::turning(ledger, kind, others, &outcome.measure)).collect();
        if !turning.is_empty() {
            blocks.push(paragraph(text![&outcome.game, ": the verdict turns with ", Text::joined(turning, "; "), "."]));
        }
        blocks.extend(
            wording::open_ended(outcome.measure.players()).map(|words| paragraph(text![&outcome.game, ": ", words])),
        );
    }
    blocks
}

pub fn comparison_markdown(outcomes: &[&Outcome]) -> String {
    markdown(&blocks(outcomes))
}

pub fn comparison_svg(outcomes: &[&Outcome]) -> String {
    svg(&tables::comparison(&mut Ledger::default(), outcomes).0)
}
