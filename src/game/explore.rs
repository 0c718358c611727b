//! Builds a network breadth first, given a way to expand one node.
//!
//! Nodes are expanded in parallel, in chunks whose size does not depend on the number of threads, and merged in
//! order. So the network, and the first fault met, are the same on every machine.

use std::hash::Hasher;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hashbrown::HashTable;
use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHasher};

use super::budget::Budget;
use super::key::{Reading, Writing};
use super::net::{Asking, END, Edge, Net, Node, NodeId, ROOT, Shape, Terms};
use crate::fault::{Fault, Result};
use crate::limits;
use crate::number::Rational;

const CHUNKS_IN_BATCH: usize = 32;
const NODES_IN_CHUNK: usize = 512;
/// Marks a node without a key of its own; the rest of the word is the node whose expansion made it.
const KEYLESS: u32 = 1 << 31;

/// Where an edge leads, within one chunk: the end, a key (odd) or a keyless node (even).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct To(u32);

impl To {
    pub const END: To = To(0);
}

#[inline]
fn hash(key: &[u8]) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(key);
    hasher.finish() as u32
}

/// The hash table wants its top bits filled too.
#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// What one thread has found out about some nodes, in numbering of its own.
#[derive(Default)]
pub struct Chunk {
    bytes: Vec<u8>,
    /// Each key's hash and its place in `bytes`.
    keys: Vec<(u32, u32)>,
    index: HashTable<u32>,
    shapes: IndexSet<Shape, FxBuildHasher>,
    terms: IndexSet<Terms, FxBuildHasher>,
    /// Each node's shape, with the node being expanded, marked `KEYLESS` if this is only one of its helpers.
    nodes: Vec<(u32, NodeId)>,
    edges: Vec<(To, u32)>,
    keyless: u32,
    expanding: NodeId,
    /// Units of work, as counted by whoever expands.
    pub work: u64,
}

impl Chunk {
    /// The node with this key, which will be expanded in its turn if it is new.
    #[inline]
    pub fn target(&mut self, key: &[u8]) -> To {
        let (hash, keys, bytes) = (hash(key), &mut self.keys, &mut self.bytes);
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

    /// Adds a node that only the one being expanded leads to.
    pub fn helper(&mut self, by_chance: bool, asking: Option<Asking>, edges: &mut Vec<(To, Terms)>) -> To {
        self.add(self.expanding | KEYLESS, by_chance, asking, edges);
        self.keyless += 1;
        To(2 * self.keyless)
    }

    /// Ends the expansion of a node. Empties `edges`.
    pub fn finish(&mut self, by_chance: bool, asking: Option<Asking>, edges: &mut Vec<(To, Terms)>) {
        self.add(self.expanding, by_chance, asking, edges);
    }

    fn add(&mut self, node: NodeId, by_chance: bool, asking: Option<Asking>, edges: &mut Vec<(To, Terms)>) {
        let total = by_chance.then(|| edges.iter().map(|(_, terms)| &terms.weight).sum::<Rational>());
        let shape = self.shapes.insert_full(Shape { edges: edges.len() as u32, total, asking }).0;
        self.nodes.push((shape as u32, node));
        self.edges.extend(edges.drain(..).map(|(to, terms)| (to, self.terms.insert_full(terms).0 as u32)));
    }

    fn size(&self) -> u64 {
        (self.bytes.len() + 16 * self.keys.len() + 8 * self.edges.len() + 100 * self.terms.len()) as u64
    }
}

/// A network, and the key of each of its nodes.
#[derive(Debug, Default)]
pub struct Explored {
    pub net: Net,
    /// The keys, each after its length.
    bytes: Vec<u8>,
    /// For each node, the place of its key in `bytes`.
    places: Vec<u32>,
    index: HashTable<(u32, NodeId)>,
    pub work: u64,
}

/// Which limit an exploration has passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Memory,
    Length,
    Work,
}

impl Explored {
    /// `Err` gives, for a node without a key, the node whose expansion made it.
    #[inline]
    pub fn key(&self, node: NodeId) -> std::result::Result<&[u8], NodeId> {
        match self.places[node as usize] {
            place if place & KEYLESS == 0 => Ok(Reading(&self.bytes[place as usize..]).bytes()),
            place => Err(place & !KEYLESS),
        }
    }

    pub fn find(&self, key: &[u8]) -> Option<NodeId> {
        self.find_hashed(hash(key), key)
    }

    #[inline]
    fn find_hashed(&self, hash: u32, key: &[u8]) -> Option<NodeId> {
        self.index.find(spread(hash), |(known, node)| *known == hash && self.key(*node) == Ok(key)).map(|entry| entry.1)
    }

    /// Bytes in use, and those that solving will need besides.
    pub fn size(&self) -> u64 {
        let (net, tables) = (&self.net, 200 * (self.net.shapes.len() + self.net.terms.len()));
        (self.bytes.len() + 18 * self.index.len() + 60 * net.nodes.len() + 10 * net.edges.len() + tables) as u64
    }

