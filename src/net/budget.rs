//! The memory that a run may use, and the progress that it reports.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// Written by the work, and read by whoever shows it.
#[derive(Debug, Default)]
pub struct Progress {
    task: Mutex<&'static str>,
    done: AtomicU64,
    known: AtomicU64,
}

impl Progress {
    pub fn begin(&self, task: &'static str, known: usize) {
        if let Ok(mut current) = self.task.lock() {
            *current = task;
        }
        self.done.store(0, Relaxed);
        self.known.store(known as u64, Relaxed);
    }

    pub fn advance(&self, done: usize) {
        self.done.fetch_add(done as u64, Relaxed);
    }

    pub fn extend(&self, known: usize) {
        self.known.fetch_add(known as u64, Relaxed);
    }

    /// The task, how much of it is done, and how much of it is known so far.
    pub fn read(&self) -> (&'static str, u64, u64) {
        (self.task.lock().map_or("", |task| *task), self.done.load(Relaxed), self.known.load(Relaxed))
    }
}

#[derive(Clone, Debug)]
pub struct Budget {
    /// Bytes.
    pub memory: u64,
    pub progress: Arc<Progress>,
}

impl Budget {
    /// What is left beside something that takes `bytes`.
    pub fn less(&self, bytes: u64) -> Budget {
        Budget { memory: self.memory.saturating_sub(bytes), ..self.clone() }
    }
}
