//! A minimax strategy for both seats, from the sequence-form linear program.
//!
//! The program is solved in floating point. Its answer is turned into fractions, and the caller certifies those
//! with exact best replies, so nothing rests on the solver being right.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::stored::Graph;
use crate::fault::{Fault, Result};
use crate::net::{Calculation, ROOT};
use crate::number::Rational;
use crate::rules::{Game, History, Opponent, Plan, Question, Setting};

/// The most sequences of own picks that one player may have.
const SEQUENCES: usize = 10_000;
/// Positions of the game once it is written out as a tree.
const TREE_BYTES: u64 = 1 << 30;
/// Less than this is taken for the solver's rounding error.
const TOLERANCE: f64 = 1e-11;

/// One player's sequences of own picks. Sequence 0 is the empty one.
#[derive(Default)]
struct Sequences {
    /// For each situation that he can tell apart: the sequence leading to it, and the sequences of its options.
    situations: IndexMap<History, (usize, std::ops::Range<usize>)>,
}

impl Sequences {
    fn count(&self) -> usize {
        self.situations.last().map_or(1, |(_, (_, options))| options.end)
    }
}

const CURE: &str = "use a declared strategy as the opponent, or make the game smaller";

fn too_large() -> Fault {
    Fault::limit(format!(
        "this game has too many histories for an equilibrium; the limit is {SEQUENCES} for each player"
    ))
    .cure(CURE)
}

/// The game with both players' choices left open, and with all that each has seen.
fn tree<'g>(game: &'g Game, calculation: &Calculation) -> Result<Graph<'g>> {
    let setting = Setting::new(0, Some(Opponent::Open), vec![game.plain_score()]);
    let positions = Graph::explore(game, setting.clone(), &calculation.budget)?;
    if positions.net().order().has_loops() {
        return Err(Fault::limit("an equilibrium is only computed for games whose positions never repeat").cure(CURE));
    }
    let budget = crate::net::Budget { memory: calculation.budget.memory.min(TREE_BYTES), ..calculation.budget.clone() };
    if positions.net().paths() > 1e9 {
        return Err(too_large());
    }
    Graph::explore(game, Setting { histories: true, ..setting }, &budget).map_err(|_| too_large())
}

/// Every history at which either player may have to choose.
pub fn histories(game: &Game, calculation: &Calculation) -> Result<Vec<History>> {
    let (sequences, _) = sequence_form(&tree(game, calculation)?);
    Ok(sequences.into_iter().flat_map(|own| own.situations.into_keys()).collect())
}

pub fn equilibrium(game: &Game, calculation: &Calculation) -> Result<Plan> {
    let (sequences, payoffs) = sequence_form(&tree(game, calculation)?);
    if sequences.iter().any(|own| own.count() > SEQUENCES) {
        return Err(too_large());
    }
    calculation.budget.progress.begin("finding an equilibrium", 0);
    let (first, second) = rayon::join(|| maximin(0, &sequences, &payoffs), || maximin(1, &sequences, &payoffs));
    Ok(behaviour(&sequences[0], &first?).into_iter().chain(behaviour(&sequences[1], &second?)).collect())
}

/// Each player's sequences, and for each pair of them player 1's gain times the chance of getting there.
fn sequence_form(tree: &Graph) -> ([Sequences; 2], BTreeMap<[usize; 2], f64>) {
    let net = tree.net();
    let (mut sequences, mut payoffs): ([Sequences; 2], BTreeMap<_, f64>) = Default::default();
    let mut arrivals = vec![([0, 0], 0.0); net.node_count()];
    arrivals[ROOT as usize].1 = 1.0;
    for &node in net.order().nodes.iter().rev() {
        let ((before, reach), kind) = (arrivals[node as usize], net.kind(node));
        let chooser = kind.turn.as_ref().and_then(|turn| {
            let Question::Choice { player, .. } = turn.question else { return None };
            let (own, first) = (&mut sequences[player], before[player]);
            let options = own.count()..own.count() + kind.edges as usize;
            Some((player, own.situations.entry(History::of(turn)).or_insert((first, options)).1.start))
        });
        for (option, edge) in net.edges(node).iter().enumerate() {
            let mut after = before;
            if let Some((player, first)) = chooser {
                after[player] = first + option;
            }
            let reach = reach * kind.total.as_ref().map_or(1.0, |total| (&net.edge_kind(edge).weight / total).to_f64());
            *payoffs.entry(after).or_default() += reach * net.gain(edge).to_f64();
            arrivals[edge.to as usize] = (after, arrivals[edge.to as usize].1 + reach);
        }
    }
    payoffs.retain(|_, payoff| *payoff != 0.0);
    (sequences, payoffs)
}

