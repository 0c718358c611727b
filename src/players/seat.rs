//! One seat at the table, with what has been worked out for it that several players need.

use std::sync::{Arc, OnceLock};

use crate::engine::{ByPassengers, Optimal, Patience, Play, View, by_passengers};
use crate::fault::{Fault, Result};
use crate::net::Calculation;
use crate::rules::{Game, Layout, Setting};

pub struct Seat<'g> {
    pub game: &'g Game,
    pub setting: Setting,
    pub calculation: &'g Calculation,
    /// Whether F will be asked for, whose best routes need the stored network.
    pub serves_clairvoyant: bool,
    solved: OnceLock<Result<Optimal<'g>>>,
    unstored: OnceLock<ByPassengers>,
}

impl<'g> Seat<'g> {
    pub fn new(game: &'g Game, setting: Setting, calculation: &'g Calculation, serves_clairvoyant: bool) -> Seat<'g> {
        Seat { game, setting, calculation, serves_clairvoyant, solved: OnceLock::new(), unstored: OnceLock::new() }
    }

    /// Optimal play on the stored network.
    pub fn solved(&self) -> Result<&Optimal<'g>> {
        let solve = || {
            let view = View::explore(self.game, self.setting.clone(), &self.calculation.budget)?;
            Optimal::solve(Arc::new(view), 0, self.setting.objectives.len() - 1, self.calculation)
        };
        self.solved.get_or_init(solve).as_ref().map_err(Fault::clone)
    }

    pub fn has_network(&self) -> bool {
        self.solved_if_at_hand().is_some()
    }

    fn solved_if_at_hand(&self) -> Option<&Optimal<'g>> {
        self.solved.get()?.as_ref().ok()
    }

    /// Optimal play by passengers, if that has been worked out.
    pub fn unstored(&self) -> Option<&ByPassengers> {
        self.unstored.get()
    }

    pub fn solve_unstored(&self, patience: Patience) -> Result<Option<&ByPassengers>> {
        if self.unstored().is_none()
            && let Some(solved) = by_passengers(self.game, &self.setting, patience, self.calculation)?
        {
            self.unstored.get_or_init(|| solved);
        }
        Ok(self.unstored())
    }

    /// Whether the player may ever have more than one option. Known once optimal play is.
    pub fn has_choices(&self) -> bool {
        self.solved_if_at_hand().is_none_or(|optimal| optimal.view.graph.net().has_choices())
    }

    /// The setting in which a strategy is followed, and no other option is.
    pub fn guided_by(&self, strategy: usize) -> Setting {
        Setting { strategy: Some(strategy), guided: true, ..self.setting.clone() }
    }

    /// Optimal play, if it is at hand or the strategy needs it.
    pub fn solved_for(&self, strategy: usize) -> Result<Option<&Optimal<'g>>> {
        match self.game.strategies[strategy].optimal_rule(self.game) {
            Some(_) => self.solved().map(Some),
            None => Ok(self.solved_if_at_hand()),
        }
    }

    /// The view for a strategy: that of optimal play, unless the strategy reads variables that it has dropped.
    pub fn view_for(&self, strategy: usize, guided: bool) -> Result<Arc<View<'g>>> {
        let setting = Setting { guided, ..self.guided_by(strategy) };
        match self.solved_for(strategy)? {
            Some(optimal) if optimal.view.graph.layout.holds_the_same(&Layout::lean(self.game, &setting)) => {
                Ok(optimal.view.clone())
            }
            _ => Ok(Arc::new(View::explore(self.game, setting, &self.calculation.budget)?)),
        }
    }

    /// The chain of situations that a strategy leads to.
    pub fn play(&self, strategy: usize) -> Result<Play<'g>> {
        let optimal = self.game.strategies[strategy].optimal_rule(self.game).map(|_| self.solved()).transpose()?;
        Play::of(self.view_for(strategy, true)?, strategy, optimal, self.calculation)
    }
}
