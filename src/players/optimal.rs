//! O: the expected result of the best play with what the player has seen.

use super::route::{self, Route, Valued};
use super::seat::Seat;
use crate::engine::{Unstored, by_passengers, by_streaming};
use crate::fault::Result;
use crate::net::Range;
use crate::number::{Figure, Rational};
use crate::rules::Setting;

pub fn optimal(seat: &Seat) -> Result<Valued> {
    let (game, calculation) = (seat.game, seat.calculation);
    let routes = route::without_foresight(seat, &seat.setting);
    route::first_that_arrives(routes, calculation.arithmetic, |route| {
        let unstored = match route {
            Route::Passengers(patience) => {
                seat.solve_unstored(|| by_passengers(game, &seat.setting, patience, calculation))?
            }
            Route::StreamedOpenings => seat.solve_unstored(|| by_streaming(game, &seat.setting, calculation))?,
            Route::Batches => seat.solve_unstored(|| in_batches(seat))?,
            _ => return seat.solved()?.value().map(Some),
        };
        Ok(unstored.map(|solved| solved.value.clone()))
    })
}

/// He declines before the deal or not at all, so that choice is made on the mean of all batches, and not in each.
fn in_batches(seat: &Seat) -> Result<Option<Unstored>> {
    let playing = Setting { must_play: true, ..seat.setting.clone() };
    let Some(batches) = seat.reduction().batches(seat.game, playing) else { return Ok(None) };
    let solved = batches.mean(&seat.calculation.budget, |view| seat.solve(view)?.value())?;
    Ok(if seat.game.may_decline { solved.map(or_declining) } else { solved })
}

fn or_declining(Unstored { mut value, range, size }: Unstored) -> Unstored {
    for end in [&mut value.least, &mut value.estimate, &mut value.most] {
        *end = end.clone().max(Rational::ZERO);
    }
    let value = if value.most.is_zero() { Figure::exact(Rational::ZERO) } else { value };
    Unstored { value, range: Range { low: range.low.min(0.0), high: range.high.max(0.0), ..range }, size }
}
