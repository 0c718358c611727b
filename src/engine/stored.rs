//! All positions of a game, as one player meets them. The opponent's picks are left to chance.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::expand::Expander;
use crate::fault::{Fault, Result};
use crate::formula::Value;
use crate::limits;
use crate::net::{Budget, END, Edge, Explored, Extent, Extents, Net, NodeId, explore};
use crate::rules::{Answer, Gains, Game, Layout, Position, Setting, Turn};

pub struct Graph<'g> {
    pub game: &'g Game,
    pub setting: Setting,
    pub layout: Layout,
    explored: Explored,
}

/// Where one result of a draw, or one pick, leads.
#[derive(Clone, Debug)]
pub struct Transition {
    pub to: NodeId,
    pub gains: Gains,
    pub seen: Value,
}

impl<'g> Graph<'g> {
    pub fn explore(game: &'g Game, setting: Setting, budget: &Budget) -> Result<Graph<'g>> {
        let layout = Layout::lean(game, &setting);
        budget.progress.begin("finding positions", 0);
        let rules = || Position::new(game, &setting, &layout);
        let worker = || Expander::new(rules());
        let too_large = |explored: &Explored, extent: Extent| too_large(&mut rules(), explored, extent, budget);
        let extents = Extents { work: limits::MOVES, play_bytes: limits::PLAY_BYTES };
        let explored = explore(budget, extents, worker, Expander::expand, too_large)?;
        Ok(Graph { game, setting, layout, explored })
    }

    /// Explores just far enough to tell. A game with a fault has few moves, so that exploring it finds the fault.
    pub fn has_more_moves_than(moves: u64, game: &Game, setting: &Setting, budget: &Budget) -> bool {
        let layout = Layout::lean(game, setting);
        let worker = || Expander::new(Position::new(game, setting, &layout));
        let explored = explore(budget, Extents::of_work(moves), worker, Expander::expand, |_, _| Fault::limit("large"));
        explored.is_err_and(|fault| fault.is_limit())
    }

    pub fn net(&self) -> &Net {
        &self.explored.net
    }

    pub fn size(&self) -> u64 {
        self.explored.size()
    }

    /// Results of draws and options of choices, before equal ones were merged.
    pub fn moves(&self) -> u64 {
        self.explored.work
    }

    pub fn rules(&self) -> Position<'_> {
        Position::new(self.game, &self.setting, &self.layout)
    }

    /// Sets `rules` to a node's position.
    pub fn enter(&self, rules: &mut Position, node: NodeId) -> Result<()> {
        match self.explored.key(node) {
            Ok(key) => _ = rules.read(key),
            Err(choice) => {
                self.enter(rules, choice)?;
                let option = self.net().edges(choice).iter().position(|edge| edge.to == node);
                if let (Some(turn), Some(option)) = (self.net().turn(choice), option) {
                    // The opponent's choice is stored with his picks only, but he remembers all that was offered.
                    let offered = rules.ask(turn.step)?;
                    rules.answer(&offered, Answer::Picked(&turn.options()[option]))?;
                }
            }
        }
        Ok(())
    }

    /// The node for a position, which `rules` may hold with more variables than this graph keeps.
    pub fn locate(&self, rules: &Position, step: usize) -> Result<NodeId> {
        let mut key = Vec::with_capacity(32);
        rules.write(step, &self.layout, &mut key);
        self.explored
            .find(&key)
            .ok_or_else(|| Fault::input(format!("play has left the game at {}", rules.situation(step))))
    }

    /// Where a result of the draw leads, from the position that `rules` has entered.
    pub fn follow(&self, rules: &mut Position, turn: &Turn, answer: Answer) -> Result<Transition> {
        let mark = rules.variables.mark();
        rules.answer(turn, answer)?;
        let to = rules.arrival.to.map_or(Ok(END), |step| self.locate(rules, step))?;
        rules.variables.take_back(mark);
        Ok(Transition { to, gains: rules.arrival.gains.clone(), seen: rules.arrival.seen.clone() })
    }

    pub fn transition(&self, edge: &Edge) -> Transition {
        let edge_kinds = self.net().edge_kind(edge);
        Transition { to: edge.to, gains: edge_kinds.gains.clone(), seen: edge_kinds.seen.clone() }
    }

    pub fn situation(&self, node: NodeId) -> String {
        let mut rules = self.rules();
        match self.net().turn(node) {
            Some(turn) if self.enter(&mut rules, node).is_ok() => rules.situation(turn.step),
            _ => "the start of play".into(),
        }
    }
}

/// Names the variable that takes the most values, which is the one to cap.
fn too_large(rules: &mut Position, explored: &Explored, extent: Extent, budget: &Budget) -> Fault {
    let nodes = explored.net.ids();
    let mut values: IndexMap<String, (HashSet<String>, String)> = IndexMap::new();
    let mut last_step = 0;
    let sample = nodes.clone().step_by((nodes.len() / 1000) | 1);
    for key in sample.filter_map(|node| explored.key(node).ok()).filter(|key| !key.is_empty()) {
        last_step = rules.read(key);
        let named = &rules.game.program.variables[..rules.game.named_slots];
        for (name, value) in rules.facts(last_step).into_iter().filter(|(name, _)| named.contains(name)) {
            let (all, latest) = values.entry(name).or_default();
            all.insert(value.clone());
            *latest = value;
        }
    }
    let fault = Fault::limit(match extent {
        Extent::Length => format!(
            "play can go on for more than {} draws and choices without repeating a position",
            limits::PLAY_LENGTH
        ),
        Extent::Growth => {
            format!("the positions of a single game take more than {} MiB together", limits::PLAY_BYTES >> 20)
        }
        Extent::Memory => format!("the game's positions need more than {} MiB of memory", budget.memory >> 20),
        Extent::Work => format!("the game has more than {} moves", limits::MOVES),
    });
    let more = if extent == Extent::Memory { "; or raise --max-memory" } else { "" };
    let fault = fault.at(rules.game.steps[last_step].span);
    match values.iter().max_by_key(|(_, (all, _))| all.len()) {
        Some((name, (_, latest))) => {
            fault.note(format!("the variable that grows most is `{name}`, which has reached {latest:.80}")).cure(
                format!("put a cap on `{name}` with `allow` or `next`, or keep only what later steps need of it{more}"),
            )
        }
        None => fault.cure(format!("make the game smaller{more}")),
    }
}
