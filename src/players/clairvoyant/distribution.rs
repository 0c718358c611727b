//! The distribution of the best result from a frontier, which is needed wherever independent groups compete.

use std::borrow::Cow;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::fault::{Fault, Result};
use crate::game::{Budget, Component, END, Edge, Net, NodeId};
use crate::limits::Effort;
use crate::number::{Number, Rational, product_cost};
use crate::players::grade::too_large;
use crate::players::solver::denominator_bits;

/// Edges that one thread adds up at a time. Fixed, so that rounding does not depend on the number of threads.
const EDGES_IN_CHUNK: usize = 64;

/// Results in ascending order, each with the probability of that result or less.
#[derive(Clone, Debug)]
pub struct Distribution<N>(Vec<(Rational, N)>);

impl<N: Number> Distribution<N> {
    /// Walks through the results of both, the other's raised by `offset`, with each one's probability so far.
    #[inline]
    fn merge(&self, other: &Self, offset: &Rational, mut visit: impl FnMut(Rational, Option<&N>, Option<&N>)) {
        let (mut own, mut others) =
            (self.0.iter().peekable(), other.0.iter().map(|(result, p)| (result + offset, p)).peekable());
        let (mut a, mut b) = (None, None);
        loop {
            let result = match (own.peek(), others.peek()) {
                (Some((x, _)), Some((y, _))) => x.min(y).clone(),
                (Some((result, _)), None) | (None, Some((result, _))) => result.clone(),
                (None, None) => return,
            };
            a = own.next_if(|(x, _)| *x == result).map(|(_, p)| p).or(a);
            b = others.next_if(|(y, _)| *y == result).map(|(_, p)| p).or(b);
            visit(result, a, b);
        }
    }

    /// The better of two independent results.
    fn or_better(&self, other: &Self, offset: &Rational) -> Self {
        let mut points = Vec::with_capacity(self.0.len().max(other.0.len()));
        self.merge(other, offset, |result, a, b| points.extend(a.zip(b).map(|(a, b)| (result, a.times(b)))));
        Distribution(points)
    }

    /// Adds `weight` times another distribution.
    fn mixed(&self, other: &Self, offset: &Rational, weight: &N) -> Self {
        let mut points = Vec::with_capacity(self.0.len().max(other.0.len()));
        self.merge(other, offset, |result, a, b| {
            let b = b.map_or_else(N::zero, |b| b.times(weight));
            points.push((result, if let Some(a) = a { a.plus(&b) } else { b }));
        });
        Distribution(points)
    }

    /// The mean of a payoff that does not fall as the result rises.
    pub fn mean<'a>(&'a self, payoff: impl Fn(&'a Rational) -> &'a Rational) -> N {
        let shortfall = |pair: &'a [(Rational, N)]| N::of(&(payoff(&pair[1].0) - payoff(&pair[0].0))).times(&pair[0].1);
        let top = self.0.last().map_or_else(N::zero, |(result, _)| N::of(payoff(result)));
        top.minus(&self.0.windows(2).map(shortfall).fold(N::zero(), |sum, term| sum.plus(&term)))
    }
}

pub struct Distributions<'a, N> {
    net: &'a Net,
    /// For the frontiers that are needed. Forks are worked out when asked for, since only one edge leads to each.
    known: FxHashMap<NodeId, Distribution<N>>,
}

