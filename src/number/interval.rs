//! Floating point that is certain: every operation rounds outwards, so the true value stays inside.

use super::{Figure, Number, Rational};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

/// Bounds this small are moved to zero or to this size, because subnormal floats are slow.
const TINY: f64 = 1e-150;

/// At least one unit in the last place below `rounded`, and so below the true result.
#[inline]
fn down(rounded: f64) -> f64 {
    if rounded.abs() >= TINY {
        rounded - rounded.abs() * f64::EPSILON
    } else if rounded.is_nan() {
        f64::NEG_INFINITY
    } else if rounded.is_sign_negative() {
        -TINY
    } else {
        // A result that underflows keeps its sign, so a positive zero is never truly negative.
        0.0
    }
}

#[inline]
fn up(rounded: f64) -> f64 {
    -down(-rounded)
}

impl Interval {
    pub fn point(value: f64) -> Interval {
        Interval { low: value, high: value }
    }

    pub fn middle(&self) -> f64 {
        self.low / 2.0 + self.high / 2.0
    }

    #[inline]
    fn is(&self, value: f64) -> bool {
        self.low == value && self.high == value
    }

    /// The hull of an operation at the four corners.
    #[inline(never)]
    fn corners(&self, other: &Interval, operation: fn(f64, f64) -> f64) -> Interval {
        let results = [self.low, self.high].map(|a| [other.low, other.high].map(|b| operation(a, b)));
        let results = results.as_flattened().iter();
        Interval {
            low: results.clone().map(|&result| down(result)).fold(f64::INFINITY, f64::min),
            high: results.map(|&result| up(result)).fold(f64::NEG_INFINITY, f64::max),
        }
    }
}

impl Number for Interval {
    const EXACT: bool = false;

    #[inline]
    fn of(value: &Rational) -> Interval {
        match value {
            Rational::Whole(n) if n.unsigned_abs() <= 1 << 53 => Interval::point(*n as f64),
            _ => match value.to_f64() {
                near if Rational::of_float(near).as_ref() == Some(value) => Interval::point(near),
                near => Interval { low: near.next_down(), high: near.next_up() },
            },
        }
    }

    fn between(low: &Rational, high: &Rational) -> Interval {
        Interval { low: Interval::of(low).low, high: Interval::of(high).high }
    }

    fn within(bounds: Interval) -> Option<Interval> {
        Some(bounds)
    }

    #[inline]
    fn plus(&self, other: &Interval) -> Interval {
        if self.is(0.0) {
            *other
        } else if other.is(0.0) {
            *self
        } else {
            Interval { low: down(self.low + other.low), high: up(self.high + other.high) }
        }
    }

    fn minus(&self, other: &Interval) -> Interval {
        self.plus(&Interval { low: -other.high, high: -other.low })
    }

    #[inline(always)]
    fn times(&self, other: &Interval) -> Interval {
        if self.is(1.0) || other.is(0.0) {
            *other
        } else if other.is(1.0) || self.is(0.0) {
            *self
        } else if self.low >= 0.0 && other.low >= 0.0 {
            Interval { low: down(self.low * other.low), high: up(self.high * other.high) }
        } else {
            self.corners(other, |a, b| a * b)
        }
    }

    #[inline]
    fn over(&self, other: &Interval) -> Interval {
        if other.is(1.0) || self.is(0.0) {
            *self
        } else if other.low <= 0.0 {
            Interval { low: f64::NEG_INFINITY, high: f64::INFINITY }
        } else if self.low >= 0.0 {
            Interval { low: down(self.low / other.high), high: up(self.high / other.low) }
        } else {
            self.corners(other, |a, b| a / b)
        }
    }

    #[inline]
    fn larger(self, other: Interval) -> Interval {
        // An overflow leaves NaN in a bound, and `max` would drop it as if all were well.
        let high = if self.high.is_nan() || other.high.is_nan() { f64::INFINITY } else { self.high.max(other.high) };
        Interval { low: self.low.max(other.low), high }
    }

    fn exceeds(&self, other: &Interval) -> bool {
        self.low > other.high
    }

    fn at_most_one(self) -> Interval {
        Interval { high: self.high.min(1.0), ..self }
    }

    fn reduced(self) -> Interval {
        self
    }

    fn bits(&self) -> usize {
        0
    }

    fn enclosure(&self) -> Interval {
        *self
    }

    fn figure(&self) -> Option<Figure> {
        Some(Figure::bounded(Rational::of_float(self.low)?, Rational::of_float(self.high)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_operation_encloses_the_exact_result() {
        let texts = ["0", "1", "1/3", "-1/7", "1e-200", "-1e-170", "123456789123456789", "0.1", "-5"];
        let numbers: Vec<Rational> = texts.iter().map(|text| Rational::parse(text).unwrap()).collect();
        let holds = |interval: Interval, exact: Rational| interval.figure().unwrap().holds(&exact);
        for a in &numbers {
            for b in &numbers {
                let (x, y) = (Interval::of(a), Interval::of(b));
                assert!(holds(x.plus(&y), a + b) && holds(x.minus(&y), a - b), "{a} and {b}");
                assert!(holds(x.times(&y), a * b), "{a} times {b}");
                assert!(*b <= Rational::ZERO || holds(x.over(&y), a / b), "{a} over {b}");
            }
        }
    }
}
