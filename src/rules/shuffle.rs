//! `shuffle`: all cards go back into a deck.
//!
//! It becomes a step of its own, before the step that has the key. There play asks for a draw of no cards, which it
//! never does otherwise. So players see it, `branching` counts it as a draw, and a network has a node for it.

use super::game::{Action, Game, Step, Verb};
use super::question::Question;
use crate::fault::{Fault, Result};
use crate::formula::{Expr, Value};

impl Game {
    /// Takes each formula with the place of its step, in ascending order.
    pub(super) fn add_shuffles(&mut self, mut shuffles: Vec<(usize, Expr)>) -> Result<()> {
        for (_, deck) in &shuffles {
            deck.constant().map(|value| self.deck_to_shuffle(deck, value)).transpose()?;
        }
        shuffles.retain(|(_, deck)| deck.constant() != Some(&Value::Truth(false)));
        if shuffles.is_empty() {
            return Ok(());
        }
        let slot = self.add_unnamed_slot("shuffle");
        for (index, from) in shuffles.into_iter().rev() {
            let targets = self.steps.iter_mut().flat_map(|step| &mut step.next).map(|(_, target)| target);
            targets.filter(|target| **target > index).for_each(|target| *target += 1);
            let Step { name, span, .. } = &self.steps[index];
            let action = Action { slot, from, seen_by: None, verb: Verb::Shuffle };
            let step = Step::only_asking(name.clone(), *span, action, vec![(None, index + 1)]);
            self.steps.insert(index, step);
        }
        Ok(())
    }

    /// The source that a value of `shuffle` names; `None` for `false`.
    pub fn deck_to_shuffle(&self, formula: &Expr, value: &Value) -> Result<Option<usize>> {
        let fault = match self.source_named(value) {
            Some(source) if self.sources[source].deck.is_some() => return Ok(Some(source)),
            None if *value == Value::Truth(false) => return Ok(None),
            Some(source) => {
                Fault::input(format!("`{}` is no deck, so it cannot be shuffled", self.sources[source].name))
                    .cure("give it `copies` to make it a deck; without that, every draw from it is fresh anyway")
            }
            None => {
                let described = self.program.describe(value);
                let deck = self.sources.iter().find(|source| source.deck.is_some()).map_or("shoe", |it| &it.name);
                Fault::input(format!("`shuffle` needs a deck's name or false, but this is {described}"))
                    .cure(format!("write shuffle = \"{deck}\", or shuffle = \"if CONDITION then {deck} else false\""))
            }
        };
        Err(fault.at(formula.span))
    }

    /// Whether cards may ever go back into this source. A method that takes a deck only to shrink must ask.
    pub fn may_shuffle(&self, source: usize) -> bool {
        let Some(_) = self.sources[source].deck else { return false };
        let mut formulas = self.steps.iter().filter_map(Step::shuffle);
        formulas.any(|deck| deck.constant().is_none_or(|label| *label == self.sources[source].label))
    }

    /// The slot of drawn cards that a step is sure to empty.
    pub(super) fn deck_emptied_by(&self, step: &Step) -> Option<usize> {
        self.sources[self.source_named(step.shuffle()?.constant()?)?].deck
    }
}

impl Step {
    /// For a step that shuffles, the formula that says which deck.
    pub fn shuffle(&self) -> Option<&Expr> {
        self.action.as_ref().filter(|action| matches!(action.verb, Verb::Shuffle)).map(|action| &action.from)
    }
}

impl Question {
    pub fn is_shuffle(&self) -> bool {
        matches!(self, Question::Draw { count: 0, .. })
    }
}
