//! The equilibrium of a run, and the proof that it is near enough to a true one.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::engine::{Optimal, View, equilibrium, histories};
use crate::fault::{Fault, Result};
use crate::net::{Arithmetic, Calculation};
use crate::number::{Figure, Rational};
use crate::rules::{Game, Opponent, Plan, Setting};

/// The gap may be this small a part of LE + RE. What it adds to O then leaves the printed digits of S alone.
const PARTS: u32 = 1_000_000;

/// A plan as a report holds it, with each history in words.
pub type StoredPlan = BTreeMap<String, Vec<Rational>>;

/// Found when it is first needed.
#[derive(Default)]
pub struct LazyEquilibrium {
    stored: Option<StoredPlan>,
    found: OnceLock<Result<Equilibrium>>,
}

impl LazyEquilibrium {
    pub fn stored(plan: StoredPlan) -> LazyEquilibrium {
        LazyEquilibrium { stored: Some(plan), found: OnceLock::new() }
    }

    pub fn get(&self, game: &Game, calculation: &Calculation) -> Result<&Equilibrium> {
        let found = self.found.get_or_init(|| Equilibrium::find(game, self.stored.as_ref(), calculation));
        found.as_ref().map_err(Fault::clone)
    }

    pub fn used(&self) -> Option<&Equilibrium> {
        self.found.get()?.as_ref().ok()
    }
}

/// Words are not parsed: each history of the game is put into words and looked up.
fn restored(stored: &StoredPlan, game: &Game, calculation: &Calculation) -> Result<Plan> {
    let mut plan = Plan::new();
    for history in histories(game, calculation)? {
        if let Some(shares) = stored.get(&history.in_words(game)) {
            plan.insert(history, shares.clone());
        }
    }
    Ok(plan)
}

pub struct Equilibrium {
    pub plan: Arc<Plan>,
    /// What the exact best replies in the two seats gain together. Zero for a true equilibrium.
    pub gap: Figure,
    is_stored: bool,
}

impl Equilibrium {
    fn find(game: &Game, stored: Option<&StoredPlan>, calculation: &Calculation) -> Result<Equilibrium> {
        let plan = Arc::new(match stored {
            Some(stored) => restored(stored, game, calculation)?,
            None => equilibrium(game, calculation)?,
        });
        let calculation = Calculation { arithmetic: Arithmetic::Exact, ..calculation.clone() };
        let best_reply = |seat: usize| {
            let setting = Setting::new(seat, Some(Opponent::Plan(plan.clone())), vec![game.plain_score()]);
            let view = Arc::new(View::explore(game, Setting { must_play: true, ..setting }, &calculation.budget)?);
            Optimal::solve(view, 0, 0, &calculation)?.value()
        };
        let gap = best_reply(0)?.plus(&best_reply(1)?);
        Ok(Equilibrium { plan, gap, is_stored: stored.is_some() })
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
