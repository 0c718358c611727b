//! Builds a network breadth first, given a way to expand one node.
//!
//! Nodes are expanded in parallel, in chunks whose size does not depend on the number of threads, and merged in
//! order. So the network, and the first fault met, are the same on every machine.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::budget::Budget;
use super::chunk::Chunk;
use super::explored::{Explored, Layer, bytes_of};
use super::network::{NodeId, ROOT};
use super::tally::{Extent, Tally};
use crate::fault::{Fault, Result};
use crate::limits;

const CHUNKS_IN_BATCH: usize = 32;
const NODES_IN_CHUNK: usize = 512;
/// A chunk reports its size and work after about this much work, so that a limit is noticed in time.
const WORK_BETWEEN_REPORTS: u64 = 20_000;

/// How far an exploration may go, besides what memory allows.
#[derive(Clone, Copy)]
pub struct Extents<'a> {
    pub work: u64,
    /// The longest keys of all layers, together.
    pub play_bytes: usize,
    pub forecast: Option<&'a dyn Forecast>,
}

/// Tells early that a network will pass a limit.
pub trait Forecast: Sync {
    /// Given the bytes and the work so far. Once true, it must be so for all larger numbers. It is asked often, and
    /// must not start parallel work.
    fn is_hopeless(&self, bytes: u64, work: u64) -> bool;
}

impl Extents<'_> {
    pub const UNLIMITED: Self = Extents { work: u64::MAX, play_bytes: usize::MAX, forecast: None };

    pub fn of_work(work: u64) -> Self {
        Extents { work, ..Extents::UNLIMITED }
    }
}

type Expand<'a, W> = &'a (dyn Fn(&mut W, &[u8], &mut Chunk) -> Result<()> + Sync);

/// What one node adds to a network, with its helpers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub bytes: u64,
    pub nodes: u64,
    pub work: u64,
}

/// Expands one node on trial, in at most `most_bytes`. Kinds are left out, since other nodes may share them.
pub fn cost_of(key: &[u8], most_bytes: u64, expand: impl FnOnce(&mut Chunk) -> Result<()>) -> Result<Cost> {
    let mut chunk = Chunk::for_nodes(1, Arc::new(Tally { most_bytes, most_work: u64::MAX, ..Tally::default() }));
    expand(&mut chunk)?;
    let bytes = bytes_of(key.len() + 1, 1, chunk.nodes.len(), chunk.edges.len());
    Ok(Cost { bytes, nodes: chunk.nodes.len() as u64, work: chunk.work })
}

/// Explores from the root, whose key is empty. `expand` is given a key, and calls `Chunk::finish` once.
/// `too_large` words the fault when `budget` or `extents` is passed.
pub fn explore<W: Send>(
    budget: &Budget,
    extents: Extents,
    worker: impl Fn() -> W + Sync,
    expand: impl Fn(&mut W, &[u8], &mut Chunk) -> Result<()> + Sync,
    too_large: impl Fn(&Explored, Extent) -> Fault,
) -> Result<Explored> {
    let free = budget.free();
    let mut explored = Explored::new(free);
    let mut layer = Layer::default();
    let mut workers: Vec<Option<W>> = (0..rayon::current_num_threads()).map(|_| None).collect();
    let mut starts = vec![ROOT];
    let mut expanded = 0;
    let mut play_bytes = 0;
    layer.push(ROOT, &[]);
    while let Some(&(last, _)) = layer.nodes.last() {
        if starts.len() > limits::PLAY_LENGTH + 1 {
            return Err(too_large(&explored, Extent::Length));
        }
        play_bytes += layer.nodes.iter().map(|(_, key)| key.len()).max().unwrap_or(0);
        if play_bytes > extents.play_bytes {
            return Err(too_large(&explored, Extent::Growth));
        }
        budget.progress.extend(layer.nodes.len());
        starts.push(explored.net.node_count() as NodeId);
        // Nodes that take long are worth sharing out even when they are few.
        let fewest = if explored.work > 1000 * expanded { 1 } else { 16 };
        let chunk_length = layer.nodes.len().div_ceil(CHUNKS_IN_BATCH).clamp(fewest, NODES_IN_CHUNK);
        let mut next = Layer::default();
        for nodes in layer.nodes.chunks(chunk_length * CHUNKS_IN_BATCH) {
            let known = explored.net.node_count();
            let tally = Arc::new(Tally {
                bytes: (explored.size() + layer.size() + next.size()).into(),
                work: explored.work.into(),
                is_hopeless: false.into(),
                most_bytes: free,
                most_work: extents.work,
            });
            let chunks: Vec<_> = nodes.chunks(chunk_length).map(|nodes| (nodes, Mutex::new(None))).collect();
            let merger = Mutex::new(Merger { explored: &mut explored, next: &mut next, last, merged: 0, fault: None });
            let batch = Batch {
                budget,
                tally,
                forecast: extents.forecast,
                keys: &layer.bytes,
                taken: AtomicUsize::new(0),
                chunks,
                merger,
            };
            let threads = batch.chunks.len().min(workers.len());
            workers[..threads].par_iter_mut().for_each(|own| batch.work_off(own.get_or_insert_with(&worker), &expand));
            batch.look_ahead();
            if let Some(extent) = batch.tally.passed() {
                // How far this batch has come depends on the threads, and the message must not.
                drop(batch);
                explored.net.nodes.truncate(known);
                return Err(too_large(&explored, extent));
            }
            if let Some(fault) = batch.finish() {
                return Err(fault);
            }
            if explored.size() + layer.size() + next.size() > free || explored.is_full() {
                return Err(too_large(&explored, Extent::Memory));
            }
        }
        expanded += layer.nodes.len() as u64;
        layer = next;
    }
    starts.push(explored.net.node_count() as NodeId);
    explored.complete(&starts);
    Ok(explored)
}

