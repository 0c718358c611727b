//! B, O and F by the slowest honest means.

mod contest;
mod evaluate;
mod frontier;
mod future;
mod induction;
mod loops;
mod picks;
mod rules;
mod tree;

pub use contest::Contest;
pub use loops::{Graph, Unsolved};
pub use tree::Tree;

use dashu_ratio::RBig;

fn total(terms: impl IntoIterator<Item = RBig>) -> RBig {
    terms.into_iter().fold(RBig::ZERO, |sum, term| sum + term)
}

pub fn mean(values: &[RBig]) -> RBig {
    total(values.iter().cloned()) / RBig::from(values.len())
}

/// Turns an objective's value into one of which more is better, and back.
pub fn signed(game: &super::model::Game, value: RBig) -> RBig {
    if game.objective.minimize { -value } else { value }
}
