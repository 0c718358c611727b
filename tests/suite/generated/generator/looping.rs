//! Games whose positions repeat.

use proptest::array::uniform3;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::tables::{self, Mix, STEPS, result_of};
use super::{sometimes, weights};
use crate::generated::formula::{Function, call, if_else, label, list, look_up, number, read};
use crate::generated::model::{Action, Game, Objective, Pick, Plan, Source, Step};

/// Table games in which a result of 1 may send play back. A result of 0 never does, so play can always end.
/// With `fees`, picks cost and only the end pays, so that there is a best case and a gain that the player is sure of.
pub fn tables(mix: Mix, fees: bool) -> impl Strategy<Value = Game> {
    let mix = Mix { decks: 0.0, hidden: 0.0, shows: 0.0, optimal_picks: false, ..mix };
    let returns = vec(sometimes(0.5, 0..3_usize), STEPS.len());
    (tables::games(mix), returns, vec(select(vec![0_i32, 1, 1]), STEPS.len()), uniform3(0..=9), any::<bool>()).prop_map(
        move |(mut game, returns, costs, prizes, minimize)| {
            for (place, step) in game.steps.iter_mut().enumerate() {
                // An opponent who could send play back might never let it end.
                let may_return = mix.players == 1 || matches!(step.action, Some(Action::Draw { .. }));
                if let Some(distance) = returns[place].filter(|_| may_return) {
                    step.next.insert(0, (result_of(step).equals(1), STEPS[place.saturating_sub(distance)]));
                }
                if fees {
                    let chosen = matches!(step.action, Some(Action::Choose { .. }));
                    step.gain = chosen.then(|| result_of(step) * -costs[place]);
                    step.next.iter_mut().filter(|(_, to)| *to == "end").for_each(|(_, to)| *to = "prize");
                }
            }
            game.steps.extend(fees.then(|| Step { gain: Some(look_up(prizes, read("x"))), ..Step::plain("prize") }));
            Game { objective: Objective { minimize: minimize && !fees, ..Objective::maximize(read("score")) }, ..game }
        },
    )
}

/// A long chain of loops. On each rung the player throws until he climbs, and a bold throw may lose the rung's start.
pub fn ladders() -> impl Strategy<Value = Game> {
    (20..=60, vec(1..=9_usize, 3), uniform3(1..=4), 0..3).prop_map(|(rungs, weights, fees, bold_on)| {
        let climbed =
            if_else(read("bold").equals(1), look_up([0, 0, 2], read("pips")), look_up([0, 1, 1], read("pips")));
        let steps = vec![
            Step { set: vec![("bold", read("move"))], ..Step::choose("move", list([0, 1])) },
            Step {
                gain: Some(look_up(fees, read("rung") + read("bold"))),
                set: vec![("rung", read("rung") + climbed)],
                next: vec![(number(rungs).at_least(read("rung")), "move")],
                ..Step::draw("pips", label("die"), None)
            },
        ];
        let (state, objective) = (vec![("rung", number(1)), ("bold", number(0))], Objective::minimize(read("score")));
        let pick = Pick::Then(if_else((read("rung") % 3).equals(bold_on), 1, 0));
        Game { state, objective, ..Game::new(vec![Source::die("die", &weights)], steps) }
            .with_beginner(Plan::simple("steady", [("move", pick)]))
    })
}

/// Pig, in which a throw of 0 loses the turn's total. One player counts his turns, and two race each other.
pub fn pigs(players: usize, highest_goal: i32) -> impl Strategy<Value = Game> {
    (weights(), 2..=highest_goal, 1..=3).prop_map(move |(weights, goal, hold_at)| {
        let mut pass = Step { next: vec![(read("total").equals(0), "pips")], ..Step::plain("pass") };
        let banked = read("mine") + read("total");
        let mut won = Step::plain("won");
        if players == 1 {
            pass.gain = Some(number(-1));
            pass.set = vec![("mine", banked.clone()), ("total", number(0))];
        } else {
            won.gain = Some(if_else(read("turn").equals(1), 1, -1));
            pass.set = vec![("mine", read("yours")), ("yours", banked.clone()), ("total", number(0))];
            pass.set.push(("turn", number(3) - read("turn")));
        }
        let throw = Step {
            set: vec![("total", (read("total") + read("pips")) * call(Function::Min, [read("pips"), number(1)]))],
            next: vec![(read("pips").equals(0), "pass"), (banked.at_least(goal), "won")],
            ..Step::draw("pips", label("die"), None)
        };
        let player = if players == 1 { number(1) } else { read("turn") };
        let action = Some(Action::Choose { player, from: list([0, 1]), allow: None });
        let decide = Step { action, next: vec![(read("roll").equals(1), "pips")], ..Step::plain("roll") };
        let state = vec![("mine", number(0)), ("yours", number(0)), ("total", number(0)), ("turn", number(1))];
        Game { players, state, ..Game::new(vec![Source::die("die", &weights)], vec![throw, decide, pass, won]) }
            .with_beginner(Plan::simple(
                "holder",
                [("roll", Pick::Then(if_else(read("total").at_least(hold_at), 0, 1)))],
            ))
    })
}

/// A round in which all lines make the same draws, and that round played afresh for as long as a coin says so, which
/// it does once in ten times. No round bears on another, so each player gets 10/9 of what one round gives him.
pub fn repeated_rounds(mix: Mix) -> impl Strategy<Value = (Game, Game)> {
    tables::games(Mix { decks: 0.0, forks: 0.0, optimal_picks: false, ..mix }).prop_map(|game| {
        let round = Game { objective: Objective::maximize(read("score")), ..game };
        let mut repeated = round.clone();
        repeated.sources.push(Source::die("coin", &[9, 1]));
        let next = vec![(read("more").equals(1), STEPS[0])];
        repeated.steps.push(Step { set: round.state.clone(), next, ..Step::draw("more", label("coin"), None) });
        (round, repeated)
    })
}
