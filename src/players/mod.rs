//! The beginner, the optimal player, the clairvoyant and their opponent. `route` says by which method each is computed.

mod beginner;
mod clairvoyant;
mod counts;
mod openings;
mod opponent;
mod optimal;
mod reduction;
mod route;
mod sampled;
mod seat;

pub use beginner::beginner;
pub use clairvoyant::clairvoyant;
pub use counts::view_to_check;
pub use openings::{OpeningSampler, Purpose, calculation_for_one_opening};
pub use opponent::opponent_by_strategy;
pub use optimal::optimal;
pub use route::{Route, Valued, stored_if_it_pays, with_foresight};
pub use sampled::{Paired, SampledOpenings};
pub use seat::Seat;
