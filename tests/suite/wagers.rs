//! `wager` is checked and reported, and changes no figure.

use crate::support::*;

/// The stake is paid at once, so that nothing but a wager reads it later.
fn game(wager: &str) -> String {
    format!(
        r#"format = 1
        chance.die.faces = "1..6"
        state.total = 0
        [[step]]
        choose = "stake"
        from = [1, 2, 3]
        gain = "-stake"
        [[step]]
        draw = "first"
        from = "die"
        set.total = "first"
        [[step]]
        draw = "second"
        from = "die"
        gain = "total + second"
        {wager}"#
    )
}

#[test]
fn a_wager_changes_no_figure_and_no_position() {
    let desk = Desk::new();
    let printed = |wager: &str| {
        desk.write("game.toml", game(wager));
        ["analyze game.toml --format json", "export game.toml --format drn --output -"].map(|it| desk.run(it).done())
    };
    assert_eq!(printed("wager = \"stake\""), printed(""));
}

#[test]
fn a_negative_wager_shows_on_every_route() {
    let text = game("wager = \"total - 2\"");
    for way in [options(|it| it.plain = true), options(|it| it.force_shortcuts = true)] {
        assert!(error(&text, &way).to_string().contains("a wager is a number of 0 or more"));
    }
}

#[test]
fn check_keeps_the_variables_that_only_a_wager_reads() {
    Desk::new().write("game.toml", game("wager = \"2 - stake\"")).run("check game.toml").fails(1, "stake = 3");
}

#[test]
fn the_report_states_the_wager() {
    let desk = Desk::new();
    desk.write("game.toml", game("wager = \"stake\"")).run("report game.toml --samples 50 --output report.md").done();
    assert!(desk.read("report.md").contains("The wager is `stake`"));
}
