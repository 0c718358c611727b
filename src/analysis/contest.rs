//! The three players at one table: one objective and one opponent, with each seat taken in turn.

use super::equilibrium::Equilibrium;
use super::load::Analysis;
use super::options::Only;
use super::outcome::spared;
use crate::engine::{Optimal, Play, Seer};
use crate::fault::{Fault, Result};
use crate::file::Foresight;
use crate::number::{Figure, Rational};
use crate::players::{self, Route, Seat, Valued};
use crate::rules::{Opponent, Setting};
use crate::simulation::{Player, Sample, Simulator};
use crate::skill::lead;

/// Who sits in the other seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OpponentName {
    Beginner,
    Equilibrium,
    Strategy(usize),
}

/// One player's figure in each seat, and the routes by which they were reached.
#[derive(Clone, Default)]
pub struct Values {
    seats: Vec<Figure>,
    pub routes: Vec<Route>,
}

impl std::ops::Deref for Values {
    type Target = [Figure];

    fn deref(&self) -> &[Figure] {
        &self.seats
    }
}

impl FromIterator<Valued> for Values {
    fn from_iter<I: IntoIterator<Item = Valued>>(seats: I) -> Values {
        let (seats, mut routes): (_, Vec<Route>) = seats.into_iter().map(|it| (it.figure, it.route)).unzip();
        routes.dedup();
        Values { seats, routes }
    }
}

/// One player's simulated games, in the objective's own units and from all seats together.
pub struct Opinion {
    pub mean: Figure,
    pub deviation: f64,
    pub results: Vec<f64>,
}

impl Analysis {
    pub(crate) fn opponent_name(&self, opponent: OpponentName) -> &str {
        match opponent {
            OpponentName::Beginner => "beginner",
            OpponentName::Equilibrium => "equilibrium",
            OpponentName::Strategy(strategy) => self.strategy_name(strategy),
        }
    }

    pub(crate) fn equilibrium(&self) -> Result<&Equilibrium> {
        self.equilibrium.get_or_init(|| Equilibrium::find(self)).as_ref().map_err(Fault::clone)
    }

    /// The equilibrium, if this run has needed one and found it.
    pub(crate) fn equilibrium_used(&self) -> Option<&Equilibrium> {
        self.equilibrium.get()?.as_ref().ok()
    }

    fn opponent(&self, opponent: OpponentName) -> Result<Opponent> {
        let strategy = match opponent {
            OpponentName::Equilibrium => return Ok(Opponent::Plan(self.equilibrium()?.plan.clone())),
            OpponentName::Beginner => self.roles.beginner,
            OpponentName::Strategy(strategy) => strategy,
        };
        players::opponent_by_strategy(&self.game, strategy, &self.calculation)
    }

    pub(crate) fn contest(&self, objective: usize, opponent: Option<OpponentName>) -> Result<Contest<'_>> {
        let contest = self.unchecked_contest(objective, opponent)?;
        // A measure of the plain score holds the gap against its own figures. Any other needs one to go by.
        let checks_itself = contest.is_for_plain_score() && self.options.only.is_none();
        if opponent == Some(OpponentName::Equilibrium) && !checks_itself && !self.equilibrium()?.is_perfect() {
            self.unchecked_contest(self.game.plain_score(), opponent)?.headline()?;
        }
        Ok(contest)
    }

    fn unchecked_contest(&self, objective: usize, opponent: Option<OpponentName>) -> Result<Contest<'_>> {
        let seated = opponent.map(|opponent| self.opponent(opponent)).transpose()?;
        let mut objectives = vec![objective, self.roles.main_objective];
        objectives.dedup();
        let serves_clairvoyant = self.options.only.is_none_or(|only| only == Only::Clairvoyant);
        let seat = |seat: usize| {
            let setting = Setting::new(seat, seated.clone(), objectives.clone());
            Seat::new(&self.game, setting, &self.calculation, serves_clairvoyant)
        };
        Ok(Contest { analysis: self, objective, opponent, seats: (0..self.game.players).map(seat).collect() })
    }

    /// The contest behind the headline figure.
    pub(crate) fn main_contest(&self) -> Result<Contest<'_>> {
        self.contest(self.roles.objective, self.roles.opponent)
    }
}

