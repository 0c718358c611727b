//! Builds a network breadth first, given a way to expand one node.
//!
//! Nodes are expanded in parallel, in chunks whose size does not depend on the number of threads, and merged in
//! order. So the network, and the first fault met, are the same on every machine.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::budget::Budget;
use super::chunk::Chunk;
use super::explored::{Explored, Layer};
use super::network::{NodeId, ROOT};
use crate::fault::{Fault, Result};
use crate::limits;

const CHUNKS_IN_BATCH: usize = 32;
const NODES_IN_CHUNK: usize = 512;
/// A chunk reports its size and work after about this much work, so that a limit is noticed in time.
const WORK_BETWEEN_REPORTS: u64 = 100_000;

/// Which limit an exploration has passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Memory,
    Length,
    Growth,
    Work,
}

/// How far an exploration may go, besides what memory allows.
#[derive(Clone, Copy)]
pub struct Extents {
    pub work: u64,
    /// The longest keys of all layers, together.
    pub play_bytes: usize,
}

impl Extents {
    pub const UNLIMITED: Extents = Extents { work: u64::MAX, play_bytes: usize::MAX };

    pub fn of_work(work: u64) -> Extents {
        Extents { work, ..Extents::UNLIMITED }
    }
}

type Expand<'a, W> = &'a (dyn Fn(&mut W, &[u8], &mut Chunk) -> Result<()> + Sync);

/// Explores from the root, whose key is empty. `expand` is given a key, and calls `Chunk::finish` once.
/// `too_large` words the fault when `budget` or `extents` is passed.
pub fn explore<W: Send>(
    budget: &Budget,
    extents: Extents,
    worker: impl Fn() -> W + Sync,
    expand: impl Fn(&mut W, &[u8], &mut Chunk) -> Result<()> + Sync,
    too_large: impl Fn(&Explored, Extent) -> Fault,
) -> Result<Explored> {
    let (mut explored, mut layer) = (Explored::new(), Layer::default());
    let mut workers: Vec<Option<W>> = (0..rayon::current_num_threads()).map(|_| None).collect();
    let (mut starts, mut expanded) = (vec![ROOT], 0);
    let (most_work, mut play_bytes) = (extents.work, 0);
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
            let (known, size, work) = (explored.net.node_count(), explored.size().into(), explored.work.into());
            let chunks: Vec<_> = nodes.chunks(chunk_length).map(|nodes| (nodes, Mutex::new(None))).collect();
            let merger = Mutex::new(Merger { explored: &mut explored, next: &mut next, last, merged: 0, fault: None });
            let batch =
                Batch { budget, most_work, size, work, keys: &layer.bytes, taken: AtomicUsize::new(0), chunks, merger };
            let threads = batch.chunks.len().min(workers.len());
            workers[..threads].par_iter_mut().for_each(|own| batch.work_off(own.get_or_insert_with(&worker), &expand));
            let (passed, fault) = (batch.passed(), batch.finish());
            if let Some(extent) = passed {
                // How far this batch has come depends on the threads, and the message must not.
                explored.net.nodes.truncate(known);
                return Err(too_large(&explored, extent));
            }
            fault.map_or(Ok(()), Err)?;
            if explored.size() > budget.memory || explored.is_full() {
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
    most_work: u64,
    size: AtomicU64,
    work: AtomicU64,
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
    fn passed(&self) -> Option<Extent> {
        let memory = (self.size.load(Relaxed) > self.budget.memory).then_some(Extent::Memory);
        let work = (self.work.load(Relaxed) > self.most_work).then_some(Extent::Work);
        memory.or(work)
    }

    fn work_off<W>(&self, worker: &mut W, expand: Expand<W>) {
        while let Some((nodes, done)) = self.chunks.get(self.taken.fetch_add(1, Relaxed)) {
            let chunk = self.expanded(nodes, worker, expand);
            done.lock().map(|mut done| *done = Some(chunk)).ok();
            self.merge_ready();
        }
    }

    fn expanded<W>(&self, nodes: Nodes, worker: &mut W, expand: Expand<W>) -> Result<Chunk> {
        let (mut chunk, mut size, mut work) = (Chunk::for_nodes(nodes.len()), 0, 0);
        for (done, (node, key)) in nodes.iter().enumerate().take_while(|_| self.passed().is_none()) {
            chunk.expanding = *node;
            expand(worker, &self.keys[key.clone()], &mut chunk)?;
            if chunk.work > work + WORK_BETWEEN_REPORTS || done + 1 == nodes.len() {
                self.size.fetch_add(5 * (chunk.size() - size), Relaxed);
                self.work.fetch_add(chunk.work - work, Relaxed);
                (size, work) = (chunk.size(), chunk.work);
            }
        }
        self.budget.progress.advance(nodes.len());
        Ok(chunk)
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
