//! O: the expected result of the best play with what the player has seen.

use super::route::{self, Route, Valued};
use super::seat::Seat;
use crate::engine::by_passengers;
use crate::fault::Result;

pub fn optimal(seat: &Seat) -> Result<Valued> {
    let (game, calculation) = (seat.game, seat.calculation);
    let routes = route::without_foresight(seat, &seat.setting);
    route::first_that_arrives(routes, calculation.arithmetic, |route| {
        let unstored = match route {
            Route::Passengers(patience) => {
                seat.solve_unstored(|| by_passengers(game, &seat.setting, patience, calculation))?
            }
            Route::Batches => seat.solve_unstored(|| match seat.reduction().batches(game, seat.setting.clone()) {
                Some(batches) => batches.mean(&calculation.budget, |view| seat.solve(view)?.value()),
                None => Ok(None),
            })?,
            _ => return seat.solved()?.value().map(Some),
        };
        Ok(unstored.map(|solved| solved.value.clone()))
    })
}
