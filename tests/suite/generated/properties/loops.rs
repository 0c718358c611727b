//! Games with loops, in which B and O must equal the solution of their equations, and F must lie within bounds.

use dashu_ratio::RBig;
use proptest::strategy::Strategy;
use skillratio::{ErrorKind, Foresight, Only, Options};

use super::truth::{Truth, optimal_of};
use crate::generated::brute_force::{Graph, Unsolved, mean, signed};
use crate::generated::engine::*;
use crate::generated::generator::tables::Mix;
use crate::generated::generator::{gains, looping};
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

fn bound_clairvoyant(game: &Game, readings: &[Foresight], tally: &Tally) {
    let graphs = graphs(game);
    let Ok(optimal) = over_seats(&graphs, |graph| graph.optimal()) else { return };
    let ends_well = |graph: &Graph| graph.has_a_best_case() && graph.strategy(game.beginner).is_ok();
    if !graphs[0].has_a_loop() || !graphs.iter().all(ends_well) {
        return;
    }
    for &reading in readings {
        let bound =
            |bound: &dyn Fn(&Graph) -> Option<RBig>| Some(mean(&graphs.iter().map(bound).collect::<Option<Vec<_>>>()?));
        let least = bound(&|graph| graph.least_clairvoyant(reading, DRAWS_UNROLLED)).unwrap_or(optimal.clone());
        let (mut least, mut most) =
            (least.max(optimal.clone()), bound(&|graph| graph.most_clairvoyant(reading, DRAWS_UNROLLED)));
        tally.note("F was known to exceed O", least > optimal);
        tally.note("F was known to within 1", most.as_ref().is_some_and(|most| most - &least <= RBig::ONE));
        let mut computed = true;
        for way in every_way(&under(reading)) {
            let found = analyze(game, &way).measure.clairvoyant;
            let mut found_ends = ends(&found).map(|end| signed(game, end));
            found_ends.sort();
            let [low, high] = found_ends;
            let fits = least <= high && most.as_ref().is_none_or(|most| low <= *most);
            assert!(fits, "F is from {least} to {most:?}, and not {found:?} ({})", describe(&way));
            computed &= !is_simulated(&found);
            if !is_simulated(&found) {
                assert_narrow("F", &found, &way);
                // The ways that follow must agree with this one too.
                least = least.max(low);
                most = Some(most.map_or(high.clone(), |most| most.min(high)));
            }
        }
        tally.note("F was computed", computed);
    }
}

#[test]
fn loops_equal_their_equations_or_are_refused_for_cause() {
    let tally = for_all(200, looping::tables(SHORT, false), compare_beginner_and_optimal);
    tally.require(&[("skill mattered in a loop", 30), ("the beginner never ended", 5), ("a loop gained for ever", 20)]);
}

#[test]
fn loops_for_two_equal_their_equations() {
    let mix = Mix { players: 2, most_strategies: 2, ..SHORT };
    for_all(60, looping::tables(mix, false), compare_beginner_and_optimal).require(&[("skill mattered in a loop", 15)]);
    for_all(6, looping::pigs(2, 5), compare_beginner_and_optimal).require(&[("skill mattered in a loop", 2)]);
}

#[test]
fn loops_for_three_equal_their_equations() {
    let games = gains::for_each_player(looping::tables(Mix { players: 3, most_strategies: 2, ..SHORT }, false), 4);
    for_all(25, games, compare_beginner_and_optimal).require(&[("skill mattered in a loop", 8)]);
}

#[test]
fn bounds_stay_narrow_over_a_long_chain_of_loops() {
    for_all(8, looping::ladders(), compare_beginner_and_optimal).require(&[("skill mattered in a loop", 6)]);
    let tally = for_all(6, looping::pigs(1, 10), |game, tally| {
        compare_beginner_and_optimal(game, tally);
        bound_clairvoyant(game, &READINGS, tally);
    });
    tally.require(&[("skill mattered in a loop", 2), ("F was computed", 10)]);
}

