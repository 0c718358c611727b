//! The result of an analysis.

use super::contest::{Contest, OpponentName};
use super::error::Error;
use super::load::Analysis;
use super::options::Only;
use crate::fault::{Fault, Result};
use crate::file::Foresight;
use crate::number::{Figure, Rational};
use crate::players::Route;
use crate::skill::{Skill, Verdict, lead};

/// B, O and F in the objective's own units, and what follows from them. Whatever was not asked for is `None`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Measure {
    /// B.
    pub beginner: Option<Figure>,
    /// O.
    pub optimal: Option<Figure>,
    /// F.
    pub clairvoyant: Option<Figure>,
    /// LE, never negative.
    pub learning_effect: Option<Figure>,
    /// RE, never negative.
    pub random_effect: Option<Figure>,
    /// S. Also `None` where LE + RE = 0.
    pub skill: Option<Figure>,
    /// Where S stands against the threshold.
    pub verdict: Option<Verdict>,
}

impl Measure {
    /// Those of B, O and F that have been computed.
    pub(crate) fn players(&self) -> impl Iterator<Item = &Figure> {
        [&self.beginner, &self.optimal, &self.clairvoyant].into_iter().flatten()
    }
}

/// The measure under another assumption.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Alternative {
    /// The name of the strategy, opponent, objective or reading.
    pub name: String,
    /// The measure, or why it was not computed.
    pub measure: std::result::Result<Measure, String>,
}

impl Alternative {
    pub(crate) fn done(&self) -> Option<(&String, &Measure)> {
        Some((&self.name, self.measure.as_ref().ok()?))
    }
}

/// What `skillratio analyze` prints.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The game's name.
    pub game: String,
    /// The objective's name.
    pub objective: String,
    /// The name of the strategy behind the headline figure.
    pub beginner: String,
    /// The reading of foresight.
    pub foresight: Foresight,
    /// With two players, who sits in the other seat.
    pub opponent: Option<String>,
    /// The headline figures. With two players, the average of the seats.
    pub measure: Measure,
    /// With two players, each seat.
    pub seats: Vec<Measure>,
    /// The headline beginner, and every other declared strategy in his place.
    pub strategies: Vec<Alternative>,
    /// With two players, the opponent in use, and the beginner and the equilibrium in his place.
    pub opponents: Vec<Alternative>,
    /// If an equilibrium was used, what the exact best replies to it gain in the two seats together.
    pub equilibrium_gap: Option<Figure>,
    /// How B, O and F were computed; empty for one that was not.
    pub(crate) routes: [Vec<Route>; 3],
    /// The variables whose hidden draws the engine has moved down.
    pub(crate) deferred_draws: Vec<String>,
    /// Why F was refused, if it was.
    pub(crate) refusal: Option<Fault>,
    pub(crate) threshold: Rational,
    pub(crate) unit: String,
    /// The objective in words, such as `maximize score`.
    pub(crate) goal: String,
    pub(crate) minimizes: bool,
    /// Whether results are plain gains, and so are counted in `unit`.
    pub(crate) in_units: bool,
    pub(crate) overrides: Vec<String>,
    pub(crate) foresee_opponent: bool,
}

/// Lets a side calculation that is too large go undone, with the reason.
pub fn spared<T>(result: Result<T>) -> Result<std::result::Result<T, String>> {
    match result {
        Err(fault) if fault.is_limit() => Ok(Err(fault.0.cause)),
        other => other.map(Ok),
    }
}

