//! Games in which the opponent plays an equilibrium.

use proptest::prelude::*;
use skillratio::{Error, ErrorKind, Foresight, Only, Outcome};

use super::truth::{changes_optimal, compare};
use crate::generated::brute_force::Graph;
use crate::generated::engine::{try_analyze, under};
use crate::generated::formula::{Formula, read};
use crate::generated::generator::tables::{self, Mix};
use crate::generated::generator::{gains, looping, shapes};
use crate::generated::model::{Action, Game, Objective, Step};
use crate::generated::runner::{Tally, for_all};
use crate::support::exact;

fn against_equilibrium(game: Game) -> Game {
    Game { opponent: "equilibrium", ..game }
}

fn for_the_score(game: Game) -> Game {
    Game { objective: Objective::maximize(read("score")), ..game }
}

fn with_options_reversed(mut step: Step) -> Step {
    if let Some(Action::Choose { from: Formula::List(options), .. }) = &mut step.action {
        options.reverse();
    }
    step
}

fn best_replies(game: &Game, cfr_rounds: Option<u64>) -> Result<Outcome, Error> {
    let mut options = under(Foresight::Branching);
    (options.only, options.cfr_rounds) = (Some(Only::Optimal), cfr_rounds);
    try_analyze(&against_equilibrium(game.clone()), &options)
}

fn optimal_by_seat(outcome: &Outcome) -> [f64; 2] {
    [0, 1].map(|seat| outcome.seats[seat].optimal.as_ref().unwrap().value())
}

/// The first seat must get the game's value, and the second its opposite.
fn assert_value(outcome: &Outcome, value: f64, tolerance: f64) {
    let [first, second] = optimal_by_seat(outcome);
    let error = (first - value).abs().max((second + value).abs());
    assert!(error <= tolerance, "the value is {value}, but the seats get {first} and {second}");
}

#[test]
fn open_games_equal_a_brute_force_against_backward_induction() {
    for players in [2, 3] {
        // Small gains make for many ties.
        let games = gains::open_games(Mix { players, unforeseen: 0.3, foresee_opponent: 0.3, ..Mix::TWO_PLAYERS }, 1);
        let tally = for_all(18, games.prop_map(against_equilibrium), |game, tally| {
            let Some(truth) = compare(game, tally) else { return };
            let against_random = Game { opponent: "random", ..game.clone() };
            tally.note("the equilibrium mattered", changes_optimal(&against_random, &truth));
            tally.note("a tie mattered", changes_optimal(&game.with_steps(with_options_reversed), &truth));
        });
        tally.require(&[
            ("compared", 16),
            ("foresight mattered", 3),
            ("the equilibrium mattered", 12),
            ("a tie mattered", 4),
        ]);
    }
}

#[test]
fn cfr_finds_the_value_of_the_linear_program() {
    const LARGEST_GAIN: f64 = 4.0;
    let compare_methods = |game: &Game, tally: &Tally| {
        let by_program = best_replies(game, None).unwrap();
        let [value, _] = optimal_by_seat(&by_program);
        assert_value(&by_program, value, 1e-9);
        let by_cfr = match best_replies(game, Some(100_000)) {
            // Mixed picks can need more rounds than a test has time for.
            Err(error) if error.kind() == ErrorKind::Limit => return,
            outcome => outcome.unwrap(),
        };
        assert_value(&by_cfr, value, 1e-6 * LARGEST_GAIN);
        tally.note("compared", true);
        let [open_value, _] = optimal_by_seat(&best_replies(&game.in_the_open(), None).unwrap());
        tally.note("hiding mattered", (open_value - value).abs() > 1e-3);
        tally.note("CFR+ only came near", !exact(&by_cfr.equilibrium_gap).is_zero());
    };
    let tables = tables::games(Mix { hidden: 0.8, most_strategies: 0, ..Mix::TWO_PLAYERS }).prop_map(for_the_score);
    for_all(80, tables, compare_methods).require(&[("compared", 72), ("hiding mattered", 4)]);
    for_all(40, shapes::bluffs(), compare_methods).require(&[
        ("compared", 36),
        ("hiding mattered", 25),
        ("CFR+ only came near", 5),
    ]);
}

#[test]
fn loops_have_the_value_of_minimax_value_iteration() {
    let compare_values = |game: &Game, tally: &Tally| {
        let graph = Graph::new(game, 1);
        let value = graph.minimax();
        assert_value(&best_replies(game, None).unwrap(), value, 1e-9);
        let against_random = graph.optimal().unwrap().to_f64().value();
        tally.note("the equilibrium mattered in a loop", graph.has_a_loop() && against_random - value > 1e-3);
    };
    let tables = looping::tables(Mix { players: 2, most_steps: 5, ..Mix::OPEN }, false).prop_map(for_the_score);
    for_all(150, tables, compare_values).require(&[("the equilibrium mattered in a loop", 40)]);
    let pigs = looping::pigs(2, 6).prop_map(|game| Game { opponent: "random", ..game });
    for_all(8, pigs, compare_values).require(&[("the equilibrium mattered in a loop", 6)]);
}