type Done = Mutex<Option<Result<Chunk>>>;
type Nodes<'a> = &'a [(NodeId, std::ops::Range<usize>)];

/// Some chunks of one layer. Each thread takes the next, and then merges whatever is ready.
struct Batch<'a> {
    budget: &'a Budget,
    tally: Arc<Tally>,
    forecast: Option<&'a dyn Forecast>,
    keys: &'a [u8],
    taken: AtomicUsize,
    chunks: Vec<(Nodes<'a>, Done)>,
    merger: Mutex<Merger<'a>>,
}

struct Merger<'a> {
    explored: &'a mut Explored,
    next: &'a mut Layer,
    /// The last node of the layer being expanded.
    last: NodeId,
    merged: usize,
    fault: Option<Fault>,
}

impl Batch<'_> {
    fn work_off<W>(&self, worker: &mut W, expand: Expand<W>) {
        while self.tally.passed().is_none()
            && let Some((nodes, done)) = self.chunks.get(self.taken.fetch_add(1, Relaxed))
        {
            let chunk = self.expanded(nodes, worker, expand);
            if let Ok(mut done) = done.lock() {
                *done = Some(chunk);
            }
            self.merge_ready();
        }
    }

    fn expanded<W>(&self, nodes: Nodes, worker: &mut W, expand: Expand<W>) -> Result<Chunk> {
        let mut chunk = Chunk::for_nodes(nodes.len(), self.tally.clone());
        let mut last_look = 0;
        for (done, (node, key)) in nodes.iter().enumerate() {
            chunk.expanding = *node;
            expand(worker, &self.keys[key.clone()], &mut chunk)?;
            if chunk.work > last_look + WORK_BETWEEN_REPORTS || done + 1 == nodes.len() {
                last_look = chunk.work;
                chunk.report()?;
                self.look_ahead();
            }
        }
        self.budget.progress.advance(nodes.len());
        Ok(chunk)
    }

    fn look_ahead(&self) {
        let Tally { bytes, work, is_hopeless, .. } = &*self.tally;
        if self.forecast.is_some_and(|forecast| forecast.is_hopeless(bytes.load(Relaxed), work.load(Relaxed))) {
            is_hopeless.store(true, Relaxed);
        }
    }

    fn merge_ready(&self) {
        let Ok(mut merger) = self.merger.try_lock() else { return };
        let Merger { explored, next, last, merged, fault } = &mut *merger;
        while fault.is_none()
            && let Some(chunk) = self.chunks.get(*merged).and_then(|(_, done)| done.lock().ok()?.take())
        {
            *merged += 1;
            *fault = chunk.map(|chunk| explored.merge(chunk, *last, next)).err();
        }
    }

    /// Merges the rest, and gives the first fault.
    fn finish(self) -> Option<Fault> {
        self.merge_ready();
        self.merger.into_inner().ok()?.fault
    }
}
