//! Exact numbers in lowest terms, kept in machine words while they fit.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::sync::Arc;

use dashu_base::{BitTest, Gcd};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// Each number has exactly one form, so equal numbers have equal parts.
#[derive(Clone, Debug, Eq)]
pub enum Rational {
    Whole(i64),
    Small(i64, u32),
    Big(Arc<RBig>),
}

impl Rational {
    pub const ZERO: Rational = Rational::Whole(0);
    pub const ONE: Rational = Rational::Whole(1);

    pub fn ratio(numerator: i64, denominator: u32) -> Rational {
        Rational::of_words(numerator.into(), denominator.into())
    }

    fn of_words(numerator: i128, denominator: u128) -> Rational {
        let common = match (u64::try_from(numerator.unsigned_abs()), u64::try_from(denominator)) {
            (Ok(top), Ok(bottom)) => top.gcd(bottom).into(),
            _ => numerator.unsigned_abs().gcd(denominator),
        };
        let (top, bottom) = (numerator / common as i128, denominator / common);
        match (i64::try_from(top), u32::try_from(bottom)) {
            (Ok(top), Ok(1)) => Rational::Whole(top),
            (Ok(top), Ok(bottom)) => Rational::Small(top, bottom),
            _ => Rational::Big(Arc::new(RBig::from_parts(top.into(), bottom.into()))),
        }
    }

    fn words(&self) -> Option<(i128, i128)> {
        match *self {
            Rational::Whole(n) => Some((n.into(), 1)),
            Rational::Small(n, d) => Some((n.into(), d.into())),
            Rational::Big(_) => None,
        }
    }

    /// The size of a whole number.
    pub fn natural(&self) -> UBig {
        self.parts().0.into_parts().1
    }

    pub fn big(&self) -> RBig {
        match self {
            Rational::Whole(n) => RBig::from(*n),
            Rational::Small(n, d) => RBig::from_parts((*n).into(), (*d).into()),
            Rational::Big(big) => (**big).clone(),
        }
    }

    /// Reads `12`, `-0.25`, `1e-3` or `14/3` from the digits themselves, never through a float.
    pub fn parse(text: &str) -> Option<Rational> {
        if let Some((top, bottom)) = text.split_once('/') {
            let (top, bottom) = (Rational::parse_decimal(top.trim())?, Rational::parse_decimal(bottom.trim())?);
            return (!bottom.is_zero()).then(|| &top / &bottom);
        }
        Rational::parse_decimal(text)
    }

