//! Page one: the question, the figures, the conclusion, and whether it survives other assumptions.

use crate::analysis::{Assumption, Dossier};
use crate::report::document::{Block, Chart, Table, Text, code, paragraph, strong, text};
use crate::report::key::{Key, Quantity, Row};
use crate::report::ledger::{Ledger, OTHER_THRESHOLDS};
use crate::report::{table_wording, tables, wording};
use crate::skill::Verdict;

pub fn first_page(ledger: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
    let outcome = &dossier.outcome;
    let mut question = text![
        "How much of the result of this game is due to skill? The measure compares three players on the objective ",
        wording::objective(outcome),
        ". S is the part of the way from the beginner to the clairvoyant that learning can cover.",
    ];
    if let Some(opponent) = table_wording::opponent(outcome) {
        question = text![question, " The opponent is ", opponent];
    }
    if outcome.has_opposite_gains {
        question = text![question, " ", table_wording::OPPOSITE_GAINS];
    }
    if outcome.may_decline {
        question = text![question, " ", wording::MAY_DECLINE];
    }
    for own in outcome.own_parameters.iter().filter(|own| own.strategy == outcome.beginner) {
        question = text![question, " The beginner ", wording::own_parameter(own)];
    }
    if !outcome.overrides.is_empty() {
        question =
            text![question, " Changed from the file: ", Text::joined(outcome.overrides.iter().map(code), ", "), "."];
    }
    let (learning, random) = if outcome.minimizes { ("B − O", "O − F") } else { ("O − B", "F − O") };
    let meanings = [
        text!["Expected result with the strategy ", code(&outcome.beginner)],
        text!["Expected result of the best play that is possible without foresight"],
        text!["Expected result of a player who knows the chance results beforehand"],
        text![learning, ": what learning the game can add"],
        text![random, ": what only foresight could add"],
        text!["LE / (LE + RE), from 0 (all chance) to 1 (all skill)"],
    ];
    let rows = tables::figures(&outcome.measure).into_iter().zip(meanings).map(|((key, title, figure), meaning)| {
        vec![text![title], meaning, tables::value(ledger, key, figure), ledger.method(Key::headline(key), figure)]
    });
    let figures = Table::new(&["Figure", "Meaning", "#Value", "Method"], rows);
    let mut marks = vec![ledger.mark(
        Key::SKILL,
        &format!("S, {} foresight (used)", outcome.foresight.name()),
        &outcome.measure.skill,
    )];
    if let Some((name, other)) = dossier.readings[1].done() {
        marks.push(ledger.mark(
            Key::Figure(Row::Alternative(Assumption::Foresight, name), Quantity::Skill),
            &format!("S, {name} foresight"),
            &other.skill,
        ));
    }
    let caption = text!["S against the threshold, under both readings of what the clairvoyant knows (section 4)."];
    let mut blocks = vec![paragraph(question), Block::Table(figures), Block::Chart(Chart::Bars(marks), caption)];
    blocks.extend(wording::conclusion(ledger, outcome).map(Block::Conclusion));
    blocks.extend(wording::estimated(outcome).map(paragraph));
    blocks.extend(wording::open_ended(outcome.measure.players()).map(paragraph));
    blocks.extend(robustness(ledger, dossier));
    blocks.push(paragraph(
        "This is a statement about a mathematical model of the game, not about what the game is in law. Section 7 says \
         what S does not show.",
    ));

    blocks
}

fn robustness(ledger: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
    let measure = &dossier.outcome.measure;
    let mut turns = Vec::new();
    let mut holds = Vec::new();
    let mut missing = Vec::new();
    let mut unsettled = Vec::new();
    for (kind, alternatives) in dossier.alternatives() {
        let others = alternatives.get(1..).unwrap_or_default();
        missing.extend(
            others.iter().filter(|it| it.measure.is_err()).map(|it| text![format!("the {kind} "), code(&it.name)]),
        );
        let too_wide =
            others.iter().filter_map(|it| it.done()).filter(|(_, other)| wording::is_unsettled(other, measure));
        unsettled.extend(too_wide.map(|(name, _)| text![format!("the {kind} "), code(name)]));
        let same = others.iter().filter_map(|it| it.done()).filter(|(_, other)| other.verdict == measure.verdict);
        let same: Vec<Text> = same.map(|(name, _)| code(name)).collect();
        let plural = if same.len() > 1 { "s" } else { "" };
        holds.extend((!same.is_empty()).then(|| text![format!("the {kind}{plural} "), Text::joined(same, ", ")]));
        turns.extend(wording::turning(ledger, kind, others, measure));
    }
    for threshold in OTHER_THRESHOLDS.iter().filter(|it| **it != dossier.outcome.threshold) {
        let verdict = Verdict::of(measure.skill.as_ref(), threshold);
        let name = format!("a threshold of {}", threshold.plain(2));
        match Some(verdict) == measure.verdict {
            true => holds.push(text![name]),
            false if verdict == Verdict::Undecided => unsettled.push(text![name]),
            false => turns.push(text![name, " (", ledger.verdict(Key::VerdictAt(threshold), Some(verdict)), ")"]),
        }
    }
    let answer = match turns.is_empty() {
        true if unsettled.is_empty() => "Yes, every one that was tried.",
        true => "None is shown to turn it, but some could not be settled.",
        false => "No. The verdict turns under some of them.",
    };
    let lists = [
        ("It turns with ", turns),
        ("It stays the same with ", holds),
        ("The interval for S is too wide to tell with ", unsettled),
        ("Not computed: ", missing),
    ];
    let items = lists
        .into_iter()
        .filter(|(_, list)| !list.is_empty())
        .map(|(lead, list)| text![lead, Text::joined(list, "; "), "."]);
    let question = strong("Does this survive the other assumptions, changed one at a time?");
    vec![paragraph(text![question, " ", ledger.remark(Key::Survives, answer)]), Block::List(items.collect())]
}
