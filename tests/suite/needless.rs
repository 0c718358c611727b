//! `check` warns of suits and burned cards that only make a game larger, and never of those that may matter.

use crate::support::*;

const SUITS: &str = "no formula tells the suits of `deck` apart";
const BURNED: &str = "nobody sees `burn`";

fn warnings(suits: &str, rest: &str) -> String {
    let text = format!(
        r#"format = 1
foresight = "sequence"
chance.deck = {{ ranks = "1..3", suits = {suits} }}
chance.die.faces = "1..2"
state.kept = []
define."same(x, y)" = "x == y"
[[step]]
draw = "hand"
from = "deck"
count = 2
[[step]]
draw = "top"
from = "deck"
{rest}
"#
    );
    let run = Desk::new().write("game.toml", &text).run("check game.toml");
    assert_eq!(run.status, 0, "{}\n{text}", run.err);
    run.err
}

const TWO_SUITS: &str = r#"["red", "black"]"#;

#[test]
fn suits_that_no_formula_tells_apart_get_a_warning() {
    for rest in [
        "gain = 'same(rank(top), rank(max(hand)))'",
        "gain = 'sum(rank(c) for c in highest(join(hand, [top]), 2) where rank(c) > 1)'",
        "set.kept = 'replace(hand, 1, top)'\n[[step]]\ngain = 'size(distinct(ranks(kept)))'",
        "[[step]]\ndraw = 'row'\nfrom = 'deck'\ncount = 2\nordered = true\ngain = 'rank(row[1])'",
    ] {
        assert!(warnings(TWO_SUITS, rest).contains(SUITS), "{rest}");
    }
}

#[test]
fn suits_that_may_matter_get_no_warning() {
    for rest in [
        "gain = 'suit(top) == red'",
        "gain = 'size(distinct(suits(hand)))'",
        "gain = 'rank(top) + rank(card(1, red))'",
        "gain = 'top > hand[1]'",
        "gain = 'same(top, hand[1])'",
        "gain = 'count(c < top for c in hand)'",
        "gain = 'size(distinct(hand))'",
        "gain = 'size(without(hand, [top]))'",
        "gain = 'rank(max(hand, [top, top])[2])'",
        "show = 'max(hand)'",
        "set.kept = '[top]'\n[[step]]\ngain = 'kept < hand'",
        "[[step]]\nchoose = 'pick'\nfrom = 'hand'\ngain = 'rank(pick)'",
        "[[step]]\nchoose = 'pick'\nfrom = [0, 1]\n[strategy.own]\nchoose.pick = 'if top > hand[1] then 1 else 0'",
        "[objective.own]\nmaximize = 'top > hand[1]'",
    ] {
        assert!(!warnings(TWO_SUITS, rest).contains(SUITS), "{rest}");
    }
    assert!(!warnings(r#"["red"]"#, "gain = 'rank(top)'").contains("no formula tells"));
}

#[test]
fn only_cards_that_are_neither_seen_nor_read_count_as_burned() {
    for (keys, is_burned) in [
        ("from = 'deck'\nseen_by = []", true),
        ("from = 'deck'\nseen_by = []\ncount = 2\nordered = true\nshuffle = 'deck'", true),
        ("from = 'deck'", false),
        ("from = 'deck'\nseen_by = 'if rank(top) == 1 then [1] else []'", false),
        ("from = 'deck'\nseen_by = []\ngain = 'rank(burn)'", false),
        ("from = 'deck'\nseen_by = []\ncount = 0", false),
        ("from = 'die'\nseen_by = []", false),
    ] {
        assert_eq!(
            warnings(TWO_SUITS, &format!("[[step]]\ndraw = 'burn'\n{keys}")).contains(BURNED),
            is_burned,
            "{keys}"
        );
    }
}
