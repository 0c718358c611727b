//! Games whose optimal play does not fit. A low limit on memory makes games too large whose true figures are known.

use skillratio::{ErrorKind, Figure, Foresight, Measure, Method, Options, Verdict};

use crate::support::*;

/// After the first five cards, little is left to solve.
const WIDE_OPENING: &str = r#"
    format = 1
    name = "Wide opening"
    beginner = "bold"
    chance.pack = { faces = "1..9", copies = 3 }
    step = [
      { draw = "hand", from = "pack", count = 5 },
      { draw = "hole", from = "pack", seen_by = [] },
      { choose = "stake", from = [1, 3] },
      { draw = "last", from = "pack", gain = "if sum(hand) + last > 24 + hole + hand[2] mod 3 then stake else -stake" },
    ]
    strategy.bold.choose.stake = [{ then = 3 }]
    strategy.wary.choose.stake = [{ when = "sum(hand) > 25", then = 3 }, { then = 1 }]
"#;

/// The same with a choice first, so that there is no opening to sample.
fn without_opening() -> String {
    WIDE_OPENING.replace("step = [", "step = [{ choose = \"tip\", from = [0, 1], gain = \"-tip\" },").replace(
        "beginner =",
        "strategy.bold.choose.tip = [{ then = 0 }]\nstrategy.wary.choose.tip = [{ then = 0 }]\nbeginner =",
    )
}

fn cramped(change: impl FnOnce(&mut Options)) -> Options {
    options(|it| {
        it.max_memory = 600 << 10;
        it.samples = Some(3_000);
        it.plain = true;
        change(it);
    })
}

fn figures(measure: &Measure) -> [&Option<Figure>; 6] {
    let Measure { beginner, optimal, clairvoyant, learning_effect, random_effect, skill, .. } = measure;
    [beginner, optimal, clairvoyant, learning_effect, random_effect, skill]
}

fn width(figure: &Option<Figure>) -> f64 {
    figure.as_ref().map(|figure| figure.high() - figure.low()).unwrap()
}

#[test]
fn sampled_openings_hold_the_true_figures_of_every_strategy() {
    for (foresight, may_decline) in [(Foresight::Sequence, false), (Foresight::Branching, true)] {
        let assume = |it: &mut Options| (it.foresight, it.may_decline) = (Some(foresight), may_decline);
        let (truth, sampled) = (outcome(WIDE_OPENING, &options(assume)), outcome(WIDE_OPENING, &cramped(assume)));
        assert!(sampled.render(skillratio::Format::Json).contains("sampled_openings"));
        assert_eq!(sampled.strategies.len(), 2);
        for (truth, sampled) in truth.strategies.iter().zip(&sampled.strategies) {
            let (truth, sampled) = (truth.measure.as_ref().unwrap(), sampled.measure.as_ref().unwrap());
            for (truth, sampled) in figures(truth).into_iter().zip(figures(sampled)) {
                assert!(holds(sampled, &exact(truth)), "{truth:?} {sampled:?}");
            }
        }
        if !may_decline {
            // Sharing the openings is what makes the difference more certain than its two ends together.
            let measure = &sampled.measure;
            assert!(width(&measure.learning_effect) < (width(&measure.optimal) + width(&measure.beginner)) * 0.7);
        }
    }
}

#[test]
fn the_number_of_threads_changes_no_byte_of_sampled_openings() {
    let json =
        |threads| outcome(WIDE_OPENING, &cramped(|it| it.threads = Some(threads))).render(skillratio::Format::Json);
    assert_eq!(json(1), json(2));
}

#[test]
fn a_better_strategy_gives_a_floor_that_can_only_settle_above() {
    let game = without_opening();
    let truth = measure(&game, &Options::default());
    let floored = outcome(&game, &cramped(|it| it.samples = Some(30_000)));
    for (truth, floored) in figures(&truth).into_iter().zip(figures(&floored.measure)) {
        assert!(holds(floored, &exact(truth)), "{truth:?} {floored:?}");
    }
    let skill = floored.measure.skill.as_ref().unwrap();
    assert!(matches!(skill.method(), Method::Simulated(sampling) if sampling.floor));
    assert_eq!((skill.high(), floored.measure.verdict), (1.0, Some(Verdict::Above)));
    let text = floored.render(skillratio::Format::Table).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains("S is at least 0.") && text.contains("never that it is below"), "{text}");

    let high_threshold = cramped(|it| it.threshold = Some("0.99".into()));
    let unsettled = error(&game, &high_threshold);
    assert_eq!(unsettled.partial_outcome().unwrap().measure.verdict, Some(Verdict::Undecided));
}

