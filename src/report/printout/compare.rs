//! What `compare` prints.

use serde_json::json;

use super::{Format, csv};
use crate::analysis::Outcome;
use crate::report::document::{Block, Text, paragraph, text};
use crate::report::ledger::Ledger;
use crate::report::render::{svg, terminal};
use crate::report::{data, tables, wording};

pub fn compare(outcomes: &[&Outcome], format: Format) -> String {
    let ranked = || tables::ranked(outcomes).into_iter().map(|(_, outcome)| outcome);
    match format {
        Format::Json => data::pretty(&json!({ "games": ranked().map(data::outcome).collect::<Vec<_>>() })),
        Format::Csv => csv(&data::outcome_columns(), ranked().flat_map(data::outcome_rows)),
        Format::Table => {
            let (chart, table) = tables::comparison(&mut Ledger::default(), outcomes);
            let mut blocks = vec![Block::Table(chart.as_table()), Block::Table(table)];
            for outcome in ranked() {
                let turning = wording::turning(
                    &mut Ledger::new(&outcome.threshold),
                    "beginner",
                    &outcome.strategies,
                    &outcome.measure,
                );
                if !turning.is_empty() {
                    blocks.push(paragraph(text![
                        &outcome.game,
                        ": the verdict turns with ",
                        Text::joined(turning, "; "),
                        "."
                    ]));
                }
            }
            terminal(&blocks)
        }
    }
}

pub fn comparison_svg(outcomes: &[&Outcome]) -> String {
    svg(&tables::comparison(&mut Ledger::default(), outcomes).0)
}
