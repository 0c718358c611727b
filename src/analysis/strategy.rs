//! The optimal strategy and the beginner's mistakes, choice by choice.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::contest::Contest;
use super::kinds::{Kinds, strategy_by_kind};
use super::run::Analysis;
use super::side::Side;
use crate::engine::{self, Optimal, Play, View};
use crate::fault::Result;
use crate::net::NodeId;
use crate::number::{Figure, Rational};
use crate::rules::Game;
use crate::skill::share;

/// Options whose values an abridged strategy gives for one choice.
const OPTIONS_SHOWN: usize = 6;
const MOST_OPTIONS_LISTED: usize = 500_000;

/// Where a choice is made, in the names of the file.
pub struct Situation {
    /// `None` in a game for one player.
    pub seat: Option<usize>,
    pub step: String,
    /// The name and value of each variable that the player knows.
    pub facts: Vec<(String, String)>,
}

/// Its step, and what the player knows. Saved reports name figures by this.
impl std::fmt::Display for Situation {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Situation { seat, step, facts } = self;
        let seat = seat.map_or_else(String::new, |seat| format!("player {}, ", seat + 1));
        if facts.is_empty() {
            write!(out, "{seat}{step}")
        } else {
            write!(out, "{seat}{step}: {}", Game::listed(facts))
        }
    }
}

pub struct Choice {
    pub situation: Situation,
    /// How often a game optimal play meets it.
    pub visits: Figure,
    pub best: String,
    pub options: Vec<Pick>,
    /// The worse options that an abridged strategy leaves out.
    pub unshown: usize,
}

pub struct Pick {
    pub option: String,
    /// In the objective's own units; `None` if play may never end after it.
    pub value: Option<Figure>,
    pub is_best: bool,
    /// Only a whole strategy has these.
    pub mistaken: Option<Mistaken>,
}

/// How often a game the beginner makes a wrong pick, and what that costs him.
pub struct Mistaken {
    pub frequency: Figure,
    pub cost: Figure,
}

/// The most visited choices.
pub struct AbridgedStrategy {
    pub choices: Vec<Choice>,
    pub all_choices: usize,
    /// Whether the values leave out the score so far.
    pub counts_from_here: bool,
    /// Whether a situation stands for all that differ from it by a swap of suits.
    pub merges_suits: bool,
    pub kinds: Option<Kinds>,
}

/// All that `strategy` gives as data.
pub struct WholeStrategy {
    /// `None` where a summary by kind takes the place of too many options.
    pub choices: Option<Vec<Choice>>,
    pub kinds: Option<Kinds>,
}

pub struct Mistake {
    pub situation: Situation,
    pub picked: String,
    pub best: String,
    pub frequency: Figure,
    pub loss: Figure,
    pub cost: Cost,
}

pub struct Cost {
    pub amount: Figure,
    /// Its part of the learning effect.
    pub share: Figure,
}

pub struct Mistakes {
    pub costliest: Vec<Mistake>,
    pub others: usize,
    pub cost_of_others: Cost,
    pub cost_of_all: Cost,
}

pub(super) fn situation(view: &View, node: NodeId) -> Situation {
    let game = view.graph.game;
    Situation {
        seat: (game.players > 1).then_some(view.graph.setting.seat),
        step: view.net().turn(node).map_or_else(String::new, |turn| game.steps[turn.step].name.clone()),
        facts: view.facts(node),
    }
}

pub(super) fn option_name(view: &View, node: NodeId, option: usize) -> String {
    view.net().turn(node).map_or_else(String::new, |turn| view.graph.game.program.show(&turn.options()[option]))
}

/// Each option of a choice with its value, if play is optimal afterwards.
pub fn picks(contest: &Contest, optimal: &Optimal, node: NodeId) -> Result<Vec<Pick>> {
    let best = optimal.pick(node)?;
    let pick = |(option, edge)| Pick {
        option: option_name(&optimal.view, node, option),
        value: optimal.worth(edge).map(|worth| contest.own_units(&worth)),
        is_best: option == best,
        mistaken: None,
    };
    Ok(optimal.view.net().edges(node).iter().enumerate().map(pick).collect())
}

