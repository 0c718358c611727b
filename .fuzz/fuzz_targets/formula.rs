//! Any text, as a gain, gives a result or a message.

#![no_main]

use skillratio::{Analysis, Options};

const GAME: &str = "format = 1\nstate = { x = 2, xs = [3, 1, 3] }\ntable.t = { a = 1, 2 = [1] }\n\
                    define = { \"f(y)\" = \"[y, x]\", g = \"sum(xs)\" }\n[[step]]\ngain = ";

libfuzzer_sys::fuzz_target!(|formula: &str| {
    let mut options = Options::default();
    options.threads = Some(1);
    let game = format!("{GAME}'''{formula} '''");
    Analysis::from_text("game.toml", &game, &options).and_then(|analysis| analysis.analyze()).ok();
});
