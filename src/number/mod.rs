//! Exact and bounded arithmetic behind one interface, so that each algorithm is written once.

mod figure;
mod fraction;
mod interval;
mod rational;

pub use figure::{Figure, Method, Observation, Sampling};
pub use fraction::Fraction;
pub use interval::Interval;
pub use rational::Rational;

pub trait Number: Clone + Send + Sync + 'static {
    const EXACT: bool;

    fn of(value: &Rational) -> Self;
    /// Some number from `low` to `high`. An exact type is only given equal ends.
    fn between(low: &Rational, high: &Rational) -> Self;
    /// Some number within these bounds. `None` for an exact type.
    fn within(_bounds: Interval) -> Option<Self> {
        None
    }
    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
    /// Divides by a positive number.
    fn over(&self, other: &Self) -> Self;
    fn larger(self, other: Self) -> Self;
    /// Whether this is certainly the greater of the two.
    fn exceeds(&self, other: &Self) -> bool;
    /// The same number in its shortest form.
    fn reduced(self) -> Self;
    /// The length of the denominator, which is what makes exact work slow.
    fn bits(&self) -> usize;
    fn enclosure(&self) -> Interval;
    /// `None` if floating point has overflowed.
    fn figure(&self) -> Option<Figure>;

    /// For a number that is known not to exceed 1, such as a probability.
    fn at_most_one(self) -> Self {
        self
    }

    fn zero() -> Self {
        Self::of(&Rational::ZERO)
    }

    fn one() -> Self {
        Self::of(&Rational::ONE)
    }
}

/// Operations on machine words for one product of numbers with so many bits.
pub fn product_cost(bits: f64) -> f64 {
    let words = bits / 64.0;
    60.0 + 12.0 * words * words.sqrt()
}
