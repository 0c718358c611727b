//! F as the mean over sampled futures, each searched by the rules alone, with no network.
//!
//! Sound for one player whose sources are all foreseen: a future then leaves nothing to chance, and he takes its best line.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::random::Random;
use super::sampling::{Trial, sample};
use crate::engine::{Cursor, Future};
use crate::fault::{Fault, Result};
use crate::file::Foresight;
use crate::net::{Calculation, Range};
use crate::number::{Figure, Interval, Number, Rational};
use crate::rules::{Answer, Game, Layout, Position, Question, Setting};

/// Moves tried in one future.
const MOST_MOVES: u64 = 1_000_000;

/// `range` holds every result that a game can have.
pub fn by_every_line(
    game: &Game,
    setting: &Setting,
    foresight: Foresight,
    range: Range,
    calculation: &Calculation,
) -> Result<Figure> {
    let layout = Layout::lean(game, setting);
    let search = || Search {
        position: Position::new(game, setting, &layout),
        future: Future::new(game, foresight, Random::new(game)),
        lines: Lines::default(),
        best: None,
        moves: 0,
    };
    Ok(sample(calculation, setting.seat as u64, range, search)?.mean)
}

/// The lines of play of one length: for each position and place in the future, the best gain so far.
type Lines = IndexMap<(Vec<u8>, Cursor), Rational, FxBuildHasher>;

struct Search<'g> {
    position: Position<'g>,
    future: Future<'g, Random<'g>>,
    lines: Lines,
    /// Of the lines that have ended.
    best: Option<Rational>,
    moves: u64,
}

impl Search<'_> {
    /// Notes where the last move has led.
    fn arrive(&mut self, cursor: Cursor, gain: &Rational) {
        self.moves += 1;
        let gain = gain + &self.position.arrival.gains[0];
        let best = match self.position.arrival.to {
            Some(step) => self.lines.entry((self.position.key(step), cursor)).or_insert_with(|| gain.clone()),
            None => self.best.get_or_insert_with(|| gain.clone()),
        };
        if gain > *best {
            *best = gain;
        }
    }

    fn extend(&mut self, key: &[u8], cursor: Cursor, gain: &Rational) -> Result<()> {
        let step = self.position.read(key);
        let turn = self.position.ask(step)?;
        if let Question::Draw { source, count } = turn.question {
            let (cursor, faces) = self.future.draw(cursor, source, count)?;
            let faces = faces.ok_or_else(|| Fault::internal("a search for the best line meets an unforeseen draw"))?;
            self.position.answer(&turn, Answer::Drawn(&faces, None))?;
            self.arrive(cursor, gain);
        }
        for option in turn.options() {
            let mark = self.position.variables.mark();
            self.position.answer(&turn, Answer::Picked(option))?;
            self.arrive(cursor, gain);
            self.position.variables.take_back(mark);
        }
        Ok(())
    }
}

impl Trial for Search<'_> {
    fn reseed(&mut self, seed: u64, stream: u64) {
        self.future.chance.reseed(seed, stream);
    }

    fn play(&mut self) -> Result<(Interval, u64)> {
        self.future.forget();
        self.lines.clear();
        self.best = None;
        self.moves = 0;
        self.position.begin()?;
        self.arrive(Future::<Random>::START, &Rational::ZERO);
        while !self.lines.is_empty() {
            for ((key, cursor), gain) in std::mem::take(&mut self.lines) {
                self.extend(&key, cursor, &gain)?;
                if self.moves > MOST_MOVES {
                    return Err(Fault::limit(format!(
                        "the clairvoyant has more than {MOST_MOVES} moves to try in a single future"
                    ))
                    .note("a simulation needs hundreds of futures, and the game is too large to cover them all at once")
                    .cure("analyze a shorter form of the game, with --set"));
                }
            }
        }
        let best = self.best.as_ref().ok_or_else(|| Fault::internal("no line of play has ended"))?;
        Ok((Interval::of(best), self.moves))
    }
}
