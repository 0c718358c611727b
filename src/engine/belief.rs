//! What a player believes when something is hidden from him: the positions he may be in, with their chances.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::stored::{Graph, Transition};
use crate::formula::{Reading, Value, Writing};
use crate::net::{END, NodeId};
use crate::number::Rational;
use crate::rules::Gains;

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
    pub fn chance_moves(&self, graph: &Graph) -> Vec<(Rational, Transition)> {
        let net = graph.net();
        let moves = self.0.iter().flat_map(|(node, share)| {
            let unit = share / net.kind(*node).total.as_ref().unwrap_or(&Rational::ONE);
            net.edges(*node).iter().map(move |edge| (&unit * &net.edge_kind(edge).weight, graph.transition(edge)))
        });
        moves.collect()
    }

    /// Where an option leads from each position.
    pub fn option_moves(&self, graph: &Graph, option: usize) -> Vec<(Rational, Transition)> {
        self.0
            .iter()
            .map(|(node, share)| (share.clone(), graph.transition(&graph.net().edges(*node)[option])))
            .collect()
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
pub fn split(graph: &Graph, moves: Vec<(Rational, Transition)>) -> Vec<Branch> {
    let net = graph.net();
    let mut groups: IndexMap<Value, Vec<(Rational, Transition)>, FxBuildHasher> = IndexMap::default();
    for (probability, transition) in moves {
        let sight = match net.turn(transition.to) {
            None => Value::Unset,
            Some(_) if !graph.layout.observes => Value::whole(transition.to.into()),
            Some(turn) => turn.sight(transition.seen.clone(), graph.setting.seat),
        };
        groups.entry(sight).or_default().push((probability, transition));
    }
    let branch = |(sight, moves): (Value, Vec<(Rational, Transition)>)| {
        let probability: Rational = moves.iter().map(|(probability, _)| probability).sum();
        let mean = |column: usize| {
            &moves.iter().fold(Rational::ZERO, |sum, (share, transition)| &sum + &(share * &transition.gains[column]))
                / &probability
        };
        let gains = (0..graph.setting.objectives.len()).map(mean).collect();
        let members = moves
            .into_iter()
            .filter(|(_, transition)| transition.to != END)
            .map(|(share, transition)| (transition.to, share));
        Branch { sight, probability, gains, belief: Belief::weighted(members) }
    };
    groups.into_iter().map(branch).collect()
}