/// How often `player` plays each of his sequences, so as to be sure of the most.
fn maximin(player: usize, sequences: &[Sequences; 2], payoffs: &BTreeMap<[usize; 2], f64>) -> Result<Vec<f64>> {
    let (own, other) = (&sequences[player], &sequences[1 - player]);
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let plan: Vec<_> =
        (0..own.count()).map(|sequence| problem.add_var(0.0, (if sequence == 0 { 1.0 } else { 0.0 }, 1.0))).collect();
    for (before, options) in own.situations.values() {
        let flow: Vec<_> = options.clone().map(|option| (plan[option], 1.0)).chain([(plan[*before], -1.0)]).collect();
        problem.add_constraint(flow, ComparisonOp::Eq, 0.0);
    }
    // The value at each of the other's situations is at most what any of his options there leaves.
    let largest = payoffs.values().fold(f64::MIN_POSITIVE, |largest, payoff| largest.max(payoff.abs()));
    let bound = 1.0 + payoffs.values().map(|payoff| payoff.abs() / largest).sum::<f64>();
    let mut rows = vec![Vec::new(); other.count()];
    rows[0].push((problem.add_var(1.0, (-bound, bound)), 1.0));
    for (before, options) in other.situations.values() {
        let value = problem.add_var(0.0, (-bound, bound));
        rows[*before].push((value, -1.0));
        options.clone().for_each(|option| rows[option].push((value, 1.0)));
    }
    for (pair, payoff) in payoffs {
        rows[pair[1 - player]].push((plan[pair[player]], if player == 0 { -payoff } else { *payoff } / largest));
    }
    rows.into_iter().for_each(|row| _ = problem.add_constraint(row, ComparisonOp::Le, 0.0));
    let solution = problem.solve().ok().and_then(|outcome| outcome.into_solution().ok()).ok_or_else(|| {
        Fault::limit("the linear program for the equilibrium could not be solved")
            .cure("use a declared strategy as the opponent")
    })?;
    Ok(plan.into_iter().map(|sequence| solution.var_value(sequence)).collect())
}

/// The probability of each option, in fractions, in every situation that his own picks can lead to.
fn behaviour(sequences: &Sequences, frequencies: &[f64]) -> Plan {
    let mut played = vec![false; sequences.count()];
    played[0] = true;
    let mut plan = Plan::new();
    for (history, (before, options)) in &sequences.situations {
        if !played[*before] {
            continue;
        }
        let weights: Vec<f64> =
            frequencies[options.clone()].iter().map(|it| if *it > TOLERANCE { *it } else { 0.0 }).collect();
        let total: f64 = weights.iter().sum();
        let mut shares: Vec<Rational> = weights.iter().map(|weight| fraction(weight / total)).collect();
        let largest = (0..shares.len()).max_by_key(|option| &shares[*option]).unwrap_or(0);
        shares[largest] = &(&shares[largest] + &Rational::ONE) - &shares.iter().sum();
        options.clone().zip(&shares).for_each(|(option, share)| played[option] = !share.is_zero());
        plan.insert(history.clone(), shares);
    }
    plan
}

/// A short fraction near a probability is most likely the true one. Failing that, little is rounded away.
fn fraction(probability: f64) -> Rational {
    let within = |reach: f64| {
        let [low, high] = [-reach, reach].map(|shift| Rational::of_float(probability + shift));
        Some(Rational::simplest_between(&low?, &high?))
    };
    within(TOLERANCE).filter(|short| short.bits() <= 14).or_else(|| within(1e-15)).unwrap_or(Rational::ZERO)
}
