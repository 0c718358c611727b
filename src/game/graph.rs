//! All positions of a game, as one player meets them. The opponent's picks are left to chance.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::budget::Budget;
use super::explore::{Chunk, Explored, Extent, To, explore};
use super::layout::{Layout, Setting};
use super::model::Game;
use super::net::{Asking, END, Edge, Gains, Net, NodeId, Question, Terms};
use super::rules::{Answer, Passage, Rules};
use super::source::Outcomes;
use crate::fault::{Fault, Result};
use crate::formula::Value;
use crate::limits;
use crate::number::Rational;

pub struct Graph<'g> {
    pub game: &'g Game,
    pub setting: Setting,
    pub layout: Layout,
    explored: Explored,
}

/// Where one result of a draw, or one pick, leads.
#[derive(Clone, Debug)]
pub struct Hop {
    pub to: NodeId,
    pub gains: Gains,
    pub seen: Value,
}

impl<'g> Graph<'g> {
    pub fn explore(game: &'g Game, setting: Setting, budget: &Budget) -> Result<Graph<'g>> {
        let layout = Layout::lean(game, &setting);
        budget.progress.begin("finding positions", 0);
        let rules = || Rules::new(game, &setting, &layout);
        let worker = || Expander {
            rules: rules(),
            key: Vec::new(),
            outcomes: FxHashMap::default(),
            merged: IndexMap::default(),
        };
        let too_large = |explored: &Explored, extent: Extent| too_large(&mut rules(), explored, extent, budget);
        let explored = explore(budget, limits::MOVES, worker, Expander::expand, too_large)?;
        Ok(Graph { game, setting, layout, explored })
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

    /// The size of the largest single gain or loss.
    pub fn largest_gain(&self) -> Rational {
        self.net().terms.iter().map(|terms| terms.gains[0].abs()).max().unwrap_or(Rational::ZERO)
    }

    pub fn rules(&self) -> Rules<'_> {
        Rules::new(self.game, &self.setting, &self.layout)
    }

    /// Sets `rules` to a node's position.
    pub fn enter(&self, rules: &mut Rules, node: NodeId) -> Result<()> {
        match self.explored.key(node) {
            Ok(key) => _ = rules.read(key),
            Err(choice) => {
                self.enter(rules, choice)?;
                let option = self.net().edges(choice).iter().position(|edge| edge.to == node);
                if let (Some(asking), Some(option)) = (self.net().asking(choice), option) {
                    rules.answer(asking, Answer::Picked(&asking.options()[option]))?;
                }
            }
        }
        Ok(())
    }

    /// The node for a position, which `rules` may hold with more variables than this graph keeps.
    pub fn locate(&self, rules: &Rules, step: usize) -> Result<NodeId> {
        let mut key = Vec::with_capacity(32);
        rules.write(step, &self.layout, &mut key);
        self.explored
            .find(&key)
            .ok_or_else(|| Fault::input(format!("play has left the game at {}", rules.situation(step))))
    }

    /// Where a result of the draw leads, from the position that `rules` has entered.
    pub fn follow(&self, rules: &mut Rules, asking: &Asking, answer: Answer) -> Result<Hop> {
        let mark = rules.mark();
        let Passage { to, gains, seen } = rules.answer(asking, answer)?;
        let to = to.map_or(Ok(END), |step| self.locate(rules, step))?;
        rules.take_back(mark);
        Ok(Hop { to, gains, seen })
    }

    pub fn hop(&self, edge: &Edge) -> Hop {
        let terms = self.net().terms(edge);
        Hop { to: edge.to, gains: terms.gains.clone(), seen: terms.seen.clone() }
    }

    pub fn situation(&self, node: NodeId) -> String {
        let mut rules = self.rules();
        match self.net().asking(node) {
            Some(asking) if self.enter(&mut rules, node).is_ok() => rules.situation(asking.step),
            _ => "the start of play".into(),
        }
    }
}

struct Expander<'g> {
    rules: Rules<'g>,
    key: Vec<u8>,
    outcomes: FxHashMap<(usize, usize), Arc<Outcomes>>,
    /// The weight of each distinct way on from the draw at hand.
    merged: IndexMap<(To, Gains, Value), Rational, FxBuildHasher>,
}