impl Contest<'_> {
    /// The measure from B, O and F, each signed so that more is better and given for one seat or for both.
    pub fn measure(&self, values: [Option<&[Figure]>; 3]) -> Result<Measure> {
        let means = values.map(|seats| seats.map(Figure::mean));
        let [beginner, optimal, clairvoyant] =
            means.each_ref().map(|mean| mean.as_ref().map(|mean| self.own_units(mean)));
        let mut measure = Measure { beginner, optimal, clairvoyant, ..Measure::default() };
        if let [Some(beginner), Some(optimal), _] = &means {
            lead(("O", optimal), ("B", beginner))?;
        }
        if let [Some(beginner), Some(optimal), Some(clairvoyant)] = &means {
            let skill = Skill::of(beginner, optimal, clairvoyant)?;
            let skill = if self.has_choices() { skill } else { Skill::none() };
            measure.verdict = Some(Verdict::of(skill.ratio.as_ref(), &self.analysis.roles.threshold));
            (measure.learning_effect, measure.random_effect) = (Some(skill.learning_effect), Some(skill.random_effect));
            measure.skill = skill.ratio;
        }
        Ok(measure)
    }

    /// The measure for all seats together, unless an imperfect equilibrium could have changed its S.
    fn whole_measure(&self, values: [Option<&[Figure]>; 3]) -> Result<Measure> {
        let measure = self.measure(values)?;
        if let (Some(beginner), Some(clairvoyant)) = (&measure.beginner, &measure.clairvoyant)
            && self.opponent == Some(OpponentName::Equilibrium)
            && self.is_for_plain_score()
        {
            self.analysis.equilibrium()?.must_leave_skill_alone(&clairvoyant.minus(beginner))?;
        }
        Ok(measure)
    }

    /// The measure for the headline beginner, and nothing else.
    pub fn headline(&self) -> Result<Measure> {
        let roles = &self.analysis.roles;
        let optimal = self.optimal_values()?;
        let (beginner, clairvoyant) =
            (self.strategy_values(roles.beginner)?, self.clairvoyant_values(roles.foresight)?);
        self.whole_measure([Some(&beginner), Some(&optimal), Some(&clairvoyant)])
    }

    /// A measure with another B or another F, given seat by seat.
    pub fn varied(
        &self,
        measure: &Measure,
        beginner: Option<&[Figure]>,
        clairvoyant: Option<&[Figure]>,
    ) -> Result<Measure> {
        let [b, o, f] = [&measure.beginner, &measure.optimal, &measure.clairvoyant]
            .map(|it| it.as_ref().map(|it| [self.own_units(it)]));
        let [b, o, f] = [&b, &o, &f].map(|seats| seats.as_ref().map(|seats| &seats[..]));
        self.whole_measure([beginner.or(b), o, clairvoyant.or(f)])
    }

    /// With `alternatives`, also for the other beginners and opponents.
    pub fn outcome(&self, alternatives: bool) -> Result<Outcome> {
        let mut outcome = self.outcome_so_far(alternatives)?;
        outcome.refusal.take().map_or(Ok(outcome), Err)
    }

    /// Where F is past a limit, this still has B and O.
    fn outcome_so_far(&self, alternatives: bool) -> Result<Outcome> {
        let analysis @ Analysis { game, roles, options, declared, .. } = self.analysis;
        let alternatives = alternatives && options.only.is_none();
        let wanted = |player: Only| options.only.is_none_or(|only| only == player);
        let optimal = wanted(Only::Optimal).then(|| self.optimal_values()).transpose()?;
        let beginner = wanted(Only::Beginner).then(|| self.strategy_values(roles.beginner)).transpose()?;
        let rest = analysis.beginners().into_iter().skip(1).filter(|_| alternatives);
        if rest.clone().any(|strategy| game.strategies[strategy].optimal_rule(game).is_some()) {
            self.seats().try_for_each(|seat| self.optimal(seat)?.prepare())?;
        }
        // The two halves run side by side, so what both read must be settled before.
        let has_others = rest.clone().next().is_some();
        if has_others {
            self.choose_clairvoyant_routes();
        }
        let others =
            || rest.map(|strategy| Ok((strategy, spared(self.strategy_values(strategy))?))).collect::<Result<Vec<_>>>();
        let clairvoyant = || wanted(Only::Clairvoyant).then(|| self.clairvoyant_values(roles.foresight)).transpose();
        let (others, clairvoyant) = if has_others {
            analysis.calculation.budget.side_by_side(others, clairvoyant)
        } else {
            (others(), clairvoyant())
        };
        let others = others?;
        let (clairvoyant, refusal) = match clairvoyant {
            Err(fault) if fault.is_limit() && options.only.is_none() => (None, Some(fault)),
            clairvoyant => (clairvoyant?, None),
        };
        let values = [&beginner, &optimal, &clairvoyant].map(Option::as_deref);
        let measure = self.whole_measure(values)?;
        let strategies = beginner
            .iter()
            .filter(|_| options.only.is_none())
            .map(|values| (roles.beginner, Ok(values.clone())))
            .chain(others);
        let strategies = strategies.map(|(strategy, values)| {
            let measure = match values {
                Ok(values) => spared(self.varied(&measure, Some(&values), None))?,
                Err(reason) => Err(reason),
            };
            Ok(Alternative { name: analysis.strategy_name(strategy).into(), measure })
        });
        let seat = |seat: usize| self.measure(values.map(|seats| seats.map(|seats| &seats[seat..=seat])));
        let (objective, written) = (&game.objectives[self.objective], declared.objectives.get(self.objective));
        let minimizes = objective.sign.is_negative();
        Ok(Outcome {
            game: declared.name.clone(),
            objective: objective.name.clone(),
            beginner: analysis.strategy_name(roles.beginner).into(),
            foresight: roles.foresight,
            opponent: self.opponent.map(|opponent| analysis.opponent_name(opponent).into()),
            seats: self.seats().filter(|_| game.players == 2).map(seat).collect::<Result<_>>()?,
            strategies: strategies.collect::<Result<_>>()?,
            opponents: if alternatives && refusal.is_none() { self.opponents(&measure) } else { Vec::new() },
            equilibrium_gap: analysis.equilibrium_used().map(|equilibrium| equilibrium.gap.clone()),
            measure,
            routes: [&beginner, &optimal, &clairvoyant]
                .map(|it| it.as_ref().map_or(Vec::new(), |it| it.routes.clone())),
            deferred_draws: game.deferred_draws.iter().map(|slot| game.program.variables[*slot].clone()).collect(),
            refusal,
            threshold: roles.threshold.clone(),
            unit: declared.unit.clone(),
            goal: format!(
                "{} {}",
                if minimizes { "minimize" } else { "maximize" },
                written.map_or("score", |it| &it.formula.text)
            ),
            minimizes,
            in_units: objective.formula.is_variable(crate::rules::SCORE),
            overrides: options.set.clone(),
            foresee_opponent: game.foresee_opponent,
        })
    }

    fn opponents(&self, own: &Measure) -> Vec<Alternative> {
        let analysis = self.analysis;
        let Some(in_use) = self.opponent else { return Vec::new() };
        let others =
            [OpponentName::Beginner, OpponentName::Equilibrium].into_iter().filter(|opponent| *opponent != in_use);
        let against = |opponent: OpponentName| analysis.contest(self.objective, Some(opponent))?.headline();
        let measures = others.map(|opponent| (opponent, against(opponent).map_err(|fault| fault.0.cause)));
        let all = std::iter::once((in_use, Ok(own.clone()))).chain(measures);
        all.map(|(opponent, measure)| Alternative { name: analysis.opponent_name(opponent).into(), measure }).collect()
    }
}

impl Analysis {
    /// Computes B, O, F, S and the verdict, and S for every other declared strategy.
    ///
    /// If F alone is past a limit, the error's [`Error::partial_outcome`] has B and O.
    pub fn analyze(&self) -> std::result::Result<Outcome, Error> {
        let outcome = self.run(|| self.main_contest()?.outcome_so_far(true))?;
        match outcome.refusal.clone() {
            Some(refusal) => Err(Error::of(&[refusal], &self.inputs).leaving(outcome)),
            None => Ok(outcome),
        }
    }
}
