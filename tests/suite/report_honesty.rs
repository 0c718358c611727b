//! A report claims no more than was done.

use crate::support::*;

const LONG_GAMES: &str = r#"
format = 1
[parameters]
p=1
[chance.die]
faces=[0,1]
weights=[1000000000,1]
[[step]]
draw="x"
from="die"
gain="p"
next=[{when="x==0",then="x"}]
[[step]]
choose="m"
from="1..2"
gain="m"
"#;

/// In floating point, the two large gains cancel and leave their rounding errors.
const CANCELLING_GAINS: &str = r#"
format = 1
chance.die.faces = "1..3"
[[step]]
choose = "call"
from = "1..2"
gain = "10000000000000 + 1/3"
[[step]]
draw = "face"
from = "die"
gain = "(if face == call then call else 0) - 10000000000000"
"#;

#[test]
fn a_second_opinion_that_was_not_played_is_not_claimed() {
    let desk = Desk::new();
    desk.write("game.toml", LONG_GAMES).run("report game.toml --output r.md").done();
    for text in [desk.read("r.md"), desk.run("simulate game.toml").done()] {
        assert!(text.contains("there is no second opinion"), "{text}");
        assert!(!text.contains("agrees with its computed value") && !text.contains("also played"), "{text}");
    }
}

#[test]
fn bounds_too_wide_for_the_digits_stand_in_the_place_of_the_value() {
    let desk = Desk::new();
    desk.write("game.toml", CANCELLING_GAINS);
    desk.run("report game.toml --arithmetic float --samples 100 --output r.md").done();
    let report = desk.read("r.md");
    for title in ["| Beginner (B) |", "| Optimal play (O) |", "| Relative skill (S) |"] {
        let row = report.lines().find(|line| line.starts_with(title)).unwrap();
        assert!(row.split('|').nth(2).unwrap().contains(" to "), "{row}");
    }
    let printed = desk.run("analyze game.toml --arithmetic float").done();
    let conclusion = printed.lines().find(|line| line.starts_with("S = ")).unwrap();
    assert!(conclusion.split(" is ").next().unwrap().contains(" to "), "{conclusion}");
    assert!(desk.run("compare game.toml --arithmetic float").done().contains('░'));
}

#[test]
fn narrow_bounds_give_a_value_even_halfway_between_two_decimals() {
    let game = "format = 1\nchance.die.faces = \"1..3\"\n[[step]]\ndraw = \"face\"\nfrom = \"die\"\ngain = \"face * 0.500025\"";
    let printed = Desk::new().write("game.toml", game).run("analyze game.toml --arithmetic float").done();
    let row = printed.lines().find(|line| line.contains("Optimal play (O)")).unwrap();
    assert!(row.contains("bounded") && (row.contains(" 1.0000 ┆") || row.contains(" 1.0001 ┆")), "{row}");
}
