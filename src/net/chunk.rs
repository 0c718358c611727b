//! What one thread finds out about some nodes, in a numbering of its own.

use std::hash::Hasher;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use hashbrown::HashTable;
use indexmap::{Equivalent, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

use super::network::{NodeId, NodeKind};
use super::tally::Tally;
use crate::fault::{Fault, Result};
use crate::formula::{Reading, Value, Writing};
use crate::number::Rational;
use crate::rules::Arrival;
use crate::rules::{Gains, Turn};

/// Marks a node without a key of its own; the rest of the word is the node whose expansion made it.
pub const KEYLESS: u32 = 1 << 31;
/// Up to so many entries are searched one by one, which beats hashing.
const FEW: usize = 6;

/// Where an edge leads: the end, a key (odd) or a helper node (even).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct To(pub(super) u32);

impl To {
    pub const END: To = To(0);
}

#[inline]
pub fn hash(key: &[u8]) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(key);
    hasher.finish() as u32
}

/// A hash table wants the top bits filled too.
#[inline]
pub fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// What happens along an edge.
#[derive(Clone, Copy, Hash)]
pub struct Effect<'a> {
    pub gains: &'a [Rational],
    pub seen: &'a Value,
}

impl<'a> Effect<'a> {
    #[inline]
    pub fn of(arrival: &'a Arrival) -> Effect<'a> {
        Effect { gains: &arrival.gains, seen: &arrival.seen }
    }

    pub fn gain(gain: &'a Rational) -> Effect<'a> {
        Effect { gains: std::slice::from_ref(gain), seen: &Value::Unset }
    }
}

impl Equivalent<(Gains, Value)> for Effect<'_> {
    #[inline(always)]
    fn equivalent(&self, (gains, seen): &(Gains, Value)) -> bool {
        self.gains == &gains[..] && (matches!((self.seen, seen), (Value::Unset, Value::Unset)) || self.seen == seen)
    }
}

#[derive(Hash)]
struct EdgeKindOf<'a>(u32, &'a Rational);

impl Equivalent<(u32, Rational)> for EdgeKindOf<'_> {
    #[inline(always)]
    fn equivalent(&self, (effect, weight): &(u32, Rational)) -> bool {
        self.0 == *effect && self.1 == weight
    }
}

#[derive(Hash)]
struct NodeKindOf<'a>(u32, &'a Option<Rational>, Option<&'a Turn>);

impl Equivalent<NodeKind> for NodeKindOf<'_> {
    #[inline(always)]
    fn equivalent(&self, kind: &NodeKind) -> bool {
        self.0 == kind.edges && *self.1 == kind.total && self.2 == kind.turn.as_ref()
    }
}

#[inline(always)]
fn intern<T: std::hash::Hash + Eq, Q: std::hash::Hash + Equivalent<T>>(
    set: &mut IndexSet<T, FxBuildHasher>,
    sought: &Q,
    make: impl FnOnce() -> T,
) -> u32 {
    let found =
        if set.len() <= FEW { set.iter().position(|it| sought.equivalent(it)) } else { set.get_index_of(sought) };
    found.unwrap_or_else(|| set.insert_full(make()).0) as u32
}

pub type TableId = (usize, usize);

#[derive(Default)]
pub struct Chunk {
    pub(super) bytes: Vec<u8>,
    /// Each key's hash and its place in `bytes`.
    pub(super) keys: Vec<(u32, u32)>,
    index: HashTable<u32>,
    pub(super) node_kinds: IndexSet<NodeKind, FxBuildHasher>,
    pub(super) effects: IndexSet<(Gains, Value), FxBuildHasher>,
    /// Each an effect and a weight.
    pub(super) edge_kinds: IndexSet<(u32, Rational), FxBuildHasher>,
    /// Each node's shape, with the node being expanded, marked `KEYLESS` if this is only one of its helpers.
    pub(super) nodes: Vec<(u32, NodeId)>,
    pub(super) edges: Vec<(To, u32)>,
    /// The edges of the nodes that are not yet complete, each with its effect and weight.
    open: Vec<(To, u32, Rational)>,
    /// The places in `open` of the edges that `add_up` has made, once they are many.
    places: FxHashMap<(To, u32), usize>,
    helpers: u32,
    pub(super) expanding: NodeId,
    /// Units of work, as counted by whoever expands.
    pub work: u64,
    /// The bytes of each table that the expansions share with other chunks.
    pub(super) tables: FxHashMap<TableId, u64>,
    tally: Arc<Tally>,
    reported_bytes: u64,
    reported_work: u64,
}

impl Chunk {
    pub(super) fn for_nodes(nodes: usize, tally: Arc<Tally>) -> Chunk {
        let keys = Vec::with_capacity(2 * nodes);
        let index = HashTable::with_capacity(2 * nodes);
        Chunk {
            keys,
            index,
            tally,
            nodes: Vec::with_capacity(3 * nodes),
            edges: Vec::with_capacity(8 * nodes),
            ..Chunk::default()
        }
    }

