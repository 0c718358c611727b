//! The whole distribution of a game's result, and not only its mean.

mod course;
mod distribution;

pub use course::{Course, RESULT, SCORE_COLUMN, WAGERED};
pub use distribution::ResultDistribution;
