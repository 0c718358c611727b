//! B: the expected result of a declared strategy.

use super::route::{self, Route, Valued};
use super::seat::Seat;
use crate::engine::{Play, by_passengers, by_streaming};
use crate::fault::{Fault, Result};
use crate::number::Figure;
use crate::simulation::{Player, Role, Simulator};

pub fn beginner(seat: &Seat, strategy: usize) -> Result<Valued> {
    let (setting, calculation) = (seat.guided_by(strategy), seat.calculation);
    let routes = route::without_foresight(seat, &setting);
    route::first_that_arrives(routes, calculation.arithmetic, |route| match route {
        Route::Passengers(patience) => {
            Ok(by_passengers(seat.game, &setting, patience, calculation)?.map(|solved| solved.value))
        }
        Route::StreamedOpenings => Ok(by_streaming(seat.game, &setting, calculation)?.map(|it| it.value)),
        Route::Batches => in_batches(seat, strategy),
        Route::SimulatedGames => simulated(seat, strategy),
        _ => seat.play(strategy)?.value(0, calculation).map(Some),
    })
}

fn in_batches(seat: &Seat, strategy: usize) -> Result<Option<Figure>> {
    let (setting, calculation) = (seat.guided_by(strategy), seat.calculation);
    let reduction = seat.reduction().for_strategy(seat.game, &setting, strategy);
    let Some(batches) = reduction.batches(seat.game, setting) else { return Ok(None) };
    let mean =
        batches.mean(&calculation.budget, |view| Play::of(view, strategy, None, calculation)?.value(0, calculation))?;
    Ok(mean.map(|solved| solved.value))
}

/// `None` if his games are too long to play.
fn simulated(seat: &Seat, strategy: usize) -> Result<Option<Figure>> {
    must_count(seat, strategy)?;
    let simulator = Simulator::new(seat.game, seat.setting.clone(), seat.solved_for(strategy)?);
    match simulator.sample(Player::Strategy(strategy), Role::Beginner, seat.range(), seat.calculation) {
        Err(fault) if fault.is_limit() => Ok(None),
        sample => Ok(Some(sample?.mean)),
    }
}

/// Only ways of playing of finite expected length count. No simulation can show that of a strategy whose situations
/// never repeat, so it is refused where it could make a difference.
fn must_count(seat: &Seat, strategy: usize) -> Result<()> {
    let has_fair_loop = match seat.solved() {
        Err(fault) if fault.is_limit() => false,
        optimal => optimal?.has_fair_loop()?,
    };
    if !has_fair_loop {
        return Ok(());
    }
    let strategy = &seat.game.strategies[strategy];
    let mut fault = Fault::limit(format!(
        "the strategy `{}` keeps count without end, in a game where a fair bet can be repeated for ever",
        strategy.name
    ));
    fault.0.span = strategy.span;
    Err(fault
        .note("only ways of playing of finite expected length count, and this one cannot be shown to be one")
        .cure("let it stop at some loss too, or cap the number of rounds"))
}
