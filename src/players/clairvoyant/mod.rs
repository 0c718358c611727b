//! The clairvoyant, who knows every foreseen result beforehand and obeys the same rules.

mod distribution;
mod frontier;
mod futures;
mod line;
mod partial;
mod search;
mod seer;
mod spread;
mod worthless;

use std::collections::BTreeSet;

pub use seer::{Foreknowledge, Seer};

use super::grade::{Task, Work, figure_of};
use super::optimal::Optimal;
use super::solver::Problem;
use crate::fault::{Fault, Result};
use crate::file::Foresight;
use crate::formula::{Machine, Value};
use crate::game::{Budget, END, Graph, Net, Question, ROOT, SCORE, Setting};
use crate::limits::Effort;
use crate::number::{Figure, Number, Rational};

/// Final scores that are listed to find out whether an objective rises with the score.
const SCORE_WORK: usize = 20_000_000;

pub fn clairvoyant_value(optimal: &Optimal, foresight: Foresight, work: &Work) -> Result<Figure> {
    let graph = &optimal.view.graph;
    if !graph.net().has_choices() || graph.net().shapes.iter().all(|shape| !seer::is_foreseen(graph.game, shape)) {
        return optimal.value();
    }
    let budget = Budget { memory: work.budget.memory.saturating_sub(optimal.view.size()), ..work.budget.clone() };
    let work = &Work { budget, ..work.clone() };
    let by_frontiers =
        graph.net().shapes.iter().all(|shape| match shape.asking.as_ref().map(|asking| &asking.question) {
            Some(Question::Draw { source, .. }) => graph.game.sources[*source].foreseen,
            _ => shape.total.is_none() || shape.edges == 1,
        });
    // With loops there is no plain way to an exact F, so there the proof is no mere shortcut.
    let tries_proof = graph.game.shortcuts.are_on() || graph.net().order().has_loops();
    if !by_frontiers && tries_proof && worthless::foresight_is_worthless(&optimal.view, foresight) {
        return optimal.value();
    }
    let seer = std::cell::LazyCell::new(|| Seer::new(optimal, foresight, work));
    let complete = match by_frontiers {
        true => {
            through_score(graph, foresight, work).map_or_else(|| through_frontiers(graph, foresight, None, work), Ok)
        }
        false => futures::all(&seer, work),
    };
    work.or_simulated(complete, || futures::sampled(&seer, work))
}

type Payoff = std::collections::BTreeMap<Rational, Rational>;

fn through_frontiers(graph: &Graph, foresight: Foresight, payoff: Option<&Payoff>, work: &Work) -> Result<Figure> {
    let frontiers = frontier::explore_frontiers(graph, foresight, work)?;
    work.run(&Mean { net: &frontiers.net, payoff, budget: &work.budget })
}

/// Where the objective never falls as the score rises, the best line is the one with the best score. Lines then
/// need not carry their scores in their positions, which leaves far fewer frontiers.
fn through_score(graph: &Graph, foresight: Foresight, work: &Work) -> Option<Figure> {
    let (game, index) = (graph.game, graph.setting.objectives[0]);
    let objective = &game.objectives[index];
    if !game.shortcuts.are_on()
        || objective.slope.is_some()
        || !game.reads_only_score(index)
        || graph.net().order().has_loops()
    {
        return None;
    }
    let plain =
        Graph::explore(game, Setting { objectives: vec![game.plain_score()], ..graph.setting.clone() }, &work.budget)
            .ok()?;
    let (mut machine, mut variables) = (Machine::new(&game.program), game.start.clone());
    let worth = |score: Rational| {
        variables[SCORE] = Value::Number(score.clone());
        Some((score, &machine.amount(&objective.formula, &variables).ok()? * &objective.sign))
    };
    let payoff: Payoff = final_scores(plain.net())?.into_iter().map(worth).collect::<Option<_>>()?;
    payoff.values().is_sorted().then(|| through_frontiers(&plain, foresight, Some(&payoff), work).ok())?
}

fn final_scores(net: &Net) -> Option<BTreeSet<Rational>> {
    if net.order().has_loops() {
        return None;
    }
    let mut scores = vec![BTreeSet::new(); net.node_count()];
    scores[ROOT as usize].insert(Rational::ZERO);
    let mut left = SCORE_WORK;
    for &node in net.order().nodes.iter().rev() {
        let own = std::mem::take(&mut scores[node as usize]);
        for edge in net.edges(node) {
            left = left.checked_sub(own.len())?;
            scores[edge.to as usize].extend(own.iter().map(|score| score + net.gain(edge)));
        }
    }
    Some(scores.swap_remove(END as usize))
}

/// The mean of the best result over a network of frontiers, or of its payoff.
struct Mean<'a> {
    net: &'a Net,
    payoff: Option<&'a Payoff>,
    budget: &'a Budget,
}

impl Task for Mean<'_> {
    type Output = Figure;

    fn run<N: Number>(&self, effort: Effort) -> Result<Figure> {
        let Mean { net, budget, .. } = *self;
        if let Some(payoff) = self.payoff {
            let whole = distribution::Distributions::<N>::below(net, &[ROOT], effort, budget)?.of(ROOT);
            return figure_of(&whole.mean(|score| &payoff[score]));
        }
        let means = distribution::means_of_forks::<N>(net, effort, budget)?;
        let problem = Problem::new(net, budget);
        let solution = problem.solve_given(effort, &means)?;
        if solution.is_endless(ROOT) {
            return Err(Fault::limit("the clairvoyant's lines of play need not all end"));
        }
        figure_of(solution.value(ROOT))
    }
}
