//! The table of a card game's strategy by kind of situation.

use serde_json::{Value, json};

use super::document::{Block, Table, paragraph, text};
use super::key::Key;
use super::ledger::Ledger;
use crate::analysis::{Kinds, PickKind, SituationKind};
use crate::formula::Pattern;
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
    let facts = if kind.facts.is_empty() { String::new() } else { format!("; {}", Game::listed(&kind.facts)) };
    format!("{}: {}{facts}", kind.step, pattern(&kind.cards))
}

fn best(kind: &SituationKind) -> String {
    match &kind.best {
        PickKind::Cards(cards) => pattern(cards),
        PickKind::Plain(option) => option.clone(),
    }
}

pub fn table(ledger: &mut Ledger, kinds: &Kinds, most: usize) -> Vec<Block> {
    let mut rows = Vec::new();
    for (kind, totals) in kinds.iter().take(most) {
        let (situation, best) = (&situation(kind), &best(kind));
        let visits = ledger.value(Key::KindVisits { situation, best }, &totals.visits);
        let cost = match &totals.cost {
            Some(cost) => ledger.value(Key::KindCost { situation, best }, cost),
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
    let words = format!(
        "{which} of situation, each with the kind of pick that is best there. One kind of situation has several rows where \
         the best pick turns on more than its kind, such as how high the cards are. Mixed cards have no two of one rank, and \
         are neither all of one suit nor all in a row. The last column is what the beginner's mistakes in these situations \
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
