//! The opponent, who plays by a declared strategy that keeps to what he can know.

use std::sync::Arc;

use crate::engine::{Graph, Play, View};
use crate::fault::{Fault, Result};
use crate::net::Calculation;
use crate::rules::{Game, Opponent, RANDOM, Setting};

pub fn opponent_by_strategy(game: &Game, strategy: usize, calculation: &Calculation) -> Result<Opponent> {
    let declared = &game.strategies[strategy];
    if let Some(rule) = declared.optimal_rule(game) {
        let cause = format!("the strategy `{}` serves as the opponent, so it cannot pick `optimal`", declared.name);
        return Err(Fault::input(cause).at(rule.span).cure("name another opponent, such as `equilibrium`"));
    }
    if game.foresee_opponent && declared.may_mix(game) {
        let open = Setting::new(0, Some(Opponent::Open), vec![game.plain_score()]);
        if Graph::explore(game, open, &calculation.budget)?.net().order().has_loops() {
            let cause = "`foresee_opponent` fixes a pick for every history of the opponent, and in a game with loops those never end";
            return Err(Fault::limit(cause).cure("cap the number of rounds, or leave out `foresee_opponent`"));
        }
    }
    // He must keep to what he can know whatever the others do, and `random` tries everything.
    for seat in (0..game.players).filter(|seat| strategy != RANDOM && game.hides_from(*seat)) {
        let against_random = Setting::new(seat, Some(Opponent::Strategy(RANDOM)), vec![game.plain_score()]);
        let setting = Setting { strategy: Some(strategy), guided: true, ..against_random };
        Play::of(Arc::new(View::explore(game, setting, &calculation.budget)?), strategy, None, calculation)?;
    }
    Ok(Opponent::Strategy(strategy))
}
