//! Builds a network breadth first, given a way to expand one node.
//!
//! Nodes are expanded in parallel, in chunks whose size does not depend on the number of threads, and merged in
//! order. So the network, and the first fault met, are the same on every machine.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hashbrown::HashTable;
use rayon::prelude::*;

use super::budget::Budget;
use super::chunk::{Chunk, KEYLESS, To, hash, spread};
use super::key::{Reading, Writing};
use super::net::{END, Edge, Net, Node, NodeId, ROOT, Shape, Terms};
use super::order::Order;
use crate::fault::{Fault, Result};
use crate::limits;

const CHUNKS_IN_BATCH: usize = 32;
const NODES_IN_CHUNK: usize = 512;

/// Growing in large steps spares copying, and room that is never written to takes no memory.
fn make_room<T>(items: &mut Vec<T>, more: usize) {
    if items.capacity() - items.len() < more {
        let factor = if (1 << 16..1 << 26).contains(&size_of_val(&items[..])) { 15 } else { 1 };
        items.reserve_exact(more.max(factor * items.len()));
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
    /// Whether some edge leads to a node that is no further from the root than its own.
    leads_back: bool,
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

    /// `last` is the last node of the layer being expanded.
    fn merge(&mut self, chunk: Chunk, last: NodeId, pending: &mut Vec<NodeId>) {
        make_room(&mut self.bytes, chunk.bytes.len());
        make_room(&mut self.places, chunk.keys.len() + chunk.nodes.len());
        make_room(&mut self.net.nodes, chunk.keys.len() + chunk.nodes.len());
        make_room(&mut self.net.edges, chunk.edges.len());
        let key = |place: u32| Reading(&chunk.bytes[place as usize..]).bytes();
        // Looking all keys up before adding any lets the processor wait for many of them at once.
        let found: Vec<Option<NodeId>> =
            chunk.keys.iter().map(|(hash, place)| self.find_hashed(*hash, key(*place))).collect();
        let mut keyed = Vec::with_capacity(found.len());
        for (&(hash, place), found) in chunk.keys.iter().zip(found) {
            self.leads_back |= found.is_some_and(|node| node <= last);
            keyed.push(found.unwrap_or_else(|| {
                let (node, key) = (self.new_node(self.bytes.len() as u32), key(place));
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
        let whole = |(effect, weight): (u32, _)| {
            let (gains, seen) = chunk.effects[effect as usize].clone();
            net.terms.insert_full(Terms { weight, gains, seen }).0 as u32
        };
        let terms: Vec<u32> = chunk.terms.into_iter().map(whole).collect();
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
    let (mut layer, mut layer_starts) = (vec![ROOT], vec![ROOT]);
    let mut expanded = 0;
    for depth in 0.. {
        if layer.is_empty() {
            break;
        } else if depth > limits::PLAY_LENGTH {
            return Err(too_large(&explored, Extent::Length));
        }
        budget.progress.extend(layer.len());
        // Nodes that take long are worth sharing out even when they are few.
        let fewest = if explored.work > 1000 * expanded { 1 } else { 16 };
        expanded += layer.len() as u64;
        let chunk_length = layer.len().div_ceil(CHUNKS_IN_BATCH).clamp(fewest, NODES_IN_CHUNK);
        let mut next = Vec::new();
        layer_starts.push(explored.places.len() as NodeId);
        for batch in layer.chunks(chunk_length * CHUNKS_IN_BATCH) {
            let (size, work) = (AtomicU64::new(explored.size()), AtomicU64::new(explored.work));
            let passed = || match () {
                () if size.load(Relaxed) > budget.memory => Some(Extent::Memory),
                () => (work.load(Relaxed) > most_work).then_some(Extent::Work),
            };
            let expand_chunk = |nodes: &[NodeId]| {
                let slot = &workers[rayon::current_thread_index().unwrap_or(0) % workers.len()];
                let mut slot = slot.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
                let (worker, mut chunk, mut counted) =
                    (slot.get_or_insert_with(&worker), Chunk::for_nodes(nodes.len()), (0, 0));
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
                explored.merge(chunk?, layer[layer.len() - 1], &mut next);
            }
            let longest = explored.bytes.len().max(explored.net.edges.len()).max(4 * explored.places.len());
            if explored.size() > budget.memory || longest > 4 * limits::POSITIONS {
                return Err(too_large(&explored, Extent::Memory));
            }
        }
        layer = next;
    }
    if !explored.leads_back {
        layer_starts.push(explored.places.len() as NodeId);
        let order = Order::of_layers(&layer_starts, |node| explored.key(node).is_ok());
        explored.net.order.set(order).ok();
    }
    Ok(explored)
}
