//! What `compare` prints.

use serde_json::json;

use super::common::{Format, csv};
use crate::analysis::{Assumption, Outcome};
use crate::report::document::{Block, paragraph, text};
use crate::report::ledger::Ledger;
use crate::report::render::{markdown, svg, terminal};
use crate::report::{data, table_wording, tables, wording};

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
        let kinds = [(Assumption::Beginner, &outcome.strategies[..]), (Assumption::Opponent, &outcome.opponents)];
        blocks.extend(
            outcome.has_opposite_gains.then(|| paragraph(text![&outcome.game, ": ", table_wording::OPPOSITE_GAINS])),
        );
        let turns = wording::turning(ledger, Assumption::Opponent, &outcome.opponents, &outcome.measure);
        if outcome.opponent.as_deref() == Some("equilibrium") || !turns.is_empty() {
            blocks.extend(
                table_wording::equilibrium(ledger, outcome).map(|words| paragraph(text![&outcome.game, ": ", words])),
            );
        }
        blocks.extend(outcome.may_decline.then(|| paragraph(text![&outcome.game, ": ", wording::MAY_DECLINE])));
        let own_parameters = outcome.own_parameters.iter().map(wording::own_parameter);
        blocks.extend(own_parameters.map(|words| paragraph(text![&outcome.game, ": ", words])));
        blocks.extend(wording::estimated(outcome).map(|words| paragraph(text![&outcome.game, ": ", words])));
        blocks.extend(wording::turns_with(ledger, outcome, &kinds).map(paragraph));
        blocks.extend(
            wording::open_ended(outcome.measure.players()).map(|words| paragraph(text![&outcome.game, ": ", words])),
        );
    }
    blocks.push(paragraph(wording::NOT_TRIED));
    blocks
}

pub fn comparison_markdown(outcomes: &[&Outcome]) -> String {
    markdown(&blocks(outcomes))
}

pub fn comparison_svg(outcomes: &[&Outcome]) -> String {
    svg(&tables::comparison(&mut Ledger::default(), outcomes).0)
}
