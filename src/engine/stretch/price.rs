//! The mean gain of a listed stretch, from the counts of a deck.
//!
//! Some cards come in a given order with the product of the falling factorials of their counts, divided by the falling
//! factorial of the deck's size. The sets of cards form a tree, so each takes one factor more than its parent.

use std::ops::{Add, Mul};

use dashu_base::BitTest;
use dashu_int::IBig;
use dashu_ratio::RBig;

use super::listing::{Cards, Listing};
use crate::number::Rational;
use crate::rules::Gains;

/// A set of cards: its parent's and one more. The parent is the last node before it with one card fewer.
struct Node {
    cards: u32,
    face: u32,
    /// The copies of the face in the parent.
    earlier: u32,
}

/// For one objective.
struct Weights {
    /// For each node its sum in the listing, times `parts`.
    wholes: Vec<i64>,
    parts: IBig,
    /// The length of the sum of their sizes.
    bits: usize,
}

pub struct PriceList {
    nodes: Vec<Node>,
    columns: Vec<Weights>,
    most_cards: usize,
    pub extremes: (f64, f64),
}

impl PriceList {
    /// `None` if its sums are too long for machine words.
    pub fn of(listing: Listing, objectives: usize) -> Option<PriceList> {
        let mut sums: Vec<(&Cards, &Gains)> = listing.sums.iter().collect();
        sums.sort_unstable_by_key(|(cards, _)| *cards);
        let mut nodes = Vec::new();
        let mut places = Vec::new();
        let mut last: &[u32] = &[];
        for (cards, _) in &sums {
            let shared = cards.iter().zip(last).take_while(|(a, b)| a == b).count();
            for (place, &face) in cards.iter().enumerate().skip(shared) {
                let earlier = place - cards.partition_point(|card| *card < face);
                nodes.push(Node { cards: place as u32 + 1, face, earlier: earlier as u32 });
            }
            places.push(nodes.len() - 1);
            last = cards;
        }
        let weights = |column: usize| {
            let mut parts = Rational::ONE;
            for (_, gains) in &sums {
                parts = Some(&parts * &(&gains[column] * &parts).denominator()).filter(|parts| parts.bits() < 64)?;
            }
            let mut wholes = vec![0; nodes.len()];
            for (place, (_, gains)) in places.iter().zip(&sums) {
                let Rational::Whole(whole) = &gains[column] * &parts else { return None };
                wholes[*place] = whole;
            }
            let bits = wholes.iter().map(|whole| u128::from(whole.unsigned_abs())).sum::<u128>().bit_len();
            Some(Weights { wholes, parts: parts.parts().0, bits })
        };
        let columns = (0..objectives).map(weights).collect::<Option<_>>()?;
        nodes.shrink_to_fit();
        Some(PriceList { nodes, columns, most_cards: listing.most_cards, extremes: listing.extremes })
    }

    /// The multiplications that one price takes, roughly.
    pub fn work(&self) -> u64 {
        (self.nodes.len() * self.columns.len()) as u64
    }

    pub fn bytes(&self) -> u64 {
        (size_of_val(&self.nodes[..]) + self.columns.len() * size_of::<Weights>()) as u64 + 8 * self.work()
    }

    /// `None` if some line may ask for more cards than the deck has left.
    pub fn mean(&self, counts: &[i64]) -> Option<Gains> {
        let size: i64 = counts.iter().sum();
        if size < self.most_cards as i64 {
            return None;
        }
        let mean = |weights: &Weights| {
            // No product passes size^most_cards.
            let (top, bottom) = match weights.bits + self.most_cards * size.unsigned_abs().bit_len() {
                ..127 => self.fraction::<i128>(weights, counts, size),
                _ => self.fraction::<IBig>(weights, counts, size),
            };
            Rational::from(RBig::from_parts_signed(top, bottom * &weights.parts))
        };
        Some(self.columns.iter().map(mean).collect())
    }

    fn fraction<N>(&self, weights: &Weights, counts: &[i64], size: i64) -> (IBig, IBig)
    where
        N: Clone + From<i64> + Into<IBig> + Add<Output = N> + Mul<Output = N>,
    {
        // For each number of cards, the product of the last node and the sum over all nodes.
        let mut levels = vec![(N::from(1), N::from(0)); self.most_cards + 1];
        for (node, weight) in self.nodes.iter().zip(&weights.wholes) {
            let cards = node.cards as usize;
            // A factor below zero comes only after a factor of zero.
            let product = levels[cards - 1].0.clone() * N::from(counts[node.face as usize] - i64::from(node.earlier));
            levels[cards] = (product.clone(), levels[cards].1.clone() + product * N::from(*weight));
        }
        let (mut top, mut bottom) = (N::from(0), N::from(1));
        for (left, (_, sum)) in (1..=size).rev().zip(levels.into_iter().skip(1)) {
            (top, bottom) = (top * N::from(left) + sum, bottom * N::from(left));
        }
        (top.into(), bottom.into())
    }
}
