//! For every set of cards, the total gain of all final hands that hold it.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use rayon::prelude::*;

use crate::fault::{Fault, Result};
use crate::net::Budget;
use crate::number::Rational;

/// Final hands that one thread scores at a time.
const HANDS_IN_SHARE: usize = 8192;
/// Tables that count hands may take so much together.
const COUNTING_BYTES: u64 = 500 << 20;

/// Numbers the sets of cards of each size in colexicographic order.
pub struct Numbering {
    /// `binomials[size][card]`
    binomials: Vec<Vec<usize>>,
}

impl Numbering {
    pub fn new(cards: usize, largest: usize) -> Numbering {
        let mut binomials = vec![vec![1_usize; cards + 1]];
        for size in 1..=largest {
            let mut row = vec![0_usize; cards + 1];
            (1..=cards).for_each(|card| row[card] = row[card - 1].saturating_add(binomials[size - 1][card - 1]));
            binomials.push(row);
        }
        Numbering { binomials }
    }

    /// The number of sets of this size among the first `cards`.
    pub fn count(&self, cards: usize, size: usize) -> usize {
        self.binomials[size][cards]
    }

    #[inline]
    fn number(&self, set: u128) -> usize {
        cards_of(set).zip(&self.binomials[1..]).map(|(card, row)| row[card]).sum()
    }

    fn set(&self, mut number: usize, size: usize) -> u128 {
        let mut set = 0;
        for row in self.binomials[1..=size].iter().rev() {
            let card = row.partition_point(|sets| *sets <= number) - 1;
            number -= row[card];
            set |= 1 << card;
        }
        set
    }
}

#[inline]
pub fn cards_of(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let card = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        card
    })
}

