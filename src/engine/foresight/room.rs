//! The memory for searching futures. Each thread has a small share, and one search at a time may outgrow its own.
//! So how far a search may go does not depend on the number of threads.

use std::sync::{Mutex, MutexGuard};

use crate::fault::{Fault, Result};

pub struct Room {
    share: u64,
    most: u64,
    large_search: Mutex<()>,
}

/// One search's use of the room.
pub struct Lease<'r> {
    room: &'r Room,
    as_large_search: Option<MutexGuard<'r, ()>>,
}

impl Room {
    pub fn new(bytes: u64) -> Room {
        let share = bytes / 3 / rayon::current_num_threads() as u64;
        Room { share, most: bytes / 3 * 2, large_search: Mutex::new(()) }
    }

    pub fn lease(&self) -> Lease<'_> {
        Lease { room: self, as_large_search: None }
    }
}

impl Lease<'_> {
    /// May wait for another thread's search to end.
    #[inline]
    pub fn grow_to(&mut self, bytes: u64) -> Result<()> {
        if bytes > self.room.most {
            return Err(Fault::limit(
                "the clairvoyant's search of a single future does not fit in the memory that is left",
            )
            .cure("cap the number of rounds, or raise --max-memory"));
        }
        if bytes > self.room.share && self.as_large_search.is_none() {
            self.as_large_search = self.room.large_search.lock().ok();
        }
        Ok(())
    }
}
