//! Backward induction over a network: the mean at a draw, the best at a choice.

mod linear;
mod loops;
mod sweeps;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use linear::{Equation, solve_linear};

use super::budget::Budget;
use super::grade::too_large;
use super::network::{END, Edge, Net, NodeId, NodeKind};
use super::order::Component;
use crate::fault::{Fault, Result};
use crate::limits::{ArithmeticLimit, LIMIT_AUTO};
use crate::number::{Interval, Number, Rational};

/// The fewest nodes that are worth handing to another thread.
const NODES_IN_SHARE: usize = 256;
/// With fewer nodes in loops than this, their equations take a moment.
const MANY_LOOP_NODES: usize = 20_000;
/// Exact work on loops is judged once this part of its allowance is spent, and so many loops are solved.
const TRIAL_SHARE: f64 = 0.02;
const TRIAL_LOOPS: usize = 50;

pub struct Problem<'a> {
    pub net: &'a Net,
    /// Which of the edges' gains counts.
    pub column: usize,
    /// What is counted of a gain.
    pub counted: fn(&Rational) -> Rational,
    /// Draws whose results the player may pick, for a bound on what foresight can do.
    pub steered: &'a (dyn Fn(&NodeKind) -> bool + Sync),
    /// For each edge, whether a choice may take it.
    pub allowed: Option<&'a [bool]>,
    /// Whether only the root's value is wanted, so that solved layers can be forgotten.
    pub root_only: bool,
    pub budget: &'a Budget,
    /// Adds the nodes of a loop to a fault.
    pub words: &'a (dyn Fn(Fault, &[NodeId]) -> Fault + Sync),
}

pub struct Solution<N> {
    /// The end's value, and then the others in a ring of `mask + 1` places.
    values: Vec<N>,
    mask: usize,
    /// Nodes from which play cannot be made to end with probability 1. Empty if there is no loop.
    endless: Vec<bool>,
    /// The weight and gain of each kind of edge, and the total of each kind of node.
    edge_kinds: Vec<(N, N)>,
    totals: Vec<Option<N>>,
}

impl<N: Number> Solution<N> {
    #[inline(always)]
    fn place(&self, node: NodeId) -> usize {
        if node == END { 0 } else { 1 + (node as usize & self.mask) }
    }

    #[inline(always)]
    pub fn value(&self, node: NodeId) -> &N {
        &self.values[self.place(node)]
    }

    /// The bytes of exact values, beyond the room that a network sets aside for floating point.
    pub fn extra_bytes(&self) -> u64 {
        self.values.iter().map(|value| (size_of::<N>().saturating_sub(16) + value.bits() / 4) as u64).sum()
    }

    /// Whether the value of every node has been kept.
    pub fn is_whole(&self) -> bool {
        self.mask == usize::MAX
    }

    #[inline]
    fn set(&mut self, node: NodeId, value: Option<N>, limit: ArithmeticLimit) -> Result<()> {
        match value {
            Some(value) if value.bits() > limit.bits => return Err(too_large::<N>(limit)),
            Some(value) => {
                let place = self.place(node);
                self.values[place] = value;
            }
            None => self.endless[node as usize] = true,
        }
        Ok(())
    }

    #[inline]
    pub fn is_endless(&self, node: NodeId) -> bool {
        self.endless.get(node as usize) == Some(&true)
    }

    /// The gain of an edge and the value beyond it; `None` if play may not end there.
    #[inline]
    pub fn worth(&self, edge: &Edge) -> Option<N> {
        (!self.is_endless(edge.to)).then(|| self.edge_kinds[edge.kind as usize].1.plus(self.value(edge.to)))
    }
}

