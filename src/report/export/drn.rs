//! Storm's explicit format: a Markov decision process with one state for each position.

use std::fmt::Write;

use indexmap::IndexMap;

use crate::analysis::Analysis;
use crate::fault::{Fault, Result};
use crate::game::{END, Edge, Graph, ROOT, Setting};
use crate::number::Rational;
use crate::report::document::one_line;

pub fn drn(analysis: &Analysis) -> Result<String> {
    let (game, objective) = (&analysis.game, analysis.roles.objective);
    if game.players > 1 || game.hides_from(0) {
        let reason = if game.players > 1 { "has two players" } else { "has hidden draws" };
        return Err(Fault::input(format!("a .drn file is for one player who sees everything, and this game {reason}"))
            .cure("export it as .efg"));
    }
    let graph = Graph::explore(game, Setting::new(0, None, vec![objective]), &analysis.work.budget)?;
    let (net, sign) = (graph.net(), &game.objectives[objective].sign);
    let (mut states, mut actions) = (format!("state {END} [0, 0] end\n\taction 0 [0, 0]\n\t\t{END} : 1\n"), 1);
    for node in net.ids() {
        _ = writeln!(states, "state {node} [0, 0]{}", if node == ROOT { " init" } else { "" });
        let (edges, total) = (net.edges(node), &net.shape(node).total);
        for (action, edges) in edges.chunks(if total.is_some() { edges.len() } else { 1 }).enumerate() {
            let probability =
                |edge: &Edge| total.as_ref().map_or(Rational::ONE, |total| &net.terms(edge).weight / total);
            let (mut targets, mut gain) = (IndexMap::new(), Rational::ZERO);
            for edge in edges {
                let sum = targets.entry(edge.to).or_insert(Rational::ZERO);
                *sum = &*sum + &probability(edge);
                gain = &gain + &(&probability(edge) * net.gain(edge));
            }
            targets.sort_keys();
            _ = writeln!(states, "\taction {action} [{}, {}]", &gain * sign, -&gain);
            targets.iter().for_each(|(target, probability)| _ = writeln!(states, "\t\t{target} : {probability}"));
            actions += 1;
        }
    }
    let (best, relation) = if sign.is_negative() { ("min", "O") } else { ("max", "-O") };
    Ok(format!(
        "// {}, objective {}\n\
         // O is R{{\"objective\"}}{best}=? [F \"end\"]. If play can go on for ever, use R{{\"cost\"}}min=? [F \"end\"], which is {relation}.\n\
         @type: MDP\n@parameters\n\n@reward_models\nobjective cost\n@nr_states\n{}\n@nr_choices\n{actions}\n@model\n{states}",
        one_line(&analysis.declared.name),
        one_line(&game.objectives[objective].name),
        net.node_count(),
    ))
}
