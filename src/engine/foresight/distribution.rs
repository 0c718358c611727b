//! The distribution of the best result from a frontier, which is needed wherever independent groups compete.

use std::borrow::Cow;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::fault::{Fault, Result};
use crate::limits::ArithmeticLimit;
use crate::net::{Budget, Component, END, Edge, Net, NodeId, denominator_bits, too_large};
use crate::number::{Number, Rational, product_cost};

/// Edges that one thread adds up at a time. Fixed, so that rounding does not depend on the number of threads.
const EDGES_IN_CHUNK: usize = 64;

/// Results in ascending order, each with the probability of that result or less.
#[derive(Clone, Debug)]
pub struct Distribution<N>(Vec<(Rational, N)>);

impl<N: Number> Distribution<N> {
    /// The lowest result, if the results are whole numbers without a gap.
    fn start_of_row(&self) -> Option<i64> {
        let (Rational::Whole(first), Rational::Whole(last)) = (&self.0.first()?.0, &self.0.last()?.0) else {
            return None;
        };
        let in_a_row = last.checked_sub(*first)? == self.0.len() as i64 - 1 && first.unsigned_abs() < 1 << 60;
        (in_a_row && self.0.iter().all(|(result, _)| matches!(result, Rational::Whole(_)))).then_some(*first)
    }

    /// Makes room for the other's results, raised by `offset`, and then updates the probability of each result
    /// with the other's probability of that result or less. With `from_lowest`, results below ours are left out.
    #[inline]
    fn combine(&mut self, other: &Self, offset: &Rational, from_lowest: bool, update: impl Fn(&mut N, &N)) {
        if let (Some(own), Some(start), Rational::Whole(offset @ -1_000_000_000..=1_000_000_000)) =
            (self.start_of_row(), other.start_of_row(), offset)
            && let Ok(skipped) = usize::try_from(if from_lowest { own - start - offset } else { start + offset - own })
            && (from_lowest || skipped + other.0.len() <= self.0.len())
            && other.0.len() <= self.0.len() + skipped
        {
            // The usual case: all the other's results are ours already.
            let (own, others) = if from_lowest {
                (&mut self.0[..], other.0.get(skipped..).unwrap_or(&[]))
            } else {
                (&mut self.0[skipped..], &other.0[..])
            };
            let beyond = std::iter::repeat_n(&other.0[other.0.len() - 1], if from_lowest { 0 } else { own.len() });
            own.iter_mut().zip(others.iter().chain(beyond)).for_each(|((_, own), (_, other))| update(own, other));
            return;
        }
        let mut own = std::mem::take(&mut self.0).into_iter().peekable();
        let mut others = other.0.iter().map(|(result, p)| (result + offset, p)).peekable();
        let mut a = (!from_lowest).then(N::zero);
        let mut b = None;
        while let Some(result) =
            own.peek().map(|it| &it.0).into_iter().chain(others.peek().map(|it| &it.0)).min().cloned()
        {
            a = own.next_if(|(x, _)| *x == result).map(|(_, p)| p).or(a);
            b = others.next_if(|(y, _)| *y == result).map(|(_, p)| p).or(b);
            if let Some(mut probability) = a.clone() {
                b.into_iter().for_each(|b| update(&mut probability, b));
                self.0.push((result, probability));
            }
        }
    }

    /// The better of this result and an independent one whose lowest is no higher.
    fn or_better(mut self, other: &Self, offset: &Rational) -> Self {
        self.combine(other, offset, true, |own, other| *own = own.times(other));
        self
    }

    /// Adds `weight` times another distribution.
    fn mixed(mut self, other: &Self, offset: &Rational, weight: &N) -> Self {
        self.combine(other, offset, false, |own, other| *own = own.plus(&other.times(weight)));
        self
    }

