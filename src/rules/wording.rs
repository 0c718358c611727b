//! Puts positions and histories into words.

use super::game::{Game, Verb};
use super::position::Position;
use super::question::{Question, Turn};
use crate::fault::Fault;
use crate::formula::{Expr, Value};
use crate::number::Rational;

fn index(value: &Value) -> usize {
    if let Value::Number(Rational::Whole(index)) = value { *index as usize } else { 0 }
}

impl Position<'_> {
    /// The name and value of each variable that matters at a step.
    pub fn facts(&self, step: usize) -> Vec<(String, String)> {
        self.facts_of(self.layout.held[step].iter().copied())
    }

    fn facts_of(&self, slots: impl Iterator<Item = usize>) -> Vec<(String, String)> {
        let game = self.game;
        let value = |slot: usize| match game.sources.iter().position(|source| source.deck == Some(slot)) {
            Some(deck) => game.sources[deck].list(&self.drawn(deck).collect::<Vec<_>>()),
            None => self.variables[slot].clone(),
        };
        let shown = slots.filter(|slot| *slot < game.memory(0) && self.variables[*slot] != Value::Unset);
        shown.map(|slot| (game.program.variables[slot].clone(), game.program.show(&value(slot)))).collect()
    }

    pub fn situation(&self, step: usize) -> String {
        self.game.situation(step, &self.facts(step))
    }

    /// Adds to a fault the situation in which it happened.
    #[cold]
    pub fn situated(&self, fault: Fault, step: usize, answered: bool) -> Fault {
        let held = &self.layout.held[step];
        let own = self.game.steps[step]
            .action
            .iter()
            .map(|action| action.slot)
            .filter(|slot| answered && !held.contains(slot));
        fault.note(format!(
            "this happens at {}",
            self.game.situation(step, &self.facts_of(held.iter().copied().chain(own)))
        ))
    }

    #[cold]
    pub(super) fn situated_at_end(&self, fault: Fault, objective: &Expr) -> Fault {
        let facts = self.facts_of(self.game.program.reads(objective).into_iter());
        fault.note(format!("this happens at {}", self.game.situation(self.game.steps.len(), &facts)))
    }
}

impl Game {
    pub fn situation(&self, step: usize, facts: &[(String, String)]) -> String {
        let place = self.steps.get(step).map_or("the end of play".into(), |step| format!("step `{}`", step.name));
        if facts.is_empty() { place } else { format!("{place} with {}", Game::listed(facts)) }
    }

    /// Adds to a fault the first situations of a loop, each given with its step.
    pub fn with_loop(&self, fault: Fault, situations: impl Iterator<Item = (usize, String)>) -> Fault {
        let (steps, words): (Vec<usize>, Vec<String>) = situations.take(8).unzip();
        let fault = steps.iter().map(|step| self.steps[*step].span).fold(fault, Fault::at);
        fault.note(format!("the loop: {} -> and so on, round again", words.join(" -> ")))
    }

    pub fn listed(facts: &[(String, String)]) -> String {
        facts.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
    }

    /// All that the chooser has seen, up to and including this choice. Different histories get different words,
    /// and saved reports key an equilibrium by them, so the wording must not change.
    pub fn history(&self, turn: &Turn) -> String {
        let Question::Choice { player, memory, .. } = &turn.question else { return String::new() };
        let events = memory.items().iter().map(|event| match event.items() {
            [Value::List(asked), Value::Unset] => format!("{} unseen", self.asked(asked)),
            [Value::List(asked), answer] => format!("{} = {}", self.asked(asked), self.program.show(answer)),
            [step, shown] => format!("{} shows {}", self.steps[index(step)].name, self.program.show(shown)),
            _ => String::new(),
        });
        let events: Vec<String> = events.chain([self.asked(turn.as_seen_by(*player).items())]).collect();
        format!("player {}: {}", player + 1, events.join("; "))
    }

    /// A step's name, with whatever else of `Turn::as_seen_by` can vary at that step.
    fn asked(&self, asked: &[Value]) -> String {
        let step = &self.steps[index(&asked[0])];
        let varies = |expr: &Option<Expr>| expr.as_ref().is_some_and(|expr| expr.constant().is_none());
        let Some(action) = &step.action else { return step.name.clone() };
        let from_varies = action.from.constant().is_none();
        let mut words = step.name.clone();
        match &action.verb {
            Verb::Draw { count } if from_varies || varies(count) => {
                words += &format!(" ({} from {})", index(&asked[2]), self.sources[index(&asked[1])].name);
            }
            Verb::Draw { .. } => {}
            Verb::Choose { allow, player } => {
                if varies(player) {
                    words += &format!(" by player {}", index(&asked[1]) + 1);
                }
                if (from_varies || varies(allow)) && asked[2] != Value::Unset {
                    words += &format!(" from {}", self.program.show(&asked[2]));
                }
            }
        }
        words
    }
}
