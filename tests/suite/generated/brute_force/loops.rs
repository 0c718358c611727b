//! Games with loops, as equations over their positions. All values are signed so that more is better.
//!
//! Such a game must hide nothing, have the score for its objective, and carry only `[state]` from step to step.

use std::collections::{BTreeMap, BTreeSet};

use dashu_ratio::RBig;
use skillratio::Foresight;

use super::picks::{Odds, evenly, odds, place_of_best, surely};
use super::rules::{Position, Turn};
use super::{Contest, Tree, total};
use crate::generated::formula::Name;
use crate::generated::model::{Game, Seat};

#[derive(Debug)]
pub enum Unsolved {
    NeverEnds,
    GainsForEver,
}

/// A game as seen from one seat.
pub struct Graph<'a> {
    game: &'a Game,
    seat: Seat,
    places: BTreeMap<Position, usize>,
    vertices: Vec<Vertex>,
}

struct Vertex {
    position: Position,
    /// Each move's gain, and where it leads.
    moves: Vec<(RBig, usize)>,
    /// `None` at the player's own choice.
    odds: Option<Odds>,
}

/// A value, as a constant plus multiples of other values.
#[derive(Clone, Default)]
struct Equation {
    constant: RBig,
    terms: BTreeMap<usize, RBig>,
}

fn lasting_part(game: &Game, position: &Position) -> Position {
    let variables = game.state.iter().map(|(name, _)| (*name, position.variables[name].clone())).collect();
    Position { scores: Default::default(), variables, ..position.clone() }
}