    fn parse_decimal(text: &str) -> Option<Rational> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let unsigned = whole.strip_prefix(['-', '+']).unwrap_or(whole);
        if unsigned.is_empty() || !unsigned.bytes().chain(decimals.bytes()).all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let digits: IBig = format!("{whole}{decimals}").parse().ok()?;
        let exponent = i64::from(exponent.parse::<i16>().ok()?) - decimals.len() as i64;
        Some(&Rational::from(RBig::from(digits)) * &Rational::Whole(10).power(exponent))
    }

    /// The exact value of a finite float.
    pub fn of_float(value: f64) -> Option<Rational> {
        RBig::try_from(value).ok().map(Rational::from)
    }

    /// The fraction with the smallest denominator strictly between two numbers.
    pub fn simplest_between(low: &Rational, high: &Rational) -> Rational {
        RBig::simplest_in(low.big(), high.big()).into()
    }

    pub fn to_f64(&self) -> f64 {
        match *self {
            Rational::Whole(n) => n as f64,
            Rational::Small(n, d) if n.unsigned_abs() < 1 << 53 => n as f64 / f64::from(d),
            _ => self.big().to_f64().value(),
        }
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self, Rational::Whole(0))
    }

    pub fn is_negative(&self) -> bool {
        *self < Rational::ZERO
    }

    pub fn is_whole(&self) -> bool {
        match self {
            Rational::Whole(_) => true,
            Rational::Small(..) => false,
            Rational::Big(big) => big.denominator().is_one(),
        }
    }

    pub fn denominator(&self) -> Rational {
        match self {
            Rational::Whole(_) => Rational::ONE,
            Rational::Small(_, d) => Rational::Whole((*d).into()),
            Rational::Big(big) => RBig::from(big.denominator().clone()).into(),
        }
    }

    /// The length of the longer of numerator and denominator.
    pub fn bits(&self) -> usize {
        match self {
            Rational::Whole(n) => n.unsigned_abs().bit_len(),
            Rational::Small(n, d) => n.unsigned_abs().bit_len().max(d.bit_len()),
            Rational::Big(big) => big.numerator().bit_len().max(big.denominator().bit_len()),
        }
    }

    pub fn abs(&self) -> Rational {
        if self.is_negative() { -self } else { self.clone() }
    }

    pub fn floor(&self) -> Rational {
        match self {
            Rational::Whole(_) => self.clone(),
            Rational::Small(n, d) => Rational::Whole(n.div_euclid((*d).into())),
            Rational::Big(big) => RBig::from(big.floor()).into(),
        }
    }

    pub fn ceil(&self) -> Rational {
        -&(-self).floor()
    }

    /// The remainder, with the sign of the divisor, which is not zero.
    pub fn modulo(&self, divisor: &Rational) -> Rational {
        match (self, divisor) {
            (Rational::Whole(a), Rational::Whole(b)) if *b > 0 => Rational::Whole(a.rem_euclid(*b)),
            _ => self - &(divisor * &(self / divisor).floor()),
        }
    }

    /// Zero has no negative power.
    pub fn power(&self, exponent: i64) -> Rational {
        let (mut result, mut square, mut rest) = (Rational::ONE, self.clone(), exponent.unsigned_abs());
        while rest > 0 {
            if rest & 1 == 1 {
                result = &result * &square;
            }
            rest >>= 1;
            if rest > 0 {
                square = &square * &square;
            }
        }
        if exponent < 0 { &Rational::ONE / &result } else { result }
    }

    /// The number of ways to pick `k` of `n` things.
    #[inline]
    pub fn binomial(n: u64, k: u64) -> Rational {
        match k {
            _ if k > n => Rational::ZERO,
            1 => Rational::Whole(n as i64),
            _ => (0..k.min(n - k)).fold(Rational::ONE, |ways, i| {
                &(&ways * &Rational::Whole((n - i) as i64)) / &Rational::Whole(i as i64 + 1)
            }),
        }
    }

    /// Rounded to `places` decimals, halves away from zero.
    pub fn decimal(&self, places: usize) -> String {
        let scaled = &self.abs() * &Rational::Whole(10).power(places as i64);
        let digits = format!("{:0>1$}", (&scaled + &Rational::ratio(1, 2)).floor().to_string(), places + 1);
        let (whole, decimals) = digits.split_at(digits.len() - places);
        let sign = if self.is_negative() && digits.bytes().any(|digit| digit != b'0') { "-" } else { "" };
        if places == 0 { format!("{sign}{whole}") } else { format!("{sign}{whole}.{decimals}") }
    }

    /// A decimal with at least `places` decimals if a short one is exact, and otherwise the fraction.
    pub fn plain(&self, places: usize) -> String {
        let exact = (places..=12).find(|&places| (self * &Rational::Whole(10).power(places as i64)).is_whole());
        exact.map_or_else(|| self.to_string(), |places| self.decimal(places))
    }

    pub fn parts(&self) -> (IBig, UBig) {
        match self {
            Rational::Whole(n) => ((*n).into(), UBig::ONE),
            Rational::Small(n, d) => ((*n).into(), (*d).into()),
            Rational::Big(big) => (big.numerator().clone(), big.denominator().clone()),
        }
    }

    #[inline(never)]
    fn sum_in_full(&self, other: &Rational, sign: i8) -> Rational {
        match (self.words(), other.words()) {
            (Some((a, b)), Some((c, d))) => Rational::of_words(a * d + i128::from(sign) * c * b, (b * d) as u128),
            _ if sign > 0 => (self.big() + other.big()).into(),
            _ => (self.big() - other.big()).into(),
        }
    }

    #[inline(never)]
    fn product_in_full(&self, other: &Rational) -> Rational {
        match (self.words(), other.words()) {
            (Some((a, b)), Some((c, d))) => Rational::of_words(a * c, (b * d) as u128),
            _ => (self.big() * other.big()).into(),
        }
    }

    #[inline(never)]
    fn order_in_full(&self, other: &Rational) -> Ordering {
        match (self.words(), other.words()) {
            (Some((a, b)), Some((c, d))) => (a * d).cmp(&(c * b)),
            _ => self.big().cmp(&other.big()),
        }
    }
}

impl From<RBig> for Rational {
    fn from(big: RBig) -> Rational {
        match (i64::try_from(big.numerator()), u32::try_from(big.denominator())) {
            (Ok(top), Ok(1)) => Rational::Whole(top),
            (Ok(top), Ok(bottom)) => Rational::Small(top, bottom),
            _ => Rational::Big(Arc::new(big)),
        }
    }
}

