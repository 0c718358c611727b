//! All the calculations behind one game's report.

use super::analyze::outcome;
use super::contest::Contest;
use super::observe::{LogOptions, LogSummary, PlayerLoss, read_log};
use super::opinion::{Opinion, second_opinion};
use super::outcome::{Alternative, Assumption, Measure, Outcome};
use super::repetition::{Repetition, repetition};
use super::run::Analysis;
use super::sampled_strategy::{SampledStrategy, sampled_strategy};
use super::setup::Setup;
use super::side::Side;
use super::strategy::{AbridgedStrategy, Mistakes, abridged_strategy, costliest_mistakes};
use crate::fault::{Fault, Result};
use crate::number::{Figure, Rational};
use crate::rules::RANDOM;
use crate::skill;

const MISTAKES_SHOWN: usize = 10;
const SITUATIONS_SHOWN: usize = 24;

pub struct Dossier<'a> {
    pub analysis: &'a Analysis,
    pub outcome: Outcome,
    /// Each declared strategy, and `random`.
    pub beginners: Vec<Alternative>,
    /// The reading in use, and the other.
    pub readings: Vec<Alternative>,
    /// The objective in use, and the others.
    pub objectives: Vec<Alternative>,
    /// `None` where S is undefined, or has only a floor.
    pub break_even: Option<BreakEven>,
    /// The measure as the beginner plays optimally 0, 10, ... 100 percent of the time.
    pub learning: Side<Vec<Measure>>,
    pub opinions: Vec<Side<Opinion>>,
    pub repetition: Repetition,
    pub log: Option<(LogSummary, Vec<PlayerLoss>)>,
    pub mistakes: Side<Option<Mistakes>>,
    pub strategy: Side<AbridgedStrategy>,
    /// Takes the place of those two in a game that is too large to store.
    pub sampled_strategy: Option<SampledStrategy>,
    /// The ways from the start of the game to its end; infinite if it has loops.
    pub paths: f64,
}

/// The B that puts S on the threshold.
pub enum BreakEven {
    /// Foresight adds nothing, so any mistake gives S = 1.
    Optimal,
    At(Box<Figure>),
}

impl<'a> Dossier<'a> {
    pub fn of(analysis: &'a Analysis, log: Option<&LogOptions>) -> Result<Dossier<'a>> {
        log.map(|log| log.must_suit(&analysis.game)).transpose()?;
        let contest = &analysis.main_contest()?;
        let outcome = outcome(contest, true)?;
        let headline = &outcome.measure;
        let log = log.map(|log| read_log(contest, headline, log)).transpose()?;
        let opinions = second_opinion(contest)?;
        let games = |place: usize| match &opinions[place] {
            Side::Done(opinion) => Ok(opinion),
            Side::NotDone(reason) => Err(Fault::limit(reason)),
        };
        let repetition = repetition(contest, &outcome, None, &games)?;
        Ok(Dossier {
            analysis,
            beginners: beginners(contest, &outcome),
            readings: readings(contest, headline),
            objectives: objectives(contest, &outcome),
            break_even: break_even(contest, headline),
            learning: Side::of(learning(contest, headline)),
            opinions,
            repetition,
            log,
            mistakes: Side::of(costliest_mistakes(contest, MISTAKES_SHOWN)),
            strategy: Side::of(abridged_strategy(contest, SITUATIONS_SHOWN)),
            sampled_strategy: sampled_strategy(contest).ok().flatten(),
            paths: contest.seats().map(|seat| paths(contest, seat)).sum(),
            outcome,
        })
    }

    pub fn alternatives(&self) -> [(Assumption, &[Alternative]); 4] {
        [
            (Assumption::Foresight, &self.readings),
            (Assumption::Beginner, &self.beginners),
            (Assumption::Objective, &self.objectives),
            (Assumption::Opponent, &self.outcome.opponents),
        ]
    }
}

fn beginners(contest: &Contest, outcome: &Outcome) -> Vec<Alternative> {
    let mut beginners = outcome.strategies.clone();
    if contest.setup.roles.beginner != RANDOM {
        let measure = contest.with_beginner(&outcome.measure, RANDOM);
        beginners.push(Alternative::new("random", Side::of(measure)));
    }
    beginners
}

fn readings(contest: &Contest, headline: &Measure) -> Vec<Alternative> {
    let used = contest.setup.roles.foresight;
    let other = contest.with_foresight(headline, used.other());
    vec![
        Alternative::new(used.name(), Side::Done(headline.clone())),
        Alternative::new(used.other().name(), Side::of(other)),
    ]
}

fn objectives(contest: &Contest, outcome: &Outcome) -> Vec<Alternative> {
    let Setup { game, roles, .. } = contest.setup;
    let mut objectives = vec![Alternative::new(&outcome.objective, Side::Done(outcome.measure.clone()))];
    for (index, objective) in game.declared_objectives().iter().enumerate() {
        if index != roles.objective {
            let measure = Contest::new(contest.setup, index, roles.opponent).and_then(|other| other.headline());
            objectives.push(Alternative::new(&objective.name, Side::of(measure)));
        }
    }
    objectives
}

fn break_even(contest: &Contest, headline: &Measure) -> Option<BreakEven> {
    let Measure { optimal: Some(optimal), random_effect: Some(random_effect), skill: Some(_), .. } = headline else {
        return None;
    };
    if optimal.rests_on_a_floor() {
        return None;
    }
    if random_effect.most.is_zero() {
        return Some(BreakEven::Optimal);
    }
    let value = skill::break_even(&contest.own_units(optimal), random_effect, &contest.setup.roles.threshold);
    Some(BreakEven::At(Box::new(contest.own_units(&value))))
}

fn learning(contest: &Contest, headline: &Measure) -> Result<Vec<Measure>> {
    contest.optimal(0)?;
    let shares: Vec<Rational> = (0..=10).map(|tenth| Rational::ratio(tenth, 10)).collect();
    let values = contest.learning_curve(contest.setup.roles.beginner, &shares)?;
    values.into_iter().map(|value| contest.varied(headline, Some(&[value]), None)).collect()
}

fn paths(contest: &Contest, seat: usize) -> f64 {
    match contest.optimal(seat).map(|optimal| optimal.view.graph.net()) {
        Ok(net) if !net.order().has_loops() => net.paths(),
        _ => f64::INFINITY,
    }
}
