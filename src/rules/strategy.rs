//! Strategies, and what they pick in a position.

use smallvec::SmallVec;

use super::game::Game;
use super::layout::Opponent;
use super::position::Position;
use super::question::{Question, Turn};
use crate::fault::{Fault, Result, Span};
use crate::formula::{Expr, Value};
use crate::number::Rational;

#[derive(Debug)]
pub struct Strategy {
    pub name: String,
    /// `None` for the built-in strategy `random`.
    pub span: Option<Span>,
    /// For each chosen variable's slot, its rules.
    pub choices: Vec<(usize, Vec<Rule>)>,
}

#[derive(Debug)]
pub struct Rule {
    pub span: Span,
    pub when: Option<Expr>,
    pub chance: Option<Expr>,
    pub prefers: bool,
    pub pick: Expr,
}

/// How often each option is picked. The probabilities are above zero, and sum to 1 with `optimal`.
#[derive(Clone, Debug, PartialEq)]
pub struct Mix {
    /// By the option's place in the list, in ascending order.
    pub picks: SmallVec<[(usize, Rational); 2]>,
    pub optimal: Rational,
}

impl Mix {
    pub const NONE: Mix = Mix { picks: SmallVec::new_const(), optimal: Rational::ZERO };
    pub const OPTIMAL: Mix = Mix { picks: SmallVec::new_const(), optimal: Rational::ONE };

    /// For a pick of `optimal` by a strategy that was taken never to make one.
    pub fn unexpected_optimal() -> Fault {
        Fault::internal("a strategy picks `optimal`, but optimal play has not been worked out for it")
    }

    pub fn add(&mut self, option: usize, probability: &Rational) {
        match self.picks.binary_search_by_key(&option, |(option, _)| *option) {
            Ok(place) => self.picks[place].1 = &self.picks[place].1 + probability,
            Err(_) if probability.is_zero() => {}
            Err(place) => self.picks.insert(place, (option, probability.clone())),
        }
    }

    fn add_random(&mut self, options: usize, probability: &Rational) {
        let share = probability / &options.into();
        (0..options).for_each(|option| self.add(option, &share));
    }

    /// The same mix, but playing optimally a `share` of the time.
    pub fn taught(&self, share: &Rational) -> Mix {
        let rest = &Rational::ONE - share;
        let mut mix = Mix { optimal: share + &(&self.optimal * &rest), ..Mix::NONE };
        self.picks.iter().for_each(|(option, probability)| mix.add(*option, &(probability * &rest)));
        mix
    }

    /// The choice with only the options that are picked. Its memory still tells what was offered.
    pub fn narrow(&self, turn: &Turn) -> Turn {
        let Question::Choice { player, options, memory } = &turn.question else { return turn.clone() };
        let memory =
            if *memory == Value::Unset { Value::Unset } else { Value::list(vec![memory.clone(), options.clone()]) };
        let options = Value::list(self.picks.iter().map(|(option, _)| options.items()[*option].clone()).collect());
        Turn { step: turn.step, question: Question::Choice { player: *player, options, memory } }
    }

    pub fn describe(&self, game: &Game, turn: &Turn) -> String {
        let picks = self.picks.iter().map(|(option, share)| (game.program.show(&turn.options()[*option]), share));
        let all = picks.chain((!self.optimal.is_zero()).then(|| ("optimal".into(), &self.optimal)));
        let share = |share: &Rational| {
            if share.bits() > 12 { format!("about {}", share.decimal(4)) } else { share.to_string() }
        };
        let words = all.map(|(pick, it)| if *it == Rational::ONE { pick } else { format!("{pick} ({})", share(it)) });
        crate::fault::abridged(&words.collect::<Vec<_>>(), 6)
    }
}

impl Strategy {
    pub(super) fn random() -> Strategy {
        Strategy { name: "random".into(), span: None, choices: Vec::new() }
    }

    pub fn rules(&self, slot: usize) -> &[Rule] {
        self.choices.iter().find(|(own, _)| *own == slot).map_or(&[], |(_, rules)| rules)
    }

    pub fn all_rules(&self) -> impl Iterator<Item = &Rule> {
        self.choices.iter().flat_map(|(_, rules)| rules)
    }

    /// Whether it may leave a pick to chance.
    pub fn may_mix(&self, game: &Game) -> bool {
        let mixes =
            |rule: &Rule| rule.chance.is_some() || game.program.mentions(&rule.pick, &game.random_and_optimal[0]);
        self.span.is_none() || self.all_rules().any(mixes)
    }

    /// The first rule that may pick `optimal`.
    pub fn optimal_rule(&self, game: &Game) -> Option<&Rule> {
        self.all_rules().find(|rule| game.program.mentions(&rule.pick, &game.random_and_optimal[1]))
    }
}

