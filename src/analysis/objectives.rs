//! Every strategy against every objective.

use std::sync::Arc;

use super::load::Analysis;
use super::outcome::spared;
use crate::fault::Result;
use crate::game::{RANDOM, Setting, View};
use crate::number::Figure;
use crate::players::{Optimal, Play};

pub struct ObjectiveRow {
    pub strategy: String,
    /// For each objective, the value in its own units, or why it was not computed.
    pub values: Vec<std::result::Result<Figure, String>>,
}

impl Analysis {
    pub(crate) fn objective_rows(&self) -> Result<Vec<ObjectiveRow>> {
        let (objectives, work) = (self.game.declared_objectives(), &self.work);
        let contests =
            (0..objectives.len()).map(|it| self.contest(it, self.roles.rival)).collect::<Result<Vec<_>>>()?;
        let row = |strategy: String, value: &dyn Fn(usize) -> Result<Vec<Figure>>| {
            let cell = |column: usize| {
                Ok(spared(value(column))?.map(|seats| contests[column].own_units(&Figure::mean(&seats))))
            };
            Ok(ObjectiveRow { strategy, values: (0..objectives.len()).map(cell).collect::<Result<_>>()? })
        };
        let view = |seat: usize| {
            let setting = Setting { objectives: (0..objectives.len()).collect(), ..contests[0].setting(seat).clone() };
            View::explore(&self.game, setting, &work.budget).map(Arc::new)
        };
        let views = contests[0].seats().map(view).collect::<Result<Vec<_>>>()?;
        let mut rows = Vec::new();
        for (column, objective) in objectives.iter().enumerate() {
            let play = |view: &Arc<_>| {
                Play::optimal(&Optimal::solve(Arc::clone(view), column, self.roles.main_objective, work)?, work)
            };
            let plays = views.iter().map(play).collect::<Result<Vec<_>>>()?;
            let values = |column: usize| plays.iter().map(|play| play.value(column, work)).collect();
            rows.push(row(format!("optimal for {}", objective.name), &values)?);
        }
        for strategy in self.beginners() {
            rows.push(row(self.strategy_name(strategy).into(), &|column| contests[column].strategy_values(strategy))?);
        }
        if self.roles.beginner != RANDOM {
            rows.extend(row("random".into(), &|column| contests[column].strategy_values(RANDOM)).ok());
        }
        rows.push(row("clairvoyant for each objective".into(), &|column| {
            contests[column].clairvoyant_values(self.roles.foresight)
        })?);
        Ok(rows)
    }
}
