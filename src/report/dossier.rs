//! All the calculations behind one game's report.

use super::document::one_line;
use crate::analysis::{Alternative, Analysis, Contest, Measure, Opinion, Outcome};
use crate::fault::Result;
use crate::number::Rational;
use crate::rules::RANDOM;

/// A side calculation, or why it was not done.
pub type Side<T> = std::result::Result<T, String>;

pub struct Dossier<'a> {
    pub analysis: &'a Analysis,
    pub contest: Contest<'a>,
    pub outcome: Outcome,
    /// Each declared strategy, and `random`.
    pub beginners: Vec<Alternative>,
    /// The reading in use, and the other.
    pub readings: Vec<Alternative>,
    /// The objective in use, and the others.
    pub objectives: Vec<Alternative>,
    /// The measure as the beginner plays optimally 0, 10, ... 100 percent of the time.
    pub learning: Side<Vec<Measure>>,
    pub opinions: Vec<Side<Opinion>>,
}

/// What is kept of a dossier once its report is written, for `verify`.
pub struct Basis {
    pub outcome: Outcome,
    /// For each other assumption that was not computed, how the names of its figures would begin.
    pub not_done: Vec<String>,
    /// The ways from the start of the game to its end; infinite if it has loops.
    pub paths: f64,
}

/// Whatever stops a side calculation is reported in its place.
pub fn side<T>(result: Result<T>) -> Side<T> {
    result.map_err(|fault| fault.0.cause)
}

impl<'a> Dossier<'a> {
    pub fn of(analysis: &'a Analysis) -> Result<Dossier<'a>> {
        let (contest, roles) = (analysis.main_contest()?, &analysis.roles);
        let outcome = contest.outcome(true)?;
        let headline = &outcome.measure;
        let alternative =
            |name: &str, measure: Result<Measure>| Alternative { name: name.into(), measure: side(measure) };
        let random =
            || contest.strategy_values(RANDOM).and_then(|values| contest.varied(headline, Some(&values), None));
        let mut beginners = outcome.strategies.clone();
        beginners.extend((roles.beginner != RANDOM).then(|| alternative("random", random())));
        let other_reading = contest
            .clairvoyant_values(roles.foresight.other())
            .and_then(|it| contest.varied(headline, None, Some(&it)));
        let readings = vec![
            alternative(roles.foresight.name(), Ok(headline.clone())),
            alternative(roles.foresight.other().name(), other_reading),
        ];
        let mut objectives = vec![alternative(&outcome.objective, Ok(headline.clone()))];
        for (index, objective) in
            analysis.game.declared_objectives().iter().enumerate().filter(|(it, _)| *it != roles.objective)
        {
            objectives.push(alternative(
                &objective.name,
                analysis.contest(index, roles.opponent).and_then(|other| other.headline()),
            ));
        }
        let shares: Vec<Rational> = (0..=10).map(|tenth| Rational::ratio(tenth, 10)).collect();
        let learning = side(contest.learning_curve(roles.beginner, &shares).and_then(|values| {
            values.into_iter().map(|value| contest.varied(headline, Some(&[value]), None)).collect()
        }));
        let opinions = contest.second_opinion()?;
        Ok(Dossier { analysis, contest, outcome, beginners, readings, objectives, learning, opinions })
    }

    pub fn into_basis(self) -> Basis {
        let mut not_done = Vec::new();
        for (kind, alternatives) in self.alternatives() {
            let missing = alternatives.iter().filter(|alternative| alternative.measure.is_err());
            not_done.extend(missing.map(|alternative| one_line(&format!("{kind} {}/", alternative.name))));
        }
        let paths = |seat: usize| match self.contest.optimal(seat).map(|optimal| optimal.view.graph.net()) {
            Ok(net) if !net.order().has_loops() => net.paths(),
            _ => f64::INFINITY,
        };
        let paths = self.contest.seats().map(paths).sum();
        Basis { outcome: self.outcome, not_done, paths }
    }

    /// The other assumptions, by kind.
    pub fn alternatives(&self) -> [(&'static str, &[Alternative]); 4] {
        [
            ("foresight", &self.readings),
            ("beginner", &self.beginners),
            ("objective", &self.objectives),
            ("opponent", &self.outcome.opponents),
        ]
    }
}
