//! Tables of the optimal strategy and of the beginner's mistakes.

use indexmap::IndexSet;

use super::document::{Block, Table, Text, code, paragraph, text};
use super::key::{Key, Mistaken};
use super::kind_table;
use super::ledger::Ledger;
use crate::analysis::{AbridgedStrategy, Choice, Cost, Mistakes, Pick};

pub const KINDS_SHOWN: usize = 40;

fn grades(choices: &[Choice]) -> String {
    let mut grades = IndexSet::new();
    for choice in choices {
        grades.extend(choice.options.iter().flat_map(|pick| &pick.value).map(|value| value.method.name()));
        grades.insert(choice.visits.method.name());
    }
    Vec::from_iter(grades).join(" or ")
}

/// Each option with its value, and how many more there are.
pub fn option_values(ledger: &mut Ledger, situation: &str, options: &[Pick], unshown: usize) -> Text {
    let mut values = Vec::new();
    for pick in options {
        let value = match &pick.value {
            Some(value) => ledger.value(Key::OptionValue { situation, option: &pick.option }, value),
            None => text!["may never end"],
        };
        values.push(text![code(&pick.option), ": ", value]);
    }
    if unshown > 0 {
        values.push(text![format!("{unshown} more")]);
    }
    Text::joined(values, "; ")
}

fn choice_row(ledger: &mut Ledger, choice: &Choice) -> Vec<Text> {
    let situation = &choice.situation.to_string();
    let values = option_values(ledger, situation, &choice.options, choice.unshown);
    vec![
        text![situation],
        ledger.finding(Key::BestPick { situation }, &choice.best),
        values,
        ledger.value(Key::Visits { situation }, &choice.visits),
    ]
}

pub fn strategy(ledger: &mut Ledger, strategy: &AbridgedStrategy) -> Vec<Block> {
    let AbridgedStrategy { choices, all_choices, counts_from_here, merges_suits, kinds } = strategy;
    if choices.is_empty() {
        return vec![paragraph("The player never has more than one option.")];
    }
    let which = if choices.len() == *all_choices {
        format!("All {all_choices} situations")
    } else {
        format!("The {} most visited of {all_choices} situations", choices.len())
    };
    let counted = if *counts_from_here {
        "what the rest of the game adds to the objective with it, apart from the score so far,"
    } else {
        "the objective's expected value with it"
    };
    let words = format!(
        "{which} with a choice. An option's value is {counted} if play is optimal afterwards. Among equal options the best \
         for the main objective is picked, and then the first listed. The figures are {}.",
        grades(choices)
    );
    let seats = match choices.iter().any(|choice| choice.situation.seat.is_some()) {
        true => {
            " The times are for a game played from that seat, and those of the mistakes are averaged over the seats."
        }
        false => "",
    };
    let suits =
        " Here and among the mistakes, a situation also stands for those that differ from it only by a swap of suits.";
    let mut blocks = kinds.as_ref().map_or_else(Vec::new, |kinds| kind_table::table(ledger, kinds, KINDS_SHOWN));
    let rows = choices.iter().map(|choice| choice_row(ledger, choice));
    blocks.push(paragraph(words + seats + if *merges_suits { suits } else { "" }));
    blocks.push(Block::Table(Table::new(&["Situation", "Best pick", "Value of each option", "#Times a game"], rows)));
    blocks
}

fn cost_cells(ledger: &mut Ledger, row: Mistaken, cost: &Cost) -> Vec<Text> {
    vec![ledger.value(Key::Cost(row), &cost.amount), ledger.percent(Key::Share(row), &cost.share)]
}

/// The beginner's costliest mistakes, and the rest in one row.
pub fn costliest(ledger: &mut Ledger, mistakes: Option<&Mistakes>) -> Vec<Block> {
    let Some(Mistakes { costliest, others, cost_of_others, cost_of_all }) = mistakes else {
        return vec![paragraph("The beginner makes no mistake: wherever he has a choice, he picks a best option.")];
    };
    let mut rows = Vec::new();
    for mistake in costliest {
        let situation = &mistake.situation.to_string();
        let row = Mistaken::Pick { situation, option: &mistake.picked };
        let cells = vec![
            text![situation],
            text![&mistake.picked],
            ledger.finding(Key::BetterPick(row), &mistake.best),
            ledger.value(Key::Frequency(row), &mistake.frequency),
            ledger.value(Key::Loss(row), &mistake.loss),
        ];
        rows.push([cells, cost_cells(ledger, row, &mistake.cost)].concat());
    }
    let mut add_sum = |name: &str, row: Mistaken, cost: &Cost| {
        rows.push([vec![text![name]], vec![Text::default(); 4], cost_cells(ledger, row, cost)].concat());
    };
    if *others > 0 {
        add_sum(&format!("The other {others} mistakes"), Mistaken::After(costliest.len()), cost_of_others);
    }
    add_sum("All mistakes", Mistaken::All, cost_of_all);
    let words = format!(
        "A mistake's loss is what it gives away each time if play is optimal afterwards. Its cost is that loss times how often \
         it is made, and the costs of all mistakes add up to LE. The figures are {}.",
        cost_of_all.amount.method.name()
    );
    let headings = ["Situation", "His pick", "Best pick", "#Times a game", "#Loss", "#Cost", "#Share of LE"];
    vec![paragraph(words), Block::Table(Table::new(&headings, rows))]
}
