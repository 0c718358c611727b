//! Games without loops, of shapes that the engine treats apart and that tables would seldom make.

use proptest::array::{uniform2, uniform3};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::tables::result_of;
use super::{objectives, sometimes, weights};
use crate::generated::formula::Function::{Abs, Max, Min, Size, Subsets, Sum, Without};
use crate::generated::formula::{Formula, Name, Operator, Value, call, if_else, label, list, look_up, number, read};
use crate::generated::model::{Action, Game, Pick, Plan, Source, Step};

fn gains() -> impl Strategy<Value = [i32; 3]> {
    uniform3(-4..=4)
}

fn nobody() -> Formula {
    Formula::List(Vec::new())
}

fn always() -> Formula {
    Formula::Constant(Value::Truth(true))
}

/// A hidden draw from a deck, which is read only after other draws and choices, if at all. A side line that the
/// player may take instead draws from the same deck, and so shares cards with the main line.
pub fn late_reads() -> impl Strategy<Value = Game> {
    let between = vec((select(vec![Some("deck"), Some("deck"), None, None, Some("die")]), gains()), 1..=3);
    let side_line = sometimes(0.7, (sometimes(0.5, 1..=2), gains()));
    (vec(2..=3_usize, 3), 1..=2, between, sometimes(0.8, gains()), side_line, objectives()).prop_map(
        |(copies, count, between, showdown, side_line, objective)| {
            let mut steps =
                vec![Step { seen_by: Some(nobody()), ..Step::draw("hole", label("deck"), Some(number(count))) }];
            let mut so_far = number(0);
            for (name, (source, gains)) in ["a", "b", "c"].into_iter().zip(between) {
                so_far = so_far + read(name);
                let step = source.map_or(Step::choose(name, list([0, 1])), |it| Step::draw(name, label(it), None));
                steps.push(Step { gain: Some(look_up(gains, so_far.clone())), ..step });
            }
            let gain = showdown.map(|gains| look_up(gains, so_far + call(Sum, [read("hole")])));
            steps.push(Step { gain, next: vec![(always(), "end")], ..Step::plain("showdown") });
            if let Some((count, gains)) = side_line {
                steps.insert(
                    0,
                    Step { next: vec![(read("line").equals(1), "top")], ..Step::choose("line", list([0, 1])) },
                );
                let top = Step::draw("top", label("deck"), count.map(number));
                steps.push(Step { gain: Some(look_up(gains, result_of(&top))), ..top });
            }
            Game { objective, ..Game::new(vec![Source::deck("deck", &copies), Source::die("die", &[1, 2])], steps) }
        },
    )
}

/// The player guesses a secret. It decides whether he sees a draw or is shown a value that looks like one.
pub fn hints() -> impl Strategy<Value = Game> {
    let count = select(vec![None, Some(1), Some(2), Some(2)]);
    let items_shown = sometimes(0.3, 1..=2_usize);
    (weights(), 0..=2, 1..=2, count, items_shown, select(vec![1, 1, 2])).prop_map(
        |(weights, face, faces, count, items_shown, unhinted)| {
            let faces = (face..face + faces).map(|face: i32| (Value::Number(face.into()), 1)).collect();
            let shown = items_shown.map_or(number(face), |items| list(vec![face; items]));
            let steps = vec![
                Step { seen_by: Some(nobody()), ..Step::draw("secret", label("die"), None) },
                Step {
                    seen_by: Some(if_else(read("secret").equals(1), list([1]), nobody())),
                    next: vec![(read("secret").equals(unhinted), "guess")],
                    ..Step::draw("clue", label("clues"), count.map(number))
                },
                Step { show: Some(shown), ..Step::plain("hint") },
                Step { gain: Some(read("guess").equals(read("secret"))), ..Step::choose("guess", list([0, 1, 2])) },
            ];
            Game::new(vec![Source::die("die", &weights), Source { faces, ..Source::die("clues", &[]) }], steps)
        },
    )
}

/// Turns of a throw, a keep and a second throw. Only the last choice of a turn reads and sets the score card.
pub fn score_cards() -> impl Strategy<Value = Game> {
    // Dice, faces, turns and boxes.
    let sizes = select(vec![(1, 2, 2, 2), (1, 3, 2, 3), (1, 2, 3, 3), (2, 2, 2, 2), (2, 2, 2, 2)]);
    let boxes = select(vec![Value::Random, Value::Optimal]);
    let style = (sometimes(0.7, 0..=2), sometimes(0.5, boxes), any::<bool>());
    (sizes, vec(1..=2_usize, 3), uniform3(uniform3(0..=6)), style, objectives()).prop_map(
        |((dice, faces, turns, boxes), weights, points, (worth_keeping, filling, counts_turns), objective)| {
            let (size, sum) = (|name: Name| call(Size, [read(name)]), |name: Name| call(Sum, [read(name)]));
            let points = look_up(points.map(|row| look_up(row, sum("kept") + sum("again"))), read("box"));
            let mut fill = Step { gain: Some(points.clone()), ..Step::choose("box", read("card")) };
            let mut state = vec![("card", list(0..boxes))];
            fill.set.push(("card", call(Without, [read("card"), list([read("box")])])));
            if counts_turns {
                state.push(("turns", number(turns)));
                fill.set.push(("turns", read("turns") - 1));
                fill.next.push((read("turns").at_least(1), "throw"));
            } else {
                fill.next.push((size("card").at_least(boxes - turns + 1), "throw"));
            }
            let steps = vec![
                Step::draw("throw", label("die"), Some(number(dice))),
                Step::choose("kept", call(Subsets, [read("throw")])),
                Step::draw("again", label("die"), Some(number(dice) - size("kept"))),
                fill,
            ];
            let keep = match worth_keeping {
                Some(least) => Pick::Prefer(sum("kept") * 2 - size("kept") * least),
                None => Pick::Then(Formula::Constant(Value::Optimal)),
            };
            let fill = filling.map_or(Pick::Prefer(points), |pick| Pick::Then(Formula::Constant(pick)));
            Game { state, objective, ..Game::new(vec![Source::die("die", &weights[..faces])], steps) }
                .with_beginner(Plan::simple("greedy", [("kept", keep), ("box", fill)]))
        },
    )
}