impl From<usize> for Rational {
    fn from(count: usize) -> Rational {
        Rational::Whole(count as i64)
    }
}

impl Add for &Rational {
    type Output = Rational;
    #[inline]
    fn add(self, other: &Rational) -> Rational {
        match (self, other) {
            (Rational::Whole(a), Rational::Whole(b)) if let Some(sum) = a.checked_add(*b) => Rational::Whole(sum),
            _ => self.sum_in_full(other, 1),
        }
    }
}

impl Sub for &Rational {
    type Output = Rational;
    #[inline]
    fn sub(self, other: &Rational) -> Rational {
        match (self, other) {
            (Rational::Whole(a), Rational::Whole(b)) if let Some(rest) = a.checked_sub(*b) => Rational::Whole(rest),
            _ => self.sum_in_full(other, -1),
        }
    }
}

impl Mul for &Rational {
    type Output = Rational;
    #[inline]
    fn mul(self, other: &Rational) -> Rational {
        match (self, other) {
            (Rational::Whole(a), Rational::Whole(b)) if let Some(all) = a.checked_mul(*b) => Rational::Whole(all),
            _ => self.product_in_full(other),
        }
    }
}

/// The caller rules out a divisor of zero.
impl Div for &Rational {
    type Output = Rational;
    fn div(self, other: &Rational) -> Rational {
        match (self.words(), other.words()) {
            (Some((a, b)), Some((c, d))) => Rational::of_words(a * d * c.signum(), (b * c).unsigned_abs()),
            _ => (self.big() / other.big()).into(),
        }
    }
}

impl Neg for &Rational {
    type Output = Rational;
    fn neg(self) -> Rational {
        &Rational::ZERO - self
    }
}

impl<'a> std::iter::Sum<&'a Rational> for Rational {
    fn sum<I: Iterator<Item = &'a Rational>>(terms: I) -> Rational {
        terms.fold(Rational::ZERO, |sum, term| &sum + term)
    }
}

impl PartialEq for Rational {
    #[inline(always)]
    fn eq(&self, other: &Rational) -> bool {
        match (self, other) {
            (Rational::Whole(a), Rational::Whole(b)) => a == b,
            (Rational::Small(a, b), Rational::Small(c, d)) => (a, b) == (c, d),
            (Rational::Big(a), Rational::Big(b)) => a == b,
            _ => false,
        }
    }
}

impl Hash for Rational {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Rational::Whole(whole) => whole.hash(hasher),
            Rational::Small(top, bottom) => (top, bottom).hash(hasher),
            Rational::Big(big) => big.hash(hasher),
        }
    }
}

impl Ord for Rational {
    #[inline]
    fn cmp(&self, other: &Rational) -> Ordering {
        match (self, other) {
            (Rational::Whole(a), Rational::Whole(b)) => a.cmp(b),
            _ => self.order_in_full(other),
        }
    }
}

impl PartialOrd for Rational {
    #[inline]
    fn partial_cmp(&self, other: &Rational) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Rational {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts() {
            (top, bottom) if bottom.is_one() => write!(out, "{top}"),
            (top, bottom) => write!(out, "{top}/{bottom}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_forms_agree_with_big_arithmetic_at_their_edges() {
        let texts = ["1", "-7/3", "9223372036854775807", "-9223372036854775808", "5/4294967295", "-3/4294967296"];
        let numbers: Vec<Rational> = texts.iter().map(|text| Rational::parse(text).unwrap()).collect();
        for a in &numbers {
            for b in &numbers {
                assert_eq!(a + b, (a.big() + b.big()).into());
                assert_eq!(a - b, (a.big() - b.big()).into());
                assert_eq!(a * b, (a.big() * b.big()).into());
                assert_eq!(a / b, (a.big() / b.big()).into());
                assert_eq!(a.cmp(b), a.big().cmp(&b.big()));
            }
        }
    }

    #[test]
    fn decimals_are_read_and_written_exactly() {
        assert_eq!(Rational::parse("0.1"), Some(Rational::ratio(1, 10)));
        assert_eq!(Rational::parse("-2.5e-2"), Some(Rational::ratio(-1, 40)));
        assert_eq!(Rational::parse("1/0"), None);
        assert_eq!(Rational::ratio(-2, 3).decimal(3), "-0.667");
        assert_eq!(Rational::ratio(-1, 3000).decimal(2), "0.00");
        assert_eq!(Rational::ratio(1, 5).plain(2), "0.20");
    }
}