#[test]
fn without_a_better_strategy_there_are_b_and_f_but_no_skill() {
    let error = error(&without_opening(), &cramped(|it| it.beginner = Some("wary".into())));
    assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("floor under S"), "{error}");
    let measure = &error.partial_outcome().unwrap().measure;
    assert_eq!(figures(measure).map(Option::is_some), [true, false, true, false, false, false]);
}

#[test]
fn a_strategy_that_may_peek_gives_no_floor() {
    let through_a_variable = without_opening()
        .replace("seen_by = [] }", "seen_by = [], set.hint = \"hole\" }")
        .replace("sum(hand) > 25", "sum(hand) > 20 + hint")
        .replace("chance.pack", "state.hint = 0\nchance.pack");
    let error = error(&through_a_variable, &cramped(|_| ()));
    assert!(error.partial_outcome().expect("B and F").measure.skill.is_none(), "{error}");
}

#[test]
fn exact_arithmetic_takes_no_estimate() {
    let error = error(WIDE_OPENING, &cramped(|it| it.arithmetic = skillratio::Arithmetic::Exact));
    assert!(error.kind() == ErrorKind::Limit && error.partial_outcome().is_none());
}

const CRAMPED: &str = "--plain --max-memory 600KB";

#[test]
fn a_game_that_is_not_stored_is_played_as_the_stored_one_is() {
    let desk = Desk::new();
    desk.write("game.toml", WIDE_OPENING);
    let last_line = |text: String| text.lines().last().unwrap().to_string();
    for seed in 1..=4 {
        let play = format!("play game.toml --seed {seed}");
        let whole = desk.run(&format!("{play} --as optimal")).done();
        assert_eq!(desk.run(&format!("{play} --as optimal {CRAMPED}")).done(), whole);
        let advice = |more: &str| desk.typing(&format!("{play}{more}"), "?\nquit\n").done();
        assert_eq!(advice(&format!(" {CRAMPED}")), advice(""));
        let foreseen = |more: &str| last_line(desk.run(&format!("{play} --as clairvoyant{more}")).done());
        assert_eq!(foreseen(&format!(" {CRAMPED}")), foreseen(""));
    }
}

#[test]
fn the_strategy_by_kind_holds_the_learning_effect_and_the_report_verifies() {
    let desk = Desk::new();
    desk.write("game.toml", WIDE_OPENING);
    let strategy = desk.run(&format!("strategy game.toml --format json --samples 2000 {CRAMPED}")).json();
    let sum = |key: &str, end: &str| -> f64 {
        strategy["kinds"].as_array().unwrap().iter().map(|kind| kind[key][end].as_f64().unwrap()).sum()
    };
    let effect = measure(WIDE_OPENING, &Options::default()).learning_effect.unwrap().value();
    assert!(sum("mistake_cost", "low") < effect && effect < sum("mistake_cost", "high"));
    assert!((sum("visits", "value") - 1.0).abs() < 1e-9);

    for (name, text) in [("openings", WIDE_OPENING.into()), ("floor", without_opening())] {
        desk.write("game.toml", text);
        desk.run(&format!("report game.toml --output {name}.html --samples 2000 {CRAMPED}")).done();
        let report = desk.read(&format!("{name}.html"));
        assert!(report.contains("could not be worked out for the whole game") && !report.contains(">NO<"));
        desk.run(&format!("verify {name}.html")).done();
    }
}

#[test]
fn optimal_play_declines_a_losing_machine_whose_openings_are_streamed() {
    let machine = r#"
        format = 1
        name = "Machine"
        beginner = "random"
        chance.cell.faces = "1..8"
        step = [
          { draw = "grid", from = "cell", count = 8, ordered = true, gain = "-stake" },
          { choose = "place", from = "2..8", gain = "if grid[place] == grid[1] then 1 else 0" },
        ]
        parameters.stake = 1"#;
    // The machine pays 1 with probability 1 - (7/8)^7, which is 0.607.
    for (stake, answer) in [("0.7", "picks decline"), ("0.5", "picks play")] {
        let game = Desk::new()
            .write("game.toml", machine)
            .run(&format!("play game.toml --as optimal --may-decline --set stake={stake}"))
            .done();
        assert!(game.contains(answer), "{game}");
    }
}
