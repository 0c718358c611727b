//! The built-in functions on cards.

use smallvec::SmallVec;

use super::poker::PokerHand;
use super::value::Value;
use super::vocabulary::Vocabulary;
use crate::fault::{Fault, Result};
use crate::number::Rational;

pub fn card(rank: &Value, suit: &Value, vocabulary: &Vocabulary) -> Result<Value> {
    vocabulary.cards.find(rank, suit).ok_or_else(|| {
        let cause = format!("no deck has a card of rank {} and suit {}", vocabulary.show(rank), vocabulary.show(suit));
        Fault::input(cause).cure("write card(rank, suit), with one of a source's `ranks` and one of its `suits`")
    })
}

pub fn poker_hand(cards: &[Value], vocabulary: &Vocabulary) -> Result<PokerHand> {
    if !(5..=7).contains(&cards.len()) {
        return Err(Fault::input(format!("a poker hand is made from 5 to 7 cards, but there are {}", cards.len()))
            .cure("join the cards of the hand first; rank fewer cards with groups, longest_run and suits"));
    }
    let mut parts: SmallVec<[(u8, usize); 7]> = SmallVec::new();
    for value in cards {
        match (&vocabulary.card(value)?.rank, value) {
            (Value::Number(Rational::Whole(rank @ 2..=14)), Value::Card(number)) => {
                parts.push((*rank as u8, vocabulary.cards.suit_place(*number)));
            }
            _ => {
                return Err(Fault::input(format!(
                    "a poker hand needs ranks from 2 to 14, the ace, but one card is {}",
                    vocabulary.show(value)
                ))
                .cure("use ranks = \"2..14\"; for a wild card, take the best of the cards that it may stand for"));
            }
        }
    }
    Ok(PokerHand::best(&parts))
}

pub fn label_of(hand: PokerHand, vocabulary: &Vocabulary) -> Result<Value> {
    let first = vocabulary.first_poker_hand.ok_or_else(|| {
        Fault::input("`poker_hand` has no labels here").cure("call it in the analysis file, and not only after --set")
    })?;
    Ok(Value::Label(first + hand.kind as u32))
}