/// All its figures are signed so that more is better; `own_units` turns them back.
pub struct Contest<'a> {
    pub analysis: &'a Analysis,
    pub objective: usize,
    pub opponent: Option<OpponentName>,
    seats: Vec<Seat<'a>>,
}

impl<'a> Contest<'a> {
    pub fn seats(&self) -> std::ops::Range<usize> {
        0..self.seats.len()
    }

    pub fn setting(&self, seat: usize) -> &Setting {
        &self.seats[seat].setting
    }

    pub fn is_for_plain_score(&self) -> bool {
        let objective = &self.analysis.game.objectives[self.objective];
        objective.formula.is_variable(crate::rules::SCORE) && !objective.sign.is_negative()
    }

    pub fn own_units(&self, figure: &Figure) -> Figure {
        figure.scaled(&self.analysis.game.objectives[self.objective].sign)
    }

    /// Optimal play on the stored network.
    pub fn optimal(&self, seat: usize) -> Result<&Optimal<'a>> {
        self.seats[seat].solved()
    }

    pub fn play(&self, seat: usize, strategy: usize) -> Result<Play<'a>> {
        self.seats[seat].play(strategy)
    }

    pub fn strategy_values(&self, strategy: usize) -> Result<Values> {
        self.seats.iter().map(|seat| players::beginner(seat, strategy)).collect()
    }

    pub fn optimal_values(&self) -> Result<Values> {
        self.seats.iter().map(players::optimal).collect()
    }

    pub fn clairvoyant_values(&self, foresight: Foresight) -> Result<Values> {
        let value = |seat: &Seat| {
            let optimal = players::optimal(seat)?.figure;
            let Valued { figure, route } = players::clairvoyant(seat, foresight)?;
            lead(("F", &figure), ("O", &optimal))?;
            let figure = figure.narrowed_from(&optimal.least).ok_or_else(|| Fault::internal("F lies below O"))?;
            Ok(Valued { figure, route })
        };
        self.seats.iter().map(value).collect()
    }

    /// Stores the network now if the clairvoyant is going to need it. A fault shows again when he asks for it.
    pub fn choose_clairvoyant_routes(&self) {
        self.seats.iter().for_each(|seat| _ = players::with_foresight(seat));
    }

    /// Whether the judged player may ever have more than one option. Known once optimal play is.
    pub fn has_choices(&self) -> bool {
        self.seats.iter().any(Seat::has_choices)
    }

    /// For each share, the mean value of a strategy that plays optimally that share of the time.
    pub fn learning_curve(&self, strategy: usize, shares: &[Rational]) -> Result<Vec<Figure>> {
        let calculation = &self.analysis.calculation;
        let views = self.seats.iter().map(|seat| seat.view_for(strategy, false)).collect::<Result<Vec<_>>>()?;
        let value = |share: &Rational, seat: usize| {
            Play::taught(views[seat].clone(), strategy, share, self.optimal(seat)?, calculation)?.value(0, calculation)
        };
        let mean = |share: &Rational| {
            Ok(Figure::mean(&self.seats().map(|seat| value(share, seat)).collect::<Result<Vec<_>>>()?))
        };
        shares.iter().map(mean).collect()
    }

    /// The beginner's, the optimal player's and the clairvoyant's games, or why they were too long to play.
    pub fn second_opinion(&self) -> Result<Vec<std::result::Result<Opinion, String>>> {
        let Analysis { game, roles, calculation, .. } = self.analysis;
        let sample = |role: usize, seat: usize| {
            let optimal = self.optimal(seat)?;
            let seer = (role == 2).then(|| Seer::new(optimal, roles.foresight, calculation));
            let blind = if role == 0 { Player::Strategy(roles.beginner) } else { Player::Optimal };
            Simulator::new(game, self.setting(seat).clone(), Some(optimal))
                .sample(seer.as_ref().map_or(blind, Player::Clairvoyant), calculation)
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
