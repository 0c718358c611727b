//! Is this the real game? The rules in words, and the model as it was parsed.

use indexmap::IndexMap;

use super::parts::subheading;
use crate::analysis::Analysis;
use crate::analysis::Dossier;
use crate::file::{Action, Define, Named, Step, Verb};
use crate::formula::{Formula, Program, Value};
use crate::number::Rational;
use crate::report::document::{Block, Table, Text, code, paragraph, quote, strong, text};
use crate::report::ledger::Ledger;
use crate::rules::Source;

pub fn model(_: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
    let analysis @ Analysis { declared, game, .. } = dossier.analysis;
    let mut blocks = match &declared.rules {
        Some(rules) => vec![paragraph("The rules, as the author of the analysis gives them:"), quote(rules)],
        None => vec![paragraph("The analysis does not give the rules in words.")],
    };
    blocks.push(paragraph(
        declared.source.as_ref().map_or(text!["It names no source for them."], |source| text!["Source: ", source]),
    ));
    blocks.push(paragraph(
        "What follows is the model that was computed, restated from the file. The figures hold for the real game only as \
         far as the model matches it.",
    ));
    blocks.extend(game.may_decline.then(|| paragraph(crate::report::wording::MAY_DECLINE)));
    let mut part = |title: &str, block: Option<Block>| {
        blocks.extend(block.into_iter().flat_map(|block| [subheading(title), block]))
    };
    let list = |items: Vec<Text>| (!items.is_empty()).then_some(Block::List(items));
    let warning = |fault: &crate::fault::Fault| {
        let line = fault
            .0
            .span
            .filter(|span| span.file == 0)
            .map_or(String::new(), |span| format!("Line {}: ", analysis.inputs.line(span)));
        text![line, &fault.0.cause, "."]
    };
    part("Warnings about the file", list(analysis.warnings.iter().map(warning).collect()));
    let parameters = game.parameters.iter().zip(&declared.parameters).map(|((name, value), written)| {
        let value = game.program.show(value);
        let formula = &written.formula;
        let origin = match formula.syntax.span.file {
            0 if value == formula.text => text!["the file"],
            0 => text!["the file, as ", code(&formula.text)],
            _ => text![strong("changed for this report"), " to ", code(&formula.text)],
        };
        vec![code(name), text![value], origin]
    });
    part(
        "Parameters",
        (!game.parameters.is_empty()).then(|| Block::Table(Table::new(&["Name", "Value", "From"], parameters))),
    );
    let sheets = declared.sheets.iter().map(|sheet| text![super::sheets::origin(sheet), about(&sheet.about)]);
    part("Sheets, whose cells are in the appendix", list(sheets.collect()));
    let sources =
        game.sources.iter().zip(&declared.sources).map(|(it, written)| source(it, &written.about, &game.program));
    part("Sources of chance", list(sources.collect()));
    let entry = |entry: &Named| text![&entry.name.text, " → ", code(&entry.formula.text)];
    let tables = declared
        .tables
        .iter()
        .map(|table| text![code(&table.name.text), ": ", Text::joined(table.entries.iter().map(entry), ", ")]);
    part("Tables and definitions", list(tables.chain(declared.defines.iter().map(define)).collect()));
    let whose = if game.players > 1 { " of player 1" } else { "" };
    let variables =
        declared.state.iter().map(|it| text![code(&it.name.text), " starts as ", code(&it.formula.text), "."]);
    part(
        "Variables",
        list(
            [text![code("score"), " starts as 0, and every gain", whose, " is added to it."]]
                .into_iter()
                .chain(variables)
                .collect(),
        ),
    );
    let steps = declared.steps.iter().enumerate().map(|(index, it)| {
        let name = it.name.as_ref().map_or_else(Text::default, |name| text!["\u{A0}", code(&name.text)]);
        vec![text![(index + 1).to_string(), name], step(it, index + 1 == declared.steps.len(), game.players)]
    });
    part("Course of play", Some(Block::Table(Table::new(&["Step", "What happens"], steps))));
    let objectives = declared.objectives.iter().map(|it| {
        text![
            code(&it.name.text),
            if it.minimize { ": minimize " } else { ": maximize " },
            code(&it.formula.text),
            ".",
            about(&it.about)
        ]
    });
    part("Objectives, read when play ends", list(objectives.collect()));
    blocks
}

pub fn about(about: &Option<String>) -> Text {
    about
        .as_ref()
        .map_or_else(Text::default, |about| text![" ", about, if about.ends_with(['.', '?', '!']) { "" } else { "." }])
}

pub fn define(define: &Define) -> Text {
    let arguments: Vec<&str> = define.arguments.iter().map(|argument| argument.text.as_str()).collect();
    let arguments = if arguments.is_empty() { String::new() } else { format!("({})", arguments.join(", ")) };
    text![code(format!("{}{arguments}", define.name.text)), " means ", code(&define.body.text)]
}

