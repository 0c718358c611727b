//! What a strategy picks.

use dashu_ratio::RBig;

use super::evaluate::Scope;
use super::rules::Position;
use crate::generated::formula::{Name, Value};
use crate::generated::model::{Game, Pick};

/// The probability of each option.
pub type Odds = Vec<RBig>;

pub fn evenly(options: usize) -> Odds {
    vec![RBig::ONE / RBig::from(options); options]
}

pub fn surely(pick: usize, options: usize) -> Odds {
    (0..options).map(|option| if option == pick { RBig::ONE } else { RBig::ZERO }).collect()
}

/// The first of the highest.
pub fn place_of_best<T: Ord>(values: &[T]) -> usize {
    let best = values.iter().max().unwrap();
    values.iter().position(|value| value == best).unwrap()
}

/// `optimal` is the place of the option that optimal play takes.
pub fn odds(game: &Game, strategy: Name, position: &Position, options: &[Value], optimal: Option<usize>) -> Odds {
    if strategy == "random" {
        return evenly(options.len());
    }
    let plan = game.strategies.iter().find(|plan| plan.name == strategy).unwrap();
    let (_, rules) = plan.choices.iter().find(|(choice, _)| *choice == game.steps[position.step].name).unwrap();
    let value_at =
        |position: &Position, formula| Scope { own: &plan.definitions, ..position.scope(game) }.value(formula);
    let (mut odds, mut undecided) = (vec![RBig::ZERO; options.len()], RBig::ONE);
    for rule in rules {
        if rule.when.as_ref().is_some_and(|when| value_at(position, when) == Value::Truth(false)) {
            continue;
        }
        let picked = match &rule.pick {
            Pick::Then(formula) => match value_at(position, formula) {
                Value::Random => evenly(options.len()),
                Value::Optimal => surely(optimal.expect("`optimal` is not known here"), options.len()),
                value => surely(options.iter().position(|option| *option == value).unwrap(), options.len()),
            },
            Pick::Prefer(formula) => {
                let liking = |option: &Value| value_at(&position.with(game, option.clone()), formula);
                surely(place_of_best(&options.iter().map(liking).collect::<Vec<_>>()), options.len())
            }
        };
        let (numerator, denominator) = rule.chance.unwrap_or((1, 1));
        let share = &undecided * RBig::from(numerator) / RBig::from(denominator);
        for (sum, probability) in odds.iter_mut().zip(picked) {
            *sum += &share * probability;
        }
        undecided -= share;
    }
    odds
}
