//! Tables of B, O, F and S, for the terminal and for reports alike.

use super::document::{Block, Chart, Table, Text, code, paragraph, text};
use super::key::{Key, Quantity, Row};
use super::ledger::Ledger;
use crate::analysis::{Alternative, Assumption, Measure, Outcome};
use crate::number::Figure;

/// The key and the title of each figure of a measure that has been computed.
pub fn figures(measure: &Measure) -> Vec<(Quantity, &'static str, &Figure)> {
    let all = [
        (Quantity::Beginner, "Beginner (B)", &measure.beginner),
        (Quantity::Optimal, "Optimal play (O)", &measure.optimal),
        (Quantity::Clairvoyant, "Clairvoyant (F)", &measure.clairvoyant),
        (Quantity::LearningEffect, "Learning effect (LE)", &measure.learning_effect),
        (Quantity::RandomEffect, "Random effect (RE)", &measure.random_effect),
        (Quantity::Skill, "Relative skill (S)", &measure.skill),
    ];
    all.into_iter().filter_map(|(key, title, figure)| Some((key, title, figure.as_ref()?))).collect()
}

/// The value of one of `figures`, with S rounded safely.
pub fn value(ledger: &mut Ledger, quantity: Quantity, figure: &Figure) -> Text {
    let key = Key::headline(quantity);
    if quantity == Quantity::Skill { ledger.skill(key, &Some(figure.clone())) } else { ledger.value(key, figure) }
}

/// Each figure with its method and its fraction or interval.
pub fn certainties(ledger: &mut Ledger, measure: &Measure) -> Block {
    let rows = figures(measure).into_iter().map(|(quantity, title, figure)| {
        let key = Key::headline(quantity);
        vec![text![title], value(ledger, quantity, figure), ledger.grade(key, figure), ledger.certainty(key, figure)]
    });
    Block::Table(Table::new(&["Figure", "#Value", "Method", "Fraction or interval"], rows))
}

/// How a row of figures was obtained: the grade of S, which is the weakest of them.
pub fn method(ledger: &mut Ledger, row: Row, measure: &Measure) -> Text {
    figures(measure)
        .last()
        .map_or_else(Text::default, |(quantity, _, figure)| ledger.method(Key::Figure(row, *quantity), figure))
}

/// The cells for B, O, F, S, the verdict and the method.
pub fn cells(ledger: &mut Ledger, row: Row, measure: &Measure) -> Vec<Text> {
    vec![
        ledger.optional(Key::Figure(row, Quantity::Beginner), &measure.beginner),
        ledger.optional(Key::Figure(row, Quantity::Optimal), &measure.optimal),
        ledger.optional(Key::Figure(row, Quantity::Clairvoyant), &measure.clairvoyant),
        measure.verdict.map_or_else(Text::default, |_| ledger.skill(Key::Figure(row, Quantity::Skill), &measure.skill)),
        ledger.verdict(Key::Verdict(row), measure.verdict),
        method(ledger, row, measure),
    ]
}

pub fn with_cells(first: &str, rows: impl IntoIterator<Item = Vec<Text>>) -> Table {
    Table::new(&[first, "#B", "#O", "#F", "#S", "Verdict", "Method"], rows)
}

/// One row for each beginner, opponent, objective or reading, and the reason for each that is missing.
pub fn alternatives(ledger: &mut Ledger, kind: Assumption, alternatives: &[Alternative]) -> Vec<Block> {
    let mut rows = Vec::new();
    let mut missing = Vec::new();
    for Alternative { name, measure } in alternatives {
        match measure {
            Ok(measure) => rows.push([vec![code(name)], cells(ledger, Row::Alternative(kind, name), measure)].concat()),
            Err(reason) => {
                missing.push(paragraph(text![format!("Not done for the {kind} "), code(name), format!(": {reason}.")]))
            }
        }
    }
    let mut heading = kind.to_string();
    heading[..1].make_ascii_uppercase();
    [Block::Table(with_cells(&heading, rows))].into_iter().chain(missing).collect()
}

pub fn seats(ledger: &mut Ledger, outcome: &Outcome) -> Option<Block> {
    let seats = (1..).zip(&outcome.seats).map(|(seat, measure)| (format!("player {seat}"), Row::Seat(seat), measure));
    let all = seats.chain([("average".into(), Row::Headline, &outcome.measure)]);
    let row = |(name, row, measure): (String, Row, &Measure)| [vec![text![name]], cells(ledger, row, measure)].concat();
    (!outcome.seats.is_empty()).then(|| Block::Table(with_cells("Seat", all.map(row))))
}

/// Games by falling S, each with its place among those given.
pub fn ranked<'o>(outcomes: &[&'o Outcome]) -> Vec<(usize, &'o Outcome)> {
    let mut ranked: Vec<(usize, &Outcome)> = outcomes.iter().copied().enumerate().collect();
    ranked.sort_by_key(|(_, outcome)| std::cmp::Reverse(outcome.measure.skill.as_ref().map(|skill| &skill.estimate)));
    ranked
}

/// What a ledger sets before the names of one game's figures.
pub fn prefix(place: usize) -> String {
    format!("game {}/", place + 1)
}

/// A chart of S for several games, and a table of what each S rests on.
pub fn comparison(ledger: &mut Ledger, outcomes: &[&Outcome]) -> (Chart, Table) {
    let mut marks = Vec::new();
    let mut rows = Vec::new();
    for (place, outcome) in ranked(outcomes) {
        ledger.turn_to(&prefix(place), &outcome.threshold);
        marks.push(ledger.mark(Key::SKILL, &outcome.game, &outcome.measure.skill));
        let against = outcome
            .opponent
            .as_ref()
            .map_or_else(Text::default, |opponent| text![", against the opponent ", code(opponent)]);
        rows.push(vec![
            text![&outcome.game],
            ledger.skill(Key::SKILL, &outcome.measure.skill),
            text![outcome.threshold.plain(2)],
            ledger.verdict(Key::VERDICT, outcome.measure.verdict),
            method(ledger, Row::Headline, &outcome.measure),
            text![code(&outcome.beginner), against],
            text![outcome.foresight.name()],
        ]);
    }
    (Chart::Bars(marks), Table::new(&["Game", "#S", "#Threshold", "Verdict", "Method", "Beginner", "Foresight"], rows))
}
