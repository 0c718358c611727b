//! Which deals and draws a seat's network leaves out, by the game's shape and size.

use std::sync::Arc;

use crate::engine::{AlikeSuits, Batches, Deals, LastDraw, Opening, Openings, Reductions, alike_suits, estimate_size};
use crate::fault::{Fault, Result};
use crate::limits;
use crate::net::Budget;
use crate::rules::{Game, Setting};

/// A game with fewer moves is stored whole, so that its tables show every situation as it is.
const FEW_MOVES: u64 = 2_000_000;
/// With fewer moves than this left, the last draw is gone through, since only then can F be exact.
const MANY_MOVES: u64 = 100_000_000;
/// With fewer deals than this, a trial of some would take too large a share of the time.
const MANY_DEALS: usize = 500;

#[derive(Clone, Default)]
pub struct Reduction<'g> {
    pub deals: Option<Arc<Deals>>,
    pub last_draw: Option<Arc<LastDraw<'g>>>,
}

impl<'g> Reduction<'g> {
    /// For optimal play, and the strategies that copy its picks.
    pub fn of(game: &'g Game, setting: &Setting) -> Reduction<'g> {
        if !game.shortcuts.are_on() || game.players > 1 {
            return Reduction::default();
        }
        let copying = (0..game.strategies.len()).filter(|it| game.strategies[*it].optimal_rule(game).is_some());
        let alike = alike_suits(game, &setting.objectives, &copying.collect::<Vec<_>>());
        let last_draw = LastDraw::of(game, setting);
        if alike.is_empty() && last_draw.is_none() {
            return Reduction::default();
        }
        let moves = estimate_size(game, setting).moves;
        if !game.shortcuts.take_if(|| moves > FEW_MOVES) {
            return Reduction::default();
        }
        let last_draw =
            last_draw.filter(|_| game.shortcuts.take_if(|| moves / most_likes(&alike) > MANY_MOVES)).map(Arc::new);
        let deals = if alike.is_empty() && last_draw.is_none() { None } else { deals(game, alike) };
        Reduction { deals, last_draw }
    }

    /// The same, unless the strategy tells apart suits that the rules do not.
    pub fn for_strategy(&self, game: &Game, setting: &Setting, strategy: usize) -> Reduction<'g> {
        let Some(own) = &self.deals else { return self.clone() };
        let alike = alike_suits(game, &setting.objectives, &[strategy]);
        let is_kept = |class: &Vec<usize>| alike.iter().any(|other| class.iter().all(|suit| other.contains(suit)));
        if own.alike.iter().all(is_kept) {
            self.clone()
        } else {
            Reduction { deals: deals(game, alike), ..self.clone() }
        }
    }

    pub fn has_the_same_deals(&self, other: &Reduction) -> bool {
        self.deals.as_ref().map(Arc::as_ptr) == other.deals.as_ref().map(Arc::as_ptr)
    }

    /// The moves of all deals by a survey, if they are past the limit. Even a trial of some deals would take minutes then.
    fn hopeless_moves(&self, game: &Game, setting: &Setting) -> Option<u64> {
        let likes = self.deals.as_ref().map_or(1, |deals| most_likes(&deals.alike));
        let moves = self.last_draw.is_none().then(|| estimate_size(game, setting).moves / likes)?;
        (moves > limits::MOVES).then_some(moves)
    }

    /// For a network that has every move of its deals. Without deals, the exploration has its own forecast.
    pub fn must_be_in_reach(&self, game: &Game, setting: &Setting) -> Result<()> {
        match self.deals.as_ref().and_then(|_| self.hopeless_moves(game, setting)) {
            Some(moves) => Err(Fault::limit(format!("the game has more than {} moves", limits::MOVES))
                .note(format!("random games put them at {:.0e} or more, with alike suits counted once", moves as f64))
                .cure("use a smaller deck, or draw fewer cards")
                .only_large()),
            None => Ok(()),
        }
    }

    /// `None` if the game does not open with a draw whose results can be listed, or has too many moves.
    pub fn batches(&self, game: &'g Game, setting: Setting) -> Option<Batches<'g>> {
        if self.hopeless_moves(game, &setting).is_some() {
            return None;
        }
        let deals = self.deals.clone().or_else(|| deals(game, Vec::new()))?;
        Some(Batches { game, setting, deals, last_draw: self.last_draw.clone() })
    }

    /// For one network of all deals, unless a trial shows that it would take too much memory.
    pub fn whole(&self, game: &'g Game, setting: &Setting, budget: &Budget) -> Result<Reductions<'g>> {
        if self.deals.as_ref().is_some_and(|deals| deals.count() > MANY_DEALS)
            && let Some(batches) = self.batches(game, setting.clone())
        {
            let (bytes, _) = batches.estimate(budget)?;
            if bytes > budget.free() / 2 {
                let cause =
                    format!("the positions of all deals together need about {} MiB of memory", (2 * bytes) >> 20);
                return Err(Fault::limit(cause).cure("raise --max-memory, or use a smaller deck").only_large());
            }
        }
        let openings = self.deals.as_ref().map(|deals| Openings::all(game, deals));
        Ok(Reductions { openings, last_draw: self.last_draw.clone(), stretches: None })
    }
}

/// The most deals that one stands for.
fn most_likes(alike: &AlikeSuits) -> u64 {
    alike.iter().map(|suits| (1..=suits.len() as u64).product::<u64>()).product()
}

fn deals(game: &Game, alike: AlikeSuits) -> Option<Arc<Deals>> {
    let opening = Opening::of(game)?;
    game.sources[opening.source].outcome_count(opening.count)?;
    Some(Arc::new(Deals::new(game, opening, alike)))
}

/// What a seat with this setting would leave out.
pub fn reduction_for<'g>(game: &'g Game, setting: &Setting) -> Reduction<'g> {
    let reduction = Reduction::of(game, &Setting { strategy: None, guided: false, ..setting.clone() });
    match setting.strategy {
        Some(strategy) => reduction.for_strategy(game, setting, strategy),
        None => reduction,
    }
}
