//! What is the error rate? Numerical error, the second opinion, and the limits of the model.

use super::parts::subheading;
use crate::analysis::Dossier;
use crate::report::document::{Block, Text, paragraph, text};
use crate::report::key::Key;
use crate::report::ledger::Ledger;
use crate::report::printout::second_opinion;
use crate::report::{tables, wording};

const LIMITS: [&str; 5] = [
    "S with a declared beginner measures what can be achieved. It does not show what players achieve in practice, which is what Dutch courts ask \
     about the great majority of players (Hoge Raad, 21 December 1965, NJ 1966/364).",
    "It rests on the rules and probabilities as declared. Whether real dice, cards or machines behave like that can be \
     tested only against a log of real plays.",
    "It rests on the beginner, the objective and the reading of foresight. The sections above show how far it moves with each.",
    "It compares expected results. How many plays it takes before skill shows, and whether a player can make a profit, are \
     other questions, which section 6 answers.",
    "It does not say what the game is in law.",
];

pub fn accuracy(ledger: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
    let measure = &dossier.outcome.measure;
    let figures = tables::figures(measure);
    let mut blocks = vec![
        subheading("Numerical error"),
        paragraph(
            "An exact figure is a fraction, worked out over every possible game, and has no error; it is rounded only for \
             printing. A bounded figure covers every possible game in floating point, and its interval is certain, rounding \
             included; where it is too wide for the digits shown, it stands in the value's place. A simulated figure comes \
             from sampled games, and its interval holds the true value with the stated confidence (Maurer and Pontil's bound, which allows for rare results).",
        ),
        tables::certainties(ledger, measure),
    ];
    let long = figures.iter().filter_map(|(key, title, figure)| {
        Some(text![title, ": ", ledger.long_fraction(Key::headline(*key), figure)?])
    });
    let long: Vec<Text> = long.collect();
    if !long.is_empty() {
        blocks.extend([paragraph("The longer fractions in full:"), Block::List(long)]);
    }
    blocks.extend(wording::open_ended(measure.players()).map(paragraph));
    blocks.push(subheading("A second opinion"));
    if dossier.opinions.iter().any(|opinion| opinion.done().is_some()) {
        blocks.push(paragraph(
            "Each player in the table also played games with random numbers, by running the rules step by step. This \
             checks the calculation. It cannot check the model, which both share.",
        ));
    }
    blocks.extend(second_opinion(ledger, measure, &dossier.opinions));
    blocks.push(subheading("The limits of the model: what S does not show"));
    blocks.push(paragraph("None of the intervals above allows for these, and they can matter far more."));
    blocks.push(Block::List(LIMITS.map(Text::from).into()));
    blocks
}
