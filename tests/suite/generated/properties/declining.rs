//! Games that the judged player may decline.

use proptest::prelude::*;

use super::truth::{Truth, compare};
use crate::generated::formula::read;
use crate::generated::generator::shapes;
use crate::generated::generator::tables::{Mix, games};
use crate::generated::model::{Game, Objective};
use crate::generated::runner::{Tally, for_all};

fn compare_declining(cases: u32, games: impl Strategy<Value = Game>) -> Tally {
    let declinable = |game| Game { may_decline: true, objective: Objective::maximize(read("score")), ..game };
    for_all(cases, games.prop_map(declinable), |game, tally| {
        let Some(truth) = compare(game, tally) else { return };
        let forced = Truth::of(&Game { may_decline: false, ..game.clone() }).unwrap();
        tally.note("the optimal player declined", forced.optimal != truth.optimal);
        tally.note("the clairvoyant declined", forced.differs_in_foresight(&truth));
    })
}

#[test]
fn one_player_declines_as_the_brute_force_does() {
    let tally = compare_declining(60, games(Mix { unforeseen: 0.3, most_strategies: 2, most_steps: 5, ..Mix::HIDDEN }));
    tally.require(&[("the optimal player declined", 8), ("the clairvoyant declined", 15)]);
}

#[test]
fn each_seat_is_declined_on_its_own_and_the_opponent_plays() {
    let tally = compare_declining(30, games(Mix { foresee_opponent: 0.4, most_steps: 4, ..Mix::TWO_PLAYERS }));
    tally.require(&[("the optimal player declined", 8), ("the clairvoyant declined", 12)]);
}

#[test]
fn declining_leaves_the_shortcuts_right() {
    let tally = compare_declining(30, prop_oneof![shapes::counters().boxed(), shapes::late_reads().boxed()]);
    tally.require(&[("compared", 25), ("the clairvoyant declined", 4)]);
}
