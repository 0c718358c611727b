//! A draw with `ordered = true` is the same game as so many single draws.

use skillratio::Measure;

use crate::support::*;

const DIE: &str = "faces = [1, 2, 4]\nweights = [3, 2, 1]";
const DECK: &str = "faces = [1, 2, 4]\ncopies = [2, 2, 1]";

/// The player pays for two or three draws, and then keeps one of the first two, or takes a fresh one.
fn game(top: &str, source: &str, draws: &str) -> String {
    format!(
        r#"format = 1
name = "Row"
{top}
[chance.pot]
{source}
[state]
row = [4]
[[step]]
choose = "length"
from = [2, 3]
gain = "-length / 2"
{draws}
gain = "row[1] - row[2] + (if length == 3 then row[3] / 3 else 0)"
[[step]]
choose = "place"
from = [0, 1, 2]
gain = "if place > 0 then place * row[place] else 0"
next = [{{ when = "place > 0", then = "end" }}]
[[step]]
draw = "fresh"
from = "pot"
gain = "2 * fresh"
"#
    )
}

fn ordered(keys: &str) -> String {
    format!("[[step]]\ndraw = 'row'\nfrom = 'pot'\nordered = true\n{keys}")
}

fn one_by_one(seen_by: &str) -> String {
    let draw = |name: &str| format!("[[step]]\ndraw = '{name}'\nfrom = 'pot'\n{seen_by}\n");
    let skip = "next = [{ when = 'length == 2', then = 'listed' }]\n";
    let listed = "[[step]]\nname = 'listed'\nset.row = 'if length == 2 then [a, b] else [a, b, c]'\n[[step]]";
    [draw("a"), draw("b"), skip.into(), draw("c"), listed.into()].concat()
}

fn figures(measure: Measure) -> [String; 3] {
    [measure.beginner, measure.optimal, measure.clairvoyant].map(|figure| exact(&figure).to_string())
}

#[test]
fn an_ordered_draw_has_the_figures_of_single_draws() {
    for source in [DIE, DECK] {
        for reading in ["foresight = 'branching'", "foresight = 'sequence'"] {
            for seen_by in ["", "seen_by = []", "seen_by = 'if length == 2 then [1] else []'"] {
                let singly = game(reading, source, &one_by_one(seen_by));
                let expected = figures(measure(&singly, &options(|it| it.plain = true)));
                // The count reads the list's old value, which must last until the draw is complete.
                let text = game(reading, source, &ordered(&format!("count = 'length * row[1] / 4'\n{seen_by}")));
                for options in [options(|it| it.plain = true), options(|it| it.force_shortcuts = true)] {
                    assert_eq!(figures(measure(&text, &options)), expected, "{text}");
                }
            }
        }
    }
}

#[test]
fn an_ordered_draw_can_be_made_again_and_can_be_empty() {
    let text = r#"format = 1
name = "Again"
[chance.coin]
faces = [0, 1]
[state]
left = 2
[[step]]
draw = "row"
from = "coin"
count = "left"
ordered = true
gain = "if row == [1, 0] then 1 else if row == [] then 10 else 0"
set.left = "left - 1"
next = [{ when = "left >= 0", then = "row" }]
"#;
    assert_figure(&measure(text, &setting(&[])).optimal, "41/4");
}

#[test]
fn check_play_and_messages_speak_of_the_files_own_steps() {
    let desk = Desk::new();
    let write = |keys: &str| desk.write("row.toml", game("", DIE, &ordered(keys)));
    assert!(write("count = 'length'").run("check row.toml").done().contains("0 warning(s).\n  players: 1, steps: 4,"));
    let story = desk.typing("play row.toml", "3\n1\n").done();
    assert_eq!(story.matches("row: pot gives").count(), 3, "{story}");
    for (keys, words) in [
        ("", "`ordered` needs a draw with `count`"),
        ("count = 'length / 2'", "a whole number of 0 or more"),
        ("count = '1000 * length'", "over the limit of 1000"),
        ("count = 1", "this happens at step `row` with row = [1]"),
    ] {
        let run = write(keys).run("analyze row.toml");
        assert!(run.status != 0 && run.err.contains(words), "{}", run.err);
    }
}

/// A row pays 0, 2 or 3 with chances 1/2, 1/6 and 1/3, so B = 4/3. Without a shuffle it is worth 3/2, or 1 if the 3 is
/// gone, so O = (3/2 + 3/2 + 4/3) / 3. F is the mean of the best of three independent rows under `branching`, and of two
/// under `sequence`, where `mix` and `toss` meet the same order.
#[test]
fn a_shuffle_comes_once_before_an_ordered_draw() {
    let rules = r#"
chance.deck = { faces = "1..3", copies = 1 }
chance.coin.faces = [0, 1]
[[step]]
draw = "gone"
from = "deck"
[[step]]
choose = "move"
from = ["stay", "mix", "toss"]
next = [{ when = "move != toss", then = "row" }]
[[step]]
draw = "side"
from = "coin"
[[step]]
shuffle = "if move == stay then false else deck"
draw = "row"
from = "deck"
count = 2
ordered = true
gain = "if row[1] > row[2] then row[1] else 0"
"#;
    for (reading, clairvoyant) in [("branching", "265/108"), ("sequence", "37/18")] {
        let text = format!("format = 1\nforesight = '{reading}'{rules}");
        for options in [options(|it| it.plain = true), options(|it| it.force_shortcuts = true)] {
            assert_eq!(figures(measure(&text, &options)), ["4/3", "13/9", clairvoyant], "{reading}");
        }
    }
}