fn source(source: &Source, words: &Option<String>, program: &Program) -> Text {
    let mut by_weight: IndexMap<&Rational, Vec<&Value>> = IndexMap::new();
    source.weights.iter().zip(&source.faces).for_each(|(weight, face)| by_weight.entry(weight).or_default().push(face));
    let follows = |a: &&Value, b: &&Value| matches!((a, b), (Value::Number(a), Value::Number(b)) if a.is_whole() && b - a == Rational::ONE);
    let run = |run: &[&Value]| match run {
        [first, _, .., last] => format!("{} to {}", program.show(first), program.show(last)),
        _ => run.iter().map(|face| program.show(face)).collect::<Vec<_>>().join(", "),
    };
    let total = source.total();
    let group = |(weight, faces): (&&Rational, &Vec<&Value>)| {
        let each = if faces.len() > 1 { " each" } else { "" };
        let faces = faces.chunk_by(follows).map(run).collect::<Vec<_>>().join(", ");
        let copies = if **weight == Rational::ONE { "copy" } else { "copies" };
        let copies = if source.deck.is_some() { format!("{weight} {copies} and at first ") } else { String::new() };
        text![format!("{faces} with {copies}probability {}{each}", *weight / &total)]
    };
    let kind = if source.deck.is_some() {
        format!(" is a deck of {total}, drawn without replacement: ")
    } else {
        " gives ".into()
    };
    let unforeseen = if source.foreseen { "" } else { " Not even the clairvoyant foresees it." };
    text![code(&source.name), kind, Text::joined(by_weight.iter().map(group), "; "), ".", unforeseen, about(words)]
}

fn action(Action { variable, from, seen_by, verb, is_ordered }: &Action, players: usize) -> Text {
    let with = |lead: &str, formula: &Option<Formula>| {
        formula.as_ref().map_or_else(Text::default, |it| text![lead, code(&it.text)])
    };
    let variable = code(&variable.text);
    let from = code(&from.text);
    let deed = match verb {
        Verb::Draw { count } => {
            let order = if *is_ordered { ", in the order drawn" } else { "" };
            text!["Draw ", variable, " from ", from, with(", with a count of ", count), order]
        }
        Verb::Choose { allow, player } => {
            let usual = text![if players == 1 { "The player" } else { "Player 1" }];
            let who = player.as_ref().map_or(usual, |player| text!["Player ", code(&player.text)]);
            text![who, " chooses ", variable, " from ", from, with(", provided that ", allow)]
        }
    };
    match seen_by {
        Some(list) if list.text == "[]" => text![deed, ", shown to nobody."],
        Some(list) if matches!(list.text.as_bytes(), [b'[', b'1'..=b'9', b']']) => {
            text![deed, ", shown only to player ", &list.text[1..2], "."]
        }
        _ => text![deed, with(", shown only to the players ", seen_by), "."],
    }
}

fn step(step: &Step, is_last: bool, players: usize) -> Text {
    let shuffle = |deck: &Formula| match crate::formula::is_name(&deck.text) && deck.text != "false" {
        true => text!["Put all cards back into ", code(&deck.text), ", and shuffle it."],
        false => text!["If ", code(&deck.text), " gives a deck, put all its cards back and shuffle it."],
    };
    let mut sentences: Vec<Text> = step.shuffle.iter().map(shuffle).collect();
    sentences.extend(step.action.iter().map(|it| action(it, players)));
    let wagers = if players == 1 { "The wager is " } else { "The players' wagers are " };
    sentences.extend(step.wager.iter().map(|it| text![wagers, code(&it.text), ", which does not change the score."]));
    let gains = if players == 1 { "Gain " } else { "Player 1 gains, and player 2 loses, " };
    sentences.extend(step.gain.iter().map(|gain| text![gains, code(&gain.text), "."]));
    sentences.extend(
        step.gains.iter().map(|gains| text!["The players gain, in the order of their seats, ", code(&gains.text), "."]),
    );
    sentences.extend(step.show.iter().map(|show| text!["Show ", code(&show.text), "."]));
    let assignments = step.set.iter().map(|it| text![code(&it.name.text), " to ", code(&it.formula.text)]);
    sentences.extend((!step.set.is_empty()).then(|| text!["Set ", Text::joined(assignments, ", and "), "."]));
    for (when, target) in &step.next {
        let target = if target.text == "end" { text!["end play."] } else { text!["go to ", code(&target.text), "."] };
        let lead = if step.next.len() == 1 { "Then " } else { "Otherwise " };
        sentences.push(text![when.as_ref().map_or(text![lead], |when| text!["If ", code(&when.text), ", "]), target]);
    }
    if is_last && step.next.iter().all(|(when, _)| when.is_some()) {
        sentences.push(text![if step.next.is_empty() { "Play ends." } else { "Otherwise play ends." }]);
    }
    sentences.extend(step.about.iter().map(|about| text!["(", about, ")"]));
    Text::joined(sentences, " ")
}