impl Position<'_> {
    /// What a strategy picks here. `fired` hears of each rule that applies.
    pub fn consult(&mut self, strategy: usize, turn: &Turn, fired: &mut impl FnMut(Span)) -> Result<Mix> {
        let strategy = &self.game.strategies[strategy];
        self.mix(strategy, turn, fired).map_err(|fault| self.situated(fault, turn.step, false))
    }

    /// What the opponent picks here; `None` if his choices are left open.
    pub fn reply(&mut self, turn: &Turn) -> Result<Option<Mix>> {
        match &self.setting.opponent {
            Some(Opponent::Strategy(strategy)) => {
                let mix = self.consult(*strategy, turn, &mut |_| ())?;
                if mix.optimal.is_zero() { Ok(Some(mix)) } else { Err(Mix::unexpected_optimal()) }
            }
            Some(Opponent::Plan(plan)) => {
                let history = self.game.history(turn);
                let sound = |shares: &&Vec<Rational>| {
                    let sums_to_one = shares.iter().sum::<Rational>() == Rational::ONE;
                    shares.len() == turn.options().len() && sums_to_one && !shares.iter().any(Rational::is_negative)
                };
                let shares = plan.get(&history).filter(sound).ok_or_else(|| {
                    Fault::input(format!("the stored equilibrium has no valid probabilities for {history}"))
                        .cure("ask for the report as it was written")
                })?;
                let mut mix = Mix::NONE;
                shares.iter().enumerate().for_each(|(option, share)| mix.add(option, share));
                Ok(Some(mix))
            }
            Some(Opponent::Open) | None => Ok(None),
        }
    }

    fn mix(&mut self, strategy: &Strategy, turn: &Turn, fired: &mut impl FnMut(Span)) -> Result<Mix> {
        let (game, options) = (self.game, turn.options());
        let (mut mix, mut left) = (Mix::NONE, Rational::ONE);
        let (Some(span), Some(action)) = (strategy.span, &game.steps[turn.step].action) else {
            mix.add_random(options.len(), &left);
            return Ok(mix);
        };
        let rules = strategy.rules(action.slot);
        for rule in rules {
            let share = &left * &self.chance(rule)?;
            if share.is_zero() {
                continue;
            }
            fired(rule.span);
            let pick = match rule.prefers {
                true => self.preferred(action.slot, &rule.pick, options)?,
                false => self.machine.value(&rule.pick, &self.variables)?,
            };
            match options.iter().position(|option| *option == pick) {
                Some(option) => mix.add(option, &share),
                None if pick == game.random_and_optimal[0] => mix.add_random(options.len(), &share),
                None if pick == game.random_and_optimal[1] => mix.optimal = &mix.optimal + &share,
                None => {
                    let (name, pick) = (&strategy.name, game.program.show(&pick));
                    return Err(Fault::input(format!("the strategy `{name}` picks {pick}, which is not allowed here"))
                        .at(rule.pick.span)
                        .cure(format!(
                            "add a rule for this situation; allowed are: {}",
                            game.program.show_some(options)
                        )));
                }
            }
            left = &left - &share;
            if left.is_zero() {
                return Ok(mix);
            }
        }
        let variable = &game.program.variables[action.slot];
        let fault = Fault::input(format!("the strategy `{}` gives no pick for `{variable}`", strategy.name));
        Err(match rules.last() {
            Some(last) => fault.at(last.span).cure("end with a rule that has neither `when` nor `chance`"),
            None => fault
                .at(span)
                .cure(format!("add choose.{variable} = ...; allowed here are: {}", game.program.show_some(options))),
        })
    }

    /// The probability that a rule applies, once it is tried.
    fn chance(&mut self, rule: &Rule) -> Result<Rational> {
        if !rule.when.as_ref().map_or(Ok(true), |when| self.machine.holds(when, &self.variables))? {
            return Ok(Rational::ZERO);
        }
        let Some(expr) = &rule.chance else { return Ok(Rational::ONE) };
        match self.machine.value(expr, &self.variables)? {
            Value::Number(chance) if !chance.is_negative() && chance <= Rational::ONE => Ok(chance),
            other => Err(Fault::input(format!(
                "a chance lies from 0 to 1, but this is {}",
                self.game.program.describe(&other)
            ))
            .at(expr.span)
            .cure("write it like 0.25, \"1/4\" or \"25%\"")),
        }
    }

    fn preferred(&mut self, slot: usize, merit: &Expr, options: &[Value]) -> Result<Value> {
        let (mark, mut best) = (self.variables.mark(), None::<(Value, &Value)>);
        for option in options {
            self.variables.assign(slot, option);
            let merit = self.machine.value(merit, &self.variables);
            self.variables.take_back(mark);
            let merit = match merit? {
                Value::Truth(truth) => Value::whole(truth.into()),
                other => other,
            };
            if best.as_ref().is_none_or(|(highest, _)| merit > *highest) {
                best = Some((merit, option));
            }
        }
        Ok(best.map_or(Value::Unset, |(_, option)| option.clone()))
    }
}
