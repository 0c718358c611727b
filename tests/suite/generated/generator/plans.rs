//! Rule strategies for the games of `tables`, and who plays by which.
//!
//! Each defines its own `limit` and `habit`, and shared definitions read both.

use proptest::array::uniform3;
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::sometimes;
use super::tables::{Mix, STEPS};
use crate::generated::formula::{Formula, Name, Value, if_else, list, look_up, number, read};
use crate::generated::model::{Action, Game, MOST_PLAYERS, Pick, Plan, Rule, Seat, Step};

/// For each seat, a variable that depends only on what that player has seen.
pub const MEMORIES: [Name; MOST_PLAYERS] = ["memory1", "memory2", "memory3", "memory4", "memory5", "memory6"];
/// For each seat, the shared definition that compares its memory with the strategy's `limit`.
const EAGER: [Name; MOST_PLAYERS] = ["eager1", "eager2", "eager3", "eager4", "eager5", "eager6"];
const NAMES: [Name; 3] = ["first", "second", "third"];

/// How a pick is written.
#[derive(Clone, Debug)]
enum Form {
    Direct(Value),
    Listed([Value; 3]),
    InNestedLists([Value; 3]),
    IfEager(Value, Value),
    OwnDefinition,
    SharedDefinition,
    Prefer([i32; 3]),
}

/// A rule that may not apply.
#[derive(Clone, Debug)]
struct Exception {
    if_eager: bool,
    chance: Option<(i32, i32)>,
    form: Form,
}

#[derive(Clone, Debug)]
struct Sketch {
    limit: i32,
    habit: Value,
    /// For each place that a choice can have.
    rules: Vec<(Option<Exception>, Form)>,
}

#[derive(Clone, Debug)]
pub struct Cast {
    sketches: Vec<Sketch>,
    beginner: Index,
    opponent: Index,
    foresee_opponent: bool,
}

fn sketches(optimal: bool) -> impl Strategy<Value = Sketch> {
    let mut values = vec![Value::Number(0), Value::Number(1), Value::Random];
    values.extend(optimal.then_some(Value::Optimal));
    let value = || select(values.clone());
    let form = || {
        prop_oneof![
            value().prop_map(Form::Direct),
            uniform3(value()).prop_map(Form::Listed),
            uniform3(value()).prop_map(Form::InNestedLists),
            (value(), value()).prop_map(|(then, otherwise)| Form::IfEager(then, otherwise)),
            Just(Form::OwnDefinition),
            Just(Form::SharedDefinition),
            uniform3(0..3).prop_map(Form::Prefer),
        ]
    };
    let conditions = select(vec![(true, None), (false, Some((1, 2))), (true, Some((1, 3)))]);
    let exception = (conditions, form()).prop_map(|((if_eager, chance), form)| Exception { if_eager, chance, form });
    (0..=3, value(), vec((sometimes(0.4, exception), form()), STEPS.len())).prop_map(|(limit, habit, rules)| Sketch {
        limit,
        habit,
        rules,
    })
}

pub fn casts(mix: Mix) -> impl Strategy<Value = Cast> {
    // An opponent may not pick `optimal`, and the beginner is also tried as the opponent. So with several players, only
    // the last strategy may.
    let all = (0..mix.most_strategies)
        .map(|place| sketches(mix.optimal_picks && (mix.players == 1 || place + 1 == mix.most_strategies)));
    (Vec::from_iter(all), any::<Index>(), any::<Index>(), weighted(mix.foresee_opponent)).prop_map(
        |(sketches, beginner, opponent, foresee_opponent)| Cast { sketches, beginner, opponent, foresee_opponent },
    )
}

impl Cast {
    pub fn join(&self, mut game: Game) -> Game {
        let choice = |(place, step): (usize, &Step)| match step.action {
            Some(Action::Choose { player: Formula::Constant(Value::Number(seat)), .. }) => Some((place, seat as Seat)),
            _ => None,
        };
        let choices: Vec<(usize, Seat)> = game.steps.iter().enumerate().filter_map(choice).collect();
        if self.sketches.is_empty() || choices.is_empty() {
            return game;
        }
        game.strategies = self.sketches.iter().zip(NAMES).map(|(sketch, name)| sketch.plan(name, &choices)).collect();
        let eager = EAGER.into_iter().zip(MEMORIES).map(|(name, memory)| (name, read(memory).at_least(read("limit"))));
        game.definitions = eager.take(game.players).chain([("usual", read("habit"))]).collect();
        // Only a strategy that calls a shared definition declares the names in it.
        game.definitions.retain(|(name, _)| game.strategies.iter().any(|plan| plan.reads(name)));
        let declared = &NAMES[..self.sketches.len()];
        if game.players == 1 {
            game.beginner = *self.beginner.get(declared);
        } else {
            let without_optimal = &declared[..declared.len() - 1];
            game.beginner = *self.beginner.get(&[without_optimal, without_optimal, &["random"]].concat());
            game.opponent = *self.opponent.get(&[without_optimal, &["beginner", "random"]].concat());
            game.foresee_opponent = self.foresee_opponent;
        }
        game
    }
}

impl Sketch {
    fn plan(&self, name: Name, choices: &[(usize, Seat)]) -> Plan {
        let rules = |&(place, seat): &(usize, Seat)| {
            let (exception, otherwise) = &self.rules[place];
            let exception = exception.iter().map(|Exception { if_eager, chance, form }| Rule {
                when: if_eager.then(|| read(EAGER[seat - 1])),
                chance: *chance,
                pick: form.pick(STEPS[place], seat),
            });
            (STEPS[place], exception.chain([Rule::always(otherwise.pick(STEPS[place], seat))]).collect())
        };
        let definitions = vec![("limit", number(self.limit)), ("habit", Formula::Constant(self.habit.clone()))];
        Plan { name, definitions, choices: choices.iter().map(rules).collect() }
    }
}

impl Form {
    fn pick(&self, choice: Name, seat: Seat) -> Pick {
        let (memory, constant) = (read(MEMORIES[seat - 1]), Formula::Constant);
        match self.clone() {
            Form::Direct(value) => Pick::Then(constant(value)),
            Form::Listed(values) => Pick::Then(look_up(values.map(constant), memory)),
            Form::InNestedLists(values) => Pick::Then(look_up(values.map(|it| list([constant(it)])), memory).item(1)),
            Form::IfEager(then, otherwise) => {
                Pick::Then(if_else(read(EAGER[seat - 1]), constant(then), constant(otherwise)))
            }
            Form::OwnDefinition => Pick::Then(read("habit")),
            Form::SharedDefinition => Pick::Then(read("usual")),
            Form::Prefer(likings) => Pick::Prefer(look_up(likings, read(choice) + memory)),
        }
    }
}
