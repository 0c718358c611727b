//! The results of the draw that every line of play makes first, with one deal standing for all that are alike.
//!
//! Sound for one player who sees and could foresee that draw, and for suits that `suits` has proved to be alike.

use std::ops::Range;
use std::sync::Arc;

use super::suits::AlikeSuits;
use crate::formula::{Value, each_subset};
use crate::number::Rational;
use crate::rules::{Action, Faces, Game, Outcomes, Source, Verb};

/// The first draw of every game, which is never made again.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub step: usize,
    pub source: usize,
    pub count: usize,
    /// Whether the player may have to choose before it.
    pub follows_a_choice: bool,
    /// Whether the offer to decline is the only such choice.
    pub follows_only_the_offer: bool,
}

impl Opening {
    pub fn of(game: &Game) -> Option<Opening> {
        let is_draw = |step: usize| matches!(game.steps[step].action, Some(Action { verb: Verb::Draw { .. }, .. }));
        let before = game.steps_reached([0], |step| !is_draw(step));
        // A shuffle counts as a draw, and lines that differ in it need not meet the same deal.
        if before.iter().any(|step| game.steps[*step].shuffle().is_some()) {
            return None;
        }
        let draws: Vec<usize> = before.iter().copied().filter(|step| is_draw(*step)).collect();
        let [step] = draws[..] else { return None };
        let action = game.steps[step].action.as_ref()?;
        let count = game.fixed_count(action)?;
        let source = game.source_named(action.from.constant()?)?;
        let comes_again = game.steps_reached(game.steps[step].targets(), |_| true).contains(&step);
        let is_in_the_open = game.players == 1 && !action.may_hide_from(0) && game.sources[source].foreseen;
        let choices = before.iter().filter(|other| **other != step && game.steps[**other].action.is_some()).count();
        let (follows_a_choice, follows_only_the_offer) = (choices > 0, choices == 1 && game.may_decline);
        (is_in_the_open && count > 0 && !comes_again).then_some(Opening {
            step,
            source,
            count,
            follows_a_choice,
            follows_only_the_offer,
        })
    }
}

/// All deals that are solved, in ascending order.
pub struct Deals {
    pub opening: Opening,
    pub alike: AlikeSuits,
    faces: Vec<u32>,
    /// For each deal, how many it stands for.
    likes: Vec<u32>,
}

/// A face's suit, and its rank as a number; `None` for what is no card.
fn parts(game: &Game, face: &Value) -> Option<(usize, Value)> {
    let Value::Card(card) = face else { return None };
    Some((game.program.cards.suit_place(*card), game.program.cards.get(*card).rank.clone()))
}

impl Deals {
    /// The caller has made sure that the draw's results are few enough to list.
    pub fn new(game: &Game, opening: Opening, alike: AlikeSuits) -> Deals {
        let source = &game.sources[opening.source];
        let row = source.row(opening.count);
        let parts: Vec<Option<(usize, Value)>> = source.faces.iter().map(|face| parts(game, face)).collect();
        let mut deals = Deals { opening, alike, faces: Vec::new(), likes: Vec::new() };
        let mut by_suit: Vec<Vec<&Value>> = vec![Vec::new(); game.program.cards.suits().len()];
        each_subset(&row, opening.count, |picks| {
            by_suit.iter_mut().for_each(Vec::clear);
            for (suit, rank) in picks.iter().filter_map(|pick| parts[row[*pick] as usize].as_ref()) {
                by_suit[*suit].push(rank);
            }
            if let Some(likes) = deals.alike.iter().map(|suits| likes(suits, &by_suit)).product() {
                deals.faces.extend(picks.iter().map(|pick| row[*pick]));
                deals.likes.push(likes);
            }
            true
        });
        deals
    }

    pub fn count(&self) -> usize {
        self.likes.len()
    }

    fn faces(&self, deal: usize) -> &[u32] {
        &self.faces[deal * self.opening.count..][..self.opening.count]
    }

    /// The deal that stands for these faces.
    pub fn representative(&self, game: &Game, faces: &[u32]) -> Faces {
        self.swap_for(game, faces).faces(self.opening.source, faces)
    }

