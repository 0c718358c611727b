//! Plays games by the rules directly: a second opinion on the computed values, and the engine of `play`.

use super::chance::{Chance, Future, Random};
use super::clairvoyant::{Foreknowledge, Seer};
use super::grade::Work;
use super::optimal::Optimal;
use super::reach::Range;
use super::round::{Event, Round};
use super::sampling::{Sample, Trial, sample};
use crate::fault::Result;
use crate::file::Foresight;
use crate::game::{Belief, Game, Hop, Layout, Mix, ROOT, Rules, Setting, split};
use crate::number::{Interval, Number, Rational};

#[derive(Clone, Copy)]
pub enum Player<'g> {
    Strategy(usize),
    Optimal,
    Clairvoyant(&'g Seer<'g>),
}

pub struct Simulator<'g> {
    game: &'g Game,
    setting: Setting,
    layout: Layout,
    /// Needed by every player but a strategy that never picks `optimal`.
    optimal: Option<&'g Optimal<'g>>,
}

impl<'g> Simulator<'g> {
    pub fn new(game: &'g Game, setting: Setting, optimal: Option<&'g Optimal<'g>>) -> Simulator<'g> {
        Simulator { game, layout: Layout::complete(game, &setting), setting, optimal }
    }

    pub fn seat(&'g self, player: Player<'g>) -> Seated<'g> {
        let (random, view) = (Random::new(self.game), self.optimal.map(|optimal| &*optimal.view));
        let mind = match player {
            Player::Clairvoyant(seer) => Mind::Clairvoyant {
                knowing: Box::new(Foreknowledge::new(seer, random)),
                script: None,
                belief: Belief::default(),
            },
            Player::Strategy(strategy) => {
                Mind::Blind(Some(strategy), Box::new(Future::new(self.game, Foresight::Sequence, random)))
            }
            Player::Optimal => Mind::Blind(None, Box::new(Future::new(self.game, Foresight::Sequence, random))),
        };
        Seated {
            round: Round::new(Rules::new(self.game, &self.setting, &self.layout), view),
            optimal: self.optimal,
            mind,
        }
    }

    pub fn sample(&'g self, player: Player<'g>, work: &Work) -> Result<Sample> {
        let role = match player {
            Player::Strategy(_) => 1,
            Player::Optimal => 2,
            Player::Clairvoyant(_) => 3,
        };
        if !matches!(player, Player::Strategy(own) if self.game.strategies[own].optimal_rule(self.game).is_none()) {
            self.optimal.map(Optimal::prepare).transpose()?;
        }
        let range = self.optimal.map_or(Range::UNKNOWN, |optimal| Range::of(optimal.view.graph.net(), &work.budget));
        sample(work, 2 * role + self.setting.seat as u64, range, || self.seat(player))
    }
}

enum Mind<'g> {
    /// Follows a strategy, or plays optimally. To him every reading of foresight is the same.
    Blind(Option<usize>, Box<Future<'g, Random<'g>>>),
    Clairvoyant {
        knowing: Box<Foreknowledge<'g, Random<'g>>>,
        script: Option<std::vec::IntoIter<usize>>,
        belief: Belief,
    },
}

/// A player at a table.
pub struct Seated<'g> {
    pub round: Round<'g>,
    optimal: Option<&'g Optimal<'g>>,
    mind: Mind<'g>,
}

impl<'g> Mind<'g> {
    fn future(&mut self) -> &mut Future<'g, Random<'g>> {
        match self {
            Mind::Blind(_, future) => future,
            Mind::Clairvoyant { knowing, .. } => &mut knowing.future,
        }
    }
}

impl Seated<'_> {
    /// Starts a new game, in a new future.
    pub fn begin(&mut self) -> Result<()> {
        self.mind.future().forget();
        self.round.begin()?;
        if let Mind::Clairvoyant { knowing, script, belief } = &mut self.mind {
            knowing.moves = 0;
            *script = knowing.script()?.map(Vec::into_iter);
            *belief = Belief::certain(knowing.seer.graph.net().edges(ROOT)[0].to);
        }
        Ok(())
    }

    /// Makes the next move, whether it is his, the opponent's or a draw.
    pub fn advance(&mut self) -> Result<Event> {
        let option = self.round.own_choice().is_some().then(|| self.choose()).transpose()?;
        let moves = self.foreseen_moves(option)?;
        let event = match option {
            Some(option) => self.round.pick(option)?,
            None => self.round.by_chance(self.mind.future())?,
        };
        if let (Mind::Clairvoyant { knowing, belief, .. }, Some(moves)) = (&mut self.mind, moves) {
            let branch = split(knowing.seer.graph, moves).into_iter().find(|branch| branch.sight == self.round.sight);
            *belief = branch.map(|branch| branch.belief).unwrap_or_default();
        }
        Ok(event)
    }

    /// The moves that a clairvoyant holds possible, if he has to keep track of what he cannot see.
    fn foreseen_moves(&mut self, option: Option<usize>) -> Result<Option<Vec<(Rational, Hop)>>> {
        let Mind::Clairvoyant { knowing, script: None, belief } = &mut self.mind else { return Ok(None) };
        let graph = knowing.seer.graph;
        Ok(match option {
            _ if !graph.layout.observes => None,
            Some(option) => Some(belief.option_moves(graph, option)),
            None => Some(knowing.chance_moves(belief, self.round.cursor)?.1),
        })
    }

    fn choose(&mut self) -> Result<usize> {
        let round = &mut self.round;
        let (mut mix, future) = match (&mut self.mind, &round.asking) {
            (Mind::Clairvoyant { script: Some(script), .. }, _) => return Ok(script.next().unwrap_or(0)),
            (Mind::Clairvoyant { knowing, belief, .. }, _) => {
                if !knowing.seer.graph.layout.observes {
                    *belief = Belief::certain(round.node()?);
                }
                return Ok(knowing.expected::<Interval>(belief, round.cursor)?.1);
            }
            (Mind::Blind(Some(strategy), future), Some(asking)) => {
                (round.rules.consult(*strategy, asking, &mut |_| ())?, future)
            }
            (Mind::Blind(_, future), _) => (Mix::OPTIMAL, future),
        };
        if !mix.optimal.is_zero() {
            let optimal = self.optimal.ok_or_else(Mix::unexpected_optimal)?;
            mix.add(optimal.pick(round.node()?)?, &mix.optimal.clone());
        }
        let probabilities: Vec<&Rational> = mix.picks.iter().map(|(_, probability)| probability).collect();
        Ok(mix.picks[if probabilities.len() > 1 { future.chance.pick(&probabilities) } else { 0 }].0)
    }

    pub fn reseed(&mut self, seed: u64, stream: u64) {
        self.mind.future().chance.reseed(seed, stream);
    }
}

impl Trial for Seated<'_> {
    fn reseed(&mut self, seed: u64, stream: u64) {
        Seated::reseed(self, seed, stream);
    }

    fn play(&mut self) -> Result<(Interval, u64)> {
        self.begin()?;
        while self.round.asking.is_some() {
            self.advance()?;
        }
        let searched = if let Mind::Clairvoyant { knowing, .. } = &self.mind { knowing.moves } else { 0 };
        Ok((Interval::of(&self.round.result), 3 * self.round.moves as u64 + searched))
    }
}
