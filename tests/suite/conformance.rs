//! What must hold for every file in analyses/.

use skillratio::Figure;

use crate::support::*;

/// These have reference tests of their own.
const TOO_SLOW: &[&str] =
    &["blackjack-six-decks", "let-it-ride", "place-the-wild", "three-card-poker", "video-poker", "yahtzee"];
const AT_A_TABLE: [&str; 2] = ["thirties-pot", "thirties-table"];
/// The full game is in the reference values.
const SMALLER: [(&str, &str); 2] = [("blackjack", " --set most_hands=1"), ("pig-for-two", " --set goal=25")];

#[test]
fn every_shipped_analysis_conforms() {
    let listed = Desk::new().run("list").done();
    for path in files_in("analyses", "toml") {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let text = shipped_text(name);
        assert!(listed.contains(name) && text.contains("\nrules = ") && text.contains("\nsource = "), "{name}");
        assert!(text.contains("\n[words.en]\nsummary = "), "{name}");
        if !TOO_SLOW.contains(&name) && !AT_A_TABLE.contains(&name) {
            conforms(name);
        }
    }
}

#[test]
#[ignore = "takes some minutes"]
fn thirties_at_a_table_conforms() {
    AT_A_TABLE.into_iter().for_each(conforms);
}

fn conforms(name: &str) {
    let desk = Desk::new();
    let game = format!("{name}{} --samples 2000", SMALLER.iter().find(|it| it.0 == name).map_or("", |it| it.1));
    let check = desk.run(&format!("check {name}"));
    assert_eq!((check.status, check.err.as_str()), (0, ""), "{name}");

    let analyze = |threads: u32| desk.run(&format!("analyze {game} --format json --threads {threads}")).done();
    let json = analyze(1);
    assert_eq!(json, analyze(2), "{name}");
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let figure = |key: &str| serde_json::from_value::<Figure>(json[key].clone()).unwrap();
    assert!(
        figure("beginner").low() <= figure("optimal").high() && figure("optimal").low() <= figure("clairvoyant").high(),
        "{name}"
    );

    let simulated = desk.run(&format!("simulate {game} --format json")).json();
    assert!(
        ["beginner", "optimal", "clairvoyant"].iter().all(|player| simulated[player]["agrees"] == true),
        "{name}: {simulated:#}"
    );
}
