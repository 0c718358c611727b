//! Games whose decks are shuffled at some steps, always or depending on `x`.

use proptest::array::{uniform3, uniform6};
use proptest::option::weighted;
use proptest::prelude::*;

use super::truth::{Truth, compare};
use crate::generated::formula::{Formula, Value, label, look_up, read};
use crate::generated::generator::tables::{Mix, games};
use crate::generated::model::{Game, Step};
use crate::generated::runner::{Tally, for_all};

fn shuffled_games(mix: Mix) -> impl Strategy<Value = Game> {
    let always = (0..mix.sources).prop_map(|deck| [Some(deck); 3]);
    let by_state = uniform3(weighted(0.5, 0..mix.sources));
    let shuffles = uniform6(weighted(0.45, prop_oneof![always, by_state]));
    (games(Mix { decks: 1.0, ..mix }), shuffles).prop_map(|(mut game, shuffles)| {
        let names: Vec<_> = game.sources.iter().map(|source| source.name).collect();
        let named = |deck: Option<usize>| deck.map_or(Formula::Constant(Value::Truth(false)), |it| label(names[it]));
        for (step, decks) in game.steps.iter_mut().zip(shuffles) {
            step.shuffle = decks.map(|decks| match decks == [decks[0]; 3] {
                true => named(decks[0]),
                false => look_up(decks.map(named), read("x")),
            });
        }
        game
    })
}

fn compare_shuffled(cases: u32, mix: Mix) -> Tally {
    for_all(cases, shuffled_games(mix), |game, tally| {
        let Some(truth) = compare(game, tally) else { return };
        let steps = game.steps.iter().map(|step| Step { shuffle: None, ..step.clone() }).collect();
        let Some(unshuffled) = Truth::of(&Game { steps, ..game.clone() }) else { return };
        tally.note("a shuffle changed O", unshuffled.optimal != truth.optimal);
        tally.note("a shuffle changed F", unshuffled.differs_in_foresight(&truth));
    })
}

#[test]
fn one_shuffled_deck_equals_a_brute_force() {
    let tally = compare_shuffled(100, Mix { sources: 1, ..Mix::OPEN });
    tally.require(&[("a shuffle changed O", 20), ("a shuffle changed F", 20), ("the reading mattered", 8)]);
}

#[test]
fn two_shuffled_decks_equal_a_brute_force() {
    let tally = compare_shuffled(100, Mix { most_strategies: 1, ..Mix::OPEN });
    tally.require(&[("a shuffle changed O", 10), ("a shuffle changed F", 15), ("the reading mattered", 8)]);
}

#[test]
fn shuffles_are_seen_where_draws_are_hidden_or_unforeseen() {
    let tally = compare_shuffled(70, Mix { unforeseen: 0.6, most_steps: 5, ..Mix::HIDDEN });
    tally.require(&[("a shuffle changed O", 6), ("a shuffle changed F", 6)]);
}

#[test]
fn both_seats_see_shuffles() {
    let tally = compare_shuffled(30, Mix { sources: 1, foresee_opponent: 0.3, most_steps: 4, ..Mix::TWO_PLAYERS });
    tally.require(&[("a shuffle changed F", 3)]);
}
