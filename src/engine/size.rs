//! Estimates the size of a game from random games, before anything is stored.
//!
//! Positions are counted like species in a survey: the more of them only one game has met, the more lie unmet (Chao's
//! estimator). That tends to come out too low, never much too high, so a game that it calls too large is so.

use std::hash::BuildHasher;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::fault::Result;
use crate::rules::{Answer, Game, Layout, Position, Question, Setting, Turn};

/// Moves in all games of a survey.
const SURVEY_MOVES: usize = 40_000;
const LONGEST_GAME: usize = 2_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub positions: u64,
    /// Results of draws and options of choices.
    pub moves: u64,
}

/// How many games have met a position.
struct Sightings {
    games: u32,
    last_game: usize,
    moves: u64,
}

/// A game with a fault counts as small, so that exploring it finds the fault.
pub fn estimate_size(game: &Game, setting: &Setting) -> Size {
    let layout = Layout::lean(game, setting);
    let mut survey = Survey {
        position: Position::new(game, setting, &layout),
        random: ChaCha8Rng::seed_from_u64(0),
        met: FxHashMap::default(),
    };
    let (mut games, mut moves) = (0, 0);
    while moves < SURVEY_MOVES {
        let Ok(length) = survey.play(games) else { return Size::default() };
        games += 1;
        moves += 1 + length;
    }
    let met_by = |games: u32| survey.met.values().filter(move |sightings| sightings.games == games);
    let (once, twice) = (met_by(1).count() as f64, met_by(2).count() as f64);
    // Two games that meet tend to go on together, so one game's length is added to what they were seen to share.
    let unmet = once * once / (2.0 * (twice + (moves / games) as f64));
    let moves_each = met_by(1).map(|sightings| sightings.moves).sum::<u64>() as f64 / once.max(1.0);
    let met_moves: u64 = survey.met.values().map(|sightings| sightings.moves).sum();
    Size { positions: survey.met.len() as u64 + unmet as u64, moves: met_moves + (unmet * moves_each) as u64 }
}

struct Survey<'g> {
    position: Position<'g>,
    random: ChaCha8Rng,
    met: FxHashMap<u64, Sightings>,
}

impl Survey<'_> {
    /// Gives the number of moves.
    fn play(&mut self, game: usize) -> Result<usize> {
        self.position.begin()?;
        for length in 0..LONGEST_GAME {
            let Some(step) = self.position.arrival.to else { return Ok(length) };
            let key = FxBuildHasher.hash_one(self.position.key(step));
            let turn = self.position.ask(step)?;
            let moves = self.move_at_random(&turn)?;
            let sightings = self.met.entry(key).or_insert(Sightings { games: 1, last_game: game, moves });
            if std::mem::replace(&mut sightings.last_game, game) != game {
                sightings.games += 1;
            }
        }
        Ok(LONGEST_GAME)
    }

    /// Takes each different result equally often, which spreads the games wider than their true odds would.
    /// Gives the number of moves that there were.
    fn move_at_random(&mut self, turn: &Turn) -> Result<u64> {
        let Question::Draw { source: index, count } = turn.question else {
            let setting = self.position.setting;
            let options: Vec<usize> = match setting.strategy.filter(|_| setting.guided) {
                Some(strategy) => {
                    self.position.consult(strategy, turn, &mut |_| ())?.picks.iter().map(|it| it.0).collect()
                }
                None => Vec::new(),
            };
            let option = match options.len() {
                0 => self.random.random_range(0..turn.options().len()),
                picks => options[self.random.random_range(0..picks)],
            };
            self.position.answer(turn, Answer::Picked(&turn.options()[option]))?;
            return Ok(turn.options().len() as u64);
        };
        let source = &self.position.game.sources[index];
        let outcomes = source.outcomes(count)?;
        let left = source.weights_after(self.position.drawn(index));
        let start = self.random.random_range(0..outcomes.len());
        let mut from_start = outcomes[start..].iter().chain(&outcomes[..start]);
        if let Some(outcome) = from_start.find(|outcome| !source.weight(outcome, &left).is_zero()) {
            self.position.answer(turn, Answer::Drawn(&outcome.faces, Some(&outcome.list)))?;
        }
        Ok(outcomes.len() as u64)
    }
}
