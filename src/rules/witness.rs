//! What each player sees of a move, and remembers.

use super::game::Action;
use super::position::Position;
use super::question::{Question, Turn, player_of};
use crate::fault::Result;
use crate::formula::Value;
use crate::number::Rational;

impl Position<'_> {
    /// Whether a player sees the answer. Asked before it is given.
    pub fn sees(&mut self, turn: &Turn, observer: usize) -> Result<bool> {
        let game = self.game;
        let Some(Action { seen_by: Some(expr), .. }) = &game.steps[turn.step].action else { return Ok(true) };
        let mut sees = matches!(turn.question, Question::Choice { player, .. } if player == observer);
        let list = self.machine.value(expr, &self.variables)?;
        for item in game.program.list(&list).map_err(|fault| fault.at(expr.span))? {
            sees |= player_of(&game.program, item, game.players).map_err(|fault| fault.at(expr.span))? == observer;
        }
        Ok(sees)
    }

    #[inline(never)]
    pub(super) fn witness(&mut self, turn: &Turn, value: &Value) -> Result<()> {
        let seen_by = self.game.steps[turn.step].action.as_ref().and_then(|action| action.seen_by.as_ref()?.constant());
        let unseen =
            matches!(turn.question, Question::Draw { .. }) && seen_by.is_some_and(|list| list.items().is_empty());
        if unseen && self.layout.remembers == [false; 2] {
            return Ok(());
        }
        for player in 0..self.game.players {
            let seen = if self.sees(turn, player)? { value.clone() } else { Value::Unset };
            if self.layout.remembers[player] {
                self.remember(player, Value::list(vec![turn.as_seen_by(player), seen.clone()]));
            }
            if self.layout.observes && player == self.setting.seat && seen != Value::Unset {
                // A list of one, so that it is never taken for a `show`, which is a pair.
                self.seen.push(Value::list(vec![seen]));
            }
        }
        Ok(())
    }

    fn remember(&mut self, player: usize, event: Value) {
        let slot = self.game.memory(player);
        let memory = Value::list([self.variables[slot].items(), &[event]].concat());
        self.variables.displace(slot, memory);
    }

    #[inline(never)]
    pub(super) fn show(&mut self, index: usize, gain: &Rational) -> Result<()> {
        let shown =
            self.game.steps[index].show.as_ref().map(|show| self.machine.value(show, &self.variables)).transpose()?;
        if let Some(trace) = &mut self.trace {
            trace.push((index, gain.clone(), shown.clone()));
        }
        if let Some(shown) = shown {
            let event = Value::list(vec![Value::whole(index as i64), shown]);
            (0..2)
                .filter(|player| self.layout.remembers[*player])
                .for_each(|player| self.remember(player, event.clone()));
            self.seen.extend(self.layout.observes.then_some(event));
        }
        Ok(())
    }
}
