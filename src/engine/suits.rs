//! Solves only one of all the first deals that differ by a swap of suits, and counts it for them all.
//!
//! Sound for one player, when every line of play makes the same first draw, from a deck of cards, and it is proved from
//! the rules that swapping the two suits in every card changes no gain, no course of play and nothing that a strategy
//! does. Such deals then lead to the same game, in every future too. Anything that may tell the two suits apart fails
//! the proof: naming one, and reading the order of cards of one rank, as `suit(hand[1])` and a tie under `prefer` do.

use crate::formula::{Expr, Kind, Order, SuitSwap, Value};
use crate::rules::{Action, Game, Step, Strategy, Verb};

/// With more suits than this, none is tried.
const MOST_SUITS: usize = 12;
/// Kinds only ever widen, and few times.
const MOST_PASSES: usize = 10;

/// Sets of two or more suits that can be swapped at will, each suit by its place among those of the file.
pub type AlikeSuits = Vec<Vec<usize>>;

pub fn alike_suits(game: &Game, objectives: &[usize], strategies: &[usize]) -> AlikeSuits {
    let suits: Vec<&Value> = game.program.vocabulary.cards.suits().collect();
    let mut classes: AlikeSuits = Vec::new();
    for suit in (0..suits.len()).take_while(|_| suits.len() <= MOST_SUITS) {
        let is_alike = |class: &&mut Vec<usize>| {
            let mut swap = SuitSwap::new(&game.program, [suits[class[0]], suits[suit]], &game.start);
            prove(&mut swap, game, objectives, strategies).is_some()
        };
        match classes.iter_mut().find(is_alike) {
            Some(class) => class.push(suit),
            None => classes.push(vec![suit]),
        }
    }
    classes.retain(|class| class.len() > 1);
    classes
}

fn holds(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn all_same<'e>(swap: &mut SuitSwap, exprs: impl IntoIterator<Item = &'e Expr>) -> Option<()> {
    holds(exprs.into_iter().all(|expr| swap.is_same(expr)))
}

fn prove(swap: &mut SuitSwap, game: &Game, objectives: &[usize], strategies: &[usize]) -> Option<()> {
    for source in &game.sources {
        for (face, weight) in source.faces.iter().zip(&source.weights) {
            let swapped = source.faces.binary_search(&swap.swapped_card(face)?).ok()?;
            holds(source.weights[swapped] == *weight)?;
        }
    }
    // The last pass changes no variable's kind, so all its checks were made against the final ones.
    for _ in 0..MOST_PASSES {
        let before = swap.variables.clone();
        for step in &game.steps {
            prove_step(swap, game, step)?;
        }
        if swap.variables == before {
            all_same(swap, objectives.iter().map(|objective| &game.objectives[*objective].formula))?;
            return strategies.iter().try_for_each(|strategy| prove_strategy(swap, game, &game.strategies[*strategy]));
        }
    }
    None
}

fn assign(swap: &mut SuitSwap, slot: usize, kind: &Kind) -> Option<()> {
    swap.variables[slot] = swap.either(&swap.variables[slot], kind)?;
    Some(())
}

fn prove_step(swap: &mut SuitSwap, game: &Game, step: &Step) -> Option<()> {
    if let Some(Action { slot, from, seen_by, verb }) = &step.action {
        all_same(swap, seen_by)?;
        match verb {
            Verb::Draw { count } => {
                all_same(swap, count.iter().chain([from]))?;
                for source in game.sources_of(step) {
                    let has_cards = game.sources[source].faces.iter().any(|face| matches!(face, Value::Card(_)));
                    let face = if has_cards { Kind::Card } else { Kind::Same };
                    assign(swap, *slot, &if count.is_some() { Kind::list(face, Order::Ascending) } else { face })?;
                }
            }
            Verb::Choose { allow, player } => {
                let (option, _) = swap.kind(from)?.items()?;
                holds(option.keeps_equality())?;
                assign(swap, *slot, &option)?;
                all_same(swap, allow.iter().chain(player))?;
            }
        }
    }
    all_same(swap, &step.wager)?;
    all_same(swap, &step.gain)?;
    if step.gain.is_some() {
        assign(swap, crate::rules::SCORE, &Kind::Same)?;
    }
    if let Some(show) = &step.show {
        holds(swap.kind(show)?.keeps_equality())?;
    }
    for (slot, expr) in &step.set {
        let kind = swap.kind(expr)?;
        assign(swap, *slot, &kind)?;
    }
    all_same(swap, step.next.iter().flat_map(|(when, _)| when))
}

fn prove_strategy(swap: &mut SuitSwap, game: &Game, strategy: &Strategy) -> Option<()> {
    for action in game.steps.iter().filter_map(|step| step.action.as_ref()) {
        let Verb::Choose { .. } = action.verb else { continue };
        let (option, order) = swap.kind(&action.from)?.items()?;
        for rule in strategy.rules(action.slot) {
            all_same(swap, rule.when.iter().chain(&rule.chance))?;
            let pick = swap.kind(&rule.pick)?;
            // The first option wins a tie, so their order must stay.
            holds(if rule.prefers {
                pick.is_same() && order == Order::Kept
            } else {
                swap.can_compare(&pick, &option)
            })?;
        }
    }
    Some(())
}
