//! The three players at one table: one objective and one opponent, with each seat taken in turn.

use std::sync::{Arc, OnceLock};

use super::equilibrium::Equilibrium;
use super::load::Analysis;
use super::outcome::spared;
use crate::fault::{Fault, Result};
use crate::file::Foresight;
use crate::game::{Graph, Layout, Opponent, RANDOM, Setting, View};
use crate::number::{Figure, Rational};
use crate::players::{Optimal, Play, Player, Sample, Seer, Simulator, clairvoyant_value};
use crate::skill::lead;

/// Who sits in the other seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rival {
    Beginner,
    Equilibrium,
    Strategy(usize),
}

/// One player's simulated games, in the objective's own units and from all seats together.
pub struct Opinion {
    pub mean: Figure,
    pub deviation: f64,
    pub results: Vec<f64>,
}

impl Analysis {
    pub(crate) fn rival_name(&self, rival: Rival) -> &str {
        match rival {
            Rival::Beginner => "beginner",
            Rival::Equilibrium => "equilibrium",
            Rival::Strategy(strategy) => self.strategy_name(strategy),
        }
    }

    pub(crate) fn equilibrium(&self) -> Result<&Equilibrium> {
        self.equilibrium.get_or_init(|| Equilibrium::find(self)).as_ref().map_err(Fault::clone)
    }

    /// The equilibrium, if this run has needed one and found it.
    pub(crate) fn equilibrium_used(&self) -> Option<&Equilibrium> {
        self.equilibrium.get()?.as_ref().ok()
    }

    fn opponent(&self, rival: Rival) -> Result<Opponent> {
        let strategy = match rival {
            Rival::Equilibrium => return Ok(Opponent::Plan(self.equilibrium()?.plan.clone())),
            Rival::Beginner => self.roles.beginner,
            Rival::Strategy(strategy) => strategy,
        };
        if let Some(rule) = self.game.strategies[strategy].optimal_rule(&self.game) {
            return Err(Fault::input(format!(
                "the strategy `{}` serves as the opponent, so it cannot pick `optimal`",
                self.strategy_name(strategy)
            ))
            .at(rule.span)
            .cure("name another opponent, such as `equilibrium`"));
        }
        if self.game.foresee_opponent && self.game.strategies[strategy].may_mix(&self.game) {
            let open = Setting::new(0, Some(Opponent::Open), vec![self.game.plain_score()]);
            if Graph::explore(&self.game, open, &self.work.budget)?.net().order().has_loops() {
                let cause = "`foresee_opponent` fixes a pick for every history of the opponent, and in a game with loops those never end";
                return Err(Fault::limit(cause).cure("cap the number of rounds, or leave out `foresee_opponent`"));
            }
        }
        // He must keep to what he can know whatever the other does, and `random` tries everything.
        for seat in (0..2).filter(|seat| strategy != RANDOM && self.game.hides_from(*seat)) {
            let against_random = Setting::new(seat, Some(Opponent::Strategy(RANDOM)), vec![self.game.plain_score()]);
            let setting = Setting { strategy: Some(strategy), guided: true, ..against_random };
            Play::of(Arc::new(View::explore(&self.game, setting, &self.work.budget)?), strategy, None, &self.work)?;
        }
        Ok(Opponent::Strategy(strategy))
    }

    pub(crate) fn contest(&self, objective: usize, rival: Option<Rival>) -> Result<Contest<'_>> {
        let contest = self.unchecked_contest(objective, rival)?;
        // A measure of the plain score holds the gap against its own figures. Any other needs one to go by.
        let checks_itself = contest.is_for_plain_score() && self.options.only.is_none();
        if rival == Some(Rival::Equilibrium) && !checks_itself && !self.equilibrium()?.is_perfect() {
            self.unchecked_contest(self.game.plain_score(), rival)?.headline()?;
        }
        Ok(contest)
    }

    fn unchecked_contest(&self, objective: usize, rival: Option<Rival>) -> Result<Contest<'_>> {
        let opponent = rival.map(|rival| self.opponent(rival)).transpose()?;
        let mut objectives = vec![objective, self.roles.main_objective];
        objectives.dedup();
        let seat = |seat: usize| (Setting::new(seat, opponent.clone(), objectives.clone()), OnceLock::new());
        Ok(Contest { analysis: self, objective, rival, seats: (0..self.game.players).map(seat).collect() })
    }

    /// The contest behind the headline figure.
    pub(crate) fn main_contest(&self) -> Result<Contest<'_>> {
        self.contest(self.roles.objective, self.roles.rival)
    }
}

