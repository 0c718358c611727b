//! The values of one node for a batch of positions. Only the lanes that are named hold anything meaningful.

use super::round::Odds;
use crate::formula::{Column, Pool};

/// A least and a greatest gain, which always take in zero.
#[derive(Clone, Copy, Default)]
pub struct Extremes {
    pub low: f64,
    pub high: f64,
}

impl Extremes {
    pub fn of(gain: f64) -> Extremes {
        Extremes { low: gain.min(0.0), high: gain.max(0.0) }
    }

    #[inline(always)]
    pub fn hull(self, other: Extremes) -> Extremes {
        Extremes {
            low: if other.low < self.low { other.low } else { self.low },
            high: if other.high > self.high { other.high } else { self.high },
        }
    }

    pub fn plus(self, other: Extremes) -> Extremes {
        Extremes { low: self.low + other.low, high: self.high + other.high }
    }
}

/// Each method replaces the values. The default is zero in every lane.
pub trait Lanes: Default + Send + Sync + 'static {
    /// `source` gives, for a lane, the values and the lane that it is copied from.
    fn gather<'a>(&mut self, lanes: u64, source: impl FnMut(usize) -> (&'a Self, usize));
    fn add_gain(&mut self, later: &Self, amounts: &Column, lanes: u64, pool: &Pool) -> Extremes;
    /// Takes each part's own lanes from it.
    fn assemble<'a>(&mut self, parts: impl Iterator<Item = (&'a Self, u64)>);
    /// In each lane, the best of the options that have it.
    fn best<'a>(&mut self, options: impl Iterator<Item = (&'a Self, u64)> + Clone);
    fn mean<'a>(&mut self, results: impl Iterator<Item = &'a Self> + Clone, odds: &Odds, lanes: u64);
    /// A copy for the layer before.
    fn kept(&mut self) -> Self;
}
