//! The measure of a game for one that is too large for optimal play to be worked out.

use std::sync::OnceLock;

use super::contest::{Contest, Setup};
use super::options::Only;
use super::outcome::Measure;
use crate::fault::{Fault, Result};
use crate::file::Foresight;
use crate::net::{Arithmetic, Range};
use crate::number::{Figure, Method};
use crate::players::{Paired, Route, SampledOpenings, Valued};
use crate::rules::RANDOM;
use crate::simulation::by_every_line;
use crate::skill::{Skill, lead};

pub struct Estimates {
    /// Why optimal play could not be worked out.
    pub refusal: Fault,
    way: Way,
    /// Under the reading in use.
    clairvoyant: OnceLock<Result<Clairvoyant>>,
}

enum Way {
    Openings(SampledOpenings),
    /// No strategy does better than optimal play, so the best of these gives a floor under O and S.
    Floor(Vec<(usize, Result<Valued>)>),
}

#[derive(Clone)]
struct Clairvoyant {
    value: Figure,
    /// Only sampled openings give it apart from O.
    random_effect: Option<Figure>,
}

fn strategy_value(contest: &Contest, strategy: usize) -> Result<Valued> {
    let values = contest.strategy_results(strategy)?;
    Ok(Valued { figure: values[0].clone(), route: values.routes[0] })
}

fn searched(contest: &Contest, foresight: Foresight) -> Result<Clairvoyant> {
    let Setup { game, calculation, .. } = contest.setup;
    let sample = by_every_line(game, contest.setting(0), foresight, Range::UNKNOWN, None, 0, calculation)?;
    Ok(Clairvoyant { value: sample.mean, random_effect: None })
}

impl Estimates {
    /// Gives the refusal back if nothing can be estimated.
    pub fn of(contest: &Contest, refusal: Fault) -> Result<Estimates> {
        let Setup { game, roles, options, calculation, .. } = contest.setup;
        if game.players > 1 || calculation.arithmetic == Arithmetic::Exact {
            return Err(refusal);
        }
        let strategies = if options.only.is_none() { roles.beginners(game) } else { Vec::new() };
        let mut paired: Vec<usize> = strategies.iter().copied().filter(|it| roles.own_game(*it).is_none()).collect();
        if options.only.is_none() && !paired.contains(&RANDOM) {
            paired.push(RANDOM);
        }
        if let Some(openings) = SampledOpenings::of(contest.seat(0), paired)? {
            return Ok(Estimates { refusal, way: Way::Openings(openings), clairvoyant: OnceLock::new() });
        }
        if options.only == Some(Only::Optimal) || game.sources.iter().any(|source| !source.foreseen) {
            return Err(refusal);
        }
        // F comes first: where play can go on without end, its search gives up within a second.
        let clairvoyant = match searched(contest, roles.foresight) {
            Err(fault) if fault.is_limit() => return Err(refusal),
            clairvoyant => clairvoyant?,
        };
        let mut values = Vec::new();
        for strategy in strategies {
            match strategy_value(contest, strategy) {
                Err(fault) if !fault.is_limit() => return Err(fault),
                Err(_) if strategy == roles.beginner => return Err(refusal),
                value => values.push((strategy, value)),
            }
        }
        Ok(Estimates { refusal, way: Way::Floor(values), clairvoyant: OnceLock::from(Ok(clairvoyant)) })
    }

    /// The declared strategies that play the file's own game, with their values.
    fn candidates(&self, contest: &Contest) -> Vec<(usize, &Figure)> {
        let Way::Floor(values) = &self.way else { return Vec::new() };
        let plays_the_game = |strategy: usize| contest.setup.roles.own_game(strategy).is_none();
        let values = values.iter().filter(|(strategy, _)| plays_the_game(*strategy));
        values.filter_map(|(strategy, value)| Some((*strategy, &value.as_ref().ok()?.figure))).collect()
    }

    /// The strategy that the floor rests on, if this is a floor.
    pub fn best_strategy(&self, contest: &Contest) -> Option<usize> {
        self.candidates(contest).into_iter().rev().max_by_key(|(_, value)| &value.least).map(|(strategy, _)| strategy)
    }

    /// For B, O and F.
    pub fn routes(&self, contest: &Contest) -> Result<[Route; 3]> {
        let beginner = contest.setup.roles.beginner;
        Ok(match &self.way {
            Way::Openings(_)
                if contest.setup.options.only.is_none() && contest.must_be_comparable(beginner).is_err() =>
            {
                [strategy_value(contest, beginner)?.route, Route::SampledOpenings, Route::SampledOpenings]
            }
            Way::Openings(_) => [Route::SampledOpenings; 3],
            Way::Floor(values) => {
                let route = values.first().and_then(|(_, value)| value.as_ref().ok()).map(|value| value.route);
                [route.unwrap_or(Route::SimulatedGames), Route::Floor, Route::SampledLines]
            }
        })
    }

