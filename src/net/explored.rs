//! A network together with the key of each node, growing chunk by chunk.

use std::sync::OnceLock;

use hashbrown::HashTable;

use super::chunk::{Chunk, KEYLESS, To, hash, spread};
use super::network::{END, Edge, EdgeKind, Net, Node, NodeId, NodeKind};
use super::order::Order;
use crate::formula::{Reading, Writing};
use crate::limits;

type Index = HashTable<(u32, NodeId)>;

/// Growing in large steps spares copying, and room that is never written to takes no memory.
fn make_room<T>(items: &mut Vec<T>, more: usize) {
    if items.capacity() - items.len() < more {
        let leap = if size_of_val(&items[..]) > 1 << 20 { (128 << 20) / size_of::<T>() } else { 0 };
        items.reserve_exact(more.max(items.len()).max(leap));
    }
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
    pub work: u64,
}

/// The nodes that are equally far from the root, with a copy of their keys.
#[derive(Default)]
pub(super) struct Layer {
    pub nodes: Vec<(NodeId, std::ops::Range<usize>)>,
    pub bytes: Vec<u8>,
}

impl Layer {
    pub fn push(&mut self, node: NodeId, key: &[u8]) {
        self.nodes.push((node, self.bytes.len()..self.bytes.len() + key.len()));
        self.bytes.extend_from_slice(key);
    }
}

impl Explored {
    /// Only the end, and the root with its empty key.
    pub(super) fn new() -> Explored {
        let mut explored = Explored { bytes: vec![0], ..Explored::default() };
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
            self.net.order.get_or_init(|| Order::of_layers(starts, |node| self.key(node).is_ok()));
        }
    }

    /// `Err` gives, for a node without a key, the node whose expansion made it.
    #[inline]
    pub fn key(&self, node: NodeId) -> std::result::Result<&[u8], NodeId> {
        match self.places[node as usize] {
            place if place & KEYLESS == 0 => Ok(Reading(&self.bytes[place as usize..]).bytes()),
            place => Err(place & !KEYLESS),
        }
    }

    pub fn find(&self, key: &[u8]) -> Option<NodeId> {
        let index = self.later_index.get_or_init(|| {
            let mut index = Index::with_capacity(self.keys);
            for (hash, node) in self.net.ids().filter_map(|node| Some((hash(self.key(node).ok()?), node))) {
                index.insert_unique(spread(hash), (hash, node), |entry| spread(entry.0));
            }
            index
        });
        self.find_in(index, hash(key), key)
    }

    #[inline]
    fn find_in(&self, index: &Index, hash: u32, key: &[u8]) -> Option<NodeId> {
        index.find(spread(hash), |(known, node)| *known == hash && self.key(*node) == Ok(key)).map(|entry| entry.1)
    }

    /// Bytes in use, and those that solving will need besides.
    pub fn size(&self) -> u64 {
        let (net, tables) = (&self.net, self.kind_bytes + 200 * self.net.edge_kinds.len());
        (2 * self.bytes.len() + 40 * self.keys + 60 * net.nodes.len() + 10 * net.edges.len() + tables) as u64
    }

    fn new_node(&mut self, place: u32) -> NodeId {
        self.places.push(place);
        self.net.nodes.push(Node::default());
        (self.places.len() - 1) as NodeId
    }

    /// `last` is the last node of the layer being expanded.
    pub(super) fn merge(&mut self, chunk: Chunk, last: NodeId, pending: &mut Layer) {
        make_room(&mut self.bytes, chunk.bytes.len());
        make_room(&mut self.places, chunk.keys.len() + chunk.nodes.len());
        make_room(&mut self.net.nodes, chunk.keys.len() + chunk.nodes.len());
        make_room(&mut self.net.edges, chunk.edges.len());
        let key = |place: u32| Reading(&chunk.bytes[place as usize..]).bytes();
        // Looking all keys up before adding any lets the processor wait for many of them at once.
        let found: Vec<Option<NodeId>> =
            chunk.keys.iter().map(|(hash, place)| self.find_in(&self.index, *hash, key(*place))).collect();
        let mut keyed = Vec::with_capacity(found.len());
        for (&(hash, place), found) in chunk.keys.iter().zip(found) {
            self.leads_back |= found.is_some_and(|node| node <= last);
            keyed.push(found.unwrap_or_else(|| {
                let (node, key) = (self.new_node(self.bytes.len() as u32), key(place));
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
        let whole = |(effect, weight): (u32, _)| {
            let (gains, seen) = chunk.effects[effect as usize].clone();
            net.edge_kinds.insert_full(EdgeKind { weight, gains, seen }).0 as u32
        };
        let edge_kinds: Vec<u32> = chunk.edge_kinds.into_iter().map(whole).collect();
        let (before_keyless, mut first_edge) = (net.nodes.len() as u32 - 1, net.edges.len() as u32);
        net.edges.extend(chunk.edges.iter().map(|(To(to), local)| {
            let to = match to {
                0 => END,
                _ if to % 2 == 1 => keyed[*to as usize / 2],
                _ => before_keyless + to / 2,
            };
            Edge { to, edge_kinds: edge_kinds[*local as usize] }
        }));
        for (local, owner) in chunk.nodes {
            let node = if owner & KEYLESS == 0 { owner } else { self.new_node(owner) };
            let (edges, kind) = node_kinds[local as usize];
            self.net.nodes[node as usize] = Node { first_edge, kind };
            first_edge += edges;
        }
        self.work += chunk.work;
    }
}
