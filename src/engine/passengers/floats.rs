//! Values in plain floating point, with one certain bound on all rounding errors together.
//!
//! A mean and a maximum never enlarge the errors of their operands. So the error of the whole is at most the number of
//! roundings along one line of play, times the largest that one of them can be.

use super::flow::each_lane;
use super::lanes::{Extremes, Lanes};
use super::round::Odds;
use crate::formula::{Column, LANES, Pool, Value};
use crate::number::{Figure, Rational};

/// Smaller values are kept as zero, because subnormal floats are slow. The bound allows for that.
const TINY: f64 = 1e-150;
/// Lanes that are added up in the processor's registers at a time.
const STRIP: usize = 16;

#[derive(Clone)]
#[repr(align(64))]
pub struct Floats([f64; LANES]);

impl Default for Floats {
    fn default() -> Floats {
        Floats([0.0; LANES])
    }
}

impl Floats {
    /// The first lane with its bounds. `None` if floating point cannot hold the gains.
    pub fn figure(&self, roundings: f64, gains: Extremes) -> Option<Figure> {
        let value = self.0[0];
        let largest = gains.high.max(-gains.low);
        // Where all gains have one sign nothing cancels, and every error is small beside the result itself.
        let scale = if gains.low == 0.0 || gains.high == 0.0 { value.abs() } else { largest };
        // Each rounding is at most half an epsilon. The other half covers errors of errors, and this line's own.
        let error = (roundings + 2.0) * (f64::EPSILON * scale + TINY * (1.0 + largest));
        if largest > 1e290 || roundings * f64::EPSILON > 0.01 {
            return None;
        }
        Some(Figure::bounded(Rational::of_float(value - error)?, Rational::of_float(value + error)?))
    }
}

impl Lanes for Floats {
    #[inline]
    fn gather<'a>(&mut self, lanes: u64, mut source: impl FnMut(usize) -> (&'a Self, usize)) {
        for lane in each_lane(lanes) {
            let (values, from) = source(lane);
            self.0[lane] = values.0[from];
        }
    }

    fn add_gain(&mut self, later: &Self, amounts: &Column, lanes: u64, pool: &Pool) -> Extremes {
        let mut extremes = Extremes::default();
        let mut last = None;
        for lane in each_lane(lanes) {
            let cell = amounts[lane];
            let gain = match (cell.whole(), last) {
                (Some(whole), _) => f64::from(whole),
                (None, Some((known, gain))) if known == cell => gain,
                (None, _) => match pool.value(cell) {
                    Value::Number(number) => last.insert((cell, number.to_f64())).1,
                    _ => unreachable!("an amount that is no number is a fault"),
                },
            };
            extremes = extremes.hull(Extremes { low: gain, high: gain });
            self.0[lane] = later.0[lane] + gain;
        }
        extremes
    }

    /// The other lanes are made worse than any value, so that `best` need not look at who has which.
    fn assemble<'a>(&mut self, parts: impl Iterator<Item = (&'a Self, u64)>) {
        self.0 = [f64::NEG_INFINITY; LANES];
        for (part, lanes) in parts {
            match lanes {
                u64::MAX => self.0 = part.0,
                _ => each_lane(lanes).for_each(|lane| self.0[lane] = part.0[lane]),
            }
        }
    }

    #[inline]
    fn best<'a>(&mut self, options: impl Iterator<Item = (&'a Self, u64)> + Clone) {
        for (strip, own) in self.0.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            let mut best = [f64::NEG_INFINITY; STRIP];
            for (option, _) in options.clone() {
                let values = &option.0.as_chunks::<STRIP>().0[strip];
                best = std::array::from_fn(|lane| if best[lane] > values[lane] { best[lane] } else { values[lane] });
            }
            *own = best;
        }
    }

    #[inline]
    fn mean<'a>(&mut self, results: impl Iterator<Item = &'a Self> + Clone, odds: &Odds, _lanes: u64) {
        for (strip, own) in self.0.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            let mut sum = [0.0; STRIP];
            for (result, probability) in results.clone().zip(&odds.floats) {
                let values = &result.0.as_chunks::<STRIP>().0[strip];
                sum = std::array::from_fn(|lane| sum[lane] + probability * values[lane]);
            }
            *own = sum;
        }
    }

    fn kept(&mut self) -> Floats {
        Floats(self.0.map(|value| if value.abs() < TINY { 0.0 } else { value }))
    }
}
