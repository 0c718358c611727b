//! A game as its player knows it: positions where he sees everything, and beliefs where he does not.
//!
//! Sound because he forgets nothing: all that he has seen bears on the future only through his belief.

use std::sync::{Arc, Mutex, Weak};

use indexmap::IndexMap;

use super::belief::{Belief, Branch, split};
use super::reductions::Reductions;
use super::stored::Graph;
use crate::fault::{Fault, Result};
use crate::formula::Value;
use crate::net::{Budget, Chunk, Claim, Effect, Explored, Extent, Extents, Net, NodeId, Origin, ROOT, To, explore};
use crate::number::Rational;
use crate::rules::{Game, Position, Setting};

/// Moves tried while working out beliefs. In a loop they may never repeat, so this is what stops them.
const BELIEF_WORK: u64 = 200_000_000;
/// The longest probability in a belief, in bits.
const BELIEF_BITS: usize = 2_000;

pub struct View<'g> {
    pub graph: Graph<'g>,
    beliefs: Option<Explored>,
    /// Shared by all that keep this view for long.
    claim: Mutex<Weak<Claim>>,
}

impl<'g> View<'g> {
    pub fn explore(game: &'g Game, setting: Setting, budget: &Budget) -> Result<View<'g>> {
        View::explore_reduced(game, setting, Reductions::default(), budget)
    }

    pub fn explore_reduced(
        game: &'g Game,
        setting: Setting,
        reductions: Reductions<'g>,
        budget: &Budget,
    ) -> Result<View<'g>> {
        let graph = Graph::explore_reduced(game, setting, reductions, budget)?;
        if !graph.layout.observes {
            return Ok(View { graph, beliefs: None, claim: Mutex::default() });
        }
        budget.progress.begin("working out what the player can know", 0);
        let budget = budget.less(graph.size());
        let expand = |_: &mut (), key: &[u8], chunk: &mut Chunk| expand(&graph, key, chunk);
        let beliefs =
            explore(&budget, Extents::of_work(BELIEF_WORK), || (), expand, |_, extent| too_many_beliefs(extent))?;
        Ok(View { graph, beliefs: Some(beliefs), claim: Mutex::default() })
    }

    /// The network on which the player decides.
    pub fn net(&self) -> &Net {
        self.beliefs.as_ref().map_or(self.graph.net(), |beliefs| &beliefs.net)
    }

    pub fn size(&self) -> u64 {
        self.graph.size() + self.beliefs.as_ref().map_or(0, Explored::size)
    }

    /// Enters its size in the budget, once however many keep it.
    pub(super) fn hold(&self, budget: &Budget) -> Arc<Claim> {
        let mut known = self.claim.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let claim = known.upgrade().unwrap_or_else(|| Arc::new(budget.hold(self.size())));
        *known = Arc::downgrade(&claim);
        claim
    }

    /// What is left of a budget beside this view.
    pub(super) fn leaves(&self, budget: &Budget) -> Budget {
        let is_held = self.claim.lock().is_ok_and(|claim| claim.strong_count() > 0);
        budget.less(if is_held { 0 } else { self.size() })
    }

    /// The positions behind a node. A node between a pick and its visible results counts as the choice.
    pub fn belief(&self, node: NodeId) -> Belief {
        match self.beliefs.as_ref().map(|beliefs| beliefs.origin(node)) {
            None | Some(Origin::Key([])) => Belief::certain(node),
            Some(Origin::Key(key)) => Belief::read(key),
            Some(Origin::HelperOf(choice)) => self.belief(choice),
        }
    }

    /// The node here for a choice in another view of the same game, which keeps more variables.
    pub fn counterpart(&self, other: &View, node: NodeId) -> Result<NodeId> {
        if std::ptr::eq(self.net(), other.net()) {
            return Ok(node);
        }
        if !self.graph.reductions.have_the_same_deals(&other.graph.reductions) {
            return Err(Fault::limit("the strategy tells suits apart that optimal play counts as one")
                .cure("let it pick by ranks, or by suits without regard to their order"));
        }
        let step = other.net().turn(node).map_or(0, |turn| turn.step);
        let mut position = other.graph.position();
        let locate = |(member, share): (NodeId, Rational)| {
            other.graph.enter(&mut position, member)?;
            Ok((self.graph.locate(&position, step)?, share))
        };
        let belief = Belief::weighted(other.belief(node).0.into_iter().map(locate).collect::<Result<Vec<_>>>()?);
        let found = self.beliefs.as_ref().map_or(Some(belief.0[0].0), |beliefs| beliefs.find(&belief.write()));
        found.ok_or_else(|| Fault::input(format!("play has left the game at {}", other.situation(node))))
    }

    /// From a node of beliefs, the next one once the player has picked `option`, if he chose, and seen `sight`.
    pub fn advance(&self, node: NodeId, option: Option<usize>, sight: &Value) -> Option<NodeId> {
        let net = self.net();
        let splits = option.filter(|_| net.is_choice(node)).map_or(node, |option| net.edges(node)[option].to);
        net.edges(splits).iter().find(|edge| net.edge_kind(edge).seen == *sight).map(|edge| edge.to)
    }