fn choice(contest: &Contest, seat: usize, node: NodeId, visits: Figure) -> Result<Choice> {
    let optimal = contest.optimal(seat)?;
    Ok(Choice {
        situation: situation(&optimal.view, node),
        visits,
        best: option_name(&optimal.view, node, optimal.pick(node)?),
        options: picks(contest, optimal, node)?,
        unshown: 0,
    })
}

/// The choices of one seat with more than one option, each with how often optimal play meets it, most often first.
fn visits(contest: &Contest, seat: usize) -> Result<Vec<(NodeId, Figure)>> {
    let calculation = contest.setup.calculation;
    let optimal = contest.optimal(seat)?;
    let net = optimal.view.net();
    let decisions = engine::decisions(&Play::optimal(optimal, calculation)?, calculation)?;
    let mut visits: FxHashMap<NodeId, Figure> = decisions.into_iter().map(|it| (it.node, it.visits)).collect();
    let real = net.ids().filter(|node| net.is_choice(*node) && net.edges(*node).len() > 1);
    let mut choices: Vec<_> = real.map(|node| (node, visits.remove(&node).unwrap_or_else(zero))).collect();
    choices.sort_by(|a, b| b.1.estimate.cmp(&a.1.estimate));
    Ok(choices)
}

fn zero() -> Figure {
    Figure::exact(Rational::ZERO)
}

/// The part of all games that is played from one seat.
fn seat_share(contest: &Contest) -> Rational {
    Rational::ratio(1, contest.seats().len() as u32)
}

/// Every choice with every option, and the beginner's mistakes there.
pub fn whole_strategy(analysis: &Analysis) -> Result<WholeStrategy> {
    let contest = &analysis.main_contest()?;
    let kinds = strategy_by_kind(contest)?;
    if kinds.is_some() && contest.optimal(0)?.view.net().edge_count() > MOST_OPTIONS_LISTED {
        return Ok(WholeStrategy { choices: None, kinds });
    }
    let seat_share = seat_share(contest);
    let mut choices = Vec::new();
    for seat in contest.seats() {
        let optimal = contest.optimal(seat)?;
        let beginner = analysis.roles.beginner;
        let play = contest.must_be_comparable(beginner).ok().map(|()| contest.play(seat, beginner)).transpose()?;
        // The beginner may tell apart situations that are one to optimal play.
        let mut made: FxHashMap<(NodeId, usize), Mistaken> = FxHashMap::default();
        if let Some(play) = play {
            for mistake in engine::mistakes(&play, optimal, &analysis.calculation)? {
                let key = (optimal.view.counterpart(&play.view, mistake.node)?, mistake.picked);
                let sum = made.entry(key).or_insert(Mistaken { frequency: zero(), cost: zero() });
                sum.frequency = sum.frequency.plus(&mistake.frequency.scaled(&seat_share));
                sum.cost = sum.cost.plus(&mistake.cost.scaled(&seat_share));
            }
        }
        for (node, visits) in visits(contest, seat)? {
            let mut choice = choice(contest, seat, node, visits)?;
            for (option, pick) in choice.options.iter_mut().enumerate() {
                pick.mistaken = made.remove(&(node, option));
            }
            choices.push(choice);
        }
    }
    Ok(WholeStrategy { choices: Some(choices), kinds })
}

/// At most so many choices of the optimal strategy, and so many of the beginner's mistakes.
pub fn strategy_in_brief(
    analysis: &Analysis,
    choices: usize,
    mistakes: usize,
) -> Result<(AbridgedStrategy, Side<Option<Mistakes>>)> {
    let contest = analysis.main_contest()?;
    let strategy = abridged_strategy(&contest, choices)?;
    let mistakes = match contest.must_be_comparable(analysis.roles.beginner) {
        Ok(()) => Side::Done(costliest_mistakes(&contest, mistakes)?),
        Err(reason) => Side::of(Err(reason)),
    };
    Ok((strategy, mistakes))
}

