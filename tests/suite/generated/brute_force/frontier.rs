//! F under `branching`, for one player who foresees everything, where the futures are too many to list.

use std::collections::BTreeMap;

use dashu_ratio::RBig;

use super::total;
use super::tree::{Branch, Node};

/// Each payoff with its probability.
type Distribution = BTreeMap<RBig, RBig>;

pub fn expected_best(root: &Node, payoffs: &[RBig]) -> RBig {
    total(best_of(vec![root], payoffs).into_iter().map(|(payoff, probability)| payoff * probability))
}

/// The best end of lines that have all made the same draws.
fn best_of(mut lines: Vec<&Node>, payoffs: &[RBig]) -> Distribution {
    let (mut independent, mut waiting) = (Vec::new(), BTreeMap::<_, Vec<&[Branch]>>::new());
    while let Some(node) = lines.pop() {
        match node {
            Node::End(end) => independent.push(Distribution::from([(payoffs[*end].clone(), RBig::ONE)])),
            Node::Choice { options, .. } => lines.extend(options),
            Node::Draw { draw, branches, .. } => waiting.entry(draw).or_default().push(branches),
        }
    }
    for group in waiting.into_values() {
        let mut mixture = Distribution::new();
        for (result, branch) in group[0].iter().enumerate() {
            for (payoff, probability) in best_of(group.iter().map(|line| &line[result].node).collect(), payoffs) {
                *mixture.entry(payoff).or_default() += probability * &branch.probability;
            }
        }
        independent.push(mixture);
    }
    independent.into_iter().reduce(higher_of).unwrap()
}

fn higher_of(first: Distribution, second: Distribution) -> Distribution {
    let mut higher = Distribution::new();
    for (one, one_probability) in &first {
        for (other, other_probability) in &second {
            *higher.entry(one.max(other).clone()).or_default() += one_probability * other_probability;
        }
    }
    higher
}
