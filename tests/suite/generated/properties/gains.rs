//! Games without loops for one to six players, each with gains of his own, against a declared strategy.

use proptest::prelude::*;

use super::truth::{Truth, changes_clairvoyant, changes_optimal, compare};
use crate::generated::formula::{Formula, Value, read};
use crate::generated::generator::gains::{games, open_games};
use crate::generated::generator::tables::Mix;
use crate::generated::model::{Action, Game, Objective, Seat, Step};
use crate::generated::runner::{Tally, for_all};

const THREE_PLAYERS: Mix = Mix { players: 3, unforeseen: 0.3, foresee_opponent: 0.3, ..Mix::TWO_PLAYERS };

fn has_a_choice(game: &Game, seat: Seat) -> bool {
    game.steps.iter().any(|step| match &step.action {
        Some(Action::Choose { player: Formula::Constant(player), .. }) => *player == Value::Number(seat as i128),
        _ => false,
    })
}

fn compare_seats(game: &Game, tally: &Tally) -> Option<Truth> {
    let truth = compare(game, tally).filter(|truth| !truth.clairvoyant.is_empty())?;
    let last = game.players - 1;
    tally.note("skill mattered in the last seat", truth.beginner()[last] != truth.optimal[last]);
    tally.note("the objective bent the score", !matches!(game.objective.formula, Formula::Read(_)));
    let reads_score = |step: &Step| {
        let formulas = step.set.iter().map(|(_, it)| it).chain(step.next.iter().map(|(it, _)| it));
        formulas.chain(&step.gains).chain(&step.show).any(|formula| formula.reads("score"))
    };
    tally.note("the rules read the score", game.steps.iter().any(reads_score));
    Some(truth)
}

#[test]
fn three_seats_equal_a_brute_force_against_the_opponent() {
    let tally = for_all(36, games(Mix { hidden: 0.8, shows: 0.4, ..THREE_PLAYERS }, 4), |game, tally| {
        let Some(truth) = compare_seats(game, tally) else { return };
        tally.note("hiding mattered", changes_optimal(&game.in_the_open(), &truth));
        tally.note("a show mattered", changes_optimal(&game.with_steps(|step| Step { show: None, ..step }), &truth));
        let against_random = Game { opponent: "random", ..game.clone() };
        tally.note("the opponents' rules mattered", changes_optimal(&against_random, &truth));
        let unforeseen = Game { foresee_opponent: false, ..game.clone() };
        tally.note("foreseeing them mattered", game.foresee_opponent && changes_clairvoyant(&unforeseen, &truth));
    });
    tally.require(&[
        ("compared", 32),
        ("skill mattered in the last seat", 8),
        ("foresight mattered", 12),
        ("the reading mattered", 1),
        ("the objective bent the score", 15),
        ("the rules read the score", 15),
        ("hiding mattered", 4),
        ("a show mattered", 1),
        ("the opponents' rules mattered", 10),
        ("foreseeing them mattered", 1),
    ]);
}

#[test]
fn every_other_number_of_players_equals_a_brute_force() {
    for (players, cases) in [(1, 20), (2, 8), (4, 3), (5, 3), (6, 3)] {
        let games = games(Mix { players, most_steps: 4, ..THREE_PLAYERS }, 4)
            .prop_filter("the last seat has no choice", move |game| has_a_choice(game, players));
        let tally = for_all(cases, games, |game, tally| drop(compare_seats(game, tally)));
        tally.require(&[("skill mattered in the last seat", cases as usize / 2)]);
    }
}

#[test]
fn who_picks_may_depend_on_the_position() {
    let tally = for_all(8, open_games(Mix { most_steps: 4, ..THREE_PLAYERS }, 4), |game, tally| {
        let Some(truth) = compare_seats(game, tally) else { return };
        let varies = |step: &Step| matches!(&step.action, Some(Action::Choose { player, .. }) if player.reads("x"));
        tally.note("it did, and skill mattered", game.steps.iter().any(varies) && truth.beginner() != truth.optimal);
    });
    tally.require(&[("it did, and skill mattered", 2)]);
}

#[test]
fn each_of_three_seats_declines_by_its_own_gains() {
    let declinable = |game| Game { may_decline: true, objective: Objective::maximize(read("score")), ..game };
    let tally = for_all(10, games(Mix { most_steps: 4, ..THREE_PLAYERS }, 4).prop_map(declinable), |game, tally| {
        let Some(truth) = compare_seats(game, tally) else { return };
        let forced = Game { may_decline: false, ..game.clone() };
        let some_played = truth.optimal.iter().any(|value| !value.is_zero());
        tally.note("only some seats were declined", some_played && changes_optimal(&forced, &truth));
        tally.note("the clairvoyant declined", changes_clairvoyant(&forced, &truth));
    });
    tally.require(&[("only some seats were declined", 4), ("the clairvoyant declined", 6)]);
}
