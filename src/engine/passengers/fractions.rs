//! Exact values. The lanes share one denominator, so that most work is on whole numbers.

use dashu_base::{BitTest, Gcd};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::flow::each_lane;
use super::lanes::{Extremes, Lanes};
use super::round::Odds;
use crate::formula::{Column, LANES, Pool, Value};
use crate::number::Rational;

pub struct Fractions {
    tops: [IBig; LANES],
    bottom: UBig,
}

impl Default for Fractions {
    fn default() -> Fractions {
        Fractions { tops: [IBig::ZERO; LANES], bottom: UBig::ONE }
    }
}

/// The least common multiple.
fn common<'a>(bottoms: impl Iterator<Item = &'a UBig>) -> UBig {
    bottoms.fold(UBig::ONE, |all, bottom| match all.is_one() || all == *bottom {
        true => bottom.clone(),
        false => bottom / (&all).gcd(bottom) * all,
    })
}

/// Writes a product into a number's own memory, where it can.
#[inline]
fn assign(own: &mut IBig, top: &IBig, factor: &UBig) {
    own.clone_from(top);
    if !factor.is_one() {
        *own *= factor;
    }
}

impl Fractions {
    pub fn first(&self) -> Rational {
        RBig::from_parts(self.tops[0].clone(), self.bottom.clone()).into()
    }

    pub fn bits(&self) -> usize {
        self.bottom.bit_len()
    }

    /// What another's numerators must be multiplied by, to stand over this denominator.
    #[inline]
    fn factor(&self, bottom: &UBig) -> UBig {
        if self.bottom == *bottom { UBig::ONE } else { &self.bottom / bottom }
    }
}

impl Lanes for Fractions {
    fn gather<'a>(&mut self, lanes: u64, mut source: impl FnMut(usize) -> (&'a Self, usize)) {
        let sources: Vec<(usize, (&Self, usize))> = each_lane(lanes).map(|lane| (lane, source(lane))).collect();
        let runs = || sources.chunk_by(|(_, (a, _)), (_, (b, _))| std::ptr::eq(*a, *b));
        self.bottom = common(runs().map(|run| &run[0].1.0.bottom));
        for run in runs() {
            let factor = self.factor(&run[0].1.0.bottom);
            for (lane, (values, from)) in run {
                assign(&mut self.tops[*lane], &values.tops[*from], &factor);
            }
        }
    }

    fn add_gain(&mut self, later: &Self, amounts: &Column, lanes: u64, pool: &Pool) -> Extremes {
        let mut extremes = Extremes::default();
        let mut gains = Vec::with_capacity(LANES);
        for lane in each_lane(lanes) {
            let Value::Number(gain) = pool.value(amounts[lane]) else {
                unreachable!("an amount that is no number is a fault")
            };
            extremes = extremes.hull(Extremes::of(gain.to_f64()));
            gains.push(gain.parts());
        }
        let bottoms = gains.iter().map(|(_, bottom)| bottom).filter(|bottom| !bottom.is_one());
        self.bottom = common(bottoms.chain([&later.bottom]));
        let factor = self.factor(&later.bottom);
        for (lane, (top, bottom)) in each_lane(lanes).zip(gains) {
            assign(&mut self.tops[lane], &later.tops[lane], &factor);
            self.tops[lane] += top * (&self.bottom / bottom);
        }
        extremes
    }

    fn assemble<'a>(&mut self, parts: impl Iterator<Item = (&'a Self, u64)>) {
        let parts: Vec<(&Self, u64)> = parts.collect();
        self.best(parts.iter().copied());
    }

    fn best<'a>(&mut self, options: impl Iterator<Item = (&'a Self, u64)> + Clone) {
        self.bottom = common(options.clone().map(|(option, _)| &option.bottom));
        let mut filled = 0;
        let mut scaled = IBig::ZERO;
        for (option, lanes) in options {
            let factor = self.factor(&option.bottom);
            for lane in each_lane(lanes) {
                let top = if factor.is_one() {
                    &option.tops[lane]
                } else {
                    assign(&mut scaled, &option.tops[lane], &factor);
                    &scaled
                };
                if filled >> lane & 1 == 0 || *top > self.tops[lane] {
                    self.tops[lane].clone_from(top);
                }
            }
            filled |= lanes;
        }
    }

    fn mean<'a>(&mut self, results: impl Iterator<Item = &'a Self> + Clone, odds: &Odds, lanes: u64) {
        self.bottom = common(results.clone().map(|result| &result.bottom));
        for (place, (result, weight)) in results.zip(&odds.weights).enumerate() {
            let factor = self.factor(&result.bottom) * weight;
            for lane in each_lane(lanes) {
                if place == 0 {
                    assign(&mut self.tops[lane], &result.tops[lane], &factor);
                } else if factor.is_one() {
                    self.tops[lane] += &result.tops[lane];
                } else {
                    self.tops[lane] += &result.tops[lane] * &factor;
                }
            }
        }
        self.bottom *= &odds.total;
    }

    fn kept(&mut self) -> Fractions {
        std::mem::take(self)
    }
}
