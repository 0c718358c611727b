//! What a card player notices of some cards at a glance, whatever the game.

use super::lists::longest_run;
use super::value::Value;
use super::vocabulary::Vocabulary;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub count: usize,
    /// The sizes of the groups of two or more cards of one rank, largest first.
    pub groups: Vec<usize>,
    /// Whether there are several cards, all of one suit.
    pub is_suited: bool,
    /// Whether there are three or more cards, and their ranks follow each other.
    pub is_run: bool,
}

impl Pattern {
    pub fn of(cards: &[Value], vocabulary: &Vocabulary) -> Pattern {
        let cards: Vec<_> = cards.iter().filter_map(|card| vocabulary.card(card).ok()).collect();
        let mut ranks: Vec<Value> = cards.iter().map(|card| card.rank.clone()).collect();
        ranks.sort();
        let mut groups: Vec<usize> =
            ranks.chunk_by(|a, b| a == b).map(<[Value]>::len).filter(|size| *size > 1).collect();
        groups.sort_by(|a, b| b.cmp(a));
        Pattern {
            count: cards.len(),
            groups,
            is_suited: cards.len() > 1 && cards.iter().all(|card| card.suit == cards[0].suit),
            is_run: cards.len() > 2 && longest_run(&ranks, vocabulary).is_ok_and(|run| run == cards.len()),
        }
    }
}
