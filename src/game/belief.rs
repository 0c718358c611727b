//! What a player believes when something is hidden from him: the positions he may be in, with their chances.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::graph::{Graph, Hop};
use super::key::{Reading, Writing};
use super::net::{END, Gains, NodeId};
use crate::formula::Value;
use crate::number::Rational;

pub type Member = (NodeId, Rational);

/// Positions in ascending order, with probabilities that sum to 1. Empty once play has ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Belief(pub Vec<Member>);

impl Belief {
    pub fn certain(node: NodeId) -> Belief {
        Belief(vec![(node, Rational::ONE)])
    }

    pub fn write(&self) -> Vec<u8> {
        let mut key = Vec::new();
        for (node, share) in &self.0 {
            key.put_index((*node).into());
            key.put_number(share);
        }
        key
    }

    pub fn read(key: &[u8]) -> Belief {
        let mut key = Reading(key);
        Belief(std::iter::from_fn(|| (!key.is_done()).then(|| (key.index() as NodeId, key.number()))).collect())
    }

    /// Adds up the weights of equal positions, and scales them to sum to 1.
    pub fn weighted(members: impl IntoIterator<Item = Member>) -> Belief {
        let mut merged: BTreeMap<NodeId, Rational> = BTreeMap::new();
        for (node, weight) in members {
            merged.entry(node).and_modify(|sum| *sum = &*sum + &weight).or_insert(weight);
        }
        let total: Rational = merged.values().sum();
        Belief(merged.into_iter().map(|(node, weight)| (node, &weight / &total)).collect())
    }

    /// Every way on that chance can take, with its probability.
    pub fn chance_moves(&self, graph: &Graph) -> Vec<(Rational, Hop)> {
        let net = graph.net();
        let moves = self.0.iter().flat_map(|(node, share)| {
            let unit = share / net.shape(*node).total.as_ref().unwrap_or(&Rational::ONE);
            net.edges(*node).iter().map(move |edge| (&unit * &net.terms(edge).weight, graph.hop(edge)))
        });
        moves.collect()
    }

    /// Where an option leads from each position.
    pub fn option_moves(&self, graph: &Graph, option: usize) -> Vec<(Rational, Hop)> {
        self.0.iter().map(|(node, share)| (share.clone(), graph.hop(&graph.net().edges(*node)[option]))).collect()
    }
}

/// The moves that look alike to the player.
#[derive(Debug)]
pub struct Branch {
    /// What he sees on the way, and of the next draw or choice.
    pub sight: Value,
    pub probability: Rational,
    /// The expected gains, given this branch.
    pub gains: Gains,
    pub belief: Belief,
}

/// Sorts moves by what the player sees of them.
pub fn split(graph: &Graph, moves: Vec<(Rational, Hop)>) -> Vec<Branch> {
    let net = graph.net();
    let mut groups: IndexMap<Value, Vec<(Rational, Hop)>, FxBuildHasher> = IndexMap::default();
    for (probability, hop) in moves {
        let sight = match net.asking(hop.to) {
            None => Value::Unset,
            Some(_) if !graph.layout.observes => Value::whole(hop.to.into()),
            Some(asking) => asking.sight(hop.seen.clone(), graph.setting.seat),
        };
        groups.entry(sight).or_default().push((probability, hop));
    }
    let branch = |(sight, moves): (Value, Vec<(Rational, Hop)>)| {
        let probability: Rational = moves.iter().map(|(probability, _)| probability).sum();
        let mean = |column: usize| {
            &moves.iter().fold(Rational::ZERO, |sum, (share, hop)| &sum + &(share * &hop.gains[column])) / &probability
        };
        let gains = (0..graph.setting.objectives.len()).map(mean).collect();
        let members = moves.into_iter().filter(|(_, hop)| hop.to != END).map(|(share, hop)| (hop.to, share));
        Branch { sight, probability, gains, belief: Belief::weighted(members) }
    };
    groups.into_iter().map(branch).collect()
}
