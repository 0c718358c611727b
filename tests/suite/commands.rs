//! The commands, as a user runs them.

use serde_json::json;

use crate::support::*;

#[test]
fn analyze_keeps_its_json_contract() {
    let desk = Desk::new();
    let json = desk.run("analyze three-throws --format json").json();
    assert_eq!(json["beginner"], json!({ "value": 4.625, "method": "exact", "exact": "37/8", "name": "four-or-more" }));
    assert_eq!(
        [&json["game"], &json["objective"], &json["foresight"], &json["verdict"]],
        ["Three throws", "score", "branching", "below"]
    );
    assert_eq!(
        [&json["learning_effect"]["exact"], &json["random_effect"]["exact"], &json["skill"]["exact"]],
        ["1/24", "7/24", "1/8"]
    );
    let only = desk.run("analyze three-throws --only optimal --arithmetic float --format json").json();
    assert!(
        only["optimal"]["method"] == "bounded"
            && ["beginner", "clairvoyant", "skill", "verdict"].iter().all(|key| only.get(key).is_none())
    );
    assert_eq!(desk.run("analyze thirties-restart --format json").json().get("skill"), Some(&json!(null)));
    assert!(desk.run("analyze three-throws --format csv").done().contains("skill,0.125,exact,1/8,,,,,,,0.20,below"));
    desk.run("analyze three-throws --format xml").fails(2, "xml");
}

#[test]
fn rounding_never_carries_skill_across_the_threshold() {
    let desk = Desk::new();
    let analyze = |q: &str, format: &str| desk.run(&format!("analyze golden-ten --set q={q} --format {format}"));
    assert!(analyze("3/13-10^-7", "table").done().contains("S = 0.1999999 is below the 0.20 threshold"));
    assert!(analyze("3/13", "table").done().contains("S = 0.2000 is exactly on"));
    assert!(analyze("3/13+10^-30", "json").json()["skill"]["value"].as_f64().unwrap() > 0.2);
}

#[test]
fn the_table_says_when_another_beginner_turns_the_verdict() {
    let desk = Desk::new();
    assert!(!desk.run("analyze thirties").done().contains("turn the verdict"));
    assert!(
        desk.run("analyze thirties --threshold 0.15").done().contains("would turn the verdict: the beginner leave-5")
    );
}

#[test]
fn compare_ranks_and_sweep_marks_the_turn() {
    let desk = Desk::new();
    let ranking = desk.run("compare roulette kuhn-poker thirties --set dice=5 --format json").json();
    assert_eq!(
        [0, 1, 2].map(|place| ranking["games"][place]["game"].as_str().unwrap()),
        ["Kuhn poker", "Thirties", "Single-zero roulette"]
    );
    desk.run("compare roulette thirties --set dize=3").fails(1, "dize");
    let sweep = desk.run("sweep golden-ten --vary q=0.1,1/5,0.5 --format json").json();
    assert_eq!([0, 1, 2].map(|place| sweep["runs"][place]["verdict_turns"] == true), [false, false, true]);
    assert!(desk.run("sweep thirties --vary dice=6..8").done().contains("turns between dice = 7 and 8"));
}

#[test]
fn strategy_gives_every_options_value_and_mistakes_that_add_up() {
    let desk = Desk::new();
    let csv = desk.run("strategy bowled-craps --format csv").done();
    let after_five = csv.lines().filter(|line| line.contains("total = 5, rolled = 1"));
    assert_eq!(after_five.map(|line| line.split(',').nth(4).unwrap()).collect::<Vec<_>>(), ["0.25", "0.25", "0.5"]);
    for game in ["thirties", "bail", "leduc-poker", "blackjack-no-split", "thirties --objective shortfall --set dice=5"]
    {
        let json = desk.run(&format!("strategy {game} --format json")).json();
        let options = json["situations"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|situation| situation["options"].as_array().unwrap());
        let costs = options.filter_map(|option| option["mistake"]["cost"]["exact"].as_str());
        let sum = costs.fold(dashu_ratio::RBig::ZERO, |sum, cost| sum + cost.parse::<dashu_ratio::RBig>().unwrap());
        assert_eq!(
            desk.run(&format!("analyze {game} --format json")).json()["learning_effect"]["exact"],
            sum.to_string(),
            "{game}"
        );
    }
}

