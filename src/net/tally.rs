//! The size and work of a growing network, to which all threads add, so that a limit is noticed in time.
//!
//! Both only rise. So whether a batch of chunks passes a limit does not depend on the order in which they report.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Which limit an exploration has passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Memory,
    Length,
    Growth,
    Work,
    /// None yet, but one is sure to be.
    Forecast,
}

#[derive(Default)]
pub(super) struct Tally {
    pub bytes: AtomicU64,
    pub work: AtomicU64,
    pub is_hopeless: AtomicBool,
    pub most_bytes: u64,
    pub most_work: u64,
}

impl Tally {
    pub fn passed(&self) -> Option<Extent> {
        if self.bytes.load(Relaxed) > self.most_bytes {
            Some(Extent::Memory)
        } else if self.work.load(Relaxed) > self.most_work {
            Some(Extent::Work)
        } else if self.is_hopeless.load(Relaxed) {
            Some(Extent::Forecast)
        } else {
            None
        }
    }
}
