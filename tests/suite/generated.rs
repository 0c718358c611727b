//! Properties of seeded random games, held against the brute force in `oracle`.

use skillratio::{Arithmetic, Foresight, Format, Measure, Method};

use crate::oracle::Game;
use crate::support::*;

type Payoff = fn(i32) -> i32;

const SCORE: &str = "maximize = \"score\"";
/// A linear objective, one that rises with the score, and one that does neither.
const OBJECTIVES: [(&str, Payoff); 3] = [
    (SCORE, |score| score),
    ("maximize = \"score >= 1\"", |score| (score >= 1).into()),
    ("maximize = \"abs(score - 1)\"", |score| (score - 1).abs()),
];

fn under(game: &Game, objective: &str, reading: Foresight) -> Measure {
    measure(&game.toml(objective), &options(|it| it.foresight = Some(reading)))
}

/// Returns how many clairvoyant values were few enough to list.
fn compare_with_brute_force(game: &Game, (objective, payoff): (&str, Payoff)) -> usize {
    let mut compared = 0;
    for reading in [Foresight::Branching, Foresight::Sequence] {
        let Some(expected) = game.clairvoyant(reading == Foresight::Sequence, payoff) else { continue };
        let measure = under(game, objective, reading);
        let [beginner, optimal, clairvoyant] = [&measure.beginner, &measure.optimal, &measure.clairvoyant].map(exact);
        assert_eq!(clairvoyant, expected, "{reading:?}\n{}", game.toml(objective));
        assert_eq!(beginner, game.random_player(payoff), "{}", game.toml(objective));
        assert!(beginner <= optimal && optimal <= clairvoyant, "{}", game.toml(objective));
        compared += usize::from(optimal < clairvoyant);
    }
    compared
}

fn with_hidden_draws(seed: u64) -> Game {
    let mut game = Game::random(seed);
    game.steps
        .iter_mut()
        .filter(|step| step.draw.is_some())
        .step_by(1 + seed as usize % 2)
        .for_each(|step| step.hidden = true);
    game
}

#[test]
fn the_clairvoyant_equals_a_brute_force_over_all_futures() {
    let compared: usize =
        (0..750).map(|seed| compare_with_brute_force(&Game::random(seed), OBJECTIVES[seed as usize % 3])).sum();
    assert!(compared > 200, "foresight mattered in only {compared} cases");
}

#[test]
fn the_clairvoyant_never_peeks_at_an_unforeseen_draw() {
    let compare = |seed: u64| {
        let mut game = if seed % 4 == 1 { Game::random(seed) } else { with_hidden_draws(seed) };
        game.sources[1].foreseen = false;
        compare_with_brute_force(&game, OBJECTIVES[seed as usize % 3])
    };
    let compared: usize = (1..600).step_by(2).map(compare).sum();
    assert!(compared > 50, "foresight mattered in only {compared} cases");
}

#[test]
fn optimal_play_equals_a_brute_force_over_all_strategies_and_hiding_never_helps() {
    let mut lowered = 0;
    for seed in 0..300 {
        let (open, hidden, (objective, payoff)) =
            (Game::random(seed), with_hidden_draws(seed), OBJECTIVES[seed as usize % 3]);
        let [seeing, blind] = [&open, &hidden].map(|game| {
            let measure = under(game, objective, Foresight::Branching);
            assert!(
                game.optimal(payoff).is_none_or(|best| best == exact(&measure.optimal)),
                "{}",
                game.toml(objective)
            );
            measure
        });
        assert!(exact(&blind.optimal) <= exact(&seeing.optimal));
        assert_eq!(exact(&blind.clairvoyant), exact(&seeing.clairvoyant));
        lowered += usize::from(exact(&blind.optimal) < exact(&seeing.optimal) && hidden.optimal(payoff).is_some());
    }
    assert!(lowered > 15, "hiding mattered in only {lowered} cases");
}

#[test]
fn skill_ignores_the_scale_and_the_zero_of_the_objective() {
    for seed in 0..100 {
        let (game, reading) = (Game::random(seed), [Foresight::Branching, Foresight::Sequence][seed as usize / 2 % 2]);
        let skill = under(&game, SCORE, reading).skill;
        for objective in
            ["maximize = \"7/3 * score - 11\"", "minimize = \"5 - score\"", "maximize = \"max(2 * score, -999) + 0.5\""]
        {
            assert_eq!(under(&game, objective, reading).skill, skill, "{}", game.toml(objective));
        }
    }
}

#[test]
fn bounded_intervals_hold_the_exact_values_on_any_number_of_threads() {
    for seed in 0..150 {
        let text =
            (if seed % 3 == 0 { with_hidden_draws(seed) } else { Game::random(seed) }).toml("minimize = \"score / 7\"");
        let truth = measure(&text, &setting(&[]));
        let [one, two] = [1, 2].map(|threads| {
            outcome(&text, &options(|it| (it.arithmetic, it.threads) = (Arithmetic::Float, Some(threads))))
        });
        assert_eq!(one.render(Format::Json), two.render(Format::Json));
        let bounded = one.measure;
        assert_eq!(bounded.optimal.as_ref().unwrap().method(), Method::Bounded);
        let figures =
            |it: Measure| [it.beginner, it.optimal, it.clairvoyant, it.learning_effect, it.random_effect, it.skill];
        for (bounded, truth) in figures(bounded).iter().zip(&figures(truth)).filter(|(_, truth)| truth.is_some()) {
            assert!(holds(bounded, &exact(truth)), "{bounded:?} misses {truth:?}\n{text}");
        }
    }
}

#[test]
fn games_played_by_the_rules_agree_with_the_computed_values() {
    let desk = Desk::new();
    for seed in (1..80).step_by(2) {
        let mut game = with_hidden_draws(seed);
        game.sources[1].foreseen = seed % 4 == 1;
        desk.write("game.toml", game.toml(SCORE));
        let reading = ["branching", "sequence"][seed as usize / 4 % 2];
        let json = desk.run(&format!("simulate game.toml --samples 3000 --format json --foresight {reading}")).json();
        assert!(
            ["beginner", "optimal", "clairvoyant"].iter().all(|player| json[player]["agrees"] == true),
            "{json:#}\n{}",
            game.toml(SCORE)
        );
    }
}
