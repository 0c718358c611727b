//! Which draws are left open while a round is built, to be filled in lane by lane.

use rustc_hash::FxHashMap;

use super::round::NodeId;
use crate::formula::Partial;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Leaves open the draws that no choice stands between.
    Play,
    /// The same, but builds nothing beyond them.
    Count,
    /// Leaves open every foreseen draw.
    Foresight,
}

/// How far one line of play has come through the open draws.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    pub taken: usize,
    /// Whether no later draw may be left open.
    pub is_past: bool,
}

pub struct OpenDraws {
    pub purpose: Purpose,
    /// The source of each open draw. Every line of play makes these in this order, as far as it goes.
    pub sources: Vec<usize>,
    /// Of the line that is being built.
    pub progress: Progress,
    /// The node of each step that has been built, by the values of the variables held there.
    pub built: FxHashMap<(usize, Progress, Vec<Partial>), NodeId>,
}

impl OpenDraws {
    pub fn new(purpose: Purpose) -> OpenDraws {
        OpenDraws { purpose, sources: Vec::new(), progress: Progress::default(), built: FxHashMap::default() }
    }
}
