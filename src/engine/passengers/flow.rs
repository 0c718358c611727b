//! Which lanes of a batch come to each node of a round.

use super::layer::Batch;
use super::round::{Node, NodeId, Round};
use crate::formula::{Cell, Column, Evaluator, Pool, Program, TermId, Terms, Value};

/// The numbers of the lanes in a set.
#[inline]
pub fn each_lane(mut lanes: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

#[inline]
pub fn lanes_with(column: &Column, sought: Cell) -> u64 {
    let flags: [u8; 64] = std::array::from_fn(|lane| u8::from(column[lane] == sought));
    // The product gathers the lowest bits of eight bytes in its highest byte.
    let byte = |flags: &[u8; 8]| u64::from_le_bytes(*flags).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |lanes, flags| lanes << 8 | byte(flags))
}

/// Sorts `lanes` by their number in a column. `None` stands for a fault.
#[inline]
pub fn by_number(column: &Column, mut lanes: u64) -> impl Iterator<Item = (Option<usize>, u64)> {
    std::iter::from_fn(move || {
        let cell = column[each_lane(lanes).next()?];
        let alike = lanes & lanes_with(column, cell);
        lanes &= !alike;
        Some((cell.whole().map(|number| number as usize), alike))
    })
}

/// One thread's view of the batch at hand.
pub struct Flow<'g> {
    pub evaluator: Evaluator<'g>,
    /// For each node, the lanes that come to it.
    pub reached: Vec<u64>,
    /// For each node, the lanes in which it is on offer as an option.
    pub offered: Vec<u64>,
    pub faulty: u64,
    /// Options that the round was built without, each with its list.
    pub missing: Vec<(TermId, Value)>,
}

impl<'g> Flow<'g> {
    pub fn new(program: &'g Program, bytes: u64) -> Flow<'g> {
        let evaluator = Evaluator::new(program, bytes);
        Flow { evaluator, reached: Vec::new(), offered: Vec::new(), faulty: 0, missing: Vec::new() }
    }

    /// Follows a batch through its round, and works out every term that some lane meets.
    pub fn follow(&mut self, batch: Batch, round: &Round, terms: &Terms<'g>, pool: &Pool) {
        let columns = (0..).map(|passenger| batch.manifest.column(batch.number, passenger));
        self.evaluator.begin(terms, round.inputs.iter().copied().zip(columns));
        self.reached.clear();
        self.reached.resize(round.nodes.len(), 0);
        self.offered.clear();
        self.offered.resize(round.nodes.len(), u64::MAX);
        self.faulty = 0;
        self.reached[round.root as usize] = batch.manifest.lanes(batch.number);
        for id in (0..=round.root as usize).rev() {
            if self.reached[id] != 0 {
                self.pass_on(id, &round.nodes[id], terms, pool);
            }
        }
        for (node, lanes) in round.nodes.iter().zip(&self.reached).filter(|(_, lanes)| **lanes != 0) {
            if let Node::Choice(options) = node {
                self.faulty |= options.iter().fold(*lanes, |without, option| without & !self.offered[*option as usize]);
            }
        }
    }

    #[inline]
    fn pass_on(&mut self, id: usize, node: &Node, terms: &Terms<'g>, pool: &Pool) {
        let Flow { evaluator, reached, offered, faulty, missing: all_missing } = self;
        let lanes = reached[id];
        let mut send = |lanes: u64, to: NodeId| reached[to as usize] |= lanes;
        match node {
            Node::End => {}
            Node::Fault => *faulty |= lanes,
            Node::Exit { passengers, .. } => {
                for passenger in passengers {
                    *faulty |= lanes & lanes_with(evaluator.evaluate(*passenger, terms, pool), Cell::FAULT);
                }
            }
            Node::Gain { amount: term, then } | Node::Check { term, then } => {
                *faulty |= lanes & lanes_with(evaluator.evaluate(*term, terms, pool), Cell::FAULT);
                send(lanes, *then);
            }
            Node::Options { list, missing, then } => {
                let column = evaluator.evaluate(*missing, terms, pool);
                let complete = lanes & lanes_with(column, Cell::EMPTY_LIST);
                *faulty |= lanes & lanes_with(column, Cell::FAULT);
                all_missing.extend(each_lane(lanes & !complete).map(|lane| (*list, pool.value(column[lane]))));
                send(complete, *then);
            }
            Node::Switch { number, cases } => {
                for (number, alike) in by_number(evaluator.evaluate(*number, terms, pool), lanes) {
                    match number {
                        Some(number) => send(alike, cases[number]),
                        None => *faulty |= alike,
                    }
                }
            }
            Node::Offer { condition, then } => {
                let column = evaluator.evaluate(*condition, terms, pool);
                offered[id] = lanes_with(column, Cell::TRUE);
                *faulty |= lanes & lanes_with(column, Cell::FAULT);
                send(lanes & offered[id], *then);
            }
            Node::Opening { then } => send(lanes, *then),
            Node::Choice(options) => options.iter().for_each(|option| send(lanes, *option)),
            Node::Draw(results) => results.iter().for_each(|(result, _)| send(lanes, *result)),
        }
    }
}

/// One of something for each thread, kept from layer to layer.
pub struct PerThread<T>(Vec<std::sync::Mutex<T>>);

impl<T> PerThread<T> {
    pub fn new(make: impl Fn() -> T) -> PerThread<T> {
        PerThread((0..rayon::current_num_threads()).map(|_| make().into()).collect())
    }

    /// `work` must not start parallel work of its own.
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let own = &self.0[rayon::current_thread_index().unwrap_or(0) % self.0.len()];
        work(&mut own.lock().unwrap_or_else(std::sync::PoisonError::into_inner))
    }
}
