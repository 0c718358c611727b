//! The equilibrium of a run, and the proof that it is near enough to a true one.

use std::sync::Arc;

use super::load::Analysis;
use crate::engine::{Optimal, View, equilibrium};
use crate::fault::{Fault, Result};
use crate::net::{Arithmetic, Calculation};
use crate::number::{Figure, Rational};
use crate::rules::{Opponent, Plan, Setting};

/// The gap may be this small a part of LE + RE. What it adds to O then leaves the printed digits of S alone.
const PARTS: u32 = 1_000_000;

pub struct Equilibrium {
    pub plan: Arc<Plan>,
    /// What the exact best replies in the two seats gain together. Zero for a true equilibrium.
    pub gap: Figure,
    is_stored: bool,
}

impl Equilibrium {
    pub fn find(analysis: &Analysis) -> Result<Equilibrium> {
        let game = &analysis.game;
        let plan = match &analysis.stored_plan {
            Some(plan) => Arc::new(plan.clone()),
            None => Arc::new(equilibrium(game, &analysis.calculation)?),
        };
        let calculation = Calculation { arithmetic: Arithmetic::Exact, ..analysis.calculation.clone() };
        let best_reply = |seat: usize| {
            let setting = Setting::new(seat, Some(Opponent::Plan(plan.clone())), vec![game.plain_score()]);
            let view = Arc::new(View::explore(game, setting, &calculation.budget)?);
            Optimal::solve(view, 0, 0, &calculation)?.value()
        };
        let gap = best_reply(0)?.plus(&best_reply(1)?);
        Ok(Equilibrium { plan, gap, is_stored: analysis.stored_plan.is_some() })
    }

    pub fn is_perfect(&self) -> bool {
        self.gap.most.is_zero()
    }

    /// Refuses a gap that matters beside `effects`, which is LE + RE for the plain score.
    pub fn must_leave_skill_alone(&self, effects: &Figure) -> Result<()> {
        if self.gap.most <= &effects.least * &Rational::ratio(1, PARTS) || self.is_perfect() {
            return Ok(());
        }
        let cause = format!(
            "the opponent is no equilibrium: best replies in the two seats gain {:.1e} together, which could change S",
            self.gap.value()
        );
        let fault = if self.is_stored { Fault::input(cause) } else { Fault::limit(cause) };
        Err(fault
            .note(format!("the limit is a millionth of LE + RE, which is {:.1e}", effects.value()))
            .cure("use a declared strategy as the opponent"))
    }
}
