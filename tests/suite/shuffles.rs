//! `shuffle`, on the routes that the generated games do not take.

use skillratio::{Foresight, Options};

use crate::support::*;

/// He may take another card before the shuffle, and bets on the first card after it.
const PEEK: &str = r#"format = 1
chance.deck = { faces = [-1, 1], copies = 1 }
[[step]]
choose = "burn"
from = [0, 1]
[[step]]
draw = "burnt"
from = "deck"
count = "burn"
[[step]]
shuffle = "deck"
draw = "card"
from = "deck"
gain = "card"
"#;

fn under(reading: Foresight) -> Options {
    options(|it| it.foresight = Some(reading))
}

#[test]
fn a_shuffle_gives_every_line_the_same_order_only_under_sequence() {
    assert_measure(&measure(PEEK, &under(Foresight::Sequence)), ["0", "0", "0", ""]);
    assert_measure(&measure(PEEK, &under(Foresight::Branching)), ["0", "0", "1/2", "0"]);
}

#[test]
fn sampled_futures_agree_and_the_shuffle_is_told() {
    let desk = Desk::new();
    desk.write("game.toml", PEEK);
    for reading in ["sequence", "branching"] {
        let json = desk.run(&format!("simulate game.toml --foresight {reading} --samples 4000 --format json")).json();
        assert!(["beginner", "optimal", "clairvoyant"].iter().all(|player| json[player]["agrees"] == true), "{json}");
    }
    assert!(desk.run("play game.toml --as clairvoyant").done().contains("card: deck is shuffled"));
    assert!(desk.run("check game.toml").done().contains("steps: 3"));
    desk.run("report game.toml --samples 50 --output report.md").done();
    assert!(desk.read("report.md").contains("Put all cards back into `deck`"));
}

#[test]
fn a_deck_that_is_shuffled_before_every_draw_is_a_die_in_a_loop_too() {
    let game = |odds: &str, shuffle: &str| {
        format!(
            r#"format = 1
            foresight = "sequence"
            chance.pack = {{ faces = [0, 1, 2], {odds} = [2, 1, 1] }}
            [[step]]
            choose = "call"
            from = [1, 2]
            [[step]]
            {shuffle}
            draw = "card"
            from = "pack"
            gain = "card == call"
            next = [{{ when = "card > 0", then = "call" }}]"#
        )
    };
    for text in [game("copies", "shuffle = \"pack\""), game("weights", "")] {
        assert_measure(&measure(&text, &setting(&[])), ["1/2", "1/2", "1", "0"]);
    }
}

#[test]
fn the_shortcuts_for_cards_give_the_plain_figures() {
    let game = |first: &str, second: &str| {
        format!(
            r#"format = 1
            chance.deck = {{ ranks = "1..3", suits = ["red", "blue"] }}
            [[step]]
            shuffle = "{first}"
            draw = "hand"
            from = "deck"
            count = 2
            [[step]]
            choose = "kept"
            from = "subsets(hand)"
            [[step]]
            shuffle = "{second}"
            draw = "fresh"
            from = "deck"
            count = "2 - size(kept)"
            gain = "3 - size(distinct(ranks(join(kept, fresh)))) - size(distinct(suits(join(kept, fresh))))""#
        )
    };
    let shuffles = [("false", "deck"), ("deck", "false"), ("false", "if size(kept) == 1 then deck else false")];
    for (first, second) in shuffles {
        for reading in [Foresight::Sequence, Foresight::Branching] {
            let figures = |change: fn(&mut Options)| {
                let mut way = under(reading);
                change(&mut way);
                let measure = measure(&game(first, second), &way);
                [&measure.beginner, &measure.optimal, &measure.clairvoyant].map(exact)
            };
            assert_eq!(figures(|it| it.force_shortcuts = true), figures(|it| it.plain = true), "{first}, {second}");
        }
    }
}

#[test]
fn a_hidden_draw_is_not_put_off_past_a_shuffle() {
    let text = r#"format = 1
        chance.deck = { faces = [0, 1], copies = 1 }
        step = [
            { draw = "hole", from = "deck", seen_by = [] },
            { draw = "open", from = "deck", shuffle = "deck" },
            { choose = "guess", from = [0, 1], gain = "guess == hole" },
        ]"#;
    assert_measure(&measure(text, &options(|it| it.force_shortcuts = true)), ["1/2", "1/2", "1", "0"]);
}
