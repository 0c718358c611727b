//! A minimax strategy for both seats, from the sequence-form linear program.
//!
//! Sound for two players who share a fixed sum.

use std::collections::BTreeMap;

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::sequences::{SequenceForm, Sequences};
use crate::number::Rational;
use crate::rules::Mixes;

/// The most sequences of own picks that one player may have.
const SEQUENCES: usize = 10_000;
/// Less than this is taken for the solver's rounding error.
const TOLERANCE: f64 = 1e-11;

/// `None` if the program is too large, or the solver fails.
pub fn solve(form: &SequenceForm) -> Option<Mixes> {
    if form.players.iter().any(|own| own.count() > SEQUENCES) {
        return None;
    }
    let payoffs = form.payoffs.iter().filter(|(_, gains)| gains[0] != 0.0);
    let payoffs =
        payoffs.map(|(sequences, gains)| ([sequences[0] as usize, sequences[1] as usize], gains[0])).collect();
    let mixes = |player: usize| Some(form.players[player].mixes(&maximin(player, &form.players, &payoffs)?, fraction));
    let (first, second) = rayon::join(|| mixes(0), || mixes(1));
    Some(first?.into_iter().chain(second?).collect())
}

/// How often `player` plays each of his sequences, so as to be sure of the most.
fn maximin(player: usize, sequences: &[Sequences], payoffs: &BTreeMap<[usize; 2], f64>) -> Option<Vec<f64>> {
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
    let solution = problem.solve().ok()?.into_solution().ok()?;
    let frequencies = plan.into_iter().map(|sequence| solution.var_value(sequence));
    Some(frequencies.map(|frequency| if frequency > TOLERANCE { frequency } else { 0.0 }).collect())
}

/// A short fraction near a probability is most likely the true one. Failing that, little is rounded away.
fn fraction(probability: f64) -> Rational {
    let within = |reach: f64| {
        let [low, high] = [-reach, reach].map(|shift| Rational::of_float(probability + shift));
        Some(Rational::simplest_between(&low?, &high?))
    };
    within(TOLERANCE).filter(|short| short.bits() <= 14).or_else(|| within(1e-15)).unwrap_or(Rational::ZERO)
}
