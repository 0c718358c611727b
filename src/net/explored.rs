//! A network together with the key of each node, growing chunk by chunk.

use std::sync::OnceLock;

use hashbrown::HashTable;
use rustc_hash::FxHashMap;

use super::chunk::{Chunk, KEYLESS, TableId, To, hash, spread};
use super::network::{END, Edge, EdgeKind, Net, Node, NodeId, NodeKind};
use super::order::Order;
use crate::formula::{Reading, Writing};
use crate::limits;

type Index = HashTable<(u32, NodeId)>;

/// Growing in large steps spares copying, and room that is never written to takes no memory. A list is held twice
/// while it is copied, so one that nears a quarter of `most_bytes` gets all the room that it can ever need.
fn make_room<T>(items: &mut Vec<T>, more: usize, most_bytes: u64) {
    if items.capacity() - items.len() >= more {
        return;
    }
    let used = size_of_val(&items[..]) as u64;
    let mut bytes = 2 * used;
    if used > 1 << 20 {
        bytes = bytes.max(128 << 20);
        if bytes > most_bytes / 4 {
            bytes = most_bytes;
        }
    }
    items.reserve_exact(more.max(bytes.saturating_sub(used) as usize / size_of::<T>()));
}

/// What a network takes, without its kinds. A key has a place in the index, which is between a half and seven
/// eighths full. A node has 16 bytes of its own, and 32 for its value and its pick, which also cover the old index
/// while a larger one is filled.
pub(super) fn bytes_of(key_bytes: usize, keys: usize, nodes: usize, edges: usize) -> u64 {
    key_bytes as u64 + 18 * keys as u64 + 48 * nodes as u64 + 9 * edges as u64
}

/// How a node came to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin<'k> {
    Key(&'k [u8]),
    /// It has no key, and was made by the expansion of this node.
    HelperOf(NodeId),
}

#[derive(Debug, Default)]
pub struct Explored {
    pub net: Net,
    /// The keys, each after its length.
    bytes: Vec<u8>,
    /// For each node, the place of its key in `bytes`.
    places: Vec<u32>,
    /// Each key's hash and node, while the network grows.
    index: Index,
    /// The same for a finished network, made when it is first needed.
    later_index: OnceLock<Index>,
    keys: usize,
    /// Whether some edge leads to a node that is no further from the root than its own.
    leads_back: bool,
    kind_bytes: usize,
    tables: FxHashMap<TableId, u64>,
    most_bytes: u64,
    pub work: u64,
}

/// The nodes that are equally far from the root, with a copy of their keys.
#[derive(Default)]
pub(super) struct Layer {
    pub nodes: Vec<(NodeId, std::ops::Range<usize>)>,
    pub bytes: Vec<u8>,
}

impl Layer {
    /// With the copies that growing has left behind.
    pub fn size(&self) -> u64 {
        (size_of_val(&self.nodes[..]) + self.bytes.len()) as u64 * 3 / 2
    }

    pub fn push(&mut self, node: NodeId, key: &[u8]) {
        self.nodes.push((node, self.bytes.len()..self.bytes.len() + key.len()));
        self.bytes.extend_from_slice(key);
    }
}

impl Explored {
    /// Only the end, and the root with its empty key.
    pub(super) fn new(most_bytes: u64) -> Explored {
        let mut explored = Explored { bytes: vec![0], most_bytes, ..Explored::default() };
        explored.net.node_kinds.insert(NodeKind { edges: 0, total: None, turn: None });
        explored.new_node(KEYLESS);
        explored.new_node(0);
        explored
    }

    /// Whether numbers of nodes and edges, or places of keys, are about to run out.
    pub(super) fn is_full(&self) -> bool {
        self.bytes.len().max(self.net.edges.len()).max(4 * self.places.len()) > 4 * limits::POSITIONS
    }

    /// Ends the growth. If every edge leads to the next layer, that spares the search for loops; see
    /// `Order::of_layers` for `starts`.
    pub(super) fn complete(&mut self, starts: &[NodeId]) {
        // Many networks are solved without looking up another key, and solving needs the room.
        self.index = Index::new();
        if !self.leads_back {
            self.net.order.get_or_init(|| Order::of_layers(starts, |node| self.key(node).is_some()));
        }
    }

