//! Games without loops, in which every figure must equal that of the brute force.

use super::truth::{Truth, changes_clairvoyant, changes_optimal, compare};
use crate::generated::brute_force::{Contest, Tree};
use crate::generated::formula::{Formula, Value};
use crate::generated::generator::shapes;
use crate::generated::generator::tables::{Mix, games};
use crate::generated::model::{Game, Source, Step};
use crate::generated::runner::for_all;

fn with_sources(game: &Game, change: impl Fn(Source) -> Source) -> Game {
    Game { sources: game.sources.iter().cloned().map(change).collect(), ..game.clone() }
}

#[test]
fn open_games_equal_a_brute_force_over_all_futures() {
    let tally = for_all(200, games(Mix::OPEN), |game, tally| {
        let Some(truth) = compare(game, tally) else { return };
        let replacing = with_sources(game, |source| Source { deck: false, ..source });
        tally.note("a deck mattered", changes_optimal(&replacing, &truth));
    });
    tally.require(&[
        ("compared", 190),
        ("foresight mattered", 70),
        ("the reading mattered", 15),
        ("a deck mattered", 30),
    ]);
}

#[test]
fn optimal_play_uses_what_is_seen_and_shown_and_nothing_else() {
    let tally = for_all(200, games(Mix::HIDDEN), |game, tally| {
        let Some(truth) = compare(game, tally) else { return };
        let tried = Contest::new(&Tree::whole(game).unwrap(), 1).best_pure_strategy();
        assert!(tried.iter().all(|best| *best == truth.optimal[0]), "the brute force contradicts itself");
        let hiding_mattered = changes_optimal(&game.in_the_open(), &truth);
        tally.note("hiding mattered", hiding_mattered);
        tally.note("every strategy was tried", hiding_mattered && tried.is_some());
        tally.note("a show mattered", changes_optimal(&game.with_steps(|step| Step { show: None, ..step }), &truth));
        let never_revealed = game.with_steps(|step| match step.seen_by {
            Some(Formula::If(_, _, otherwise)) => Step { seen_by: Some(*otherwise), ..step },
            _ => step,
        });
        tally.note("a varying seen_by mattered", changes_optimal(&never_revealed, &truth));
    });
    tally.require(&[
        ("hiding mattered", 30),
        ("every strategy was tried", 15),
        ("a show mattered", 12),
        ("a varying seen_by mattered", 6),
    ]);
}

#[test]
fn a_show_is_never_taken_for_a_draw() {
    let tally = for_all(60, shapes::hints(), |game, tally| {
        let Some(truth) = compare(game, tally) else { return };
        let blind = game.with_steps(|step| Step { show: None, seen_by: Some(Formula::List(Vec::new())), ..step });
        tally.note("the hints mattered", changes_optimal(&blind, &truth));
    });
    tally.require(&[("the hints mattered", 50)]);
}

#[test]
fn the_clairvoyant_never_peeks_at_an_unforeseen_draw() {
    let tally = for_all(150, games(Mix { unforeseen: 1.0, hidden: 0.4, ..Mix::HIDDEN }), |game, tally| {
        let Some(truth) = compare(game, tally) else { return };
        let foreseen = with_sources(game, |source| Source { foreseen: true, ..source });
        tally.note("not foreseeing mattered", changes_clairvoyant(&foreseen, &truth));
        tally.note("hiding hurt the clairvoyant", changes_clairvoyant(&game.in_the_open(), &truth));
    });
    tally.require(&[("foresight mattered", 30), ("not foreseeing mattered", 30), ("hiding hurt the clairvoyant", 8)]);
}

#[test]
fn each_strategy_plays_by_its_own_rules_and_definitions() {
    let tally = for_all(100, games(Mix { most_strategies: 3, hidden: 0.3, ..Mix::HIDDEN }), |game, tally| {
        let Some(truth) = compare(game, tally) else { return };
        let changes_a_strategy = |changed: &Game| Truth::of(changed).unwrap().strategies != truth.strategies;
        let (mut one_limit, mut never_optimal) = (game.clone(), game.clone());
        for plan in &mut one_limit.strategies {
            plan.definitions[0] = game.strategies[0].definitions[0].clone();
        }
        for (_, formula) in never_optimal.strategies.iter_mut().flat_map(|plan| &mut plan.definitions) {
            if matches!(formula, Formula::Constant(Value::Optimal)) {
                *formula = Formula::Constant(Value::Random);
            }
        }
        tally.note("its own limit mattered", changes_a_strategy(&one_limit));
        tally.note("`optimal` in a definition mattered", changes_a_strategy(&never_optimal));
        tally.note("`optimal` was in nested lists", game.to_string().contains("[optimal]"));
        tally.note("an option was preferred", game.to_string().contains("prefer"));
    });
    tally.require(&[
        ("its own limit mattered", 15),
        ("`optimal` in a definition mattered", 15),
        ("`optimal` was in nested lists", 25),
        ("an option was preferred", 30),
    ]);
}

#[test]
fn both_seats_equal_a_brute_force_against_the_opponent() {
    let tally = for_all(60, games(Mix { unforeseen: 0.3, most_steps: 4, ..Mix::TWO_PLAYERS }), |game, tally| {
        let Some(truth) = compare(game, tally) else { return };
        tally.note("hiding mattered", changes_optimal(&game.in_the_open(), &truth));
        tally.note(
            "the opponent's rules mattered",
            changes_optimal(&Game { opponent: "random", ..game.clone() }, &truth),
        );
        tally.note("the opponent was random", game.opposing_strategy() == "random");
    });
    tally.require(&[
        ("foresight mattered", 15),
        ("hiding mattered", 4),
        ("the opponent's rules mattered", 8),
        ("the opponent was random", 8),
    ]);
}

#[test]
fn a_foreseen_opponent_has_one_pick_for_each_of_his_situations() {
    let tally = for_all(80, games(Mix { foresee_opponent: 1.0, most_steps: 4, ..Mix::TWO_PLAYERS }), |game, tally| {
        let Some(truth) = compare(game, tally) else { return };
        let mattered = changes_clairvoyant(&Game { foresee_opponent: false, ..game.clone() }, &truth);
        tally.note("foreseeing him mattered", mattered);
        tally.note("foreseeing his rules mattered", mattered && game.opposing_strategy() != "random");
    });
    tally.require(&[("foreseeing him mattered", 10), ("foreseeing his rules mattered", 3)]);
}

#[test]
fn a_hidden_draw_that_is_read_late_keeps_its_place_in_the_deck() {
    let tally = for_all(80, shapes::late_reads(), |game, tally| {
        let Some(truth) = compare(game, tally) else { return };
        let mut moved = game.clone();
        let place_of = |name| game.steps.iter().position(|step| step.name == name).unwrap();
        moved.steps[place_of("hole")..place_of("showdown")].rotate_left(1);
        tally.note("moving the draw would change F", changes_clairvoyant(&moved, &truth));
    });
    tally.require(&[("foresight mattered", 35), ("moving the draw would change F", 12)]);
}

#[test]
fn turns_of_dice_with_a_score_card_equal_a_brute_force() {
    let tally = for_all(30, shapes::score_cards(), |game, tally| drop(compare(game, tally)));
    tally.require(&[("compared", 30), ("skill mattered", 15), ("foresight mattered", 15), ("the reading mattered", 8)]);
}

#[test]
fn counters_with_whole_number_arithmetic_equal_a_brute_force() {
    let tally = for_all(100, shapes::counters(), |game, tally| drop(compare(game, tally)));
    tally.require(&[("compared", 90), ("skill mattered", 60), ("foresight mattered", 30)]);
}
