//! `may_decline` and `--may-decline`.

use crate::support::*;

const MACHINE: &str = r#"format = 1
chance.reels = { faces = [0, 9], weights = [9, 1] }
strategy.careful.choose.button = "optimal"
[[step]]
draw = "prize"
from = "reels"
gain = -1
[[step]]
choose = "button"
from = ["collect", "forget"]
gain = "if button == collect then prize else 0"
"#;

#[test]
fn the_clairvoyant_declines_the_spins_that_lose_and_a_strategy_never_does() {
    let expected = ["-1/10", "0", "4/5", "1/9"];
    assert_measure(&measure(MACHINE, &options(|it| it.may_decline = true)), expected);
    assert_measure(&measure(&format!("may_decline = true\n{MACHINE}"), &options(|it| it.plain = true)), expected);
}

#[test]
fn no_name_in_the_file_clashes_with_the_choice() {
    let text = MACHINE.replace("collect", "decline").replace("forget", "play");
    let text = text.replace("draw = ", "name = \"play or decline\"\ndraw = ");
    assert_measure(&measure(&text, &options(|it| it.may_decline = true)), ["-1/10", "0", "4/5", "1/9"]);
}

#[test]
fn an_equilibrium_is_that_of_the_game_in_which_both_play() {
    let change = |it: &mut skillratio::Options| (it.may_decline, it.opponent) = (true, Some("equilibrium".into()));
    let outcome = outcome(&shipped_text("kuhn-poker"), &options(change));
    assert_figure(&outcome.equilibrium_gap, "0");
    assert_figure(&outcome.seats[0].optimal, "0");
    assert_figure(&outcome.seats[1].optimal, "1/18");
}

#[test]
fn every_command_follows_and_says_so() {
    let desk = Desk::new();
    desk.write("game.toml", MACHINE);
    assert!(desk.run("analyze game.toml --may-decline").done().contains("May decline: yes"));
    assert_eq!(desk.run("analyze game.toml --may-decline --format json").json()["may_decline"], true);
    assert!(desk.run("play game.toml --may-decline --as optimal").done().contains("picks decline"));
    assert!(desk.run("play game.toml --may-decline --as beginner").done().contains("picks play"));
    assert!(desk.run("strategy game.toml --may-decline").done().contains("play or decline"));
    assert!(desk.run("export game.toml --may-decline --format efg --output -").done().contains("\"decline\""));
    assert!(desk.run("check game.toml --may-decline").done().contains("0 warning(s)"));
    let simulated = desk.run("simulate game.toml --may-decline --samples 2000 --format json").json();
    assert!(["beginner", "optimal", "clairvoyant"].iter().all(|player| simulated[player]["agrees"] == true));
    desk.run("report game.toml --may-decline --samples 50 --output report.html").done();
    assert!(desk.read("report.html").contains("--may-decline --output"));
    desk.run("verify report.html").done();
}

#[test]
fn other_objectives_are_not_done() {
    let desk = Desk::new();
    let objectives = "objective.money.maximize = \"score\"\nobjective.thrill.maximize = \"prize\"";
    desk.write("game.toml", format!("may_decline = true\nmain_objective = \"thrill\"\n{objectives}\n{MACHINE}"));
    desk.run("analyze game.toml").fails(1, "plain score");
    let table = desk.run("objectives game.toml --objective money --format json").json();
    let optimal = &table["strategies"][0]["values"];
    assert_eq!(optimal["money"]["exact"], "0");
    assert!(optimal["thrill"]["not_done"].is_string());
    desk.run("report game.toml --objective money --samples 50 --output report.md").done();
    assert!(desk.read("report.md").contains("It could not be computed with the objective `thrill`"));
}

#[test]
fn batches_decline_on_the_mean_of_all_deals_and_sampled_lines_follow() {
    let desk = Desk::new();
    desk.write(
        "game.toml",
        r#"format = 1
        may_decline = true
        parameters.fee = 0.75
        state.kinds = 0
        chance.deck = { ranks = "1..6", suits = ["red", "blue"] }
        [[step]]
        draw = "hand"
        from = "deck"
        count = 4
        [[step]]
        choose = "kept"
        from = "subsets(hand, 2)"
        [[step]]
        shuffle = "if rank(kept[1]) < 3 then deck else false"
        draw = "fresh"
        from = "deck"
        count = 2
        set.kinds = "size(distinct(ranks(join(kept, fresh))))"
        [[step]]
        choose = "claim"
        from = [0, 1]
        gain = "claim * (4 - kinds) - fee + 0 * rank(fresh[1]) + 0 * size(hand)""#,
    );
    let cramped = "analyze game.toml --max-memory 16MB --threads 1 --samples 3000 --format json";
    let json = desk.run(cramped).json();
    assert_eq!(
        (&json["routes"]["optimal"][0], &json["routes"]["clairvoyant"][0]),
        (&"batches".into(), &"sampled_lines".into())
    );
    // These are the figures of the stored network.
    assert_eq!(json["optimal"]["exact"], "2263/10164");
    let [low, high] = ["low", "high"].map(|end| json["clairvoyant"][end].as_f64().unwrap());
    assert!((low..high).contains(&(260_081.0 / 457_380.0)));
    assert_eq!(desk.run(&format!("{cramped} --only optimal --set fee=1")).json()["optimal"]["exact"], "0");
}