impl Graph<'_> {
    pub fn new(game: &Game, seat: Seat) -> Graph<'_> {
        let mut positions = vec![Position::start(game)];
        let (mut places, mut vertices) = (BTreeMap::from([(Position::start(game), 0)]), Vec::new());
        while let Some(position) = positions.get(vertices.len()).cloned() {
            let (filled, odds): (Vec<Position>, _) = match position.turn(game) {
                Turn::End => (Vec::new(), Some(Vec::new())),
                Turn::Pass => (vec![position.passing(game)], Some(vec![RBig::ONE])),
                Turn::Draw(draw) => {
                    let results = position.results(game, draw);
                    let filled = results.keys().map(|drawn| position.drawing(game, draw, drawn)).collect();
                    (filled, Some(results.into_values().collect()))
                }
                Turn::Choice(chooser, options) => (
                    options.iter().map(|option| position.with(game, option.clone())).collect(),
                    (chooser != seat).then(|| odds(game, game.opposing_strategy(), &position, &options, None)),
                ),
            };
            let mut moves = Vec::new();
            for after in filled.iter().map(|filled| filled.finish(game)) {
                let place = *places.entry(lasting_part(game, &after)).or_insert_with_key(|new| {
                    positions.push(new.clone());
                    positions.len() - 1
                });
                moves.push((after.payoff(game, seat), place));
            }
            vertices.push(Vertex { position, moves, odds });
        }
        Graph { game, seat, places, vertices }
    }

    /// B, for this strategy.
    pub fn strategy(&self, name: Name) -> Result<RBig, Unsolved> {
        let own = |vertex: &Vertex| {
            let Turn::Choice(_, options) = vertex.position.turn(self.game) else { unreachable!() };
            odds(self.game, name, &vertex.position, &options, None)
        };
        let policy = self.policy(own);
        Ok(self.values(&policy, &self.reached(&policy)).ok_or(Unsolved::NeverEnds)?.swap_remove(0))
    }

    /// O.
    pub fn optimal(&self) -> Result<RBig, Unsolved> {
        Ok(self.optimal_values()?.swap_remove(0))
    }

    /// Improves on random play until no option anywhere is worth more than its position. That proves the values: no
    /// way of playing of finite expected length can then gain more.
    fn optimal_values(&self) -> Result<Vec<RBig>, Unsolved> {
        let mut policy = self.policy(|vertex| evenly(vertex.moves.len()));
        let possible = self.reached(&policy);
        let mut values = self.values(&policy, &possible).expect("generated games can always end");
        loop {
            let mut improved = false;
            for &place in possible.iter().filter(|place| self.vertices[**place].odds.is_none()) {
                let worths: Vec<RBig> =
                    self.vertices[place].moves.iter().map(|(gain, to)| gain + &values[*to]).collect();
                let best = place_of_best(&worths);
                if worths[best] > values[place] {
                    (policy[place], improved) = (surely(best, worths.len()), true);
                }
            }
            if !improved {
                return Ok(values);
            }
            // A strict improvement closes a loop only if the loop gains on average.
            values = self.values(&policy, &possible).ok_or(Unsolved::GainsForEver)?;
        }
    }

    /// What this seat can be sure of if the other one plays against it, by value iteration. Play must end whatever
    /// the two pick.
    pub fn minimax(&self) -> f64 {
        let float = |number: &RBig| number.to_f64().value();
        let turns: Vec<Turn> = self.vertices.iter().map(|vertex| vertex.position.turn(self.game)).collect();
        let mut values = vec![0.0; self.vertices.len()];
        loop {
            let mut change: f64 = 0.0;
            for (place, vertex) in self.vertices.iter().enumerate().rev() {
                let worths = vertex.moves.iter().map(|(gain, to)| float(gain) + values[*to]);
                let value = match turns[place] {
                    Turn::Choice(chooser, _) if chooser == self.seat => worths.fold(f64::MIN, f64::max),
                    Turn::Choice(..) => worths.fold(f64::MAX, f64::min),
                    _ => worths.zip(vertex.odds.iter().flatten()).map(|(worth, share)| worth * float(share)).sum(),
                };
                change = change.max((value - values[place]).abs());
                values[place] = value;
            }
            if change < 1e-13 {
                return values[0];
            }
        }
    }

    /// A clairvoyant who foresees only so many draws, and then plays optimally, is no better than F. Under `sequence`
    /// his picks can betray the later results of a line that lags behind, so there he gets the worst that is possible.
    pub fn least_clairvoyant(&self, reading: Foresight, draws: usize) -> Option<RBig> {
        let rest = match reading {
            Foresight::Branching => self.optimal_values().ok()?,
            _ => self.extreme_gains(RBig::min)?,
        };
        self.unrolled(reading, draws, &rest)
    }

    /// A clairvoyant who after so many draws gets the best that is possible is no worse than F.
    pub fn most_clairvoyant(&self, reading: Foresight, draws: usize) -> Option<RBig> {
        self.unrolled(reading, draws, &self.extreme_gains(RBig::max)?)
    }

    pub fn has_a_best_case(&self) -> bool {
        self.extreme_gains(RBig::max).is_some()
    }

    pub fn has_a_loop(&self) -> bool {
        // Without a loop, peeling off the positions that lead nowhere leaves none.
        let mut left: BTreeSet<usize> = (0..self.vertices.len()).collect();
        let leads_on =
            |place: usize, left: &BTreeSet<usize>| self.vertices[place].moves.iter().any(|it| left.contains(&it.1));
        while let Some(last) = left.iter().rev().copied().find(|place| !leads_on(*place, &left)) {
            left.remove(&last);
        }
        !left.is_empty()
    }

    fn unrolled(&self, reading: Foresight, draws: usize, rest: &[RBig]) -> Option<RBig> {
        let payoff =
            |end: &Position| end.payoff(self.game, self.seat) + &rest[self.places[&lasting_part(self.game, end)]];
        Contest::paying(&Tree::cut(self.game, draws)?, self.seat, payoff).clairvoyant(reading)
    }

    /// The least or the most that any way to the end gains from each position. `None` if there is no limit.
    fn extreme_gains(&self, extreme: fn(RBig, RBig) -> RBig) -> Option<Vec<RBig>> {
        let mut gains: Vec<_> = self.vertices.iter().map(|it| it.moves.is_empty().then_some(RBig::ZERO)).collect();
        for _ in 0..=self.vertices.len() {
            let before = gains.clone();
            for (place, vertex) in self.vertices.iter().enumerate().rev().filter(|(_, it)| !it.moves.is_empty()) {
                let onward = vertex.moves.iter().filter_map(|(gain, to)| Some(gain + gains[*to].as_ref()?));
                gains[place] = onward.reduce(extreme);
            }
            if gains == before {
                return gains.into_iter().collect();
            }
        }
        None
    }

    fn policy(&self, own: impl Fn(&Vertex) -> Odds) -> Vec<Odds> {
        self.vertices.iter().map(|vertex| vertex.odds.clone().unwrap_or_else(|| own(vertex))).collect()
    }

    fn reached(&self, policy: &[Odds]) -> BTreeSet<usize> {
        let (mut reached, mut open) = (BTreeSet::new(), vec![0]);
        while let Some(place) = open.pop() {
            if reached.insert(place) {
                let moves = self.vertices[place].moves.iter().zip(&policy[place]);
                open.extend(moves.filter(|(_, probability)| !probability.is_zero()).map(|((_, to), _)| *to));
            }
        }
        reached
    }

    /// Gaussian elimination over the given positions. `None` if play from one of them never ends.
    fn values(&self, policy: &[Odds], places: &BTreeSet<usize>) -> Option<Vec<RBig>> {
        let mut equations = vec![Equation::default(); self.vertices.len()];
        for &place in places.iter().rev() {
            let mut equation = Equation::default();
            for ((gain, to), probability) in self.vertices[place].moves.iter().zip(&policy[place]) {
                equation.add(probability, &Equation { constant: gain.clone(), terms: [(*to, RBig::ONE)].into() });
            }
            while let Some(later) = equation.terms.last_entry().filter(|term| *term.key() > place) {
                let (later, factor) = later.remove_entry();
                equation.add(&factor, &equations[later]);
            }
            let leaving = RBig::ONE - equation.terms.remove(&place).unwrap_or_default();
            if leaving.is_zero() {
                return None;
            }
            equations[place].add(&(RBig::ONE / leaving), &equation);
        }
        let mut values: Vec<RBig> = Vec::new();
        for Equation { constant, terms } in equations {
            values.push(constant + total(terms.into_iter().map(|(earlier, factor)| factor * &values[earlier])));
        }
        Some(values)
    }
}

impl Equation {
    fn add(&mut self, factor: &RBig, other: &Equation) {
        if factor.is_zero() {
            return;
        }
        self.constant += factor * &other.constant;
        for (place, term) in &other.terms {
            *self.terms.entry(*place).or_default() += factor * term;
        }
    }
}
