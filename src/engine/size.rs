//! Estimates the size of a game from surveys, so that one that cannot fit is refused long before memory is full.
//!
//! A survey comes out too low rather than too high, and a game is given up only well beyond a limit.

use std::sync::OnceLock;

use super::expand::Expander;
use super::survey::{Example, Survey};
use crate::limits;
use crate::net::{Budget, Cost, Forecast, cost_of};
use crate::rules::{Game, Layout, Position, Setting};

/// The moves of each survey. A longer one is made only if the last has left doubt.
const SURVEY_MOVES: [u64; 3] = [30_000, 250_000, 2_000_000];
/// A survey has at most one move for so many bytes of the budget, and takes a small part of them.
const BYTES_FOR_MOVE: u64 = 256;
/// Smaller games are not surveyed.
const MOVES_BEFORE_SURVEY: u64 = 1_500_000;
const BYTES_BEFORE_SURVEY: u64 = 64 << 20;
/// An estimate must be so many times a limit.
const MARGIN: f64 = 1.5;
/// The positions of each step that are expanded on trial, and the moves after which fewer will do.
const TRIALS: usize = 24;
const TRIAL_MOVES: u64 = 100_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub positions: u64,
    /// Results of draws and options of choices.
    pub moves: u64,
}

/// A game with a fault counts as small, so that exploring it finds the fault.
pub fn estimate_size(game: &Game, setting: &Setting) -> Size {
    let layout = Layout::lean(game, setting);
    let survey = Survey::of(Position::new(game, setting, &layout), SURVEY_MOVES[0] as usize).unwrap_or_default();
    Size {
        positions: survey.steps.values().map(|count| count.positions).sum::<f64>() as u64,
        moves: survey.steps.values().map(|count| count.moves).sum::<f64>() as u64,
    }
}

/// What a stored network would take.
#[derive(Default)]
pub struct Estimate {
    pub positions: f64,
    pub moves: f64,
    pub bytes: f64,
    pub survey: Survey,
}

impl Estimate {
    pub fn passes_memory(&self, free: u64) -> bool {
        self.bytes > MARGIN * free as f64
    }

    pub fn passes_moves(&self) -> bool {
        self.moves > MARGIN * limits::MOVES as f64
    }
}

/// The estimates for one exploration, each made when it is first needed.
pub struct Outlook<'g> {
    game: &'g Game,
    setting: &'g Setting,
    layout: &'g Layout,
    budget: &'g Budget,
    free: u64,
    estimates: [OnceLock<Estimate>; 3],
}

impl<'g> Outlook<'g> {
    pub fn new(game: &'g Game, setting: &'g Setting, layout: &'g Layout, budget: &'g Budget) -> Outlook<'g> {
        Outlook { game, setting, layout, budget, free: budget.free(), estimates: Default::default() }
    }

    /// The same whenever the exploration has stopped.
    pub fn last_estimate(&self) -> &Estimate {
        self.estimate(u64::MAX)
    }

    /// The best that is worth making for an exploration that has come to `bytes`.
    fn estimate(&self, bytes: u64) -> &Estimate {
        let nth = |survey: usize| self.estimates[survey].get_or_init(|| self.make(SURVEY_MOVES[survey]));
        let is_near = |estimate: &Estimate| estimate.bytes > self.free as f64 / 8.0;
        let short = nth(0);
        let may_go_on = short.survey.has_long_games && bytes > self.free / 64;
        if self.is_too_large(short) || !(is_near(short) || may_go_on) {
            return short;
        }
        let middle = nth(1);
        let may_go_on = middle.survey.has_long_games && bytes > self.free / 64;
        if self.is_too_large(middle) || !(is_near(middle) && bytes > self.free / 4 || may_go_on) {
            return middle;
        }
        nth(2)
    }

    fn is_too_large(&self, estimate: &Estimate) -> bool {
        estimate.passes_memory(self.free) || estimate.passes_moves()
    }

    fn make(&self, moves: u64) -> Estimate {
        let position = || Position::new(self.game, self.setting, self.layout);
        // A fault is left for the exploration to find, which words the first one.
        let survey = Survey::of(position(), moves.min(self.free / BYTES_FOR_MOVE) as usize).unwrap_or_default();
        let mut expander = Expander::new(position(), 0);
        let mut estimate = Estimate::default();
        for (step, count) in &survey.steps {
            let mut examples: Vec<&Example> = survey.examples.iter().filter(|it| it.step == *step).collect();
            // The positions that no game has met are most like those that only one has.
            examples.sort_by_key(|example| !example.is_rare);
            let costs = self.costs(&mut expander, &examples);
            estimate.positions += count.positions * low_mean(costs.iter().map(|cost| cost.nodes));
            estimate.moves += count.positions * low_mean(costs.iter().map(|cost| cost.work));
            estimate.bytes += count.positions * low_mean(costs.iter().map(|cost| cost.bytes));
        }
        self.budget.progress.expect(survey.steps.values().map(|count| count.positions).sum::<f64>() as u64);
        Estimate { survey, ..estimate }
    }

    /// Only a real expansion shows how many results of a draw lead to the same place, and are stored as one.
    fn costs(&self, expander: &mut Expander, examples: &[&Example]) -> Vec<Cost> {
        let mut costs = Vec::new();
        let mut moves = 0;
        for Example { key, .. } in examples.iter().take(TRIALS) {
            let Ok(cost) = cost_of(key, self.free / 4, |chunk| expander.expand(key, chunk)) else { break };
            costs.push(cost);
            moves += cost.work;
            if moves > TRIAL_MOVES && costs.len() >= 3 {
                break;
            }
        }
        costs
    }
}

impl Forecast for Outlook<'_> {
    fn is_hopeless(&self, bytes: u64, work: u64) -> bool {
        let is_large = work > MOVES_BEFORE_SURVEY || bytes > BYTES_BEFORE_SURVEY;
        is_large && self.is_too_large(self.estimate(bytes))
    }
}

/// The mean with the largest number counted as the second largest, so that one freak cannot make a game look large.
fn low_mean(numbers: impl Iterator<Item = u64>) -> f64 {
    let mut numbers: Vec<u64> = numbers.collect();
    numbers.sort_unstable();
    if let [.., second, largest] = &mut numbers[..] {
        *largest = *second;
    }
    numbers.iter().sum::<u64>() as f64 / numbers.len().max(1) as f64
}