    /// The node with this key, which will be expanded in its turn if it is new.
    #[inline]
    pub fn target(&mut self, key: &[u8]) -> To {
        let hash = hash(key);
        let keys = &mut self.keys;
        let bytes = &mut self.bytes;
        let is_it = |index: &u32| Reading(&bytes[keys[*index as usize].1 as usize..]).bytes() == key;
        let index = self.index.find(spread(hash), is_it).copied().unwrap_or_else(|| {
            let index = keys.len() as u32;
            keys.push((hash, bytes.len() as u32));
            bytes.put_index(key.len() as u64);
            bytes.extend_from_slice(key);
            self.index.insert_unique(spread(hash), index, |index| spread(keys[*index as usize].0));
            index
        });
        To(2 * index + 1)
    }

    /// Where the edges of a helper node will start.
    #[inline]
    pub fn mark(&self) -> usize {
        self.open.len()
    }

    #[inline(always)]
    fn effect(&mut self, effect: Effect) -> u32 {
        intern(&mut self.effects, &effect, || (effect.gains.iter().cloned().collect(), effect.seen.clone()))
    }

    #[inline(always)]
    pub fn edge(&mut self, to: To, weight: Rational, effect: Effect) {
        let effect = self.effect(effect);
        self.open.push((to, effect, weight));
    }

    #[inline]
    pub fn redirect_last(&mut self, to: To) {
        if let Some(edge) = self.open.last_mut() {
            edge.0 = to;
        }
    }

    /// Like `edge`, but adds the weight to an equal edge since `mark` if there is one. While one node's edges are
    /// made this way, its helpers' edges must not be.
    #[inline(always)]
    pub fn add_up(&mut self, mark: usize, to: To, weight: Rational, effect: Effect) {
        let effect = self.effect(effect);
        let next = self.open.len();
        let few = &self.open[mark..next.min(mark + FEW)];
        let place = match few.iter().position(|(known, same, _)| (*known, *same) == (to, effect)) {
            Some(place) => mark + place,
            None if few.len() < FEW => next,
            None => {
                if next == mark + FEW && !self.places.is_empty() {
                    self.places = FxHashMap::default();
                }
                *self.places.entry((to, effect)).or_insert(next)
            }
        };
        match self.open.get_mut(place) {
            Some((_, _, sum)) => *sum = &*sum + &weight,
            None => self.open.push((to, effect, weight)),
        }
    }

    /// Makes the edges since `mark` into a node that only the one being expanded leads to.
    #[inline]
    pub fn helper(&mut self, mark: usize, by_chance: bool, turn: Option<&Turn>) -> To {
        self.close(mark, self.expanding | KEYLESS, by_chance, turn);
        self.helpers += 1;
        To(2 * self.helpers)
    }

    /// Ends the expansion of a node.
    #[inline]
    pub fn finish(&mut self, by_chance: bool, turn: Option<&Turn>) {
        self.close(0, self.expanding, by_chance, turn);
    }

    fn close(&mut self, mark: usize, node: NodeId, by_chance: bool, turn: Option<&Turn>) {
        let open = &self.open[mark..];
        let (edges, total) =
            (open.len() as u32, by_chance.then(|| open.iter().map(|(.., weight)| weight).sum::<Rational>()));
        let make = || NodeKind { edges, total: total.clone(), turn: turn.cloned() };
        self.nodes.push((intern(&mut self.node_kinds, &NodeKindOf(edges, &total, turn), make), node));
        for (to, effect, weight) in &self.open[mark..] {
            self.edges
                .push((*to, intern(&mut self.edge_kinds, &EdgeKindOf(*effect, weight), || (*effect, weight.clone()))));
        }
        self.open.truncate(mark);
    }

    /// Its own bytes, and as many again for its place in the network.
    fn size(&self) -> u64 {
        let kinds = self.edge_kinds.len() + self.effects.len() + self.node_kinds.len();
        let kept = self.bytes.len() + 20 * self.keys.len() + 8 * (self.edges.len() + self.nodes.len()) + 100 * kinds;
        (2 * kept + 80 * self.open.len()) as u64
    }

    /// Adds to the tally, and fails if a limit is passed. A long expansion calls this now and then.
    pub fn report(&mut self) -> Result<()> {
        let bytes = self.size().max(self.reported_bytes);
        self.tally.bytes.fetch_add(bytes - self.reported_bytes, Relaxed);
        self.tally.work.fetch_add(self.work - self.reported_work, Relaxed);
        self.reported_bytes = bytes;
        self.reported_work = self.work;
        match self.tally.passed() {
            // The explorer words it, once all threads have stopped.
            Some(_) => Err(Fault::limit("the network is too large")),
            None => Ok(()),
        }
    }

    /// Counts a table that all chunks share. Call this before making it.
    pub fn uses_table(&mut self, table: TableId, bytes: u64) -> Result<()> {
        if self.tables.insert(table, bytes).is_none() && bytes > self.tally.most_bytes {
            self.tally.bytes.fetch_add(bytes, Relaxed);
            return self.report();
        }
        Ok(())
    }
}
