//! Tables of the strategy and the mistakes in a game that is too large to store.

use super::document::{Block, Table, paragraph, text};
use super::key::{Key, Mistaken};
use super::kind_table;
use super::ledger::Ledger;
use super::play_tables::{KINDS_SHOWN, option_values};
use crate::analysis::{Example, SampledStrategy};

pub const MISTAKES_TITLE: &str = "Some of the beginner's mistakes";

pub fn strategy(ledger: &mut Ledger, strategy: &SampledStrategy) -> Vec<Block> {
    let words = format!(
        "The game has too many situations to list. So {} openings were drawn at random, and the rest of the game was solved \
         in full after each. An opening is all that is drawn before the first choice in a game that is played.",
        strategy.openings
    );
    [vec![paragraph(words)], kind_table::table(ledger, &strategy.kinds, KINDS_SHOWN)].concat()
}

pub fn mistakes(ledger: &mut Ledger, strategy: &SampledStrategy) -> Vec<Block> {
    let examples = match &strategy.examples {
        None => return vec![paragraph("Not done: the beginner has his own parameters.")],
        Some(examples) if examples.is_empty() => {
            return vec![paragraph(format!(
                "The beginner makes no mistake after {} sampled openings.",
                strategy.openings
            ))];
        }
        Some(examples) => examples,
    };
    let row = |example: &Example| {
        let situation = &example.situation.to_string();
        let row = Mistaken::Pick { situation, option: &example.picked };
        vec![
            text![situation],
            text![&example.picked],
            ledger.finding(Key::BetterPick(row), &example.best),
            option_values(ledger, situation, &example.options, 0),
            text![ledger.value(Key::Loss(row), &example.loss), " (", ledger.grade(Key::Loss(row), &example.loss), ")"],
        ]
    };
    let words = "These are examples: his costliest mistake in each of the first sampled games in which he makes one. A loss is \
                 what a mistake gives away if play is optimal afterwards. What his mistakes cost on average stands with the \
                 optimal strategy, by kind of situation.";
    let headings = ["Situation", "His pick", "Best pick", "Value of the best options", "#Loss"];
    vec![paragraph(words), Block::Table(Table::new(&headings, examples.iter().map(row)))]
}
