//! Where the skill is: how often each decision comes up, and what a wrong pick there costs.

use rustc_hash::FxHashMap;

use super::chain::Play;
use super::solved::Optimal;
use crate::fault::{Fault, Result};
use crate::limits::ArithmeticLimit;
use crate::net::{Calculation, Component, Edge, Equation, NodeId, ROOT, Task, figure_of, solve_linear, too_large};
use crate::number::{Figure, Number, Rational};

/// A choice that a strategy meets.
pub struct Decision {
    /// In the view of the strategy's play.
    pub node: NodeId,
    /// The expected number of times a game.
    pub visits: Figure,
    /// Each picked option with its probability.
    picks: Vec<(usize, Rational)>,
}

pub struct Mistake {
    /// In the view of the strategy's play.
    pub node: NodeId,
    pub picked: usize,
    pub best: usize,
    /// The expected number of times a game.
    pub frequency: Figure,
    /// What it costs each time, if play is optimal afterwards.
    pub loss: Figure,
    /// Frequency times loss. These add up to the learning effect.
    pub cost: Figure,
}

pub fn decisions(play: &Play, calculation: &Calculation) -> Result<Vec<Decision>> {
    play.must_end(calculation)?;
    calculation.run(&Visits { play, room: play.leaves(&calculation.budget).free() })
}

/// All mistakes, the costliest first.
pub fn mistakes(play: &Play, optimal: &Optimal, calculation: &Calculation) -> Result<Vec<Mistake>> {
    let mut mistakes = Vec::new();
    for Decision { node, visits, picks } in decisions(play, calculation)? {
        let own = optimal.view.counterpart(&play.view, node)?;
        let value = optimal.value_at(own)?;
        let best = optimal.pick(own)?;
        for (picked, probability) in picks.into_iter().filter(|(picked, _)| *picked != best) {
            let Some(worth) = optimal.worth(&optimal.view.net().edges(own)[picked]) else { continue };
            let loss = value.minus(&worth);
            let frequency = visits.scaled(&probability);
            if loss.least > Rational::ZERO {
                mistakes.push(Mistake { node, picked, best, cost: frequency.times(&loss), frequency, loss });
            }
        }
    }
    mistakes.sort_by(|a, b| b.cost.estimate.cmp(&a.cost.estimate));
    Ok(mistakes)
}

struct Visits<'a> {
    play: &'a Play<'a>,
    /// The bytes that are left for equations.
    room: u64,
}

impl Task for Visits<'_> {
    type Output = Vec<Decision>;

    fn run<N: Number>(&self, mut limit: ArithmeticLimit) -> Result<Vec<Decision>> {
        let play = self.play;
        let net = &play.chain.net;
        let probability = |node: NodeId, edge: &Edge| {
            N::of(&net.edge_kind(edge).weight).over(&N::of(net.kind(node).total.as_ref().unwrap_or(&Rational::ONE)))
        };
        let mut visits = vec![N::zero(); net.node_count()];
        visits[ROOT as usize] = N::one();
        for component in net.order().components().into_iter().rev() {
            let mut places = FxHashMap::default();
            let (Component::Run(nodes) | Component::Wave(nodes) | Component::Loop(nodes)) = component;
            if let Component::Loop(_) = component {
                places.extend(nodes.iter().copied().zip(0..));
                let mut equations: Vec<_> =
                    nodes.iter().map(|node| Equation::new(visits[*node as usize].clone())).collect();
                for (place, &node) in nodes.iter().enumerate() {
                    for edge in net.edges(node).iter().filter(|edge| places.contains_key(&edge.to)) {
                        let target: usize = places[&edge.to];
                        equations[target].add(place, probability(node, edge));
                    }
                }
                nodes
                    .iter()
                    .zip(solve_linear(equations, &mut limit, self.room)?)
                    .for_each(|(node, it)| visits[*node as usize] = it);
            }
            for &node in nodes.iter().rev() {
                let own = visits[node as usize].clone();
                limit.work -= net.edges(node).len() as f64 * (300.0 + own.bits() as f64);
                if N::EXACT && (limit.work < 0.0 || own.bits() > limit.bits) {
                    return Err(too_large::<N>(limit));
                }
                for edge in net.edges(node).iter().filter(|edge| !places.contains_key(&edge.to)) {
                    visits[edge.to as usize] = visits[edge.to as usize].plus(&own.times(&probability(node, edge)));
                }
            }
        }
        let decision = |node: NodeId| {
            let visits = figure_of(&visits[node as usize])?.narrowed_from(&Rational::ZERO);
            let visits = visits.ok_or_else(|| Fault::internal("a choice comes up less often than never"))?;
            Ok(Decision { node: play.view_node(node), visits, picks: play.picks(node) })
        };
        net.ids().filter(|node| play.view.net().is_choice(play.view_node(*node))).map(decision).collect()
    }
}
