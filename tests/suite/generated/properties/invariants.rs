//! What must not change the engine's figures. No brute force is needed for these.

use proptest::prelude::*;
use proptest::sample::select;
use skillratio::{Arithmetic, Foresight, Format, Method, Outcome};

use crate::generated::brute_force::signed;
use crate::generated::engine::{READINGS, analyze, under};
use crate::generated::formula::{Function, call, list, number, read};
use crate::generated::generator::shapes;
use crate::generated::generator::tables::{Mix, games};
use crate::generated::model::{Game, Objective, Step};
use crate::generated::runner::for_all;
use crate::support::{Desk, exact};

#[test]
fn hiding_never_helps_and_leaves_the_clairvoyant_alone() {
    let tally = for_all(200, games(Mix::HIDDEN), |game, tally| {
        let [blind, seeing] =
            [game, &game.in_the_open()].map(|game| analyze(game, &under(Foresight::Branching)).measure);
        assert_eq!(exact(&blind.clairvoyant), exact(&seeing.clairvoyant));
        let [blind, seeing] = [blind, seeing].map(|measure| signed(game, exact(&measure.optimal)));
        assert!(blind <= seeing, "O rose from {seeing} to {blind}");
        tally.note("hiding mattered", blind < seeing);
    });
    tally.require(&[("hiding mattered", 30)]);
}

#[test]
fn skill_ignores_the_scale_and_the_zero_of_the_objective() {
    let tally = for_all(100, (games(Mix::OPEN), select(&READINGS)), |(game, reading), tally| {
        let skill = |objective| analyze(&Game { objective, ..game.clone() }, &under(*reading)).measure.skill;
        let plain = skill(Objective::maximize(read("score")));
        assert_eq!(skill(Objective::maximize(read("score") * 7 - 33).over(3)), plain);
        assert_eq!(skill(Objective::minimize(number(5) - read("score"))), plain);
        // This one is linear only over the scores that occur.
        assert_eq!(
            skill(Objective::maximize(call(Function::Max, [read("score") * 4, number(-999)]) + 1).over(2)),
            plain
        );
        tally.note("S was a proper fraction", plain.is_some_and(|skill| 0.0 < skill.value() && skill.value() < 1.0));
    });
    tally.require(&[("S was a proper fraction", 30)]);
}

#[test]
fn a_gain_is_the_same_as_two_opposite_gains() {
    let figures = |outcome: &Outcome| {
        let seats = outcome.seats.iter().map(|seat| [&seat.beginner, &seat.optimal, &seat.clairvoyant].map(exact));
        (seats.collect::<Vec<_>>(), outcome.equilibrium_gap.clone())
    };
    let tables = games(Mix { most_steps: 4, ..Mix::TWO_PLAYERS });
    let games = prop_oneof![3 => tables.boxed(), 1 => shapes::bluffs().boxed()];
    let tally = for_all(40, (games, select(&READINGS)), |(game, reading), tally| {
        let [against_strategy, against_equilibrium] = [game.opponent, "equilibrium"].map(|opponent| {
            let with_gain = Game { opponent, ..game.clone() };
            let with_gains = with_gain.with_steps(|step| {
                let gains = step.gain.clone().map(|gain| list([gain.clone(), number(0) - gain]));
                Step { gain: None, gains, ..step }
            });
            let [one, other] = [with_gain, with_gains].map(|game| analyze(&game, &under(*reading)));
            assert_eq!(figures(&one), figures(&other), "against {opponent}");
            one.measure
        });
        tally.note("the opponent mattered", against_strategy.optimal != against_equilibrium.optimal);
        tally.note("foresight mattered", against_equilibrium.optimal != against_equilibrium.clairvoyant);
    });
    tally.require(&[("the opponent mattered", 25), ("foresight mattered", 12)]);
}

#[test]
fn bounded_figures_are_the_same_on_any_number_of_threads() {
    let tally = for_all(150, games(Mix { hidden: 0.2, ..Mix::OPEN }), |game, tally| {
        let game = Game { objective: Objective::minimize(read("score")).over(7), ..game.clone() };
        let [one, two] = [1, 2].map(|threads| {
            let mut way = under(Foresight::Branching);
            (way.arithmetic, way.threads) = (Arithmetic::Float, Some(threads));
            analyze(&game, &way)
        });
        assert_eq!(one.render(Format::Json), two.render(Format::Json));
        let optimal = one.measure.optimal.unwrap();
        assert_eq!(optimal.method(), Method::Bounded);
        tally.note("O was rounded", optimal.low() < optimal.high());
    });
    tally.require(&[("O was rounded", 100)]);
}

#[test]
fn games_played_by_the_rules_agree_with_the_computed_values() {
    let desk = Desk::new();
    let mix = Mix { unforeseen: 0.5, most_strategies: 1, ..Mix::HIDDEN };
    let tally = for_all(40, (games(mix), select(&["branching", "sequence"])), |(game, reading), tally| {
        desk.write("game.toml", game.to_string());
        let json = desk.run(&format!("simulate game.toml --samples 3000 --format json --foresight {reading}")).json();
        assert!(["beginner", "optimal", "clairvoyant"].iter().all(|player| json[player]["agrees"] == true), "{json:#}");
        tally.note("foresight mattered", json["optimal"]["computed"] != json["clairvoyant"]["computed"]);
    });
    tally.require(&[("foresight mattered", 10)]);
}