pub fn abridged_strategy(contest: &Contest, most: usize) -> Result<AbridgedStrategy> {
    let objective = &contest.setup.game.objectives[contest.objective];
    let room = most.div_ceil(contest.seats().len());
    let mut strategy = AbridgedStrategy {
        choices: Vec::new(),
        all_choices: 0,
        counts_from_here: objective.slope.is_some(),
        merges_suits: !contest.optimal(0)?.view.graph.reductions.alike_suits().is_empty(),
        kinds: strategy_by_kind(contest)?,
    };
    for seat in contest.seats() {
        let view = &contest.optimal(seat)?.view;
        let mut visits = visits(contest, seat)?;
        if visits.len() <= room {
            // A whole strategy reads best in the order of its situations.
            visits.sort_by_cached_key(|(node, _)| view.sort_key(*node));
        }
        strategy.all_choices += visits.len();
        for (node, visits) in visits.into_iter().take(room) {
            let mut choice = choice(contest, seat, node, visits)?;
            choice.unshown = choice.options.len().saturating_sub(OPTIONS_SHOWN);
            choice.options = best_options(choice.options, &objective.sign);
            strategy.choices.push(choice);
        }
    }
    Ok(strategy)
}

/// In the order in which they are listed.
pub(super) fn best_options(options: Vec<Pick>, sign: &Rational) -> Vec<Pick> {
    let mut options: Vec<(usize, Pick)> = options.into_iter().enumerate().collect();
    options.sort_by_key(|(_, pick)| (!pick.is_best, Reverse(pick.value.as_ref().map(|value| &value.estimate * sign))));
    options.truncate(OPTIONS_SHOWN);
    options.sort_by_key(|(place, _)| *place);
    options.into_iter().map(|(_, pick)| pick).collect()
}

/// `None` if the beginner makes none.
pub fn costliest_mistakes(contest: &Contest, most: usize) -> Result<Option<Mistakes>> {
    let beginner = contest.setup.roles.beginner;
    let plays = contest.seats().map(|seat| contest.play(seat, beginner)).collect::<Result<Vec<_>>>()?;
    let mut all = Vec::new();
    for (seat, play) in plays.iter().enumerate() {
        for mistake in engine::mistakes(play, contest.optimal(seat)?, contest.setup.calculation)? {
            all.push((&play.view, mistake));
        }
    }
    if all.is_empty() {
        return Ok(None);
    }
    all.sort_by(|a, b| b.1.cost.estimate.cmp(&a.1.cost.estimate));
    let sum_from = |first: usize| all.iter().skip(first).fold(zero(), |sum, (_, mistake)| sum.plus(&mistake.cost));
    let whole = sum_from(0);
    let seat_share = seat_share(contest);
    let cost = |cost: &Figure| {
        let rest = whole.minus(cost).narrowed_from(&Rational::ZERO);
        Cost { amount: cost.scaled(&seat_share), share: rest.and_then(|rest| share(cost, &rest)).unwrap_or_else(zero) }
    };
    let costliest = all.iter().take(most).map(|(view, mistake)| Mistake {
        situation: situation(view, mistake.node),
        picked: option_name(view, mistake.node, mistake.picked),
        best: option_name(view, mistake.node, mistake.best),
        frequency: mistake.frequency.scaled(&seat_share),
        loss: mistake.loss.clone(),
        cost: cost(&mistake.cost),
    });
    Ok(Some(Mistakes {
        costliest: costliest.collect(),
        others: all.len().saturating_sub(most),
        cost_of_others: cost(&sum_from(most)),
        cost_of_all: cost(&whole),
    }))
}
