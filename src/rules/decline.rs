//! `may_decline`: a choice before the first step, at which the judged player may leave with nothing.
//!
//! It is an ordinary step, so every method treats it as it treats any choice. Strategies always play, and the opponent
//! neither makes the choice nor remembers it.

use super::game::{Action, Game, Step, Verb};
use super::question::{Question, Turn};
use crate::fault::{Fault, Result, Span};
use crate::formula::{Expr, Value};

/// The place of `play` among the options. It is the first, so that optimal play declines only if that is better.
pub const PLAY: usize = 0;
pub const DECLINE: usize = 1;

impl Game {
    /// Puts the choice before the first step, if the game has `may_decline`. It comes last of all changes to the steps,
    /// since a line that declines makes no draw and so stands in the way of none.
    pub fn offer_to_decline(&mut self) {
        if !self.may_decline {
            return;
        }
        let mut name = String::from("play or decline");
        while self.steps.iter().any(|step| step.name == name) {
            name += " (at the start)";
        }
        let [play, decline] = ["play", "decline"].map(|word| {
            let labels = &mut self.program.vocabulary.labels;
            labels.push(word.into());
            Value::Label(labels.len() as u32 - 1)
        });
        let slot = self.add_unnamed_slot(&name);
        self.steps.iter_mut().flat_map(|step| &mut step.next).for_each(|(_, target)| *target += 1);
        let next = vec![(Some(Expr::variable_is(slot, decline.clone())), self.steps.len() + 1), (None, 1)];
        let from = Expr::of_value(Value::list(vec![play, decline]));
        let action = Action { slot, from, seen_by: None, verb: Verb::Choose { allow: None, player: None } };
        self.steps.insert(0, Step::only_asking(name, Span::default(), action, next));
    }

    /// Whether this step is the choice to play or decline.
    #[inline]
    pub fn offers_to_decline(&self, step: usize) -> bool {
        step == 0 && self.may_decline
    }

    /// Declining gives a score of 0 and sets no variable, so no other objective has a value for it.
    pub fn must_value_declining(&self, objective: usize) -> Result<()> {
        let objective = &self.objectives[objective];
        if !self.may_decline || objective.is_plain_score() {
            return Ok(());
        }
        let cause =
            format!("a player may decline only where he maximizes the plain score, and `{}` does not", objective.name);
        Err(Fault::input(cause).at(objective.formula.span).cure(
            "use an objective with maximize = \"score\", or leave out `may_decline` and --may-decline; \
             for any other objective, write the choice as a step",
        ))
    }
}

/// The same choice, made by the player in `seat`.
pub(super) fn for_seat(question: Question, seat: usize) -> Turn {
    let Question::Choice { options, .. } = question else { unreachable!("the offer to decline is a choice") };
    Turn { step: 0, question: Question::Choice { player: seat, options, memory: Value::Unset } }
}
