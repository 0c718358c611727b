//! Storm's explicit format: a Markov decision process with one state for each position.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::rewards::{Shift, can_go_on_for_ever};
use crate::analysis::Analysis;
use crate::engine::Graph;
use crate::fault::{Fault, Result};
use crate::file::one_line;
use crate::net::{END, Edge, Net, NodeId, ROOT};
use crate::number::Rational;
use crate::rules::Setting;

/// What Storm is to be asked, so that its result gives O.
enum Query {
    /// The objective as it is, which is right in every mode.
    Objective,
    /// Right in every mode, once the shift is undone.
    Shifted(Shift),
    /// Right in exact arithmetic only.
    Cost,
}

pub fn drn(analysis: &Analysis) -> Result<String> {
    let game = &analysis.game;
    let objective = analysis.roles.objective;
    if game.players > 1 || game.hides_from(0) {
        let reason = if game.players > 1 { "has several players" } else { "has hidden draws" };
        return Err(Fault::input(format!("a .drn file is for one player who sees everything, and this game {reason}"))
            .cure("export it as .efg"));
    }
    let graph = Graph::explore(game, Setting::new(0, None, vec![objective]), &analysis.calculation.budget)?;
    let sign = &game.objectives[objective].sign;
    let query = Query::choose(graph.net(), sign);
    Ok(format!(
        "// {}, objective {}\n{}{}",
        one_line(&analysis.declared.name),
        one_line(&game.objectives[objective].name),
        query.advice(sign),
        model(graph.net(), sign, &query),
    ))
}

impl Query {
    fn choose(net: &Net, sign: &Rational) -> Query {
        let has_negative = net.edge_kinds.iter().any(|edge_kinds| (&edge_kinds.gains[0] * sign).is_negative());
        if !has_negative && (sign.is_negative() || !can_go_on_for_ever(net)) {
            return Query::Objective;
        }
        Shift::find(net).map_or(Query::Cost, Query::Shifted)
    }

    fn advice(&self, sign: &Rational) -> String {
        // The result is O's gain times `factor`, less `level`.
        let (rewards, factor, level) = match self {
            Query::Objective => ("objective", sign.clone(), Rational::ZERO),
            Query::Shifted(shift) => ("shifted", shift.factor.clone(), shift.level(ROOT).clone()),
            Query::Cost => ("cost", -&Rational::ONE, Rational::ZERO),
        };
        let best = if factor.is_negative() { "min" } else { "max" };
        let scale = &factor * sign;
        let offset = &scale * &level;
        let formula = match (offset.is_zero(), scale.is_negative()) {
            (true, false) => "result".into(),
            (false, false) => format!("{offset} + result"),
            (_, true) => format!("{offset} - result"),
        };
        let mode = match self {
            Query::Cost => "exact only (storm --exact). Rewards can be negative, which floating point gets wrong.",
            _ => "any. Floating point gives a rounded result, and storm --exact a fraction.",
        };
        let remark = match self {
            Query::Shifted(_) => "// \"shifted\" is never negative. Floating point gets negative rewards wrong.\n",
            _ => "",
        };
        format!(
            "// Property: R{{\"{rewards}\"}}{best}=? [F \"end\"]\n// O = {formula}\n// Arithmetic: {mode}\n{remark}"
        )
    }
}

fn model(net: &Net, sign: &Rational, query: &Query) -> String {
    let names = match query {
        Query::Shifted(_) => &["objective", "cost", "shifted"][..],
        _ => &["objective", "cost"],
    };
    let zeros = vec!["0"; names.len()].join(", ");
    // Storm refuses rewards that are all 0. Those get a 1 after the end, where it counts for nothing.
    let mut after_end = vec!["1"; names.len()];
    let mut states = String::new();
    let mut actions = 1;
    for node in net.ids() {
        _ = writeln!(states, "state {node} [{zeros}]{}", if node == ROOT { " init" } else { "" });
        let edges = net.edges(node);
        let edges_per_action = if net.is_choice(node) { 1 } else { edges.len() };
        for (number, edges) in edges.chunks(edges_per_action).enumerate() {
            let gain = mean(net, node, edges, |edge| net.gain(edge).clone());
            let mut rewards = vec![&gain * sign, -&gain];
            if let Query::Shifted(shift) = query {
                rewards.push(mean(net, node, edges, |edge| shift.reward(net, node, edge)));
            }
            for (reward, last) in rewards.iter().zip(&mut after_end) {
                if !reward.is_zero() {
                    *last = "0";
                }
            }
            let rewards: Vec<String> = rewards.iter().map(Rational::to_string).collect();
            _ = writeln!(states, "\taction {number} [{}]", rewards.join(", "));
            for (target, probability) in targets(net, node, edges) {
                _ = writeln!(states, "\t\t{target} : {probability}");
            }
            actions += 1;
        }
    }
    format!(
        "@type: MDP\n@parameters\n\n@reward_models\n{}\n@nr_states\n{}\n@nr_choices\n{actions}\n@model\n\
         state {END} [{zeros}] end\n\taction 0 [{}]\n\t\t{END} : 1\n{states}",
        names.join(" "),
        net.node_count(),
        after_end.join(", "),
    )
}

fn probability(net: &Net, node: NodeId, edge: &Edge) -> Rational {
    net.kind(node).total.as_ref().map_or(Rational::ONE, |total| &net.edge_kind(edge).weight / total)
}

/// The expected reward of one option or one draw.
fn mean(net: &Net, node: NodeId, edges: &[Edge], reward: impl Fn(&Edge) -> Rational) -> Rational {
    edges.iter().fold(Rational::ZERO, |sum, edge| &sum + &(&probability(net, node, edge) * &reward(edge)))
}

fn targets(net: &Net, node: NodeId, edges: &[Edge]) -> BTreeMap<NodeId, Rational> {
    let mut targets = BTreeMap::new();
    for edge in edges {
        let sum = targets.entry(edge.to).or_insert(Rational::ZERO);
        *sum = &*sum + &probability(net, node, edge);
    }
    targets
}