impl<'a> Problem<'a> {
    /// For the root's value by the first gain of each edge, with every option allowed, and with no words for loops.
    pub fn new(net: &'a Net, budget: &'a Budget) -> Problem<'a> {
        Problem {
            net,
            column: 0,
            counted: Rational::clone,
            steered: &|_| false,
            allowed: None,
            root_only: true,
            budget,
            words: &|fault, _| fault,
        }
    }

    pub fn solve<N: Number>(&self, limit: ArithmeticLimit) -> Result<Solution<N>> {
        self.solve_given(limit, &FxHashMap::default())
    }

    /// The values of the nodes in `given` are taken as they are.
    pub fn solve_given<N: Number>(&self, limit: ArithmeticLimit, given: &FxHashMap<NodeId, N>) -> Result<Solution<N>> {
        let net = self.net;
        let order = self.net.order();
        if N::EXACT && !self.is_affordable(limit) {
            return Err(too_large::<N>(limit));
        }
        self.budget.progress.begin("solving", order.nodes.len());
        let ring = self.ring();
        let mut solution = Solution {
            mask: ring.map_or(usize::MAX, |places| places - 1),
            values: rayon::iter::repeat_n(N::zero(), 1 + ring.unwrap_or(net.node_count()))
                .with_min_len(1 << 16)
                .collect(),
            endless: vec![false; if order.has_loops() { net.node_count() } else { 0 }],
            edge_kinds: net
                .edge_kinds
                .iter()
                .map(|kind| (N::of(&kind.weight), N::of(&(self.counted)(&kind.gains[self.column]))))
                .collect(),
            totals: net.node_kinds.iter().map(|kind| self.total(kind).map(N::of)).collect(),
        };
        // Loops in floating point have nothing to fall back on, so they get more time.
        let mut allowance = ArithmeticLimit { work: limit.work * if N::EXACT { 1.0 } else { 5.0 }, ..limit };
        let value = |solution: &Solution<N>, node: NodeId| match given.is_empty() {
            true => self.backup(solution, node),
            false => given.get(&node).cloned().or_else(|| self.backup(solution, node)),
        };
        let mut wave = Vec::new();
        let loop_nodes = order.nodes_in_loops();
        let sweeps_first = !N::EXACT && self.budget.shortcuts.take_if(|| loop_nodes > MANY_LOOP_NODES);
        let (mut loops_done, mut nodes_done) = (0, 0);
        for component in order.components() {
            match component {
                Component::Loop(nodes) if sweeps_first && let Some(bounds) = sweeps::solve(self, nodes, &solution) => {
                    for (node, bounds) in nodes.iter().zip(bounds) {
                        solution.set(*node, N::within(bounds), limit)?;
                    }
                    self.budget.progress.advance(nodes.len());
                }
                Component::Loop(nodes) => {
                    loops::solve(self, nodes, &mut solution, &mut allowance)?;
                    (loops_done, nodes_done) = (loops_done + 1, nodes_done + nodes.len());
                    // Fractions grow from loop to loop, so the first show a hopeless attempt.
                    let spent = 1.0 - allowance.work / limit.work;
                    let is_hopeless = spent > TRIAL_SHARE && spent > 2.0 * nodes_done as f64 / loop_nodes as f64;
                    if N::EXACT && loops_done >= TRIAL_LOOPS && is_hopeless {
                        return Err(too_large::<N>(limit));
                    }
                }
                Component::Wave(nodes) if nodes.len() >= 2 * NODES_IN_SHARE => {
                    for nodes in nodes.chunks(64 * NODES_IN_SHARE) {
                        let found = nodes.par_iter().with_min_len(NODES_IN_SHARE).map(|node| value(&solution, *node));
                        found.collect_into_vec(&mut wave);
                        nodes
                            .iter()
                            .zip(wave.drain(..))
                            .try_for_each(|(node, found)| solution.set(*node, found, limit))?;
                        self.budget.progress.advance(nodes.len());
                    }
                }
                Component::Run(nodes) | Component::Wave(nodes) => {
                    for nodes in nodes.chunks(NODES_IN_SHARE) {
                        nodes.iter().try_for_each(|node| solution.set(*node, value(&solution, *node), limit))?;
                        self.budget.progress.advance(nodes.len());
                    }
                }
            }
        }
        Ok(solution)
    }

    /// The sum of the weights, unless the best edge is taken.
    fn total<'s>(&self, kind: &'s NodeKind) -> Option<&'s Rational> {
        kind.total.as_ref().filter(|_| !(self.steered)(kind))
    }

    fn is_choice(&self, node: NodeId) -> bool {
        self.total(self.net.kind(node)).is_none()
    }

    /// Every node's value in floating point, if they are all finite.
    pub fn bounds(self) -> Option<Vec<Interval>> {
        let solution = Problem { root_only: false, ..self }.solve::<Interval>(LIMIT_AUTO).ok()?;
        let unknown = Interval { low: f64::NEG_INFINITY, high: f64::INFINITY };
        let value = |node: NodeId| if solution.is_endless(node) { unknown } else { *solution.value(node) };
        Some((0..self.net.node_count() as NodeId).map(value).collect())
    }

    /// The number of values to keep at a time, if that is far less than all.
    fn ring(&self) -> Option<usize> {
        let places = self.net.order().span.filter(|_| self.root_only)?.next_power_of_two();
        (4 * places < self.net.node_count()).then_some(places)
    }

    /// The edges that may be taken from a node, each with its place among the node's edges.
    #[inline]
    fn open_edges(&self, node: NodeId) -> impl Iterator<Item = (usize, &Edge)> {
        let allowed = self.allowed.map(|allowed| &allowed[self.net.edge_range(node)]);
        self.net.edges(node).iter().enumerate().filter(move |(place, _)| allowed.is_none_or(|allowed| allowed[*place]))
    }

    /// A node's value from those of the nodes that it leads to.
    #[inline]
    fn backup<N: Number>(&self, solution: &Solution<N>, node: NodeId) -> Option<N> {
        let Some(total) = &solution.totals[self.net.kind_index(node)] else {
            return self.open_edges(node).filter_map(|(_, edge)| solution.worth(edge)).reduce(N::larger);
        };
        let mut sum = N::zero();
        for edge in self.net.edges(node) {
            sum = sum.plus(&solution.edge_kinds[edge.kind as usize].0.times(&solution.worth(edge)?));
        }
        Some(sum.over(total))
    }

    /// Foresees the length of the fractions, so that a hopeless attempt is not begun.
    fn is_affordable(&self, limit: ArithmeticLimit) -> bool {
        let mut work = 0.0;
        let mut bytes = 0.0;
        let bits = denominator_bits(self.net, f32::max);
        for node in self.net.ids() {
            let bits = f64::from(bits[node as usize]);
            work += f64::from(self.net.kind(node).edges) * (60.0 + bits / 16.0);
            bytes += 64.0 + bits / 4.0;
        }
        bytes *= self.ring().map_or(1.0, |places| places as f64 / self.net.node_count() as f64);
        let longest = bits.into_iter().fold(0.0, f32::max);
        longest as usize <= limit.bits
            && work <= limit.work
            && bytes <= (self.budget.free() / 2 + 16 * self.net.node_count() as u64) as f64
    }

    /// Words a loop, starting from a node in it and following `next`.
    pub fn show_loop(&self, fault: Fault, start: NodeId, next: impl Fn(NodeId) -> NodeId) -> Fault {
        let mut path = indexmap::IndexSet::new();
        let mut node = start;
        while node != END && path.insert(node) {
            node = next(node);
        }
        let nodes: Vec<NodeId> = path.iter().skip(path.get_index_of(&node).unwrap_or(0)).copied().collect();
        (self.words)(fault, &nodes)
    }

    /// The fault for a network in which play need not end, showing a loop without a way out.
    pub fn endless(&self, fault: Fault, is_endless: impl Fn(NodeId) -> bool) -> Fault {
        let trap = self.net.order().nodes.iter().copied().find(|node| is_endless(*node)).unwrap_or(END);
        self.show_loop(fault, trap, |node| self.net.edges(node)[0].to)
    }
}

/// The likely length of each node's denominator, when a choice's is made from its options' by `at_choice`.
pub fn denominator_bits(net: &Net, at_choice: fn(f32, f32) -> f32) -> Vec<f32> {
    let length =
        |total: &Rational| if total.bits() > 900 { total.bits() as f64 } else { total.to_f64().log2().max(0.0) };
    let own: Vec<f32> = net.node_kinds.iter().map(|kind| kind.total.as_ref().map_or(0.0, length) as f32).collect();
    let mut bits = vec![0.0; net.node_count()];
    for &node in &net.order().nodes {
        let combine = if net.is_choice(node) { at_choice } else { f32::max };
        bits[node as usize] =
            own[net.kind_index(node)] + net.edges(node).iter().map(|edge| bits[edge.to as usize]).fold(0.0, combine);
    }
    bits
}
