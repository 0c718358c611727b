//! Games with loops, in which B and O must equal the solution of their equations, and F must lie within bounds.

use dashu_ratio::RBig;
use skillratio::{ErrorKind, Foresight, Only, Options};

use super::truth::Truth;
use crate::generated::brute_force::{Graph, Unsolved, mean, signed};
use crate::generated::engine::*;
use crate::generated::generator::looping;
use crate::generated::generator::tables::Mix;
use crate::generated::model::Game;
use crate::generated::runner::{Tally, for_all};

const SHORT: Mix = Mix { most_steps: 4, most_strategies: 1, ..Mix::OPEN };
const DRAWS_UNROLLED: usize = 4;

fn graphs(game: &Game) -> Vec<Graph<'_>> {
    game.seats().map(|seat| Graph::new(game, seat)).collect()
}

fn over_seats(graphs: &[Graph], value: impl Fn(&Graph) -> Result<RBig, Unsolved>) -> Result<RBig, Unsolved> {
    Ok(mean(&graphs.iter().map(value).collect::<Result<Vec<_>, _>>()?))
}

fn only(player: Only) -> Options {
    let mut options = under(Foresight::Branching);
    options.only = Some(player);
    options
}

fn assert_refused(game: &Game, way: &Options, cause: &Unsolved) {
    let kind = try_analyze(game, way).err().map(|error| error.kind());
    assert_eq!(kind, Some(ErrorKind::BadInput), "{cause:?} ({})", describe(way));
}

fn compare_beginner_and_optimal(game: &Game, tally: &Tally) {
    let graphs = graphs(game);
    let beginner = over_seats(&graphs, |graph| graph.strategy(game.beginner));
    let optimal = over_seats(&graphs, |graph| graph.optimal());
    for way in every_way(&only(Only::Optimal)) {
        match &optimal {
            Ok(value) => assert_agrees("O", &analyze(game, &way).measure.optimal, &signed(game, value.clone()), &way),
            Err(cause) => assert_refused(game, &way, cause),
        }
    }
    for way in every_way(&only(Only::Beginner)) {
        match &beginner {
            Ok(value) => assert_agrees("B", &analyze(game, &way).measure.beginner, &signed(game, value.clone()), &way),
            Err(cause) => assert_refused(game, &way, cause),
        }
    }
    tally.note("the beginner never ended", beginner.is_err());
    tally.note("a loop gained for ever", optimal.is_err());
    if let (Ok(beginner), Ok(optimal)) = (beginner, optimal) {
        assert!(beginner <= optimal, "the brute force has B = {beginner} and O = {optimal}");
        tally.note("skill mattered in a loop", beginner < optimal && graphs[0].has_a_loop());
    }
}

fn bound_clairvoyant(game: &Game, tally: &Tally) {
    let graphs = graphs(game);
    let Ok(optimal) = over_seats(&graphs, |graph| graph.optimal()) else { return };
    let ends_well = |graph: &Graph| graph.has_a_best_case() && graph.strategy(game.beginner).is_ok();
    if !graphs[0].has_a_loop() || !graphs.iter().all(ends_well) {
        return;
    }
    for reading in READINGS {
        let bound =
            |bound: &dyn Fn(&Graph) -> Option<RBig>| Some(mean(&graphs.iter().map(bound).collect::<Option<Vec<_>>>()?));
        let least = bound(&|graph| graph.least_clairvoyant(reading, DRAWS_UNROLLED)).unwrap_or(optimal.clone());
        let (mut least, mut most) =
            (least.max(optimal.clone()), bound(&|graph| graph.most_clairvoyant(reading, DRAWS_UNROLLED)));
        tally.note("F was known to exceed O", least > optimal);
        tally.note("F was known to within 1", most.as_ref().is_some_and(|most| most - &least <= RBig::ONE));
        for way in every_way(&under(reading)) {
            let found = analyze(game, &way).measure.clairvoyant;
            let mut found_ends = ends(&found).map(|end| signed(game, end));
            found_ends.sort();
            let [low, high] = found_ends;
            let fits = least <= high && most.as_ref().is_none_or(|most| low <= *most);
            assert!(fits, "F is from {least} to {most:?}, and not {found:?} ({})", describe(&way));
            tally.note("F was computed", !is_simulated(&found));
            if !is_simulated(&found) {
                assert_narrow("F", &found, &way);
                // The ways that follow must agree with this one too.
                least = least.max(low);
                most = Some(most.map_or(high.clone(), |most| most.min(high)));
            }
        }
    }
}

