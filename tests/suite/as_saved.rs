//! A file as people save and type it gives the result of the clean file.

use crate::support::*;

const CLEAN: &str = "format = 1\nname = \"Dé\"\nrules = \"\"\"\nOne\nthrow.\"\"\"\n[chance.dé]\nfaces = \"1..6\"\n[state]\n点数 = 2\n\
                     [[step]]\nchoose = \"ставка\"\nfrom = [1, 2]\n[[step]]\ndraw = \"x\"\nfrom = \"dé\"\ngain = \"ставка * (x - 点数)\"\n";

#[test]
fn encodings_line_ends_and_signs_change_nothing() {
    let desk = Desk::new();
    let analyze = |name: &str, bytes: &[u8]| {
        desk.write(name, bytes);
        let run = finish(program(desk.path()).args(["analyze", "--format", "json", "--", name]), "");
        assert_eq!(run.err, "");
        run.done()
    };
    let clean = analyze("game.toml", CLEAN.as_bytes());
    assert!(clean.contains("\"exact\": \"19/6\""));
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n")).encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    let texts = [
        format!("\u{FEFF}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n"),
        CLEAN.trim_end().into(),
        CLEAN.replacen('é', "e\u{301}", 2),
        CLEAN.replace(" - ", " − ").replace(" * ", " × "),
        CLEAN.replace("format = 1", "format = \"1\""),
    ];
    for bytes in texts.map(String::into_bytes).iter().chain(&[utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        assert_eq!(analyze("game.toml", bytes), clean);
    }
    for name in ["GAME.TOML", "-my game (1) é & 'co'.toml"] {
        assert_eq!(analyze(name, CLEAN.as_bytes()), clean);
    }
}
