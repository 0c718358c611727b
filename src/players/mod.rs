//! The beginner, the optimal player and the clairvoyant, and the simulator that gives a second opinion on them.

mod beginner;
mod chance;
mod clairvoyant;
mod equilibrium;
mod grade;
mod mistakes;
mod optimal;
mod reach;
mod round;
mod sampling;
mod simulator;
mod solver;

pub use beginner::Play;
pub use clairvoyant::{Seer, clairvoyant_value};
pub use equilibrium::equilibrium;
pub use grade::{Arithmetic, Work};
pub use mistakes::{decisions, mistakes};
pub use optimal::Optimal;
pub use round::{Event, Round};
pub use sampling::Sample;
pub use simulator::{Player, Seated, Simulator};