#[test]
fn loops_equal_their_equations_or_are_refused_for_cause() {
    let tally = for_all(200, looping::tables(SHORT, false), compare_beginner_and_optimal);
    tally.require(&[("skill mattered in a loop", 1), ("the beginner never ended", 1), ("a loop gained for ever", 1)]);
}

#[test]
fn loops_for_two_equal_their_equations() {
    let mix = Mix { players: 2, most_strategies: 2, ..SHORT };
    for_all(60, looping::tables(mix, false), compare_beginner_and_optimal).require(&[("skill mattered in a loop", 1)]);
    for_all(6, looping::pigs(2, 5), compare_beginner_and_optimal).require(&[("skill mattered in a loop", 1)]);
}

#[test]
fn bounds_stay_narrow_over_a_long_chain_of_loops() {
    for_all(8, looping::ladders(), compare_beginner_and_optimal).require(&[("skill mattered in a loop", 1)]);
    let tally = for_all(6, looping::pigs(1, 14), |game, tally| {
        compare_beginner_and_optimal(game, tally);
        bound_clairvoyant(game, tally);
    });
    tally.require(&[("skill mattered in a loop", 1), ("F was computed", 1)]);
}

#[test]
fn the_clairvoyant_in_a_loop_lies_between_the_bounds_of_the_unrolled_game() {
    let tally = for_all(60, looping::tables(SHORT, true), |game, tally| {
        compare_beginner_and_optimal(game, tally);
        bound_clairvoyant(game, tally);
    });
    tally.require(&[("F was known to exceed O", 1), ("F was known to within 1", 1), ("F was computed", 1)]);
}

fn compare_with_one_round((round, repeated): &(Game, Game), tally: &Tally) {
    let Some(truth) = Truth::of(round) else { return };
    let twice = |seats: &[RBig]| mean(seats) * RBig::from(2);
    for (reading, clairvoyant) in &truth.clairvoyant {
        for way in every_way(&under(*reading)) {
            let measure = analyze(repeated, &way).measure;
            assert_agrees("B", &measure.beginner, &twice(truth.beginner()), &way);
            assert_agrees("O", &measure.optimal, &twice(&truth.optimal), &way);
            if is_simulated(&measure.clairvoyant) {
                assert_holds("F", &measure.clairvoyant, &twice(clairvoyant), &way);
            } else {
                assert_agrees("F", &measure.clairvoyant, &twice(clairvoyant), &way);
            }
        }
    }
    tally.note("skill mattered", truth.beginner() != truth.optimal);
    tally.note("foresight mattered", truth.clairvoyant.iter().any(|(_, values)| *values != truth.optimal));
}

#[test]
fn a_round_with_hidden_draws_is_worth_double_if_it_is_played_twice_on_average() {
    let rounds = looping::repeated_rounds(Mix { most_steps: 4, most_strategies: 1, ..Mix::HIDDEN });
    for_all(40, rounds, compare_with_one_round).require(&[("skill mattered", 1), ("foresight mattered", 1)]);
}

#[test]
fn repeated_rounds_may_have_unforeseen_draws() {
    let rounds = looping::repeated_rounds(Mix { most_steps: 3, unforeseen: 1.0, ..Mix::HIDDEN });
    for_all(12, rounds, compare_with_one_round).require(&[("skill mattered", 1)]);
}

#[test]
fn repeated_rounds_may_have_an_opponent_with_hidden_picks() {
    let rounds = looping::repeated_rounds(Mix { most_steps: 3, ..Mix::TWO_PLAYERS });
    for_all(12, rounds, compare_with_one_round).require(&[("skill mattered", 1)]);
}
