//! One seat at the table, with what has been worked out for it that several players need.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::counts::{counts_pay, explore, leaves_to_sampling};
use super::reduction::Reduction;

use crate::engine::{Deals, Openings, Optimal, Play, Reductions, Unstored, View};
use crate::fault::{Fault, Result};
use crate::net::{Calculation, Range};
use crate::rules::{Faces, Game, Layout, Setting};
use crate::shortcuts::Shortcuts;

pub struct Seat<'g> {
    pub game: &'g Game,
    pub setting: Setting,
    pub calculation: &'g Calculation,
    /// Whether F will be asked for, whose best routes need the stored network.
    pub serves_clairvoyant: bool,
    reduction: OnceLock<Reduction<'g>>,
    uses_counts: OnceLock<bool>,
    priced_decks: Mutex<BTreeSet<usize>>,
    solved: OnceLock<Result<Optimal<'g>>>,
    solved_in_full: OnceLock<Result<Optimal<'g>>>,
    unstored: OnceLock<Unstored>,
}

impl<'g> Seat<'g> {
    pub fn new(game: &'g Game, setting: Setting, calculation: &'g Calculation, serves_clairvoyant: bool) -> Seat<'g> {
        Seat {
            game,
            setting,
            calculation,
            serves_clairvoyant,
            reduction: OnceLock::new(),
            uses_counts: OnceLock::new(),
            priced_decks: Mutex::default(),
            solved: OnceLock::new(),
            solved_in_full: OnceLock::new(),
            unstored: OnceLock::new(),
        }
    }

    /// The same seat in a game that is played, after its first draws have given these results.
    pub fn after<'a>(&self, opening: Vec<Faces>, calculation: &'a Calculation) -> Seat<'a>
    where
        'g: 'a,
    {
        let setting = Setting { opening, must_play: true, ..self.setting.clone() };
        let reduction = Reduction { deals: None, last_draw: self.reduction().last_draw.clone() };
        Seat {
            reduction: reduction.into(),
            uses_counts: false.into(),
            ..Seat::new(self.game, setting, calculation, false)
        }
    }

    /// Optimal play for the deal that stands for these faces, which is all that a clairvoyant needs for one game.
    pub fn solve_deal(&self, deals: &Arc<Deals>, faces: &[u32]) -> Result<Optimal<'g>> {
        let reductions = Reductions { openings: Some(Openings::one(self.game, deals, faces)), ..Reductions::default() };
        self.solve(Arc::new(View::explore_reduced(
            self.game,
            self.setting.clone(),
            reductions,
            &self.calculation.budget,
        )?))
    }

    pub fn reduction(&self) -> &Reduction<'g> {
        self.reduction.get_or_init(|| Reduction::of(self.game, &self.setting))
    }

    /// Whether the last stretch of draws is priced from the deck's counts.
    pub(super) fn uses_counts(&self) -> bool {
        *self
            .uses_counts
            .get_or_init(|| counts_pay(self.game, &self.setting, self.reduction(), &self.calculation.budget))
    }

    /// The sources from whose counts some stretch has been priced so far.
    pub fn priced_decks(&self) -> BTreeSet<usize> {
        self.priced_decks.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn explore(&self, setting: Setting, reduction: &Reduction<'g>) -> Result<Arc<View<'g>>> {
        let view = explore(self.game, setting, reduction, self.uses_counts(), &self.calculation.budget)?;
        self.priced_decks.lock().unwrap_or_else(PoisonError::into_inner).extend(view.graph.reductions.priced_decks());
        Ok(Arc::new(view))
    }

    pub(super) fn solve(&self, view: Arc<View<'g>>) -> Result<Optimal<'g>> {
        Optimal::solve(view, 0, self.setting.objectives.len() - 1, self.calculation)
    }

    /// Optimal play on the stored network.
    pub fn solved(&self) -> Result<&Optimal<'g>> {
        let solve = || self.solve(self.explore(self.setting.clone(), self.reduction())?);
        self.solved.get_or_init(solve).as_ref().map_err(Fault::clone)
    }

    /// The same on a network with every result of the last draw, which a clairvoyant needs.
    pub fn solved_in_full(&self) -> Result<&Optimal<'g>> {
        let Seat { game, calculation, .. } = *self;
        if self.uses_counts() && !self.solved()?.view.graph.reductions.priced_decks().is_empty() {
            if leaves_to_sampling(&self.solved()?.view.graph, calculation) {
                return Err(Fault::limit(
                    "the draws after the last choice are too many to store them for the clairvoyant",
                )
                .cure("use a smaller deck, or add --plain to store them anyway"));
            }
        } else if self.reduction().last_draw.is_none() {
            return self.solved();
        } else if game.shortcuts != Shortcuts::Forced {
            return Err(Fault::limit("the last draw has too many results to store them for the clairvoyant")
                .cure("use a smaller deck"));
        }
        let in_full = Reduction { last_draw: None, ..self.reduction().clone() };
        let solve = || self.solve(Arc::new(explore(game, self.setting.clone(), &in_full, false, &calculation.budget)?));
        self.solved_in_full.get_or_init(solve).as_ref().map_err(Fault::clone)
    }

    /// What one game can yield, as far as optimal play has shown it.
    pub fn range(&self) -> Range {
        match (self.solved_if_at_hand(), self.unstored()) {
            (Some(optimal), _) => optimal.view.graph.range(&self.calculation.budget),
            (None, Some(unstored)) => unstored.range,
            (None, None) => Range::UNKNOWN,
        }
    }

    pub fn has_network(&self) -> bool {
        self.solved_if_at_hand().is_some()
    }

    /// Whether the network has been tried, and could not be had.
    pub fn is_refused(&self) -> bool {
        self.solved.get().is_some_and(Result::is_err)
    }

    fn solved_if_at_hand(&self) -> Option<&Optimal<'g>> {
        self.solved.get()?.as_ref().ok()
    }

    /// Optimal play without the whole network, if that has been worked out.
    pub fn unstored(&self) -> Option<&Unstored> {
        self.unstored.get()
    }

    /// Keeps what `solve` gives, and asks it only if nothing is kept yet.
    pub fn solve_unstored(&self, solve: impl FnOnce() -> Result<Option<Unstored>>) -> Result<Option<&Unstored>> {
        if self.unstored().is_none()
            && let Some(solved) = solve()?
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
        let reduction = self.reduction().for_strategy(self.game, &setting, strategy);
        match self.solved_for(strategy)? {
            Some(optimal)
                if reduction.has_the_same_deals(self.reduction())
                    && optimal.view.graph.layout.holds_the_same(&Layout::lean(self.game, &setting)) =>
            {
                Ok(optimal.view.clone())
            }
            _ => self.explore(setting, &reduction),
        }
    }

    /// The chain of situations that a strategy leads to.
    pub fn play(&self, strategy: usize) -> Result<Play<'g>> {
        let optimal = self.game.strategies[strategy].optimal_rule(self.game).map(|_| self.solved()).transpose()?;
        Play::of(self.view_for(strategy, true)?, strategy, optimal, self.calculation)
    }
}
