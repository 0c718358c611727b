//! F as the mean over sampled futures, each searched by the rules alone, with no network.
//!
//! Sound for one player whose sources are all foreseen: a future then leaves nothing to chance, and he takes its best line.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::random::Random;
use super::sampling::{Sample, Trial, sample};
use crate::engine::{Cursor, Future, LastDraw};
use crate::fault::{Fault, Result};
use crate::file::Foresight;
use crate::net::{Calculation, Range};
use crate::number::{Interval, Number, Rational};
use crate::rules::{Action, Answer, Game, Layout, Position, Question, Setting, Verb};

/// Moves tried in one future.
const MOST_MOVES: u64 = 1_000_000;
const SAMPLES_WITH_TABLES: u64 = 1_000_000;

/// `range` holds every result that a game can have, and `purpose` keeps the random numbers of different figures apart.
pub fn by_every_line(
    game: &Game,
    setting: &Setting,
    foresight: Foresight,
    range: Range,
    last_draw: Option<&LastDraw>,
    purpose: u64,
    calculation: &Calculation,
) -> Result<Sample> {
    let layout = Layout::lean(game, setting);
    let search = || Search {
        position: Position::new(game, setting, &layout),
        future: Future::new(game, foresight, Random::new(game)),
        last_draw,
        lines: Lines::default(),
        best: None,
        moves: 0,
    };
    // The tables make a move so quick that more games fit in the same time, and jackpots call for them.
    let is_short = game.steps.iter().filter(|step| step.action.is_some()).count() <= 4;
    let samples = calculation.samples.or((last_draw.is_some() && is_short).then_some(SAMPLES_WITH_TABLES));
    sample(&Calculation { samples, ..calculation.clone() }, purpose, range, search)
}

/// The lines of play that wait at their next choice: for each position and place in the future, the best gain so far.
type Lines = IndexMap<(Vec<u8>, Cursor), Rational, FxBuildHasher>;

struct Search<'g> {
    position: Position<'g>,
    future: Future<'g, Random<'g>>,
    last_draw: Option<&'g LastDraw<'g>>,
    lines: Lines,
    /// Of the lines that have ended.
    best: Option<Rational>,
    moves: u64,
}

impl Search<'_> {
    /// Goes on from the last move, through any draws, to the next choice or the end.
    fn go_on(&mut self, mut cursor: Cursor, gain: &Rational) -> Result<()> {
        let mut gain = gain + &self.position.arrival.gains[0];
        while let Some(step) = self.position.arrival.to {
            self.count_move()?;
            if matches!(self.position.game.steps[step].action, Some(Action { verb: Verb::Choose { .. }, .. })) {
                let best = self.lines.entry((self.position.key(step), cursor)).or_insert_with(|| gain.clone());
                *best = gain.max(best.clone());
                return Ok(());
            }
            let turn = self.position.ask(step)?;
            let Question::Draw { source, count } = turn.question else { unreachable!("the step is no choice") };
            let (after, faces) = self.future.draw(cursor, source, count)?;
            let faces = faces.ok_or_else(|| Fault::internal("a search for the best line meets an unforeseen draw"))?;
            cursor = after;
            if let Some(last_draw) = self.last_draw.filter(|last_draw| last_draw.step() == step)
                && let Some(gains) = last_draw.gains(&mut self.position, &faces)
            {
                gain = &gain + &gains[0];
                break;
            }
            self.position.answer(&turn, Answer::Drawn(&faces, None))?;
            gain = &gain + &self.position.arrival.gains[0];
        }
        self.best = self.best.take().max(Some(gain));
        Ok(())
    }

    fn count_move(&mut self) -> Result<()> {
        self.moves += 1;
        if self.moves <= MOST_MOVES {
            return Ok(());
        }
        Err(Fault::limit(format!("the clairvoyant has more than {MOST_MOVES} moves to try in a single future"))
            .note("a simulation needs hundreds of futures, and the game is too large to cover them all at once")
            .cure("analyze a shorter form of the game, with --set"))
    }

    fn try_options(&mut self, key: &[u8], cursor: Cursor, gain: &Rational) -> Result<()> {
        let step = self.position.read(key);
        let turn = self.position.ask(step)?;
        for option in turn.options() {
            self.count_move()?;
            let mark = self.position.variables.mark();
            self.position.answer(&turn, Answer::Picked(option))?;
            self.go_on(cursor, gain)?;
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
        self.go_on(Future::<Random>::START, &Rational::ZERO)?;
        while !self.lines.is_empty() {
            for ((key, cursor), gain) in std::mem::take(&mut self.lines) {
                self.try_options(&key, cursor, &gain)?;
            }
        }
        let best = self.best.as_ref().ok_or_else(|| Fault::internal("no line of play has ended"))?;
        Ok((Interval::of(best), self.moves))
    }
}
