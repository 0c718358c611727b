//! Shows a progress bar on a terminal once work has taken over a second.

use std::io::IsTerminal;
use std::sync::{Arc, Mutex, Once};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::analysis::Analysis;
use crate::game::Progress;

struct Watch {
    since: Instant,
    /// Of several analyses, the one that moved last is shown.
    all: Vec<(Arc<Progress>, u64)>,
    bar: Option<ProgressBar>,
}

static WATCH: Mutex<Option<Watch>> = Mutex::new(None);

pub fn watch(analysis: &Analysis) {
    static TICKER: Once = Once::new();
    let (true, Ok(mut watch)) = (std::io::stderr().is_terminal(), WATCH.lock()) else { return };
    let watch = watch.get_or_insert_with(|| Watch { since: Instant::now(), all: Vec::new(), bar: None });
    watch.all.push((analysis.work.budget.progress.clone(), 0));
    TICKER.call_once(|| _ = std::thread::Builder::new().spawn(tick));
}

/// Removes the bar, so that results can be printed.
pub fn stop() {
    if let Some(bar) = WATCH.lock().ok().and_then(|mut watch| watch.take()?.bar) {
        bar.finish_and_clear();
    }
}

fn tick() {
    loop {
        std::thread::sleep(Duration::from_millis(100));
        let Ok(mut watch) = WATCH.lock() else { return };
        let Some(watch) = watch.as_mut().filter(|watch| watch.since.elapsed() > Duration::from_secs(1)) else {
            continue;
        };
        let bar = watch.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} [{bar:30}] {human_pos}/{human_len} {wide_msg}");
            ProgressBar::new(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "))
        });
        for (progress, shown) in &mut watch.all {
            let (task, done, known) = progress.read();
            if std::mem::replace(shown, done + known) != done + known {
                bar.set_message(task);
                bar.set_length(known);
                bar.set_position(done);
            }
        }
        bar.tick();
    }
}
