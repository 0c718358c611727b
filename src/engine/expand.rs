//! Expands one position: every result of its draw, or every option of its choice.

use std::sync::Arc;

use crate::fault::{Fault, Result};
use crate::formula::Value;
use crate::limits;
use crate::net::{Chunk, Effect, To};
use crate::number::Rational;
use crate::rules::{Answer, Gains, Mix, Outcomes, Position, Question, Turn};

/// Up to so many outcomes of a draw, each thread makes its own copy of their lists.
const COPIED_OUTCOMES: usize = 30_000;

pub struct Expander<'g> {
    rules: Position<'g>,
    key: Vec<u8>,
    /// By source and count.
    outcomes: Vec<Vec<Option<Arc<Outcomes>>>>,
}

impl<'g> Expander<'g> {
    pub fn new(mut rules: Position<'g>) -> Expander<'g> {
        rules.fill_gaps();
        Expander { outcomes: vec![Vec::new(); rules.game.sources.len()], rules, key: Vec::new() }
    }

    pub fn expand(&mut self, key: &[u8], chunk: &mut Chunk) -> Result<()> {
        if key.is_empty() {
            self.rules.begin()?;
            let to = self.target(chunk)?;
            chunk.edge(to, Rational::ONE, Effect::of(&self.rules.arrival));
            chunk.finish(true, None);
            self.rules.fill_gaps();
            return Ok(());
        }
        let step = self.rules.read(key);
        let mut turn = self.rules.ask(step)?;
        let by_chance = match turn.question {
            Question::Draw { .. } => self.draw(&turn, chunk).map(|()| true)?,
            Question::Choice { .. } => self.choice(&mut turn, chunk)?,
        };
        chunk.finish(by_chance, Some(&turn));
        Ok(())
    }

    /// Where the last answer has led.
    #[inline(always)]
    fn target(&mut self, chunk: &mut Chunk) -> Result<To> {
        let Some(step) = self.rules.arrival.to else { return Ok(To::END) };
        self.rules.write(step, self.rules.layout, &mut self.key);
        if self.key.len() > limits::POSITION_BYTES { Err(self.too_long(step)) } else { Ok(chunk.target(&self.key)) }
    }

    #[cold]
    fn too_long(&self, step: usize) -> Fault {
        let facts = self.rules.facts(step);
        let name = facts.iter().max_by_key(|(_, value)| value.len()).map_or("", |(name, _)| name);
        Fault::limit(format!("`{name}` grows past the limit of {} bytes for one position", limits::POSITION_BYTES))
            .at(self.rules.game.steps[step].span)
            .cure("cap it, or keep a count or a total instead")
    }

    #[cold]
    fn own_outcomes(&mut self, step: usize, source: usize, count: usize) -> Result<Arc<Outcomes>> {
        let (game, known) = (self.rules.game, &mut self.outcomes[source]);
        known.resize(known.len().max(count + 1), None);
        let shared = game.sources[source].outcomes(count);
        let shared = shared.map_err(|fault| self.rules.situated(fault.at(game.steps[step].span), step, false))?;
        Ok(if shared.len() > COPIED_OUTCOMES {
            shared
        } else {
            Arc::new(shared.iter().map(|it| it.unshared()).collect())
        })
    }

    fn draw(&mut self, turn: &Turn, chunk: &mut Chunk) -> Result<()> {
        let Question::Draw { source: index, count } = turn.question else { return Ok(()) };
        let source = &self.rules.game.sources[index];
        let outcomes = match self.outcomes[index].get_mut(count).and_then(Option::take) {
            Some(outcomes) => outcomes,
            None => self.own_outcomes(turn.step, index, count)?,
        };
        let left = if source.deck.is_some() { source.weights_after(self.rules.drawn(index)) } else { Vec::new() };
        let (mark, first_edge) = (self.rules.variables.mark(), chunk.mark());
        for outcome in outcomes.iter() {
            let weight = source.weight(outcome, &left);
            if weight.is_zero() {
                continue;
            }
            chunk.work += 1;
            self.rules.answer(turn, Answer::Drawn(&outcome.faces, Some(&outcome.list)))?;
            let (to, effect) = (self.target(chunk)?, Effect::of(&self.rules.arrival));
            chunk.add_up(
                first_edge,
                to,
                weight,
                if to == To::END { Effect { seen: &Value::Unset, ..effect } } else { effect },
            );
            self.rules.variables.take_back(mark);
        }
        self.outcomes[index][count] = Some(outcomes);
        Ok(())
    }

    /// Says whether chance decides, as it does for the opponent. His options are then cut down to those he picks.
    fn choice(&mut self, turn: &mut Turn, chunk: &mut Chunk) -> Result<bool> {
        let setting = self.rules.setting;
        let own = matches!(turn.question, Question::Choice { player, .. } if player == setting.seat);
        if !own && let Some(mix) = self.rules.reply(turn)? {
            mix.picks.iter().try_for_each(|(option, weight)| self.pick(turn, *option, weight.clone(), chunk))?;
            *turn = mix.narrow(turn);
            return Ok(true);
        }
        // A strategy's faults count only where it leads, which is found out later.
        let guide = setting.strategy.filter(|_| setting.guided);
        let guide = guide.map(|strategy| self.rules.consult(strategy, turn, &mut |_| ()).unwrap_or(Mix::NONE));
        for option in 0..turn.options().len() {
            if guide
                .as_ref()
                .is_none_or(|mix| !mix.optimal.is_zero() || mix.picks.iter().any(|(pick, _)| *pick == option))
            {
                self.pick(turn, option, Rational::ONE, chunk)?;
            } else {
                let gains = Gains::from_elem(Rational::ZERO, setting.objectives.len());
                chunk.edge(To::END, Rational::ONE, Effect { gains: &gains, seen: &Value::Unset });
            }
        }
        Ok(false)
    }

    #[inline]
    fn pick(&mut self, turn: &Turn, option: usize, weight: Rational, chunk: &mut Chunk) -> Result<()> {
        chunk.work += 1;
        let mark = self.rules.variables.mark();
        self.rules.answer(turn, Answer::Picked(&turn.options()[option]))?;
        let fused = self.rules.arrival.to.filter(|step| self.rules.layout.fused[*step]);
        let to = if fused.is_some() { To::END } else { self.target(chunk)? };
        chunk.edge(to, weight, Effect::of(&self.rules.arrival));
        if let Some(step) = fused {
            let (draw, first_edge) = (self.rules.ask(step)?, chunk.mark());
            self.draw(&draw, chunk)?;
            let helper = chunk.helper(first_edge, true, Some(&draw));
            chunk.redirect_last(helper);
        }
        self.rules.variables.take_back(mark);
        Ok(())
    }
}