    /// Each result with its own probability.
    pub fn points(&self) -> Vec<(Rational, N)> {
        let below = std::iter::once(N::zero()).chain(self.0.iter().map(|(_, probability)| probability.clone()));
        self.0.iter().zip(below).map(|((result, up_to), below)| (result.clone(), up_to.minus(&below))).collect()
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
    pub fn below(
        net: &'a Net,
        tops: &[NodeId],
        limit: ArithmeticLimit,
        budget: &Budget,
    ) -> Result<Distributions<'a, N>> {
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
        if N::EXACT && (guess > limit.work || tops.iter().any(|top| bits[*top as usize] as usize > limit.bits)) {
            return Err(too_large::<N>(limit));
        }
        let frontiers: Vec<NodeId> =
            net.order().nodes.iter().copied().filter(|node| is_needed(node) && !net.is_choice(*node)).collect();
        budget
            .progress
            .begin("adding up the clairvoyant's results", frontiers.iter().map(|node| net.edges(*node).len()).sum());
        let mut all = Distributions { net, known: FxHashMap::default() };
        all.known.insert(END, Distribution(vec![(Rational::ZERO, N::one())]));
        let mut work = 0.0;
        let mut bytes = 0;
        for node in frontiers {
            let found = all.mixture(node);
            let longest = found.0.iter().map(|(_, probability)| probability.bits()).max().unwrap_or(0);
            work += found.0.len() as f64 * cost(node);
            bytes += (found.0.len() * (size_of::<(Rational, N)>() + longest / 4)) as u64;
            if work > 2.0 * limit.work || bytes > budget.free() / 4 * 3 || longest > limit.bits {
                return Err(too_large::<N>(limit));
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
        // The group whose worst result is highest, and then the one whose best is, settle which results there are.
        let Some(surest) = surest else { return Cow::Borrowed(&self.known[&node]) };
        let start = self.known[&surest.to].0.iter().map(|(result, p)| (result + net.gain(surest), p.clone()));
        let mut others: Vec<_> = net
            .edges(node)
            .iter()
            .filter(|edge| !std::ptr::eq(*edge, surest))
            .map(|edge| (&self.known[&edge.to], net.gain(edge)))
            .collect();
        others.sort_by_cached_key(|(other, offset)| {
            std::cmp::Reverse(other.0.last().map(|(highest, _)| highest + offset))
        });
        Cow::Owned(
            others
                .into_iter()
                .fold(Distribution(start.collect()), |best, (other, offset)| best.or_better(other, offset)),
        )
    }

    fn mixture(&self, node: NodeId) -> Distribution<N> {
        let net = self.net;
        let add = |sum: Distribution<N>, edge: &Edge| {
            sum.mixed(&self.at(edge.to), net.gain(edge), &N::of(&net.edge_kind(edge).weight))
        };
        let parts =
            net.edges(node).par_chunks(EDGES_IN_CHUNK).map(|edges| edges.iter().fold(Distribution(Vec::new()), add));
        let sum =
            parts.collect::<Vec<_>>().into_iter().reduce(|sum, part| sum.mixed(&part, &Rational::ZERO, &N::one()));
        let total = N::of(net.kind(node).total.as_ref().unwrap_or(&Rational::ONE));
        let mut points: Vec<_> =
            sum.into_iter().flat_map(|sum| sum.0).map(|(result, p)| (result, p.over(&total).at_most_one())).collect();
        if let Some((_, certain)) = points.last_mut() {
            *certain = N::one();
        }
        Distribution(points)
    }
}

/// The mean of each fork that no other fork leads to, and of each frontier below one.
pub fn means_of_forks<N: Number>(net: &Net, limit: ArithmeticLimit, budget: &Budget) -> Result<FxHashMap<NodeId, N>> {
    let forks: Vec<NodeId> = net.ids().filter(|node| net.is_choice(*node)).collect();
    if forks.is_empty() {
        return Ok(FxHashMap::default());
    }
    let all = Distributions::<N>::below(net, &forks, limit, budget)?;
    let above = net.ids().filter(|node| !net.is_choice(*node) && !all.known.contains_key(node));
    let mut wanted: Vec<NodeId> =
        above.flat_map(|node| net.edges(node)).map(|edge| edge.to).filter(|to| net.is_choice(*to)).collect();
    wanted.extend(all.known.keys());
    Ok(wanted.into_par_iter().map(|node| (node, all.at(node).mean(|result| result))).collect())
}