/// The sets of the same size from this one on, in the order of their numbers.
fn sets_from(first: u128) -> impl Iterator<Item = u128> {
    std::iter::successors(Some(first), |set| {
        let carried = set.checked_add(set & set.wrapping_neg()).filter(|_| *set != 0)?;
        Some(carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    })
}

/// For one objective.
pub struct Table {
    numbering: Numbering,
    cards: usize,
    /// By the size of a set and its number, in parts of `unit`.
    totals: Vec<Vec<i64>>,
    unit: Rational,
    pub least: Rational,
    pub most: Rational,
    /// For each different gain, a table in which only the hands with that gain count, as 1. `None` if they are too many.
    by_gain: OnceLock<Option<Vec<(Rational, Table)>>>,
}

impl Table {
    /// `scorer` makes, for one thread, what gives a final hand's gain.
    pub fn build<S: FnMut(u128) -> Result<Rational>>(
        cards: usize,
        size: usize,
        scorer: impl Fn() -> S + Sync,
        budget: &Budget,
    ) -> Result<Table> {
        let numbering = Numbering::new(cards, size);
        let hands = numbering.count(cards, size);
        budget.progress.begin("scoring every final hand", hands);
        let score_share = |score: &mut S, first: usize| -> Result<Vec<Rational>> {
            let count = HANDS_IN_SHARE.min(hands - first);
            budget.progress.advance(count);
            sets_from(numbering.set(first, size)).take(count).map(score).collect()
        };
        let firsts: Vec<usize> = (0..hands).step_by(HANDS_IN_SHARE).collect();
        let shares: Vec<Result<Vec<Rational>>> = firsts.into_par_iter().map_init(&scorer, score_share).collect();
        let shares = shares.into_iter().collect::<Result<Vec<Vec<Rational>>>>()?;
        let gains = || shares.iter().flatten();

        let fractions = gains().filter(|gain| !gain.is_whole());
        let parts = fractions.fold(Rational::ONE, |parts, gain| match parts {
            Rational::Big(_) => parts,
            _ => &parts * &(gain * &parts).denominator(),
        });
        // Inclusion and exclusion adds up, with either sign, at most so many times the gain of each hand.
        let largest = ((i64::MAX >> size) / hands as i64).unsigned_abs() / size.max(1) as u64;
        let in_parts = |gain: &Rational| match gain * &parts {
            Rational::Whole(whole) if whole.unsigned_abs() <= largest => Ok(whole),
            _ => Err(Fault::limit("the gains of the final hands are too long to add up")),
        };
        let totals = with_subsets(gains().map(in_parts).collect::<Result<Vec<i64>>>()?, &numbering, cards, size);
        let (least, most) = (gains().min().cloned(), gains().max().cloned());
        let (least, most) = least.zip(most).ok_or_else(|| Fault::limit("the deck has no final hand"))?;
        Ok(Table { numbering, cards, totals, unit: &Rational::ONE / &parts, least, most, by_gain: OnceLock::new() })
    }

    /// The probability of each gain among the final hands that hold all of `kept` and none of `gone`.
    pub fn results(&self, kept: u128, gone: u128) -> Option<Vec<(Rational, Rational)>> {
        let tables = self.by_gain.get_or_init(|| self.counting_tables()).as_ref()?;
        let results = tables.iter().map(|(gain, table)| (gain.clone(), table.mean(kept, gone)));
        Some(results.filter(|(_, probability)| !probability.is_zero()).collect())
    }

    fn counting_tables(&self) -> Option<Vec<(Rational, Table)>> {
        let (size, hands) = (self.totals.len() - 1, self.totals.last()?);
        let gains: BTreeSet<i64> = hands.iter().copied().collect();
        let table = |gain: &i64| {
            let numbering = Numbering::new(self.cards, size);
            let totals =
                with_subsets(hands.iter().map(|own| i64::from(own == gain)).collect(), &numbering, self.cards, size);
            let (unit, least, most) = (Rational::ONE, Rational::ZERO, Rational::ONE);
            (
                &Rational::Whole(*gain) * &self.unit,
                Table { numbering, cards: self.cards, totals, unit, least, most, by_gain: OnceLock::new() },
            )
        };
        (gains.len() as u64 * self.bytes() <= COUNTING_BYTES).then(|| gains.iter().map(table).collect())
    }

    pub fn gain(&self, hand: u128) -> Rational {
        &Rational::Whole(self.total(hand)) * &self.unit
    }

    /// The mean gain of the final hands that hold all of `kept` and none of `gone`.
    pub fn mean(&self, kept: u128, gone: u128) -> Rational {
        let to_draw = self.totals.len() - 1 - kept.count_ones() as usize;
        let hands = self.numbering.count(self.cards - (kept | gone).count_ones() as usize, to_draw);
        &(&Rational::Whole(self.total_without(kept, gone, to_draw)) / &Rational::Whole(hands as i64)) * &self.unit
    }

    #[inline]
    fn total(&self, set: u128) -> i64 {
        self.totals[set.count_ones() as usize][self.numbering.number(set)]
    }

    /// All hands with `kept`, less those that hold a card that is gone, sorted by the last such card.
    fn total_without(&self, kept: u128, gone: u128, room: usize) -> i64 {
        let mut total = self.total(kept);
        for card in cards_of(gone).take_while(|_| room > 0) {
            total -= self.total_without(kept | 1 << card, gone >> card >> 1 << card << 1, room - 1);
        }
        total
    }

    pub fn bytes(&self) -> u64 {
        self.totals.iter().map(|totals| 8 * totals.len() as u64).sum()
    }
}

/// From the gains of all hands of one size, the totals of the sets of each size up to that.
fn with_subsets(gains: Vec<i64>, numbering: &Numbering, cards: usize, size: usize) -> Vec<Vec<i64>> {
    let mut totals = vec![gains];
    for smaller in (0..size).rev() {
        let mut sums = vec![0; numbering.count(cards, smaller)];
        for (set, total) in sets_from((1 << (smaller + 1)) - 1).zip(&totals[0]).filter(|(_, total)| **total != 0) {
            cards_of(set).for_each(|card| sums[numbering.number(set & !(1 << card))] += total);
        }
        // Each hand has come in once for each of its cards outside the set.
        sums.iter_mut().for_each(|sum| *sum /= (size - smaller) as i64);
        totals.insert(0, sums);
    }
    totals
}
