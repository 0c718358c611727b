//! Finds rewards that Storm can solve in its default mode.
//!
//! In floating point Storm assumes that no reward is negative, and silently gives a wrong result if one is. And it
//! takes a maximum to be infinite as soon as some way of playing can go on for ever.

use rustc_hash::FxHashMap;

use crate::net::{Component, Edge, Net, NodeId};
use crate::number::Rational;

/// Positions that may be visited in search of one loop's levels.
const MOST_VISITS: usize = 2_000_000;

/// Gains, turned into rewards that are never negative.
///
/// Every position has a level, and the end has level 0. An edge's reward is `factor` times its gain, plus the level of
/// the position after it, less the level of the one before. Over a whole game all levels but the first cancel out, so
/// the result is the same whatever the levels are. They are not taken from any solution.
pub struct Shift {
    /// 1, or -1 if the rewards are to be minimized.
    pub factor: Rational,
    levels: Vec<Rational>,
}

impl Shift {
    /// Tries the minimum first, because that is right for endless play too.
    pub fn find(net: &Net) -> Option<Shift> {
        let minimum = Shift::settle(net, -&Rational::ONE);
        if minimum.is_some() || can_go_on_for_ever(net) { minimum } else { Shift::settle(net, Rational::ONE) }
    }

    pub fn level(&self, node: NodeId) -> &Rational {
        &self.levels[node as usize]
    }

    pub fn reward(&self, net: &Net, from: NodeId, edge: &Edge) -> Rational {
        &(&(&self.factor * net.gain(edge)) + self.level(edge.to)) - self.level(from)
    }

    /// Lowers levels until no reward is negative. That fails if a round trip has a negative sum.
    fn settle(net: &Net, factor: Rational) -> Option<Shift> {
        let mut shift = Shift { factor, levels: vec![Rational::ZERO; net.node_count()] };
        for component in net.order().components() {
            match component {
                Component::Run(nodes) | Component::Wave(nodes) => _ = shift.lower(net, nodes),
                Component::Loop(nodes) => {
                    let rounds = nodes.len().min(MOST_VISITS / nodes.len()) + 2;
                    if (0..rounds).all(|_| shift.lower(net, nodes)) {
                        return None;
                    }
                }
            }
        }
        Some(shift)
    }

    /// Whether any level changed.
    fn lower(&mut self, net: &Net, nodes: &[NodeId]) -> bool {
        let mut changed = false;
        for &node in nodes {
            let least = net.edges(node).iter().map(|edge| self.reward(net, node, edge)).min();
            if let Some(least) = least.filter(Rational::is_negative) {
                self.levels[node as usize] = self.level(node) + &least;
                changed = true;
            }
        }
        changed
    }
}

/// Whether some way of playing stays in a loop for certain.
pub fn can_go_on_for_ever(net: &Net) -> bool {
    net.order().components().iter().any(|component| matches!(component, Component::Loop(nodes) if can_stay(net, nodes)))
}

/// Strikes off the draws that may lead out of the loop and the choices that must, and sees whether anything is left.
fn can_stay(net: &Net, nodes: &[NodeId]) -> bool {
    let mut entries: FxHashMap<NodeId, Vec<NodeId>> = FxHashMap::default();
    // For each position that is left, how many more of its edges must lead out before it is struck off.
    let mut spare = FxHashMap::default();
    for &node in nodes {
        let edges = net.edges(node);
        spare.insert(node, if net.is_choice(node) { edges.len() } else { 1 });
        for edge in edges {
            entries.entry(edge.to).or_default().push(node);
        }
    }
    let mut outside: Vec<NodeId> = entries.keys().copied().filter(|node| !spare.contains_key(node)).collect();
    while let Some(target) = outside.pop() {
        for node in entries.remove(&target).unwrap_or_default() {
            let Some(count) = spare.get_mut(&node) else { continue };
            *count -= 1;
            if *count == 0 {
                spare.remove(&node);
                outside.push(node);
            }
        }
    }
    !spare.is_empty()
}
