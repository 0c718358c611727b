//! Hidden draws, unforeseen draws and opponents, on games small enough to work out by hand.

use skillratio::Method;

use crate::support::*;

const PENNIES: &str = r#"
format = 1
players = 2
[[step]]
choose = "first"
from = ["heads", "tails"]
seen_by = []
[[step]]
choose = "second"
player = 2
from = ["heads", "tails"]
gain = "if first == second then 1 else -1"
"#;

const DOORS: &str = r#"
format = 1
chance.doors.faces = "1..3"
chance.coin.faces = [1, 2]
state.opened = 0
[[step]]
draw = "car"
from = "doors"
seen_by = []
[[step]]
choose = "first"
from = "1..3"
[[step]]
draw = "whim"
from = "coin"
seen_by = []
set.opened = "if whim == 1 then min(without(1..3, [car, first])) else max(without(1..3, [car, first]))"
[[step]]
show = "opened"
[[step]]
choose = "last"
from = "without(1..3, [opened])"
gain = "last == car"
[strategy.stays]
choose = { first = 1, last = "first" }
"#;

#[test]
fn what_is_shown_changes_what_the_player_believes() {
    assert_measure(&measure(DOORS, &setting(&[])), ["1/3", "2/3", "1", "1/2"]);
    let sometimes_optimal =
        DOORS.replace("last = \"first\"", "last = [{ chance = \"1/2\", when = \"first == 1\", then = \"optimal\" }]");
    assert!(error(&sometimes_optimal, &setting(&[])).to_string().contains("gives no pick"));
    assert_figure(
        &measure(&sometimes_optimal.replace("}]", "}, { then = \"first\" }]"), &setting(&[])).beginner,
        "1/2",
    );
}

#[test]
fn the_opponents_picks_are_foreseen_only_on_request() {
    assert_measure(&measure(PENNIES, &setting(&[])), ["0", "0", "0", ""]);
    for opponent in ["beginner", "equilibrium"] {
        let foreseeing = format!("foresee_opponent = true\nopponent = \"{opponent}\"{PENNIES}");
        assert_measure(&measure(&foreseeing, &setting(&[])), ["0", "0", "1", "0"]);
    }
}

#[test]
fn an_opponent_may_not_peek_or_play_optimally() {
    let with = |reply: &str| {
        error(&format!("{PENNIES}[strategy.it]\nchoose = {{ first = \"heads\", second = \"{reply}\" }}"), &setting(&[]))
            .to_string()
    };
    assert!(with("first").contains("cannot tell apart"));
    assert!(with("optimal").contains("cannot pick `optimal`"));
}

#[test]
fn many_foreseen_futures_are_sampled() {
    let darts = r#"
        format = 1
        parameters.throws = 2
        chance.wind.faces = [0, 1]
        chance.hand = { faces = [0, 1], weights = [3, 1], foreseen = false }
        state.left = "throws"
        [[step]]
        choose = "aim"
        from = [0, 1]
        [[step]]
        draw = "slip"
        from = "hand"
        [[step]]
        draw = "gust"
        from = "wind"
        gain = "(aim + slip) mod 2 == gust"
        set.left = "left - 1"
        next = [{ when = "left > 0", then = "aim" }]
    "#;
    assert_measure(&measure(darts, &setting(&[])), ["1", "1", "3/2", "0"]);
    let mut options = setting(&["throws=40"]);
    options.samples = Some(300);
    let clairvoyant = measure(darts, &options).clairvoyant;
    assert!(holds(&clairvoyant, &30.into()) && matches!(clairvoyant.unwrap().method(), Method::Simulated(_)));
}

/// The player calls a foreseen coin for a point, and then an unforeseen coin decides where play goes.
fn calling(options: &str, rest: &str) -> String {
    format!(
        "format = 1\nchance.coin.faces = [0, 1]\nchance.hand = {{ faces = [0, 1], foreseen = false }}\n\
         strategy.it.choose.call = 0\n[[step]]\nchoose = \"call\"\nfrom = {options}\n\
         next = [{{ when = \"call == 2\", then = \"call\" }}]\n[[step]]\ndraw = \"side\"\nfrom = \"coin\"\n\
         gain = \"side == call\"\n[[step]]\ndraw = \"slip\"\nfrom = \"hand\"\n{rest}"
    )
}

