//! Tables of B, O, F and S, for the terminal and for reports alike.

use super::document::{Block, Chart, Table, Text, code, paragraph, text};
use super::ledger::Ledger;
use crate::analysis::{Alternative, Measure, Outcome};
use crate::number::Figure;

/// The key and the title of each figure of a measure that has been computed.
pub fn figures(measure: &Measure) -> Vec<(&'static str, &'static str, &Figure)> {
    let all = [
        ("beginner", "Beginner (B)", &measure.beginner),
        ("optimal", "Optimal play (O)", &measure.optimal),
        ("clairvoyant", "Clairvoyant (F)", &measure.clairvoyant),
        ("learning_effect", "Learning effect (LE)", &measure.learning_effect),
        ("random_effect", "Random effect (RE)", &measure.random_effect),
        ("skill", "Relative skill (S)", &measure.skill),
    ];
    all.into_iter().filter_map(|(key, title, figure)| Some((key, title, figure.as_ref()?))).collect()
}

/// The value of one of `figures`, with S rounded safely.
pub fn value(ledger: &mut Ledger, id: &str, figure: &Figure) -> Text {
    if id.ends_with("skill") { ledger.skill(id, &Some(figure.clone())) } else { ledger.value(id, figure) }
}

/// Each figure with its method and its fraction or interval.
pub fn certainties(ledger: &mut Ledger, measure: &Measure) -> Block {
    let rows = figures(measure).into_iter().map(|(key, title, figure)| {
        vec![text![title], value(ledger, key, figure), ledger.grade(key, figure), ledger.certainty(key, figure)]
    });
    Block::Table(Table::new(&["Figure", "#Value", "Method", "Fraction or interval"], rows))
}

/// How a row of figures was obtained: the grade of S, which is the weakest of them.
pub fn method(ledger: &mut Ledger, id: &str, measure: &Measure) -> Text {
    figures(measure).last().map_or_else(Text::default, |(key, _, figure)| ledger.method(&format!("{id}{key}"), figure))
}

/// The cells for B, O, F, S, the verdict and the method.
pub fn cells(ledger: &mut Ledger, id: &str, measure: &Measure) -> Vec<Text> {
    vec![
        ledger.optional(&format!("{id}beginner"), &measure.beginner),
        ledger.optional(&format!("{id}optimal"), &measure.optimal),
        ledger.optional(&format!("{id}clairvoyant"), &measure.clairvoyant),
        measure.verdict.map_or_else(Text::default, |_| ledger.skill(&format!("{id}skill"), &measure.skill)),
        ledger.verdict(&format!("{id}verdict"), measure.verdict),
        method(ledger, id, measure),
    ]
}

pub fn with_cells(first: &str, rows: impl IntoIterator<Item = Vec<Text>>) -> Table {
    Table::new(&[first, "#B", "#O", "#F", "#S", "Verdict", "Method"], rows)
}

/// One row for each beginner, opponent, objective or reading, and the reason for each that is missing.
pub fn alternatives(ledger: &mut Ledger, kind: &str, alternatives: &[Alternative]) -> Vec<Block> {
    let (mut rows, mut missing) = (Vec::new(), Vec::new());
    for Alternative { name, measure } in alternatives {
        match measure {
            Ok(measure) => rows.push([vec![code(name)], cells(ledger, &format!("{kind} {name}/"), measure)].concat()),
            Err(reason) => {
                missing.push(paragraph(text![format!("Not done for the {kind} "), code(name), format!(": {reason}.")]))
            }
        }
    }
    let heading = kind[..1].to_uppercase() + &kind[1..];
    [Block::Table(with_cells(&heading, rows))].into_iter().chain(missing).collect()
}

pub fn seats(ledger: &mut Ledger, outcome: &Outcome) -> Option<Block> {
    let seats =
        (1..).zip(&outcome.seats).map(|(seat, measure)| (format!("player {seat}"), format!("seat {seat}/"), measure));
    let all = seats.chain([("average".into(), String::new(), &outcome.measure)]);
    let row =
        |(name, id, measure): (String, String, &Measure)| [vec![text![name]], cells(ledger, &id, measure)].concat();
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
    let (mut marks, mut rows) = (Vec::new(), Vec::new());
    for (place, outcome) in ranked(outcomes) {
        ledger.turn_to(&prefix(place), &outcome.threshold);
        marks.push(ledger.mark("skill", &outcome.game, &outcome.measure.skill));
        let against = outcome
            .opponent
            .as_ref()
            .map_or_else(Text::default, |opponent| text![", against the opponent ", code(opponent)]);
        rows.push(vec![
            text![&outcome.game],
            ledger.skill("skill", &outcome.measure.skill),
            text![outcome.threshold.plain(2)],
            ledger.verdict("verdict", outcome.measure.verdict),
            method(ledger, "", &outcome.measure),
            text![code(&outcome.beginner), against],
            text![outcome.foresight.name()],
        ]);
    }
    (Chart::Bars(marks), Table::new(&["Game", "#S", "#Threshold", "Verdict", "Method", "Beginner", "Foresight"], rows))
}
