//! What a lead is worked out from.

use crate::net::Range;
use crate::number::{Figure, Rational};

/// One player's results, signed so that more is better.
pub struct Rival {
    pub variance: Figure,
    /// No result lies outside it.
    pub range: Range,
    /// The probability of each result, if those were computed.
    pub points: Option<Vec<(Rational, Figure)>>,
    /// The results of simulated games, if the other player's were not computed or his own were not.
    pub games: Vec<f64>,
}

pub struct Race {
    pub optimal: Rival,
    pub beginner: Rival,
    pub learning_effect: Figure,
}

/// How much work a lead is worth.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    ForAChart,
    Full,
}
