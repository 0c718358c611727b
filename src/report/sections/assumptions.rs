//! What does the clairvoyant know, and why this threshold? S under the other readings, opponents and objectives.

use super::parts::subheading;
use crate::analysis::{Assumption, Dossier};
use crate::number::{Figure, Rational};
use crate::report::document::{Block, Table, Text, code, paragraph, strong, text};
use crate::report::key::Key;
use crate::report::ledger::{Ledger, OTHER_THRESHOLDS};
use crate::report::{table_wording, tables, wording};
use crate::skill::Verdict;

pub fn foresight(ledger: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
    let used = dossier.outcome.foresight;
    let game = &dossier.analysis.game;
    let mut blocks = vec![
        paragraph(
            "The clairvoyant obeys the same rules as everybody else, but knows the chance results beforehand. The rules do not \
             say what he would have met had he chosen otherwise, yet his result depends on it. There are two readings.",
        ),
        Block::List(vec![
            text![strong(format!("Used here: {}.", used.name())), " ", wording::foresight(used)],
            text![strong(format!("The other: {}.", used.other().name())), " ", wording::foresight(used.other())],
        ]),
    ];
    let unforeseen: Vec<Text> =
        game.sources.iter().filter(|source| !source.foreseen).map(|source| code(&source.name)).collect();
    blocks.extend(
        (!unforeseen.is_empty()).then(|| paragraph(text!["He does not foresee ", Text::joined(unforeseen, ", "), "."])),
    );
    blocks.extend(game.steps.iter().any(|step| step.shuffle().is_some()).then(|| {
        paragraph(
            "He also knows what every shuffle will give. Under sequence, a deck's first shuffle gives the same new order \
             on every line of play, and so does its second, and so on. Under branching, a shuffle counts as a draw.",
        )
    }));
    blocks.extend(tables::alternatives(ledger, Assumption::Foresight, &dossier.readings));
    if let Some((_, other)) = dossier.readings[1].done() {
        let words = match other.verdict == dossier.outcome.measure.verdict {
            true => "The verdict is the same under both readings.",
            false => "The other reading turns the verdict, so the conclusion rests on this choice.",
        };
        blocks.push(paragraph(ledger.remark(Key::ReadingsAgree, words)));
    }
    blocks.extend(opponent(ledger, dossier));
    blocks
}

fn opponent(ledger: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
    let outcome = &dossier.outcome;
    let Some(opponent) = table_wording::opponent(outcome) else { return Vec::new() };
    let mut blocks = vec![subheading("Who is the opponent?")];
    blocks.push(paragraph(text!["The opponent is ", opponent, " Optimal play is the best reply to that opponent."]));
    blocks.extend(tables::seats(ledger, outcome));
    blocks.push(paragraph("S depends on the opponent. An equilibrium is a strategy for each seat, from which nobody gains by deviating alone."));
    blocks.extend(tables::alternatives(ledger, Assumption::Opponent, &outcome.opponents));
    blocks.extend(
        table_wording::equilibrium(ledger, outcome)
            .map(|words| paragraph(text![words, " The one used is kept with the inputs."])),
    );
    blocks
}

pub fn threshold(ledger: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
    let threshold = &dossier.outcome.threshold;
    let skill = dossier.outcome.measure.skill.as_ref();
    let own = if *threshold == Rational::ratio(1, 5) {
        String::new()
    } else {
        format!(" This analysis uses {} instead.", threshold.plain(2))
    };
    let mut blocks = vec![paragraph(format!(
        "The boundary of 0.20 has been proposed on the basis of Dutch case law. The makers of skillratio know of no statute, \
         judgment or regulator that adopts it.{own}"
    ))];
    let mut thresholds = [&OTHER_THRESHOLDS[..], std::slice::from_ref(threshold)].concat();
    thresholds.sort();
    thresholds.dedup();
    let row = |other: &Rational| {
        let key = Key::DistanceFrom(other);
        let distance = skill.map(|skill| skill.minus(&Figure::exact(other.clone())));
        let method = distance.as_ref().map_or_else(Text::default, |distance| ledger.method(key, distance));
        let name = format!("{}{}", other.plain(2), if other == threshold { " (used)" } else { "" });
        vec![
            text![name],
            ledger.optional(key, &distance),
            ledger.verdict(Key::VerdictAt(other), Some(Verdict::of(skill, other))),
            method,
        ]
    };
    blocks.push(Block::Table(Table::new(
        &["Threshold", "#S minus the threshold", "Verdict", "Method"],
        thresholds.iter().map(row),
    )));
    blocks.push(subheading("Other objectives"));
    if dossier.objectives.len() > 1 {
        blocks.push(paragraph(
            "S depends on what the player is taken to want. Each row is in its own objective's units.",
        ));
        blocks.extend(tables::alternatives(ledger, Assumption::Objective, &dossier.objectives));
    } else {
        blocks.push(paragraph("The analysis declares no other objective."));
    }
    let published = [("Roulette", "0"), ("Blackjack", "0.049"), ("Simplified poker", "about 0.40")];
    blocks.extend([
        subheading("Published values, for orientation"),
        paragraph("These are quoted from the literature and were not recomputed. They rest on their authors' own rules and beginners."),
        Block::Table(Table::new(&["Game", "S, as quoted"], published.map(|(game, value)| vec![text![game], text![value]]))),
    ]);
    blocks
}