    fn new_node(&mut self, place: u32) -> NodeId {
        self.places.push(place);
        self.net.nodes.push(Node::default());
        (self.places.len() - 1) as NodeId
    }

    fn merge(&mut self, chunk: Chunk, pending: &mut Vec<NodeId>) {
        let mut keyed = Vec::with_capacity(chunk.keys.len());
        for (hash, place) in chunk.keys {
            let key = Reading(&chunk.bytes[place as usize..]).bytes();
            keyed.push(self.find_hashed(hash, key).unwrap_or_else(|| {
                let node = self.new_node(self.bytes.len() as u32);
                self.bytes.put_index(key.len() as u64);
                self.bytes.extend_from_slice(key);
                self.index.insert_unique(spread(hash), (hash, node), |entry| spread(entry.0));
                pending.push(node);
                node
            }));
        }
        let net = &mut self.net;
        let shapes: Vec<(u32, u32)> =
            chunk.shapes.into_iter().map(|shape| (shape.edges, net.shapes.insert_full(shape).0 as u32)).collect();
        let terms: Vec<u32> = chunk.terms.into_iter().map(|terms| net.terms.insert_full(terms).0 as u32).collect();
        let (before_keyless, mut first_edge) = (net.nodes.len() as u32 - 1, net.edges.len() as u32);
        net.edges.extend(chunk.edges.iter().map(|(To(to), local)| {
            let to = match to {
                0 => END,
                _ if to % 2 == 1 => keyed[*to as usize / 2],
                _ => before_keyless + to / 2,
            };
            Edge { to, terms: terms[*local as usize] }
        }));
        for (local, owner) in chunk.nodes {
            let node = if owner & KEYLESS == 0 { owner } else { self.new_node(owner) };
            let (edges, shape) = shapes[local as usize];
            self.net.nodes[node as usize] = Node { first_edge, shape };
            first_edge += edges;
        }
        self.work += chunk.work;
    }
}

/// Explores from the root, whose key is empty. `expand` is given a key, and calls `Chunk::finish` once.
/// `too_large` words the fault when `budget` or `most_work` is passed.
pub fn explore<W: Send>(
    budget: &Budget,
    most_work: u64,
    worker: impl Fn() -> W + Sync,
    expand: impl Fn(&mut W, &[u8], &mut Chunk) -> Result<()> + Sync,
    too_large: impl Fn(&Explored, Extent) -> Fault + Sync,
) -> Result<Explored> {
    let mut explored = Explored { bytes: vec![0], ..Explored::default() };
    explored.net.shapes.insert(Shape { edges: 0, total: None, asking: None });
    explored.new_node(KEYLESS);
    explored.new_node(0);
    let workers: Vec<Mutex<Option<W>>> = (0..rayon::current_num_threads()).map(|_| Mutex::new(None)).collect();
    let mut layer = vec![ROOT];
    for depth in 0.. {
        if layer.is_empty() {
            break;
        } else if depth > limits::PLAY_LENGTH {
            return Err(too_large(&explored, Extent::Length));
        }
        budget.progress.extend(layer.len());
        let chunk_length = layer.len().div_ceil(CHUNKS_IN_BATCH).clamp(16, NODES_IN_CHUNK);
        let mut next = Vec::new();
        for batch in layer.chunks(chunk_length * CHUNKS_IN_BATCH) {
            let (size, work) = (AtomicU64::new(explored.size()), AtomicU64::new(explored.work));
            let passed = || match () {
                () if size.load(Relaxed) > budget.memory => Some(Extent::Memory),
                () => (work.load(Relaxed) > most_work).then_some(Extent::Work),
            };
            let expand_chunk = |nodes: &[NodeId]| {
                let slot = &workers[rayon::current_thread_index().unwrap_or(0) % workers.len()];
                let mut slot = slot.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
                let (worker, mut chunk, mut counted) = (slot.get_or_insert_with(&worker), Chunk::default(), (0, 0));
                for (done, &node) in nodes.iter().enumerate() {
                    chunk.expanding = node;
                    expand(worker, explored.key(node).unwrap_or_default(), &mut chunk)?;
                    if chunk.work > counted.1 + 100_000 || done + 1 == nodes.len() {
                        size.fetch_add(2 * (chunk.size() - counted.0), Relaxed);
                        work.fetch_add(chunk.work - counted.1, Relaxed);
                        counted = (chunk.size(), chunk.work);
                        if passed().is_some() {
                            break;
                        }
                    }
                }
                budget.progress.advance(nodes.len());
                Ok(chunk)
            };
            let chunks: Vec<Result<Chunk>> = batch.par_chunks(chunk_length).map(expand_chunk).collect();
            if let Some(extent) = passed() {
                return Err(too_large(&explored, extent));
            }
            for chunk in chunks {
                explored.merge(chunk?, &mut next);
            }
            let longest = explored.bytes.len().max(explored.net.edges.len()).max(4 * explored.places.len());
            if explored.size() > budget.memory || longest > 4 * limits::POSITIONS {
                return Err(too_large(&explored, Extent::Memory));
            }
        }
        layer = next;
    }
    Ok(explored)
}
