//! Estimates the size of a game from surveys, so that one that cannot fit is refused long before memory is full.
//!
//! A survey comes out too low rather than too high, and a game is given up only well beyond a limit.

use std::sync::OnceLock;

use super::expand::Expander;
use super::reductions::Reductions;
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
const TRIALS: usize = 32;
const TRIAL_MOVES: u64 = 50_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub positions: u64,
    /// Results of draws and options of choices.
    pub moves: u64,
}

/// A game with a fault counts as small, so that exploring it finds the fault.
pub fn estimate_size(game: &Game, setting: &Setting) -> Size {
    estimate_size_at(game, setting, |_| true)[0]
}

/// The size at the steps that are picked, and that at the others.
pub fn estimate_size_at(game: &Game, setting: &Setting, is_picked: impl Fn(usize) -> bool) -> [Size; 2] {
    let layout = Layout::lean(game, setting);
    let survey = Survey::of(Position::new(game, setting, &layout), SURVEY_MOVES[0] as usize).unwrap_or_default();
    [true, false].map(|picked| {
        let counts = || survey.steps.iter().filter(|(step, _)| is_picked(**step) == picked).map(|(_, count)| count);
        Size {
            positions: counts().map(|count| count.positions).sum::<f64>() as u64,
            moves: counts().map(|count| count.moves).sum::<f64>() as u64,
        }
    })
}

/// The positions by a longer survey; `None` if games go on and on without repeating one.
pub fn survey_positions(game: &Game, setting: &Setting, layout: &Layout) -> Option<f64> {
    let survey = |moves: u64| Survey::of(Position::new(game, setting, layout), moves as usize).unwrap_or_default();
    let survey =
        Some(survey(SURVEY_MOVES[1])).filter(|it| !it.has_long_games).unwrap_or_else(|| survey(SURVEY_MOVES[2]));
    (!survey.has_long_games).then(|| survey.steps.values().map(|count| count.positions).sum())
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
        let mut expander = Expander::new(position(), &Reductions::NONE, 0);
        let mut estimate = Estimate::default();
        for (step, count) in &survey.steps {
            let examples = || survey.examples.iter().filter(|example| example.step == *step);
            // The positions that no game has met are most like those that only one has. The lower mean serves for all.
            let met = self.costs(&mut expander, examples());
            let rare = self.costs(&mut expander, examples().filter(|example| example.is_rare));
            let total = |part: fn(&Cost) -> u64| {
                let means = [&met, &rare].into_iter().filter_map(|costs| low_mean(costs.iter().map(part).collect()));
                count.positions * means.reduce(f64::min).unwrap_or(0.0)
            };
            estimate.positions += total(|cost| cost.nodes);
            estimate.moves += total(|cost| cost.work);
            estimate.bytes += total(|cost| cost.bytes);
        }
        self.budget.progress.expect(survey.steps.values().map(|count| count.positions).sum::<f64>() as u64);
        Estimate { survey, ..estimate }
    }

    /// Only a real expansion shows how many results of a draw lead to the same place, and are stored as one.
    fn costs<'e>(&self, expander: &mut Expander, examples: impl Iterator<Item = &'e Example>) -> Vec<Cost> {
        let mut costs = Vec::new();
        let mut moves = 0;
        for Example { key, .. } in examples.take(TRIALS) {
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
fn low_mean(mut numbers: Vec<u64>) -> Option<f64> {
    numbers.sort_unstable();
    if let [.., second, largest] = &mut numbers[..] {
        *largest = *second;
    }
    (!numbers.is_empty()).then(|| numbers.iter().sum::<u64>() as f64 / numbers.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Graph;
    use crate::{Analysis, Options};

    #[test]
    fn estimates_stay_within_the_margin_above_true_sizes() {
        for name in ["five-of-a-kind", "thirties", "thirties-whole", "thirties-doubling", "nudge-machine", "pig"] {
            let analysis = Analysis::load(name, &Options::default()).unwrap();
            let (game, budget) = (&analysis.game, &analysis.calculation.budget);
            let graph = Graph::explore(game, Setting::new(0, None, vec![game.plain_score()]), budget).unwrap();
            let estimate = Outlook::new(game, &graph.setting, &graph.layout, budget).make(SURVEY_MOVES[0]);
            let ratios = [
                estimate.positions / graph.net().node_count() as f64,
                estimate.moves / graph.moves() as f64,
                estimate.bytes / graph.size() as f64,
            ];
            assert!(ratios.iter().all(|ratio| (0.05..MARGIN).contains(ratio)), "{name}: {ratios:?}");
        }
    }
}