#[test]
fn the_clairvoyant_in_a_loop_lies_between_the_bounds_of_the_unrolled_game() {
    // Under `sequence`, lines in a loop with two sources can drift apart without end, which takes too long here.
    for (sources, readings) in [(1, &READINGS[..]), (2, &[Foresight::Branching])] {
        let tally = for_all(30, looping::tables(Mix { sources, ..SHORT }, true), |game, tally| {
            compare_beginner_and_optimal(game, tally);
            bound_clairvoyant(game, readings, tally);
        });
        tally.require(&[("F was known to exceed O", 3), ("F was known to within 1", 6), ("F was computed", 15)]);
    }
}

fn over_all_rounds(seats: &[RBig]) -> RBig {
    mean(seats) * RBig::from(10) / RBig::from(9)
}

fn compare_beginner_and_optimal_with_one_round((round, repeated): &(Game, Game), tally: &Tally) {
    let Some(truth) = Truth::of(round) else { return };
    for way in every_way(&only(Only::Beginner)) {
        assert_agrees("B", &analyze(repeated, &way).measure.beginner, &over_all_rounds(truth.beginner()), &way);
    }
    for way in every_way(&only(Only::Optimal)) {
        assert_agrees("O", &analyze(repeated, &way).measure.optimal, &over_all_rounds(&truth.optimal), &way);
    }
    tally.note("skill mattered", truth.beginner() != truth.optimal);
    tally.note("hiding mattered", optimal_of(&round.in_the_open()).is_some_and(|open| open != truth.optimal));
}

fn compare_clairvoyant_with_one_round((round, repeated): &(Game, Game), readings: &[Foresight], tally: &Tally) {
    let Some(truth) = Truth::of(round) else { return };
    for (reading, clairvoyant) in truth.clairvoyant.iter().filter(|(reading, _)| readings.contains(reading)) {
        let mut options = only(Only::Clairvoyant);
        options.foresight = Some(*reading);
        for way in every_way(&options) {
            let found = analyze(repeated, &way).measure.clairvoyant;
            let assert = if is_simulated(&found) { assert_holds } else { assert_agrees };
            assert("F", &found, &over_all_rounds(clairvoyant), &way);
        }
    }
    tally.note("foresight mattered", truth.foresight_matters());
}

#[test]
fn repeated_rounds_with_hidden_draws_and_picks_add_up() {
    for mix in [Mix { most_strategies: 1, ..Mix::HIDDEN }, Mix::TWO_PLAYERS] {
        let rounds = looping::repeated_rounds(Mix { most_steps: 4, unforeseen: 0.3, ..mix });
        let tally = for_all(40, rounds, compare_beginner_and_optimal_with_one_round);
        tally.require(&[("skill mattered", 25), ("hiding mattered", 5)]);
    }
}

#[test]
fn repeated_rounds_add_up_for_the_clairvoyant() {
    let rounds = looping::repeated_rounds(Mix { most_steps: 4, ..Mix::HIDDEN });
    let tally = for_all(30, rounds, |rounds, tally| compare_clairvoyant_with_one_round(rounds, &READINGS, tally));
    tally.require(&[("foresight mattered", 10)]);
}

/// Whether the clairvoyant does better than the optimal player, and worse than if he foresaw everything.
fn has_partial_foresight(game: &Game) -> bool {
    let mut all_foreseen = Game { foresee_opponent: true, ..game.clone() };
    all_foreseen.sources.iter_mut().for_each(|source| source.foreseen = true);
    let truths = Truth::of(game).zip(Truth::of(&all_foreseen));
    truths.is_some_and(|(truth, all_foreseen)| truth.foresight_matters() && truth.differs_in_foresight(&all_foreseen))
}

#[test]
fn repeated_rounds_add_up_for_a_clairvoyant_who_cannot_foresee_everything() {
    for mix in [Mix { unforeseen: 1.0, ..Mix::HIDDEN }, Mix::TWO_PLAYERS] {
        // These are simulated, which is slow, so only one telling game is run.
        let rounds = looping::repeated_rounds(Mix { most_steps: 3, ..mix })
            .prop_filter("foresight is not partial", |(round, _)| has_partial_foresight(round));
        let tally = for_all(1, rounds, |rounds, tally| {
            compare_clairvoyant_with_one_round(rounds, &[Foresight::Branching], tally)
        });
        tally.require(&[("foresight mattered", 1)]);
    }
}
