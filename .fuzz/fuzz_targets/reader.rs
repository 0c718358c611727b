//! Any text gives an analysis or a message. `analyses/` and `tests/messages/` make a good first corpus.

#![no_main]

use skillratio::{Analysis, Options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = Options::default();
    options.threads = Some(1);
    if let Ok(analysis) = Analysis::from_text("game.toml", &String::from_utf8_lossy(bytes), &options) {
        analysis.warnings();
    }
});
