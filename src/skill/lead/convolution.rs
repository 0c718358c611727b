//! The lead within certain bounds, from the distribution of the difference in totals. That is found by repeated squaring.
//!
//! Every probability is rounded down, and far tails are dropped. What then lacks to 1 may count for either player.

use rayon::prelude::*;

use super::race::Effort;
use crate::number::{Figure, Rational};

const MOST_CELLS: usize = 4_000_000;
/// Each tail of at most this probability is dropped, and each single probability below the second.
const TAIL: f64 = 1e-20;
const TINY: f64 = 1e-60;
const CELLS_IN_SHARE: usize = 2048;

/// Lower bounds on the probabilities of whole numbers in a row.
#[derive(Clone)]
struct Row {
    first: i64,
    chances: Vec<f64>,
}

/// `None` if that is too much work.
pub fn lead(
    optimal: &[(Rational, Figure)],
    beginner: &[(Rational, Figure)],
    plays: u64,
    effort: Effort,
) -> Option<Figure> {
    let mut work: f64 = if effort == Effort::Full { 2e10 } else { 1e9 };
    let (lowest, highest) = (&optimal.first()?.0, &beginner.last()?.0);
    let own: Vec<_> = optimal.iter().map(|(result, probability)| (result - lowest, probability)).collect();
    let other: Vec<_> = beginner.iter().map(|(result, probability)| (highest - result, probability)).collect();
    let unit =
        own.iter().chain(&other).fold(Rational::ZERO, |unit, (distance, _)| common_measure(unit, distance.clone()));
    let unit = if unit.is_zero() { Rational::ONE } else { unit };
    let one_play = Row::of(&own, &unit)?.plus(&Row::of(&other, &unit)?, &mut work)?;

    // The totals are equal at this many units. The last doubling is never carried out, since only one side is asked for.
    let level = &(&(highest - lowest) * &Rational::from(plays as usize)) / &unit;
    let half = one_play.times(plays / 2, &mut work)?;
    let rest = if plays % 2 == 1 { half.plus(&one_play, &mut work)? } else { half.clone() };
    let Rational::Whole(floor) = level.floor() else { return None };
    let tie = if level.is_whole() { half.chance_with(&rest, floor, floor) / 2.0 } else { 0.0 };
    let rounded_down = 1.0 - 2.0 * (half.chances.len() + rest.chances.len() + 4) as f64 * f64::EPSILON;
    let ahead = (half.chance_with(&rest, floor + 1, i64::MAX / 2) + tie) * rounded_down;
    let behind = (half.chance_with(&rest, i64::MIN / 2, floor - i64::from(level.is_whole())) + tie) * rounded_down;
    Some(Figure::bounded(Rational::of_float(ahead)?, &Rational::ONE - &Rational::of_float(behind)?))
}

/// The largest number of which both are whole multiples.
fn common_measure(mut one: Rational, mut other: Rational) -> Rational {
    while !other.is_zero() {
        (one, other) = (other.clone(), one.modulo(&other));
    }
    one
}

impl Row {
    fn of(distances: &[(Rational, &Figure)], unit: &Rational) -> Option<Row> {
        let mut chances = Vec::new();
        for (distance, probability) in distances {
            let Rational::Whole(cell) = distance / unit else { return None };
            let cell = usize::try_from(cell).ok().filter(|cell| *cell < MOST_CELLS)?;
            chances.resize(chances.len().max(cell + 1), 0.0);
            chances[cell] = probability.low().max(0.0);
        }
        Some(Row { first: 0, chances })
    }

    /// The sum of two independent numbers. Its products are taken off `work`.
    fn plus(&self, other: &Row, work: &mut f64) -> Option<Row> {
        let terms: Vec<(usize, f64)> = other.chances.iter().copied().enumerate().filter(|(_, it)| *it > 0.0).collect();
        let length = (self.chances.len() + other.chances.len()).checked_sub(1)?;
        *work -= self.chances.len() as f64 * terms.len() as f64;
        if *work < 0.0 || length > MOST_CELLS {
            return None;
        }
        // No term is negative, so one factor allows for every rounding.
        let rounded_down = 1.0 - (terms.len() + 2) as f64 * f64::EPSILON;
        let mut chances = vec![0.0; length];
        chances.par_chunks_mut(CELLS_IN_SHARE).enumerate().for_each(|(share, cells)| {
            let start = share * CELLS_IN_SHARE;
            for &(shift, factor) in &terms {
                let own = self.chances.get(start.saturating_sub(shift)..).unwrap_or(&[]);
                let cells = cells.get_mut(shift.saturating_sub(start)..).unwrap_or(&mut []);
                cells.iter_mut().zip(own).for_each(|(cell, chance)| *cell += factor * chance);
            }
            cells.iter_mut().for_each(|cell| *cell = if *cell < TINY { 0.0 } else { *cell * rounded_down });
        });
        let from = tail_length(chances.iter());
        chances.truncate(length - tail_length(chances.iter().rev()));
        Some(Row { first: self.first + other.first + from as i64, chances: chances.get(from..)?.to_vec() })
    }

    /// The sum of so many independent numbers like this one.
    fn times(&self, count: u64, work: &mut f64) -> Option<Row> {
        let mut sum = Row { first: 0, chances: vec![1.0] };
        for bit in (0..u64::BITS - count.leading_zeros()).rev() {
            sum = sum.plus(&sum, work)?;
            if count >> bit & 1 == 1 {
                sum = sum.plus(self, work)?;
            }
        }
        Some(sum)
    }

    /// The chance that the sum with an independent number lies from `least` to `most`. One end is far out, or both are one.
    fn chance_with(&self, other: &Row, least: i64, most: i64) -> f64 {
        let running = |sum: &mut f64, chance: &f64| {
            *sum += chance;
            Some(*sum)
        };
        let up_to: Vec<f64> = other.chances.iter().scan(0.0, running).collect();
        let down_to: Vec<f64> = other.chances.iter().rev().scan(0.0, running).collect();
        let last = other.chances.len() as i64 - 1;
        let fitting = |own: i64| match ((least - own - other.first).max(0), (most - own - other.first).min(last)) {
            (from, to) if from > to => 0.0,
            (from, to) if from == to => other.chances[from as usize],
            (0, to) => up_to[to as usize],
            (from, _) => down_to[(last - from) as usize],
        };
        (self.first..).zip(&self.chances).map(|(own, chance)| chance * fitting(own)).sum()
    }
}

fn tail_length<'c>(chances: impl Iterator<Item = &'c f64>) -> usize {
    let mut sum = 0.0;
    chances
        .take_while(|chance| {
            sum += **chance;
            sum <= TAIL
        })
        .count()
}
