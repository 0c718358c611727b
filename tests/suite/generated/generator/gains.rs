//! Turns the games of `tables` into ones in which each player has gains of his own.

use proptest::array::{uniform6, uniform9};
use proptest::bool::weighted;
use proptest::prelude::*;

use super::plans::MEMORIES;
use super::sometimes;
use super::tables::{self, Mix, result_of};
use crate::generated::formula::{Formula, list, look_up, read};
use crate::generated::model::{Action, Game};

/// The key of a step that reads `score`.
#[derive(Clone, Debug)]
enum Reader {
    Gains,
    State,
    Show,
    /// Play ends if it is at least this.
    Next(i32),
}

/// Each `gain` gives way to unrelated `gains` from `-most` to `most`.
pub fn for_each_player(games: impl Strategy<Value = Game>, most: i32) -> impl Strategy<Value = Game> {
    (games, uniform6(uniform6(uniform9(-most..=most)))).prop_map(|(mut game, tables)| {
        for (step, tables) in game.steps.iter_mut().zip(tables) {
            let key = read("x") * 3 + result_of(step);
            let gains = list(tables[..game.players].iter().map(|table| look_up(*table, key.clone())));
            step.gains = step.gain.take().map(|_| gains);
        }
        game
    })
}

/// Table games with `gains`, whose rules may read `score`.
pub fn games(mix: Mix, most: i32) -> impl Strategy<Value = Game> {
    let reader =
        prop_oneof![Just(Reader::Gains), Just(Reader::State), Just(Reader::Show), (1..=most).prop_map(Reader::Next)];
    (for_each_player(tables::games(mix), most), uniform6(sometimes(0.25, reader))).prop_map(|(mut game, readers)| {
        for (step, reader) in game.steps.iter_mut().zip(readers) {
            match (reader, &mut step.gains) {
                (Some(Reader::Gains), Some(Formula::List(gains))) => {
                    gains.iter_mut().for_each(|gain| *gain = gain.clone() + read("score") % 2);
                }
                (Some(Reader::State), _) => {
                    let states = step.set.iter_mut().filter(|(name, _)| *name == "x");
                    states.for_each(|(_, state)| *state = (state.clone() + read("score")) % 3);
                }
                (Some(Reader::Show), _) => step.show = Some(read("score")),
                (Some(Reader::Next(goal)), _) => step.next.insert(0, (read("score").at_least(goal), "end")),
                _ => {}
            }
        }
        game
    })
}

/// The same with nothing hidden. So who picks may depend on `x`, and strategies may go by `score`.
pub fn open_games(mix: Mix, most: i32) -> impl Strategy<Value = Game> {
    let games = games(Mix { hidden: 0.0, ..mix }, most);
    (games, uniform6(weighted(0.4)), any::<bool>()).prop_map(|(mut game, varying, remembers_score)| {
        for (step, varies) in game.steps.iter_mut().zip(varying) {
            if let (Some(Action::Choose { player, .. }), true) = (&mut step.action, varies) {
                *player = (player.clone() + read("x")) % game.players as i32 + 1;
            }
            for (_, memory) in step.set.iter_mut().filter(|(name, _)| remembers_score && MEMORIES.contains(name)) {
                *memory = (memory.clone() + read("score")) % 3;
            }
        }
        game
    })
}