    /// For each variable at a node, the values that it may have with their chances.
    fn spreads(&self, node: NodeId) -> IndexMap<String, IndexMap<String, Rational>> {
        let mut position = self.graph.position();
        let belief = self.belief(node);
        let mut spreads: IndexMap<String, IndexMap<String, Rational>> = Default::default();
        for (member, share) in &belief.0 {
            let entered = self.graph.net().turn(*member).filter(|_| self.graph.enter(&mut position, *member).is_ok());
            for (name, value) in entered.map_or(Vec::new(), |turn| position.facts(turn.step)) {
                let sum = spreads.entry(name).or_default().entry(value).or_insert(Rational::ZERO);
                *sum = &*sum + share;
            }
        }
        spreads
    }

    /// The name and value of each variable that the player knows for certain.
    pub fn certain_facts(&self, node: NodeId) -> Vec<(String, String)> {
        let certain = |(name, values): (String, IndexMap<String, Rational>)| {
            values.into_iter().find(|(_, share)| *share == Rational::ONE).map(|(value, _)| (name, value))
        };
        self.spreads(node).into_iter().filter_map(certain).collect()
    }

    /// What the player knows at a node: each variable's value, or the values it may have with their chances.
    pub fn facts(&self, node: NodeId) -> Vec<(String, String)> {
        let mut spreads = self.spreads(node);
        let word = |values: IndexMap<String, Rational>| match values.first() {
            Some((value, Rational::Whole(1))) => value.clone(),
            _ => {
                let percent = |(value, share): (&String, &Rational)| {
                    format!("{value} ({}%)", (share * &Rational::Whole(100)).decimal(0))
                };
                let values: Vec<String> = values.iter().map(percent).collect();
                format!("one of {}", crate::fault::abridged(&values, 3))
            }
        };
        // Which cards have left a deck adds little to the hidden cards themselves.
        let named = &self.graph.game.program.variables[..self.graph.game.named_slots];
        spreads.retain(|name, values| values.len() == 1 || named.contains(name));
        spreads.into_iter().map(|(name, values)| (name, word(values))).collect()
    }

    /// The slot and value of each of the file's variables that is the same in all positions behind a node.
    pub fn known(&self, node: NodeId, position: &mut Position) -> Vec<(usize, Value)> {
        let step = self.net().turn(node).map_or(0, |turn| turn.step);
        let mut known: Option<Vec<(usize, Value)>> = None;
        for (member, _) in self.belief(node).0 {
            if self.graph.enter(position, member).is_err() {
                return Vec::new();
            }
            let named = self.graph.layout.held(step).iter().filter(|slot| **slot < self.graph.game.named_slots);
            let known =
                known.get_or_insert_with(|| named.map(|slot| (*slot, position.variables[*slot].clone())).collect());
            known.retain(|(slot, value)| *value != Value::Unset && *value == position.variables[*slot]);
        }
        known.unwrap_or_default()
    }

    /// Orders choices by their step, and then by the values of their variables.
    pub fn sort_key(&self, node: NodeId) -> (usize, Vec<Value>) {
        let (mut position, step) = (self.graph.position(), self.net().turn(node).map_or(0, |turn| turn.step));
        let entered = self.graph.enter(&mut position, self.belief(node).0[0].0).is_ok();
        (
            step,
            self.graph
                .layout
                .held(step)
                .iter()
                .filter(|_| entered)
                .map(|slot| position.variables[*slot].clone())
                .collect(),
        )
    }

    pub fn with_loop(&self, fault: Fault, nodes: impl Iterator<Item = NodeId>) -> Fault {
        self.graph
            .game
            .with_loop(fault, nodes.filter_map(|node| Some((self.net().turn(node)?.step, self.situation(node)))))
    }

    pub fn situation(&self, node: NodeId) -> String {
        match self.graph.net().turn(self.belief(node).0[0].0) {
            Some(turn) => self.graph.game.situation(turn.step, &self.facts(node)),
            None => "the start of play".into(),
        }
    }
}

fn expand(graph: &Graph, key: &[u8], chunk: &mut Chunk) -> Result<()> {
    let belief = if key.is_empty() { Belief::certain(ROOT) } else { Belief::read(key) };
    if belief.0.iter().any(|(_, share)| share.bits() > BELIEF_BITS) {
        return Err(too_many_beliefs(Extent::Length));
    }
    let kind = graph.net().kind(belief.0[0].0);
    let branches = |moves: Vec<_>, chunk: &mut Chunk| {
        chunk.work += 10 + moves.len() as u64;
        for Branch { sight, probability, gains, belief } in split(graph, moves) {
            let to = if belief.0.is_empty() { To::END } else { chunk.target(&belief.write()) };
            chunk.edge(to, probability, Effect { gains: &gains, seen: &sight });
        }
    };
    if kind.total.is_some() {
        branches(belief.chance_moves(graph), chunk);
    } else {
        let nothing = vec![Rational::ZERO; graph.setting.objectives.len()];
        for option in 0..kind.edges as usize {
            let mark = chunk.mark();
            branches(belief.option_moves(graph, option), chunk);
            let results = chunk.helper(mark, true, None);
            chunk.edge(results, Rational::ONE, Effect { gains: &nothing, seen: &Value::Unset });
        }
    }
    chunk.finish(kind.total.is_some(), kind.turn.as_ref());
    Ok(())
}

fn too_many_beliefs(extent: Extent) -> Fault {
    let more = if extent == Extent::Memory { ", or raise --max-memory" } else { "" };
    let fault = Fault::limit("what the player may believe about the hidden draws takes too many different forms")
        .cure(format!("cap the number of rounds, or draw a hidden card only when it is needed{more}"));
    if matches!(extent, Extent::Length | Extent::Growth) { fault } else { fault.only_large() }
}
