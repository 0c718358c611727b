//! O: the expected result of the best play with what the player has seen.

use super::route::{self, Route, Valued};
use super::seat::Seat;
use crate::fault::Result;

pub fn optimal(seat: &Seat) -> Result<Valued> {
    let routes = route::without_foresight(seat, &seat.setting);
    route::first_that_arrives(routes, seat.calculation.arithmetic, |route| match route {
        Route::Passengers(patience) => Ok(seat.solve_unstored(patience)?.map(|solved| solved.value.clone())),
        _ => seat.solved()?.value().map(Some),
    })
}
