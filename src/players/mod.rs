//! The beginner, the optimal player, the clairvoyant and their opponent. `route` says by which method each is computed.

mod beginner;
mod clairvoyant;
mod counts;
mod opponent;
mod optimal;
mod reduction;
mod route;
mod seat;

pub use beginner::beginner;
pub use clairvoyant::clairvoyant;
pub use counts::view_to_check;
pub use opponent::opponent_by_strategy;
pub use optimal::optimal;
pub use route::{Route, Valued, with_foresight};
pub use seat::Seat;