    #[inline]
    pub fn origin(&self, node: NodeId) -> Origin<'_> {
        match self.places[node as usize] {
            place if place & KEYLESS == 0 => Origin::Key(Reading(&self.bytes[place as usize..]).bytes()),
            place => Origin::HelperOf(place & !KEYLESS),
        }
    }

    #[inline]
    pub fn key(&self, node: NodeId) -> Option<&[u8]> {
        match self.origin(node) {
            Origin::Key(key) => Some(key),
            Origin::HelperOf(_) => None,
        }
    }

    pub fn find(&self, key: &[u8]) -> Option<NodeId> {
        let index = self.later_index.get_or_init(|| {
            let mut index = Index::with_capacity(self.keys);
            for (hash, node) in self.net.ids().filter_map(|node| Some((hash(self.key(node)?), node))) {
                index.insert_unique(spread(hash), (hash, node), |entry| spread(entry.0));
            }
            index
        });
        self.find_in(index, hash(key), key)
    }

    #[inline]
    fn find_in(&self, index: &Index, hash: u32, key: &[u8]) -> Option<NodeId> {
        index.find(spread(hash), |(known, node)| *known == hash && self.key(*node) == Some(key)).map(|entry| entry.1)
    }

    /// Bytes in use, and those that solving will need besides.
    pub fn size(&self) -> u64 {
        let network = bytes_of(self.bytes.len(), self.keys, self.net.nodes.len(), self.net.edges.len());
        network + self.kind_bytes as u64 + self.tables.values().sum::<u64>()
    }

    fn new_node(&mut self, place: u32) -> NodeId {
        self.places.push(place);
        self.net.nodes.push(Node::default());
        (self.places.len() - 1) as NodeId
    }

    /// `last` is the last node of the layer being expanded.
    pub(super) fn merge(&mut self, chunk: Chunk, last: NodeId, pending: &mut Layer) {
        make_room(&mut self.bytes, chunk.bytes.len(), self.most_bytes);
        make_room(&mut self.places, chunk.keys.len() + chunk.nodes.len(), self.most_bytes);
        make_room(&mut self.net.nodes, chunk.keys.len() + chunk.nodes.len(), self.most_bytes);
        make_room(&mut self.net.edges, chunk.edges.len(), self.most_bytes);
        let key = |place: u32| Reading(&chunk.bytes[place as usize..]).bytes();
        // Looking all keys up before adding any lets the processor wait for many of them at once.
        let found: Vec<Option<NodeId>> =
            chunk.keys.iter().map(|(hash, place)| self.find_in(&self.index, *hash, key(*place))).collect();
        let mut keyed = Vec::with_capacity(found.len());
        for (&(hash, place), found) in chunk.keys.iter().zip(found) {
            self.leads_back |= found.is_some_and(|node| node <= last);
            keyed.push(found.unwrap_or_else(|| {
                let node = self.new_node(self.bytes.len() as u32);
                let key = key(place);
                self.bytes.put_index(key.len() as u64);
                self.bytes.extend_from_slice(key);
                self.index.insert_unique(spread(hash), (hash, node), |entry| spread(entry.0));
                self.keys += 1;
                pending.push(node, key);
                node
            }));
        }
        let net = &mut self.net;
        self.kind_bytes +=
            chunk.node_kinds.iter().filter(|kind| !net.node_kinds.contains(*kind)).map(NodeKind::size).sum::<usize>();
        let node_kinds: Vec<(u32, u32)> =
            chunk.node_kinds.into_iter().map(|kind| (kind.edges, net.node_kinds.insert_full(kind).0 as u32)).collect();
        let known_edge_kinds = net.edge_kinds.len();
        let whole = |(effect, weight): (u32, _)| {
            let (gains, seen) = chunk.effects[effect as usize].clone();
            net.edge_kinds.insert_full(EdgeKind { weight, gains, seen }).0 as u32
        };
        let edge_kinds: Vec<u32> = chunk.edge_kinds.into_iter().map(whole).collect();
        let before_keyless = net.nodes.len() as u32 - 1;
        let mut first_edge = net.edges.len() as u32;
        net.edges.extend(chunk.edges.iter().map(|(To(to), local)| {
            let to = match to {
                0 => END,
                _ if to % 2 == 1 => keyed[*to as usize / 2],
                _ => before_keyless + to / 2,
            };
            Edge { to, kind: edge_kinds[*local as usize] }
        }));
        for (local, owner) in chunk.nodes {
            let node = if owner & KEYLESS == 0 { owner } else { self.new_node(owner) };
            let (edges, kind) = node_kinds[local as usize];
            self.net.nodes[node as usize] = Node { first_edge, kind };
            first_edge += edges;
        }
        self.kind_bytes += self.net.edge_kinds[known_edge_kinds..].iter().map(EdgeKind::size).sum::<usize>();
        self.tables.extend(chunk.tables);
        self.work += chunk.work;
    }
}