impl Expander<'_> {
    fn expand(&mut self, key: &[u8], chunk: &mut Chunk) -> Result<()> {
        let mut edges = Vec::new();
        if key.is_empty() {
            let passage = self.rules.begin()?;
            let to = self.target(passage.to, chunk)?;
            edges.push((to, Terms { weight: Rational::ONE, gains: passage.gains, seen: passage.seen }));
            chunk.finish(true, None, &mut edges);
            return Ok(());
        }
        let step = self.rules.read(key);
        let mut asking = self.rules.ask(step)?;
        let by_chance = match asking.question {
            Question::Draw { .. } => self.draw(&asking, chunk, &mut edges).map(|()| true)?,
            Question::Choice { .. } => self.choice(&mut asking, chunk, &mut edges)?,
        };
        chunk.finish(by_chance, Some(asking), &mut edges);
        Ok(())
    }

    #[inline]
    fn target(&mut self, step: Option<usize>, chunk: &mut Chunk) -> Result<To> {
        let Some(step) = step else { return Ok(To::END) };
        self.rules.write(step, self.rules.layout(), &mut self.key);
        if self.key.len() > limits::POSITION_BYTES {
            let facts = self.rules.facts(step);
            let name = facts.iter().max_by_key(|(_, value)| value.len()).map_or("", |(name, _)| name);
            return Err(Fault::limit(format!(
                "`{name}` grows past the limit of {} bytes for one position",
                limits::POSITION_BYTES
            ))
            .at(self.rules.game.steps[step].span)
            .cure("cap it, or keep a count or a total instead"));
        }
        Ok(chunk.target(&self.key))
    }

    fn draw(&mut self, asking: &Asking, chunk: &mut Chunk, edges: &mut Vec<(To, Terms)>) -> Result<()> {
        let Question::Draw { source: index, count } = asking.question else { return Ok(()) };
        let source = &self.rules.game.sources[index];
        let outcomes = match self.outcomes.remove(&(index, count)) {
            Some(outcomes) => outcomes,
            None => source.outcomes(count).map_err(|fault| {
                self.rules.situated(fault.at(self.rules.game.steps[asking.step].span), asking.step, false)
            })?,
        };
        let left = if source.deck.is_some() { source.weights_after(self.rules.drawn(index)) } else { Vec::new() };
        let mark = self.rules.mark();
        for outcome in outcomes.iter() {
            let weight = source.weight(outcome, &left);
            if weight.is_zero() {
                continue;
            }
            chunk.work += 1;
            let Passage { to, gains, seen } =
                self.rules.answer(asking, Answer::Drawn(&outcome.faces, Some(&outcome.list)))?;
            let way = (self.target(to, chunk)?, gains, if to.is_some() { seen } else { Value::Unset });
            self.merged.entry(way).and_modify(|sum| *sum = &*sum + &weight).or_insert(weight);
            self.rules.take_back(mark);
        }
        edges.extend(self.merged.drain(..).map(|((to, gains, seen), weight)| (to, Terms { weight, gains, seen })));
        if self.merged.capacity() > 1000 {
            self.merged = IndexMap::default();
        }
        self.outcomes.insert((index, count), outcomes);
        Ok(())
    }

    /// Says whether chance decides, as it does for the opponent. His options are then cut down to those he picks.
    fn choice(&mut self, asking: &mut Asking, chunk: &mut Chunk, edges: &mut Vec<(To, Terms)>) -> Result<bool> {
        let setting = self.rules.setting;
        let own = matches!(asking.question, Question::Choice { player, .. } if player == setting.seat);
        if !own && let Some(mix) = self.rules.reply(asking)? {
            for (option, weight) in &mix.picks {
                edges.push(self.pick(asking, *option, weight.clone(), chunk)?);
            }
            *asking = mix.narrow(asking);
            return Ok(true);
        }
        // A strategy's faults count only where it leads, which is found out later.
        let guide = setting
            .strategy
            .filter(|_| setting.guided)
            .map(|it| self.rules.consult(it, asking, &mut |_| ()).unwrap_or(super::Mix::NONE));
        for option in 0..asking.options().len() {
            let picks_it =
                |mix: &super::Mix| !mix.optimal.is_zero() || mix.picks.iter().any(|(pick, _)| *pick == option);
            edges.push(if guide.as_ref().is_none_or(picks_it) {
                self.pick(asking, option, Rational::ONE, chunk)?
            } else {
                let gains = Gains::from_elem(Rational::ZERO, setting.objectives.len());
                (To::END, Terms { weight: Rational::ONE, gains, seen: Value::Unset })
            });
        }
        Ok(false)
    }

    fn pick(&mut self, asking: &Asking, option: usize, weight: Rational, chunk: &mut Chunk) -> Result<(To, Terms)> {
        chunk.work += 1;
        let mark = self.rules.mark();
        let Passage { to, gains, seen } = self.rules.answer(asking, Answer::Picked(&asking.options()[option]))?;
        let to = match to {
            Some(step) if self.rules.layout().fused[step] => {
                let (draw, mut edges) = (self.rules.ask(step)?, Vec::new());
                self.draw(&draw, chunk, &mut edges)?;
                chunk.helper(true, Some(draw), &mut edges)
            }
            _ => self.target(to, chunk)?,
        };
        self.rules.take_back(mark);
        Ok((to, Terms { weight, gains, seen }))
    }
}

/// Names the variable that takes the most values, which is the one to cap.
fn too_large(rules: &mut Rules, explored: &Explored, extent: Extent, budget: &Budget) -> Fault {
    let nodes = explored.net.ids();
    let mut values: IndexMap<String, (HashSet<String>, String)> = IndexMap::new();
    let mut last_step = 0;
    let sample = nodes.clone().step_by((nodes.len() / 5000) | 1);
    for key in sample.filter_map(|node| explored.key(node).ok()).filter(|key| !key.is_empty()) {
        last_step = rules.read(key);
        for (name, value) in rules.facts(last_step) {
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