    /// The swap of suits that turns these faces into the deal that stands for them.
    pub fn swap_for<'g>(&self, game: &'g Game, faces: &[u32]) -> SuitSwap<'g> {
        let (source, cards) = (&game.sources[self.opening.source], &game.program.cards);
        let parts: Vec<Option<(usize, Value)>> =
            faces.iter().map(|face| parts(game, &source.faces[*face as usize])).collect();
        let ranks_in = |suit: usize| -> Vec<&Value> {
            parts.iter().flatten().filter(|(own, _)| *own == suit).map(|(_, rank)| rank).collect()
        };
        let suits: Vec<&Value> = cards.suits().collect();
        let mut new_suits = suits.clone();
        for class in &self.alike {
            let mut sorted = class.clone();
            sorted.sort_by_cached_key(|suit| std::cmp::Reverse(ranks_in(*suit)));
            sorted.into_iter().zip(class).for_each(|(old, new)| new_suits[old] = suits[*new]);
        }
        SuitSwap { game, new_suits }
    }
}

pub struct SuitSwap<'g> {
    game: &'g Game,
    new_suits: Vec<&'g Value>,
}

impl SuitSwap<'_> {
    /// A list keeps its order. Suits that are numbers cannot be told from other numbers, so all such numbers are swapped.
    pub fn value(&self, value: &Value) -> Value {
        let swapped = match value {
            Value::List(items) => Some(Value::list(items.iter().map(|item| self.value(item)).collect())),
            Value::Card(_) => parts(self.game, value)
                .and_then(|(suit, rank)| self.game.program.cards.find(&rank, self.new_suits[suit])),
            _ => {
                self.game.program.cards.suits().position(|suit| suit == value).map(|suit| self.new_suits[suit].clone())
            }
        };
        swapped.unwrap_or_else(|| value.clone())
    }

    /// The result of a draw.
    pub fn faces(&self, source: usize, faces: &[u32]) -> Faces {
        let all = &self.game.sources[source].faces;
        let swapped = |face: &u32| match &all[*face as usize] {
            Value::Number(_) => *face,
            own => all.binary_search(&self.value(own)).map_or(*face, |it| it as u32),
        };
        let mut faces: Faces = faces.iter().map(swapped).collect();
        faces.sort_unstable();
        faces
    }
}

/// How many deals come from this one by swapping these suits. `None` unless it is the one that stands for them: the
/// one whose suits hold lists of ranks in descending order.
fn likes(suits: &[usize], by_suit: &[Vec<&Value>]) -> Option<u32> {
    let (mut likes, mut equal) = (1, 1);
    for (count, pair) in (2..).zip(suits.windows(2)) {
        equal = match by_suit[pair[0]].cmp(&by_suit[pair[1]]) {
            std::cmp::Ordering::Less => return None,
            std::cmp::Ordering::Equal => equal + 1,
            std::cmp::Ordering::Greater => 1,
        };
        likes = likes * count / equal;
    }
    Some(likes)
}

/// Some of the deals, as the only results of the first draw.
#[derive(Clone)]
pub struct Openings {
    pub deals: Arc<Deals>,
    pub outcomes: Arc<Outcomes>,
}

impl Openings {
    pub fn all(game: &Game, deals: &Arc<Deals>) -> Openings {
        Openings::some(game, deals, 0..deals.count(), 1)
    }

    pub fn one(game: &Game, deals: &Arc<Deals>, faces: &[u32]) -> Openings {
        let outcome = game.sources[deals.opening.source].outcome(deals.representative(game, faces), 1);
        Openings { deals: deals.clone(), outcomes: Arc::new(vec![outcome]) }
    }

    /// Every `stride`-th deal of a range.
    pub fn some(game: &Game, deals: &Arc<Deals>, range: Range<usize>, stride: usize) -> Openings {
        let source = &game.sources[deals.opening.source];
        let outcome = |deal: usize| source.outcome(deals.faces(deal).into(), deals.likes[deal]);
        Openings { deals: deals.clone(), outcomes: Arc::new(range.step_by(stride).map(outcome).collect()) }
    }

    /// In proportion to the chance that one of these is dealt.
    pub fn weight(&self, game: &Game) -> Rational {
        let source: &Source = &game.sources[self.deals.opening.source];
        self.outcomes.iter().fold(Rational::ZERO, |sum, outcome| &sum + &source.weight(outcome, &source.weights))
    }
}
