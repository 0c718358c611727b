//! The last defence of `--max-memory`: ends the program if its real size passes the limit, or memory runs out.
//!
//! The engine only counts its tables, and gives way to other methods by that count. This catches what it overlooks.

use std::io::{Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::interrupt;

/// What the program may take besides the limit: its code, its threads and the allocator's own pages.
const FIXED_BYTES: u64 = 64 << 20;

/// Below this limit, freed memory that waits to be used again would be a large part of the whole.
const TIGHT_LIMIT: u64 = 1 << 30;

/// Has the allocator give freed memory back at once, where the limit is tight. That costs some time.
pub fn prepare_for(limit: u64) {
    if limit < TIGHT_LIMIT {
        keep_nothing_back();
    }
}

fn keep_nothing_back() {
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
}

/// The message, if the process has outgrown `limit` by more than a quarter.
pub fn excess(limit: u64) -> Option<String> {
    let allowed = limit.saturating_add(limit / 4).saturating_add(FIXED_BYTES);
    if resident_bytes()? < limit / 2 {
        return None;
    }
    keep_nothing_back();
    mimalloc::collect(true);
    if resident_bytes()? <= allowed || interrupt::is_deferring() {
        return None;
    }
    Some(format!(
        "error: the analysis needs more than {} MiB of memory\n  |\n  = help: make the game smaller, or raise --max-memory",
        limit >> 20
    ))
}

/// `None` on systems other than Linux.
fn resident_bytes() -> Option<u64> {
    let mut status = String::new();
    std::fs::File::open("/proc/self/status").ok()?.read_to_string(&mut status).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<u64>().ok()? << 10)
}

/// Ends the program after a failed allocation, without making another.
pub fn out_of_memory() -> ! {
    static IS_ENDING: AtomicBool = AtomicBool::new(false);
    if IS_ENDING.swap(true, SeqCst) {
        // Another thread is writing the message. Should it be stuck, the status must still be given.
        std::thread::sleep(std::time::Duration::from_secs(1));
    } else {
        let message = "error: the system has no more memory to give\n  |\n  \
            = help: set --max-memory well below what it allows, so that methods that need less are taken\n";
        std::io::stderr().write_all(message.as_bytes()).ok();
    }
    std::process::exit(3)
}
