//! Lets Ctrl-C and SIGTERM wait until temporary files are gone.
//!
//! SIGHUP is left alone, because a handler would undo `nohup`.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

struct Signals {
    /// While true, a signal ends the program at once.
    immediate: Arc<AtomicBool>,
    /// The number of the signal that waits, or 0.
    pending: Arc<AtomicUsize>,
}

static SIGNALS: OnceLock<Signals> = OnceLock::new();

fn listen() -> Signals {
    let signals = Signals { immediate: Arc::new(AtomicBool::new(true)), pending: Arc::default() };
    for signal in [SIGINT, SIGTERM] {
        // Without a handler the signal ends the program at once, which is no reason to refuse the work.
        if flag::register_conditional_default(signal, signals.immediate.clone()).is_ok() {
            flag::register_usize(signal, signals.pending.clone(), signal as usize).ok();
        }
    }
    signals
}

/// Runs `work`, and only then obeys a signal that came meanwhile. This takes over the process's signals, so only the
/// command line calls it, and never the library.
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    let signals = SIGNALS.get_or_init(listen);
    signals.immediate.store(false, SeqCst);
    let result = work();
    signals.immediate.store(true, SeqCst);
    let signal = signals.pending.load(SeqCst);
    if signal != 0 {
        low_level::emulate_default_handler(signal as i32).ok();
    }
    result
}

/// Whether temporary files may exist, so that the program must not end now.
pub fn is_deferring() -> bool {
    SIGNALS.get().is_some_and(|signals| !signals.immediate.load(SeqCst))
}

/// Fails if a signal waits, so that deferred work can give up early.
pub fn check() -> std::io::Result<()> {
    match SIGNALS.get() {
        Some(signals) if signals.pending.load(SeqCst) != 0 => Err(std::io::ErrorKind::Interrupted.into()),
        _ => Ok(()),
    }
}