/// Two players get a card each and pick in turn. What the first wins depends on both cards and both picks, so that
/// each may have to mix his picks to keep his card secret.
pub fn bluffs() -> impl Strategy<Value = Game> {
    (vec(1..=2_usize, 3), uniform2(uniform2(gains())), any::<bool>()).prop_map(|(copies, prizes, is_bid_hidden)| {
        let deal = |name, seat| Step { seen_by: Some(list([seat])), ..Step::draw(name, label("deck"), None) };
        let bid = Step { seen_by: is_bid_hidden.then(nobody), ..Step::choose("bid", list([0, 1])) };
        let action = Some(Action::Choose { player: number(2), from: list([0, 1]), allow: None });
        let by_cards = |prizes: [i32; 3]| look_up(prizes, read("mine") - read("yours"));
        let prize = look_up(prizes.map(|row| look_up(row.map(by_cards), read("reply"))), read("bid"));
        let reply = Step { action, gain: Some(prize), ..Step::plain("reply") };
        let steps = vec![deal("mine", 1), deal("yours", 2), bid, reply];
        Game { players: 2, ..Game::new(vec![Source::deck("deck", &copies)], steps) }
    })
}

/// Whole-number arithmetic on the names, two operators deep.
fn arithmetic(names: &'static [Name]) -> impl Strategy<Value = Formula> {
    // Its square does not fit in 64 bits, and its fourth power fits in 128.
    let large = Formula::Constant(Value::Number(3_100_000_000));
    let leaf = prop_oneof![6 => select(names).prop_map(read), 3 => (-3..=3).prop_map(number), 1 => Just(large)];
    operation(operation(leaf.boxed()))
}

fn operation(operand: BoxedStrategy<Formula>) -> BoxedStrategy<Formula> {
    let sums = select(vec![Operator::Plus, Operator::Minus, Operator::Times]);
    let divisions = select(vec![Operator::Mod, Operator::Quotient]);
    prop_oneof![
        4 => (uniform2(operand.clone()), sums).prop_map(|([left, right], operator)| left.binary(operator, right)),
        2 => (operand.clone(), divisions, select(vec![2, 3, -2, -3])).prop_map(|(left, it, right)| left.binary(it, right)),
        1 => (select(vec![Min, Max]), uniform2(operand.clone())).prop_map(|(function, both)| call(function, both)),
        1 => operand.prop_map(|operand| call(Abs, [operand])),
    ]
    .boxed()
}

/// Rounds of a throw and a choice, which change two counters. Play stops when a counter says so, or time is up.
pub fn counters() -> impl Strategy<Value = Game> {
    const BEFORE: &[Name] = &["a", "b", "pips", "rounds", "score"];
    const AFTER: &[Name] = &["a", "b", "pips", "move", "move"];
    let formulas = (arithmetic(BEFORE), arithmetic(AFTER), arithmetic(AFTER), arithmetic(AFTER));
    (weights(), 2..=3, formulas, select(vec![5, 7, -5]), 1..=5, objectives()).prop_map(
        |(weights, rounds, (thrown, chosen, gain, liking), modulus, goal, objective)| {
            let within_limits = call(Max, [number(-6), call(Min, [number(6), chosen + read("move")])]);
            let steps = vec![
                Step { set: vec![("a", (thrown + read("pips")) % modulus)], ..Step::draw("pips", label("die"), None) },
                Step {
                    gain: Some((gain + read("a") * read("move") + read("b")) % 7 - 3),
                    set: vec![("b", within_limits), ("rounds", read("rounds") - 1)],
                    next: vec![(read("b").at_least(goal), "end"), (read("rounds").at_least(1), "pips")],
                    ..Step::choose("move", list([-1, 2]))
                },
            ];
            let state = vec![("a", number(1)), ("b", number(-2)), ("rounds", number(rounds))];
            Game { state, objective, ..Game::new(vec![Source::die("die", &weights)], steps) }
                .with_beginner(Plan::simple("reckoner", [("move", Pick::Prefer(liking))]))
        },
    )
}