/// All its figures are signed so that more is better; `own_units` turns them back.
pub struct Contest<'a> {
    pub analysis: &'a Analysis,
    pub objective: usize,
    pub rival: Option<Rival>,
    seats: Vec<(Setting, OnceLock<Result<Optimal<'a>>>)>,
}

impl<'a> Contest<'a> {
    pub fn seats(&self) -> std::ops::Range<usize> {
        0..self.seats.len()
    }

    pub fn setting(&self, seat: usize) -> &Setting {
        &self.seats[seat].0
    }

    pub fn is_for_plain_score(&self) -> bool {
        let objective = &self.analysis.game.objectives[self.objective];
        objective.formula.is_variable(crate::game::SCORE) && !objective.sign.is_negative()
    }

    pub fn own_units(&self, figure: &Figure) -> Figure {
        figure.scaled(&self.analysis.game.objectives[self.objective].sign)
    }

    pub fn optimal(&self, seat: usize) -> Result<&Optimal<'a>> {
        let ((setting, solved), work) = (&self.seats[seat], &self.analysis.work);
        let solve = || {
            let view = View::explore(&self.analysis.game, setting.clone(), &work.budget)?;
            Optimal::solve(Arc::new(view), 0, setting.objectives.len() - 1, work)
        };
        solved.get_or_init(solve).as_ref().map_err(Fault::clone)
    }

    /// Optimal play, if it is at hand or the strategy needs it.
    fn optimal_for(&self, seat: usize, strategy: usize) -> Result<Option<&Optimal<'a>>> {
        let game = &self.analysis.game;
        let wanted = game.strategies[strategy].optimal_rule(game).is_some() || self.seats[seat].1.get().is_some();
        wanted.then(|| self.optimal(seat)).transpose()
    }

    /// The view for a strategy: that of optimal play, unless the strategy reads variables that it has dropped.
    fn view_for(&self, seat: usize, strategy: usize, guided: bool) -> Result<Arc<View<'a>>> {
        let (game, setting) =
            (&self.analysis.game, Setting { strategy: Some(strategy), guided, ..self.setting(seat).clone() });
        match self.optimal_for(seat, strategy)? {
            Some(optimal) if optimal.view.graph.layout.holds_the_same(&Layout::lean(game, &setting)) => {
                Ok(optimal.view.clone())
            }
            _ => Ok(Arc::new(View::explore(game, setting, &self.analysis.work.budget)?)),
        }
    }

    pub fn play(&self, seat: usize, strategy: usize) -> Result<Play<'a>> {
        let game = &self.analysis.game;
        let optimal = game.strategies[strategy].optimal_rule(game).map(|_| self.optimal(seat)).transpose()?;
        Play::of(self.view_for(seat, strategy, true)?, strategy, optimal, &self.analysis.work)
    }

    pub fn strategy_values(&self, strategy: usize) -> Result<Vec<Figure>> {
        let (game, work) = (&self.analysis.game, &self.analysis.work);
        let value = |seat: usize| match self.play(seat, strategy).and_then(|play| play.value(0, work)) {
            // A simulation could not tell whether the strategy keeps to what its player knows.
            Err(fault) if fault.is_limit() && !game.hides_from(seat) => work.or_simulated(Err(fault.clone()), || {
                self.must_count(seat, strategy)?;
                let simulator = Simulator::new(game, self.setting(seat).clone(), self.optimal_for(seat, strategy)?);
                let sample = simulator.sample(Player::Strategy(strategy), work);
                sample.map(|sample| sample.mean).map_err(|other| if other.is_limit() { fault } else { other })
            }),
            done => done,
        };
        self.seats().map(value).collect()
    }

    /// Only ways of playing of finite expected length count. No simulation can show that of a strategy whose
    /// situations never repeat, so it is refused where it could make a difference.
    fn must_count(&self, seat: usize, strategy: usize) -> Result<()> {
        let optimal = match self.optimal(seat) {
            Err(fault) if fault.is_limit() => return Ok(()),
            optimal => optimal?,
        };
        if !optimal.has_fair_loop()? {
            return Ok(());
        }
        let strategy = &self.analysis.game.strategies[strategy];
        let mut fault = Fault::limit(format!(
            "the strategy `{}` keeps count without end, in a game where a fair bet can be repeated for ever",
            strategy.name
        ));
        fault.0.span = strategy.span;
        Err(fault
            .note("only ways of playing of finite expected length count, and this one cannot be shown to be one")
            .cure("let it stop at some loss too, or cap the number of rounds"))
    }

    pub fn optimal_values(&self) -> Result<Vec<Figure>> {
        self.seats().map(|seat| self.optimal(seat)?.value()).collect()
    }

    pub fn clairvoyant_values(&self, foresight: Foresight) -> Result<Vec<Figure>> {
        let value = |seat: usize| {
            let clairvoyant = clairvoyant_value(self.optimal(seat)?, foresight, &self.analysis.work)?;
            let optimal = self.optimal(seat)?.value()?;
            lead(("F", &clairvoyant), ("O", &optimal))?;
            clairvoyant.narrowed_from(&optimal.least).ok_or_else(|| Fault::internal("F lies below O"))
        };
        self.seats().map(value).collect()
    }

    /// Whether the judged player ever has more than one option. Known once optimal play is.
    pub fn has_choices(&self) -> bool {
        self.seats().any(|seat| self.optimal(seat).is_ok_and(|optimal| optimal.view.graph.net().has_choices()))
    }

    /// For each share, the mean value of a strategy that plays optimally that share of the time.
    pub fn learning_curve(&self, strategy: usize, shares: &[Rational]) -> Result<Vec<Figure>> {
        let work = &self.analysis.work;
        let views = self.seats().map(|seat| self.view_for(seat, strategy, false)).collect::<Result<Vec<_>>>()?;
        let value = |share: &Rational, seat: usize| {
            Play::taught(views[seat].clone(), strategy, share, self.optimal(seat)?, work)?.value(0, work)
        };
        let mean = |share: &Rational| {
            Ok(Figure::mean(&self.seats().map(|seat| value(share, seat)).collect::<Result<Vec<_>>>()?))
        };
        shares.iter().map(mean).collect()
    }

    /// The beginner's, the optimal player's and the clairvoyant's games, or why they were too long to play.
    pub fn second_opinion(&self) -> Result<Vec<std::result::Result<Opinion, String>>> {
        let Analysis { game, roles, work, .. } = self.analysis;
        let sample = |role: usize, seat: usize| {
            let optimal = self.optimal(seat)?;
            let seer = (role == 2).then(|| Seer::new(optimal, roles.foresight, work));
            let blind = if role == 0 { Player::Strategy(roles.beginner) } else { Player::Optimal };
            Simulator::new(game, self.setting(seat).clone(), Some(optimal))
                .sample(seer.as_ref().map_or(blind, Player::Clairvoyant), work)
        };
        let opinion =
            |role: usize| Ok(self.pooled(self.seats().map(|seat| sample(role, seat)).collect::<Result<_>>()?));
        (0..3).map(|role| spared(opinion(role))).collect()
    }

    fn pooled(&self, seats: Vec<Sample>) -> Opinion {
        let mean = Figure::mean(&seats.iter().map(|seat| seat.mean.clone()).collect::<Vec<_>>());
        let variance = |seat: &Sample| seat.deviation.powi(2) + (seat.mean.value() - mean.value()).powi(2);
        let deviation = (seats.iter().map(variance).sum::<f64>() / seats.len() as f64).sqrt();
        let sign = self.analysis.game.objectives[self.objective].sign.to_f64();
        let each = seats.iter().map(|seat| seat.results.len()).min().unwrap_or(0);
        let results = seats.iter().flat_map(|seat| &seat.results[..each]).map(|result| sign * result + 0.0).collect();
        Opinion { mean: self.own_units(&mean), deviation, results }
    }
}
