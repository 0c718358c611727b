//! Games whose openings are streamed, held against the stored network and against independent values.

use skillratio::{Arithmetic, Format, Options, Outcome};

use crate::support::*;

const ALL: [bool; 3] = [true; 3];
const WITHOUT_F: [bool; 3] = [true, true, false];

const GRID: &str = "[[step]]\ndraw = 'grid'\nfrom = 'cell'\ncount = 4\nordered = true\ngain = -1\n";
const STAKE: &str = "[[step]]\nchoose = 'stake'\nfrom = [1, 3]\ngain = '-stake / 2'\n";
const RESPIN: &str = "[[step]]\ndraw = 'new'\nfrom = 'cell'\ngain = 'count_of(replace(grid, at, new), 5) ^ 2'\n";

fn game(steps: &[&str]) -> String {
    let top =
        "format = 1\nname = 'Row'\nforesight = 'branching'\n[chance.cell]\nfaces = [1, 2, 5]\nweights = [4, 2, 1]";
    format!("{top}\n{}", steps.concat())
}

fn pick(keys: &str) -> String {
    format!("[[step]]\nchoose = 'at'\nfrom = '1..4'\n{keys}\n")
}

fn paying(gain: &str) -> String {
    pick(&format!("gain = '{gain}'"))
}

fn streamed(outcome: &Outcome) -> [bool; 3] {
    let json: serde_json::Value = serde_json::from_str(&outcome.render(Format::Json)).unwrap();
    ["beginner", "optimal", "clairvoyant"].map(|player| json["routes"][player][0] == "streamed_openings")
}

/// `expected` says which of B, O and F must be streamed.
#[track_caller]
fn compare_with_plain(text: &str, expected: [bool; 3], change: impl Fn(&mut Options)) {
    let run = |own: &dyn Fn(&mut Options)| outcome(text, &options(|it| (change(it), own(it)).1));
    let figures = |it: &Outcome| [&it.measure.beginner, &it.measure.optimal, &it.measure.clairvoyant].map(Clone::clone);
    let plain = run(&|it| it.plain = true);
    let forced = run(&|it| it.force_shortcuts = true);
    assert_eq!((streamed(&plain), streamed(&forced)), ([false; 3], expected), "{text}");
    assert_eq!(figures(&forced), figures(&plain), "{text}");
    let [one, two] = [1, 2].map(|threads| {
        run(&|it| (it.force_shortcuts, it.arithmetic, it.threads) = (true, Arithmetic::Float, Some(threads)))
    });
    assert_eq!(one.render(Format::Json), two.render(Format::Json));
    for (bounded, plain) in figures(&one).iter().zip(&figures(&plain)) {
        assert!(
            holds(bounded, &exact(plain)) && bounded.as_ref().is_some_and(|it| it.high() - it.low() < 1e-9),
            "{text}"
        );
    }
}

#[test]
fn every_way_to_read_the_list_agrees_with_the_plain_way() {
    for gain in [
        "grid[at] / 3 - grid[1]",
        "sum(x / 7 for x in grid where x != grid[at])",
        "count(x > grid[at] for x in grid) + size([x for x in grid where x < at])",
        "if any(x == at for x in grid) and not all(x < 5 for x in grid) then at else 0",
        "if at in grid then 2 else if at + 1 not in grid then 1 else 0",
        "max(grid) - min(grid[at], grid[1], 3) + max(x * at for x in grid where x <= grid[at])",
        "groups(replace(grid, at, 5))[1] * size(distinct(grid))",
        "sorted(grid)[at] - sum(highest(grid, at)) / 2 + longest_run(join(grid, [3]))",
        "grid[min(grid[at], 4)] + replace(grid, min(grid[2], 3), 9)[at]",
        "sum(x * y for x in [z for z in grid where z > 1] for y in grid where y > x - at)",
        "if grid[at] > 1 then [6 / (grid[at] - 1), 2][2] else size(without(grid, [1, at]))",
    ] {
        compare_with_plain(&game(&[GRID, &paying(gain)]), ALL, |_| ());
    }
}

#[test]
fn a_choice_before_the_opening_does_not_see_it() {
    let text = game(&[STAKE, GRID, &paying("stake * (grid[at] - 2.6)")]);
    compare_with_plain(&text, ALL, |_| ());
    compare_with_plain(&text, ALL, |it| it.may_decline = true);
    let measure = measure(&text, &options(|it| it.force_shortcuts = true));
    assert!(exact(&measure.optimal) < exact(&measure.clairvoyant));
    let longer = GRID.replace("count = 4", "count = 'stake + 1'");
    compare_with_plain(&game(&[STAKE, &longer, &paying("sum(grid) / (at + stake)")]), ALL, |_| ());
}

