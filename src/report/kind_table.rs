//! The table of a card game's strategy by kind of situation.

use serde_json::{Value, json};

use super::document::{Block, Table, Text, paragraph, text};
use super::key::Key;
use super::ledger::Ledger;
use crate::analysis::{Kinds, PickKind, SituationKind};
use crate::formula::Pattern;
use crate::number::{Figure, Method};
use crate::rules::Game;

fn pattern(Pattern { count, groups, is_suited, is_run }: &Pattern) -> String {
    let mut traits: Vec<String> = match groups[..] {
        [2, 2] => vec!["two pairs".into()],
        _ => groups.iter().map(|size| if *size == 2 { "a pair".into() } else { format!("{size} of a kind") }).collect(),
    };
    traits.extend(is_suited.then(|| "one suit".into()));
    traits.extend(is_run.then(|| "ranks in a row".into()));
    match count {
        0 => "no cards".into(),
        1 => "1 card".into(),
        _ if traits.is_empty() => format!("{count} mixed cards"),
        _ => format!("{count} cards, {}", traits.join(" and ")),
    }
}

fn situation(kind: &SituationKind) -> String {
    let cards = (kind.cards.count > 0).then(|| pattern(&kind.cards));
    let traits: Vec<String> =
        cards.into_iter().chain((!kind.facts.is_empty()).then(|| Game::listed(&kind.facts))).collect();
    if traits.is_empty() { kind.step.clone() } else { format!("{}: {}", kind.step, traits.join("; ")) }
}

fn best(kind: &SituationKind) -> String {
    match &kind.best {
        PickKind::Cards(cards) => pattern(cards),
        PickKind::Plain(option) => option.clone(),
        PickKind::Any => "any: all are worth the same".into(),
    }
}

/// A simulated value has its interval beside it.
fn cell(ledger: &mut Ledger, key: Key, figure: &Figure) -> Text {
    match figure.method {
        Method::Simulated(_) => text![ledger.value(key, figure), " (", ledger.interval(key, figure), ")"],
        _ => ledger.value(key, figure),
    }
}

pub fn table(ledger: &mut Ledger, kinds: &Kinds, most: usize) -> Vec<Block> {
    let mut rows = Vec::new();
    for (kind, totals) in kinds.iter().take(most) {
        let (situation, best) = (&situation(kind), &best(kind));
        let visits = cell(ledger, Key::KindVisits { situation, best }, &totals.visits);
        let cost = match &totals.cost {
            Some(cost) => cell(ledger, Key::KindCost { situation, best }, cost),
            None => text!["not done"],
        };
        rows.push(vec![text![situation], text![best], visits, cost]);
    }
    let which = match kinds.len() {
        all if all <= most => format!("All {all} kinds"),
        all => format!("The {most} most visited of {all} kinds"),
    };
    let grades: indexmap::IndexSet<&str> = kinds
        .values()
        .flat_map(|totals| totals.cost.iter().chain([&totals.visits]))
        .map(|it| it.method.name())
        .collect();
    let cards = match kinds.keys().any(|kind| kind.cards.count > 0) {
        true => {
            ", such as how high the cards are. Mixed cards have no two of one rank, and are neither all of one suit nor all in a row"
        }
        false => "",
    };
    let words = format!(
        "{which} of situation, each with the kind of pick that is best there. One kind of situation has several rows where \
         the best pick turns on more than its kind{cards}. The last column is what the beginner's mistakes in these situations \
         cost him, and adds up to LE over all kinds. The figures are {}.",
        Vec::from_iter(grades).join(" or ")
    );
    let headings = ["Kind of situation", "Best pick", "#Times a game", "#Beginner's cost"];
    vec![paragraph(words), Block::Table(Table::new(&headings, rows))]
}

pub fn json(kinds: &Kinds) -> Vec<Value> {
    let rows = kinds.iter().map(|(kind, totals)| {
        json!({ "situation": situation(kind), "best": best(kind), "visits": totals.visits, "mistake_cost": totals.cost })
    });
    rows.collect()
}