#[test]
fn loops_with_unforeseen_draws_get_a_clairvoyant() {
    assert_measure(&measure(&calling("[2, 0, 1]", "gain = \"slip\""), &setting(&[])), ["1", "1", "3/2", "0"]);
    let again = calling("[0, 1]", "next = [{ when = \"slip == 1\", then = \"call\" }]");
    let clairvoyant = measure(&again, &options(|it| it.samples = Some(200))).clairvoyant;
    assert!(holds(&clairvoyant, &2.into()) && !holds(&clairvoyant, &1.into()));
}

#[test]
fn no_bound_is_claimed_past_a_trap_that_lies_far_ahead() {
    let trap = r#"
        format = 1
        state.n = 0
        chance = { coin.faces = [0, 1], hand = { faces = [0, 1], foreseen = false } }
        strategy.it.choose.way = "safe"
        step = [
          { choose = "way", from = ["safe", "risk"], next = [{ when = "way == safe", then = "end" }] },
          { draw = "w", from = "hand", set.n = "n + 1", next = [{ when = "n < 20", then = "w" }] },
          { draw = "z", from = "coin" },
          { draw = "x", from = "hand", gain = "10 * x", next = [{ when = "x == 1", then = "end" }] },
          { draw = "y", from = "hand", next = "y" },
        ]
    "#;
    assert_eq!(error(trap, &setting(&[])).kind(), skillratio::ErrorKind::Limit);
}

#[test]
fn an_opponent_remembers_the_options_that_he_never_picks() {
    let game = r#"
        format = 1
        players = 2
        opponent = "equilibrium"
        chance.coin.faces = [0, 1]
        step = [
          { choose = "first", from = [0, 1] },
          { choose = "second", player = 2, from = [0, 1] },
          { draw = "x", from = "coin" },
          { draw = "y", from = "coin", gain = "second - (if first == x then 1 else 0)" },
        ]
    "#;
    assert_measure(&measure(game, &setting(&[])), ["-1/4", "0", "1/4", "1/2"]);
}

#[test]
fn a_strategy_does_not_peek_if_its_picks_come_out_the_same() {
    let same = DOORS.replace("last = \"first\"", "last = \"if car != first then car else optimal\"");
    assert_figure(&measure(&same, &setting(&[])).beginner, "2/3");
}

#[test]
fn a_large_hidden_draw_gives_the_same_wherever_it_is_made() {
    let head = "format = 1\nchance.deck = { faces = \"1..46\", copies = 1 }\nstrategy.it.choose.stake = 2\n";
    let hand = "[[step]]\ndraw = \"hand\"\nfrom = \"deck\"\ngain = \"hand mod 2\"\n";
    let dealer = "[[step]]\ndraw = \"dealer\"\nfrom = \"deck\"\ncount = 2\nseen_by = []\n";
    let stake =
        "[[step]]\nchoose = \"stake\"\nfrom = [1, 2]\ngain = \"if hand > max(dealer) then stake else -stake\"\n";
    let moved = measure(&[head, dealer, hand, stake].concat(), &setting(&[]));
    // A gain, even of nothing, keeps the draw where it is.
    let in_place = measure(&[head, dealer, "gain = 0\n", hand, stake].concat(), &setting(&[]));
    assert_eq!((&moved.optimal, &moved.skill), (&in_place.optimal, &in_place.skill));
    assert_measure(&moved, ["-1/6", "", "1/2", ""]);
    let desk = Desk::new();
    assert!(
        desk.write("game.toml", [head, dealer, hand, stake].concat())
            .run("check game.toml")
            .done()
            .contains(" 139 positions")
    );
}