#[test]
fn a_later_draw_is_open_only_to_the_clairvoyant() {
    let skip = pick("next = [{ when = 'at == 4', then = 'end' }]");
    for reading in ["'branching'", "'sequence'"] {
        compare_with_plain(&game(&[GRID, &skip, RESPIN]).replace("'branching'", reading), ALL, |_| ());
    }
    let from = |source: &str, keys: &str| {
        let respin = RESPIN.replace("'cell'", source);
        game(&["[chance.other]\nfaces = [1, 5]\n", keys, GRID, &pick(""), &respin])
    };
    compare_with_plain(&from("'if at > 2 then cell else other'", ""), WITHOUT_F, |_| ());
    compare_with_plain(&from("'other'", "copies = 2\n"), WITHOUT_F, |_| ());
    compare_with_plain(&from("'other'", "foreseen = false\n"), ALL, |_| ());
}

#[test]
fn options_strategies_and_objectives_may_read_the_opening() {
    let strategy = "[strategy.own]\nchoose.at = [{ when = 'grid[1] == 1', chance = '1/3', then = 'random' },
        { prefer = 'grid[at] - sum(grid) / at' }]\n";
    let allowed = pick("allow = 'at == 2 or grid[at] < 5'\ngain = 'at * grid[at]'");
    let listed = paying("at * grid[at]").replace("1..4", "[5 - i for i in 1..4 where grid[i] == max(grid)]");
    for choice in [&allowed, &listed] {
        for objective in ["", "[objective.low]\nminimize = 'abs(score - 4) + grid[2]'\n"] {
            compare_with_plain(&game(&[GRID, choice, strategy, objective]), ALL, |it| it.beginner = Some("own".into()));
        }
    }
}

/// Each half has so many values that no table over both would be small.
#[test]
fn terms_with_many_values_agree_with_the_plain_way() {
    let text = r#"format = 1
name = "Halves"
[chance.cell]
faces = "1..12"
weights = "1..12"
[define]
a = "13 * grid[1] + grid[2]"
b = "12 * grid[3] + grid[4] + 7"
c = "14 * grid[2] - grid[3]"
"worth(at)" = "[max(a, b) + c, if a < c then b else c, min(b, c) + 50][at]"
[[step]]
draw = "grid"
from = "cell"
count = 4
ordered = true
[[step]]
choose = "at"
from = "1..3"
allow = "at > 1 or grid[4] > 9"
gain = "worth(at)"
[strategy.own]
choose.at = [{ prefer = "[a, b, c][at]" }]
"#;
    compare_with_plain(text, ALL, |_| ());
}

#[test]
fn a_fault_in_one_opening_gets_the_usual_message() {
    let faulty = "1 / (sum(grid) - 20)";
    for keys in [
        format!("gain = '{faulty}'"),
        format!("gain = '[grid[at], {faulty}][1]'"),
        format!("gain = 'size([0 for x in [grid[at], {faulty}]])'"),
        format!("gain = 'size([0 for x in grid where {faulty} > 0 for y in []])'"),
        format!("gain = 'replace([1, {faulty}], 2, 0)[1]'"),
        format!("show = '[{faulty}, grid]'"),
        "allow = 'grid[at] < 5'".into(),
    ] {
        let text = game(&[GRID, &pick(&keys)]);
        let message = |options: Options| error(&text, &options).to_string();
        assert_eq!(message(options(|it| it.force_shortcuts = true)), message(options(|it| it.plain = true)), "{keys}");
    }
}

#[test]
fn a_small_wild_game_agrees_with_the_plain_way() {
    let whole = shipped_text("place-the-wild");
    let mut text = whole[..whole.find("[words.").unwrap()].replace("[sheet.par]\nfile = \"place-the-wild.csv\"", "");
    for (header, column) in [("Symbol", "[1, 2]"), ("Weight", "[30, 22]"), ("Pays", "[0.15, 0.8]")] {
        text = text.replace(&format!("par['{header}']"), column);
    }
    for may_decline in [false, true] {
        compare_with_plain(&text, ALL, |it| it.may_decline = may_decline);
    }
}

#[test]
#[ignore = "goes through 134 million openings several times"]
fn place_the_wild_has_its_independent_values() {
    let desk = Desk::new();
    for (option, expected) in [
        ("", ["-0.574710056", "-0.097124355", "-0.097124355"]),
        (" --may-decline", ["-0.574710056", "0", "0.524584773"]),
    ] {
        let json = desk.run(&format!("analyze place-the-wild --format json{option}")).json();
        for (player, expected) in ["beginner", "optimal", "clairvoyant"].into_iter().zip(expected) {
            assert_figure(&serde_json::from_value(json[player].clone()).unwrap(), expected);
        }
    }
    assert!(desk.run("check place-the-wild").done().contains("134217728 openings"));
}