impl<'a, N: Number> Distributions<'a, N> {
    /// Works out all that is needed for the distributions of `tops`.
    pub fn below(net: &'a Net, tops: &[NodeId], effort: Effort, budget: &Budget) -> Result<Distributions<'a, N>> {
        let mut needed = vec![false; net.node_count()];
        let mut open = tops.to_vec();
        while let Some(node) = open.pop() {
            if !std::mem::replace(&mut needed[node as usize], true) {
                open.extend(net.edges(node).iter().map(|edge| edge.to).filter(|to| !needed[*to as usize]));
            }
        }
        let is_needed = |node: &NodeId| needed[*node as usize];
        if net
            .order()
            .components()
            .iter()
            .any(|part| matches!(part, Component::Loop(nodes) if nodes.iter().any(is_needed)))
        {
            return Err(Fault::limit(
                "the clairvoyant's lines of play part ways inside a loop, so F need not be a fraction",
            ));
        }
        let bits = if N::EXACT { denominator_bits(net, |a, b| a + b) } else { vec![0.0; net.node_count()] };
        let cost = |node: NodeId| {
            net.edges(node).len() as f64 * if N::EXACT { product_cost(bits[node as usize].into()) } else { 5.0 }
        };
        // Twenty results a distribution is a guess that stops hopeless attempts early; the true count follows.
        let guess: f64 = net.ids().filter(is_needed).map(|node| 20.0 * cost(node)).sum();
        if N::EXACT && (guess > effort.work || tops.iter().any(|top| bits[*top as usize] as usize > effort.bits)) {
            return Err(too_large::<N>(effort));
        }
        let frontiers: Vec<NodeId> =
            net.order().nodes.iter().copied().filter(|node| is_needed(node) && !net.is_choice(*node)).collect();
        budget
            .progress
            .begin("adding up the clairvoyant's results", frontiers.iter().map(|node| net.edges(*node).len()).sum());
        let mut all = Distributions { net, known: FxHashMap::default() };
        all.known.insert(END, Distribution(vec![(Rational::ZERO, N::one())]));
        let (mut work, mut bytes) = (0.0, 0);
        for node in frontiers {
            let found = all.mixture(node);
            let longest = found.0.iter().map(|(_, probability)| probability.bits()).max().unwrap_or(0);
            work += found.0.len() as f64 * cost(node);
            bytes += (found.0.len() * (size_of::<(Rational, N)>() + longest / 4)) as u64;
            if work > 2.0 * effort.work || bytes > budget.memory / 2 || longest > effort.bits {
                return Err(too_large::<N>(effort));
            }
            all.known.insert(node, found);
            budget.progress.advance(net.edges(node).len());
        }
        Ok(all)
    }

    pub fn of(&self, node: NodeId) -> Distribution<N> {
        self.at(node).into_owned()
    }

    fn at(&self, node: NodeId) -> Cow<'_, Distribution<N>> {
        let net = self.net;
        let lowest = |edge: &&Edge| &self.known[&edge.to].0[0].0 + net.gain(edge);
        let surest = if net.is_choice(node) { net.edges(node).iter().max_by_key(lowest) } else { None };
        // Starting from the group whose worst result is highest keeps every product short.
        let Some(surest) = surest else { return Cow::Borrowed(&self.known[&node]) };
        let start = self.known[&surest.to].0.iter().map(|(result, p)| (result + net.gain(surest), p.clone()));
        let others = net.edges(node).iter().filter(|edge| !std::ptr::eq(*edge, surest));
        Cow::Owned(
            others.fold(Distribution(start.collect()), |best, edge| {
                best.or_better(&self.known[&edge.to], net.gain(edge))
            }),
        )
    }

    fn mixture(&self, node: NodeId) -> Distribution<N> {
        let net = self.net;
        let add = |sum: Distribution<N>, edge: &Edge| {
            sum.mixed(&self.at(edge.to), net.gain(edge), &N::of(&net.terms(edge).weight))
        };
        let parts =
            net.edges(node).par_chunks(EDGES_IN_CHUNK).map(|edges| edges.iter().fold(Distribution(Vec::new()), add));
        let sum =
            parts.collect::<Vec<_>>().into_iter().reduce(|sum, part| sum.mixed(&part, &Rational::ZERO, &N::one()));
        let total = N::of(net.shape(node).total.as_ref().unwrap_or(&Rational::ONE));
        let mut points: Vec<_> =
            sum.into_iter().flat_map(|sum| sum.0).map(|(result, p)| (result, p.over(&total).at_most_one())).collect();
        if let Some((_, certain)) = points.last_mut() {
            *certain = N::one();
        }
        Distribution(points)
    }
}

/// The mean of each fork that no other fork leads to, and of each frontier below one.
pub fn means_of_forks<N: Number>(net: &Net, effort: Effort, budget: &Budget) -> Result<FxHashMap<NodeId, N>> {
    let forks: Vec<NodeId> = net.ids().filter(|node| net.is_choice(*node)).collect();
    if forks.is_empty() {
        return Ok(FxHashMap::default());
    }
    let all = Distributions::<N>::below(net, &forks, effort, budget)?;
    let above = net.ids().filter(|node| !net.is_choice(*node) && !all.known.contains_key(node));
    let mut wanted: Vec<NodeId> =
        above.flat_map(|node| net.edges(node)).map(|edge| edge.to).filter(|to| net.is_choice(*to)).collect();
    wanted.extend(all.known.keys());
    Ok(wanted.into_par_iter().map(|node| (node, all.at(node).mean(|result| result))).collect())
}