#[test]
fn new_files_work_as_they_stand_and_overwrite_nothing() {
    let desk = Desk::new();
    desk.run("new game.toml").done();
    assert!(desk.run("check game.toml").done().contains("no errors, 0 warning"));
    desk.write("game.toml", "mine").run("new game.toml --from pig").fails(1, "exists");
    assert_eq!(desk.read("game.toml"), "mine");
    desk.run("new me.toml --beginner-for kuhn-poker").done();
    assert!(desk.read("me.toml").contains("A rule may read: score, card2, opening\n"));
    let json = desk.run("analyze kuhn-poker --beginner me.toml --format json").json();
    assert_eq!([&json["beginner"]["name"], &json["seats"][0]["beginner"]["exact"]], ["me", "1/8"]);
}

#[test]
fn play_shows_only_what_the_player_may_see() {
    let desk = Desk::new();
    let game = desk.typing("play kuhn-poker", "raise\n?\nbet\n").done();
    assert!(
        ["card2: deck gives (hidden)", "`raise` is not an option", "The best move is", "Play ends."]
            .iter()
            .all(|it| game.contains(it)),
        "{game}"
    );
    assert!(desk.typing("play three-throws", "").done().contains("Stopped"));
    assert!(desk.run("play roulette --as clairvoyant --seed 5").done().contains("score, in stakes, is 35."));
    assert_ne!(
        desk.run("play thirties --as beginner --seed 1").done().lines().nth(2),
        desk.run("play thirties --as beginner --seed 2").done().lines().nth(2)
    );
}

#[test]
fn export_writes_what_it_can_and_says_why_not() {
    let desk = Desk::new();
    desk.run("export three-throws --output game.drn").done();
    assert!(desk.read("game.drn").contains("@type: MDP") && desk.read("game.drn").contains(" : 1/6"));
    desk.run("export kuhn-poker --output game.efg").done();
    assert_eq!(desk.read("game.efg").lines().filter(|line| line.starts_with("t ")).count(), 30);
    desk.run("export kuhn-poker --output game.drn").fails(1, "several players");
    desk.run("export bail --output game.efg").fails(1, "loop");
    desk.run("export bail --output game.txt").fails(2, ".drn");
}

#[test]
fn every_command_has_an_example_and_a_completion() {
    let desk = Desk::new();
    let (help, completions) = (desk.run("--help").done(), desk.run("completions bash").done());
    let commands =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|line| line.split_whitespace().next());
    let commands: Vec<&str> = commands.filter(|command| *command != "help").collect();
    assert!(commands.len() >= 15);
    for command in commands {
        assert!(
            desk.run(&format!("{command} --help")).done().contains(&format!("Example:\n  skillratio {command}"))
                && completions.contains(command)
        );
    }
    assert!(desk.run("schema").json()["definitions"]["steps"]["items"]["properties"]["seen_by"].is_object());
}

#[test]
fn output_never_replaces_an_input_or_leaves_half_a_file() {
    let desk = Desk::new();
    desk.write("game.md", shipped_text("pig")).run("report game.md --output ./game.md").fails(1, "is an input");
    desk.write("old.json", "old").run("analyze pig --set cap=x --output old.json").fails(1, "`x`");
    desk.run("analyze pig --output nowhere/new.json").fails(1, "cannot write");
    assert_eq!((desk.read("game.md"), desk.read("old.json")), (shipped_text("pig"), "old".into()));
    assert_eq!(std::fs::read_dir(desk.path()).unwrap().count(), 2);
}

#[test]
#[cfg(target_os = "linux")]
fn a_closed_pipe_or_a_full_disk_is_no_panic() {
    let desk = Desk::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let closed = finish(program(desk.path()).args(["analyze", "pig"]).stdout(writer), "");
    assert_eq!((closed.status, closed.err.as_str()), (0, ""));
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    finish(program(desk.path()).args(["analyze", "pig"]).stdout(full), "").fails(1, "cannot write");
}
