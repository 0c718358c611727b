//! The sentences about a game for several players: who sits in the other seats, and what an equilibrium is worth.

use super::document::{Text, code, text};
use super::key::Key;
use super::ledger::Ledger;
use crate::analysis::{Analysis, Outcome};
use crate::engine::Solver;
use crate::number::{Figure, Method, Rational};

pub const OPPOSITE_GAINS: &str = "What one player loses, the other wins, and the house takes nothing.";

pub fn opponent(outcome: &Outcome) -> Option<Text> {
    let name = outcome.opponent.as_ref()?;
    let who = match name.as_str() {
        "beginner" => text!["the beginner, ", code(&outcome.beginner)],
        "equilibrium" => text!["an equilibrium strategy"],
        _ => text!["the strategy ", code(name)],
    };
    let foresees = if outcome.foresee_opponent { "also knows" } else { "does not know" };
    let seats = match outcome.players {
        2 => ". Each player takes both seats".into(),
        players => format!(", in all other seats. Each player takes each of the {players} seats in turn"),
    };
    Some(text![
        who,
        format!("{seats}, and the results are averaged. The clairvoyant {foresees} the opponent's random picks.")
    ])
}

/// Its name in JSON.
pub fn solver_key(solver: Solver) -> &'static str {
    match solver {
        Solver::BackwardInduction => "backward_induction",
        Solver::StrategyIteration => "strategy_iteration",
        Solver::LinearProgram => "linear_program",
        Solver::RegretMatching { .. } => "cfr_plus",
        Solver::None => "stored",
    }
}

pub fn equilibrium(ledger: &mut Ledger, outcome: &Outcome) -> Option<Text> {
    let (gap, solver) = outcome.equilibrium_gap.as_ref().zip(outcome.equilibrium_solver)?;
    Some(certificate(ledger, gap, solver, outcome.equilibrium_is_safe))
}

/// The same for a command that has no outcome.
pub fn equilibrium_of(analysis: &Analysis) -> Option<Text> {
    let used = analysis.equilibrium_used()?;
    Some(certificate(&mut Ledger::new(&analysis.roles.threshold), &used.gap, used.solver, used.is_safe))
}

fn certificate(ledger: &mut Ledger, gap: &Figure, solver: Solver, is_safe: bool) -> Text {
    let origin = match solver {
        Solver::BackwardInduction => "backward induction".into(),
        Solver::StrategyIteration => "strategy iteration".into(),
        Solver::LinearProgram => "a linear program".into(),
        Solver::RegretMatching { rounds } => format!("{rounds} rounds of regret minimization (CFR+)"),
        Solver::None => "a saved report".into(),
    };
    let places = (3.0 - gap.high().max(1e-60).log10()) as usize;
    let gain = match gap.method {
        _ if gap.most.is_zero() => text!["exactly ", ledger.decimals(Key::EquilibriumGap, gap, 0)],
        Method::Exact => ledger.decimals(Key::EquilibriumGap, gap, places),
        _ => {
            let scale = Rational::Whole(10).power(places as i64);
            text![
                "at most ",
                ledger.remark(Key::EquilibriumGap, &(&(&gap.most * &scale).ceil() / &scale).decimal(places))
            ]
        }
    };
    let caution = match is_safe {
        true => "A game can have several equilibria, and B and F can depend on which is used.",
        false => {
            "With three or more players, or a sum of gains that is not fixed, as with a rake, an equilibrium is neither \
             unique nor safe: another can give other values of B, O and F, and a player who keeps to this one can get less \
             than its value if others deviate."
        }
    };
    text![
        format!(
            "The search for an equilibrium used {origin}. Its gap, which is what best replies gain in all seats together and is 0 for a perfect equilibrium, is "
        ),
        gain,
        ". ",
        caution
    ]
}