    /// What optimal play gets if it may not decline.
    pub fn playing(&self, contest: &Contest) -> Result<Figure> {
        match &self.way {
            Way::Openings(openings) => openings.playing(contest.seat(0)),
            Way::Floor(_) => Err(self.refusal.clone()),
        }
    }

    fn clairvoyant(&self, contest: &Contest, foresight: Foresight) -> Result<Clairvoyant> {
        let find = || match &self.way {
            Way::Openings(openings) => {
                let Paired { value, difference } = openings.clairvoyant(contest.seat(0), foresight)?;
                Ok(Clairvoyant { value, random_effect: Some(difference) })
            }
            Way::Floor(_) => searched(contest, foresight),
        };
        if foresight == contest.setup.roles.foresight { self.clairvoyant.get_or_init(find).clone() } else { find() }
    }

    /// The figures of one player, or of the two that need no foresight.
    pub fn partial_measure(&self, contest: &Contest, only: Option<Only>) -> Result<Measure> {
        let roles = contest.setup.roles;
        let mut measure = Measure::default();
        match (only, &self.way) {
            (Some(Only::Clairvoyant), _) => {
                measure.clairvoyant = Some(self.clairvoyant(contest, roles.foresight)?.value)
            }
            (_, Way::Openings(openings)) => measure.optimal = Some(openings.optimal(contest.seat(0))?),
            (_, Way::Floor(_)) => return Err(self.refusal.clone()),
        }
        if only.is_none() {
            measure.beginner = Some(self.beginner(contest, roles.beginner)?.0);
        }
        for figure in [&mut measure.beginner, &mut measure.optimal, &mut measure.clairvoyant].into_iter().flatten() {
            *figure = contest.own_units(figure);
        }
        Ok(measure)
    }

    /// B, and LE if the same openings give it.
    fn beginner(&self, contest: &Contest, strategy: usize) -> Result<(Figure, Option<Figure>)> {
        let known = match &self.way {
            Way::Openings(openings) => match openings.beginner(contest.seat(0), strategy)? {
                Some(Paired { value, difference }) => return Ok((value, Some(difference))),
                None => None,
            },
            Way::Floor(values) => values.iter().find(|(known, _)| *known == strategy),
        };
        let value = known.map_or_else(|| strategy_value(contest, strategy), |(_, value)| value.clone())?;
        Ok((value.figure, None))
    }

    pub fn measure(&self, contest: &Contest, strategy: usize, foresight: Foresight) -> Result<Measure> {
        let Clairvoyant { value: clairvoyant, random_effect } = self.clairvoyant(contest, foresight)?;
        let (beginner, learning_effect) = self.beginner(contest, strategy)?;
        let optimal = match &self.way {
            Way::Openings(openings) => openings.optimal(contest.seat(0))?,
            Way::Floor(_) => self.between_best_and(contest, &clairvoyant)?,
        };
        if let Some(own) = contest.setup.roles.own_game(strategy) {
            own.must_not_beat(&beginner, &optimal)?;
        }
        let learning_effect = learning_effect.unwrap_or_else(|| optimal.minus(&beginner));
        let random_effect = random_effect.unwrap_or_else(|| clairvoyant.minus(&optimal));
        let mut skill = Skill::of_effects(learning_effect, random_effect)?;
        if let Way::Floor(_) = self.way {
            // O already rests on the intervals of F and of the candidates, and none can miss twice.
            let is_candidate = self.candidates(contest).iter().any(|(candidate, _)| *candidate == strategy);
            let method = if is_candidate { optimal.method } else { optimal.method.and(beginner.method) };
            let effects = [&mut skill.learning_effect, &mut skill.random_effect];
            effects.into_iter().chain(&mut skill.ratio).for_each(|figure| figure.method = method);
        }
        Ok(contest.measure_of([Some(beginner), Some(optimal), Some(clairvoyant)], Some(skill)))
    }

    /// All that is known of O: it lies between the best declared strategy and F.
    fn between_best_and(&self, contest: &Contest, clairvoyant: &Figure) -> Result<Figure> {
        let candidates = self.candidates(contest);
        let best = candidates.iter().map(|(_, value)| *value).max_by_key(|value| &value.least);
        let best = best.ok_or_else(|| self.refusal.clone())?;
        lead(("F", clairvoyant), ("a declared strategy", best))?;
        // The best was picked from all, so the chance that any of their intervals misses counts.
        let mut method = candidates.iter().fold(clairvoyant.method, |all, (_, value)| all.and(value.method));
        if let Method::Simulated(sampling) = &mut method {
            sampling.floor = true;
        }
        let (least, most) = (best.least.clone(), clairvoyant.most.clone());
        Ok(Figure { estimate: best.estimate.clone().min(most.clone()), least, most, method })
    }
}
