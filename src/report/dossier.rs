//! All the calculations behind one game's report.

use crate::analysis::{Alternative, Analysis, Contest, Measure, Opinion, Outcome};
use crate::fault::Result;
use crate::game::RANDOM;
use crate::number::Rational;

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
                analysis.contest(index, roles.rival).and_then(|other| other.headline()),
            ));
        }
        let shares: Vec<Rational> = (0..=10).map(|tenth| Rational::ratio(tenth, 10)).collect();
        let learning = side(contest.learning_curve(roles.beginner, &shares).and_then(|values| {
            values.into_iter().map(|value| contest.varied(headline, Some(&[value]), None)).collect()
        }));
        let opinions = contest.second_opinion()?;
        Ok(Dossier { analysis, contest, outcome, beginners, readings, objectives, learning, opinions })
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
