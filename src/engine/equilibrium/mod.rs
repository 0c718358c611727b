//! A strategy for each seat from which nobody gains by deviating alone, by the method that suits the game.
//!
//! All methods work in floating point. The caller certifies their plan with best replies, so nothing rests on them.

mod induction;
mod linear_program;
mod regret;
mod sequences;
mod solver;

use rustc_hash::FxHashMap;
use sequences::SequenceForm;
use solver::CURE;
pub use solver::Solver;

use super::solved::Values;
use super::stored::Graph;
use crate::fault::{Fault, Result};
use crate::net::{Budget, Calculation, Net, NodeId, Problem, ROOT};
use crate::number::{Figure, Rational};
use crate::rules::{Game, Opponent, Picks, Plan, Setting};

/// The most ways from the start to the end, in a game with hidden draws or picks.
const MOST_PATHS: f64 = 3e6;
/// The positions of such a game, once it is written out as a tree.
const TREE_BYTES: u64 = 1500 << 20;

pub struct Found {
    pub plan: Plan,
    pub solver: Solver,
    /// Whether two players share a fixed sum. Only then does an equilibrium strategy assure its player of its value.
    pub is_safe: bool,
}

/// With `rounds`, it is found by CFR+ whatever the game, in at most so many.
pub fn equilibrium(game: &Game, rounds: Option<u64>, calculation: &Calculation) -> Result<Found> {
    let budget = &calculation.budget;
    let positions = positions(game, budget)?;
    let is_safe = is_safe(&positions);
    if rounds.is_none() && (0..game.players).all(|player| !game.hides_from(player)) {
        budget.progress.begin("finding an equilibrium", 0);
        let (picks, solver) = induction::solve(positions.net(), game.players, budget.less(positions.size()).free())?;
        return Ok(Found { plan: by_position(&positions, |node| picks[node as usize]), solver, is_safe });
    }
    let form = SequenceForm::of(&tree(positions, budget)?);
    budget.progress.begin("finding an equilibrium", 0);
    if let Some(mixes) = (is_safe && rounds.is_none()).then(|| linear_program::solve(&form)).flatten() {
        return Ok(Found { plan: Plan::ByHistory(mixes), solver: Solver::LinearProgram, is_safe });
    }
    let (mixes, rounds) = regret::solve(&form, rounds, is_safe, &budget.progress);
    Ok(Found { plan: Plan::ByHistory(mixes), solver: Solver::RegretMatching { rounds }, is_safe })
}

/// A plan that lists every position or every history, for a stored one to fill in.
pub fn blank_equilibrium(game: &Game, is_by_position: bool, calculation: &Calculation) -> Result<Found> {
    let positions = positions(game, &calculation.budget)?;
    let is_safe = is_safe(&positions);
    let plan = match is_by_position {
        true => by_position(&positions, |_| 0),
        false => {
            let players = SequenceForm::of(&tree(positions, &calculation.budget)?).players;
            let histories = players.into_iter().flat_map(|own| own.situations.into_keys());
            Plan::ByHistory(histories.map(|history| (history, Vec::new())).collect())
        }
    };
    Ok(Found { plan, solver: Solver::None, is_safe })
}

/// What all players get together if all keep to a plan.
pub fn total_result(game: &Game, plan: Opponent, calculation: &Calculation) -> Result<Figure> {
    let mut total = Figure::exact(Rational::ZERO);
    if game.has_opposite_gains() {
        return Ok(total);
    }
    let graph = Graph::explore(game, Setting::for_the_table(game, plan), &calculation.budget)?;
    for column in 0..game.players {
        let values = Values::solve(&Problem { column, ..Problem::new(graph.net(), &calculation.budget) }, calculation)?;
        if values.is_endless(ROOT) {
            return Err(Fault::limit("no equilibrium was found in which play ends").cure(CURE));
        }
        total = total.plus(&values.at(ROOT)?);
    }
    Ok(total)
}

/// The game with everybody's choices left open.
fn positions<'g>(game: &'g Game, budget: &Budget) -> Result<Graph<'g>> {
    Graph::explore(game, Setting::for_the_table(game, Opponent::Open), budget).map_err(|fault| match fault.is_limit() {
        true => fault.note(
            "an equilibrium needs every pick of every player; a declared strategy as the opponent needs far fewer",
        ),
        false => fault,
    })
}

/// The same with all that each player has seen.
fn tree<'g>(positions: Graph<'g>, budget: &Budget) -> Result<Graph<'g>> {
    if positions.net().order().has_loops() {
        let cause = "this equilibrium needs a pick for every history, and in a game with loops those never end";
        return Err(Fault::limit(cause).cure("cap the number of rounds, or use a declared strategy as the opponent"));
    }
    let paths = positions.net().paths();
    let size = format!("it can be played in {paths:.1e} ways or more");
    if paths > MOST_PATHS {
        let cause = format!("the game is too large for an equilibrium: {size}, and the limit is {MOST_PATHS:e}");
        return Err(Fault::limit(cause).cure(CURE));
    }
    let (game, setting) = (positions.game, Setting { histories: true, ..positions.setting.clone() });
    drop(positions);
    let budget = budget.less(budget.free().saturating_sub(TREE_BYTES));
    Graph::explore(game, setting, &budget).map_err(|fault| {
        let memory = budget.free() >> 20;
        let cause =
            format!("the game is too large for an equilibrium: {size}, and its histories need over {memory} MiB");
        if fault.is_limit() { Fault::limit(cause).cure(CURE) } else { fault }
    })
}

fn by_position(positions: &Graph, pick: impl Fn(NodeId) -> u32) -> Plan {
    let net = positions.net();
    let choices = net.ids().filter(|node| net.is_choice(*node) && net.edges(*node).len() > 1);
    let options: FxHashMap<_, _> = choices.filter_map(|node| Some((positions.key(node)?.into(), pick(node)))).collect();
    let held = (0..positions.game.steps.len()).map(|step| positions.layout.held(step).to_vec()).collect();
    Plan::ByPosition(Picks { held, options })
}

fn is_safe(positions: &Graph) -> bool {
    let game = positions.game;
    game.has_opposite_gains() || game.players == 2 && has_a_fixed_sum(positions.net())
}

/// Whether the players' gains together are the same on every way to a position, and so on every way to the end.
fn has_a_fixed_sum(net: &Net) -> bool {
    let mut sums: Vec<Option<Rational>> = vec![None; net.node_count()];
    let mut open = vec![(ROOT, Rational::ZERO)];
    sums[ROOT as usize] = Some(Rational::ZERO);
    while let Some((node, sum)) = open.pop() {
        for edge in net.edges(node) {
            let sum = &sum + &net.edge_kind(edge).gains.iter().sum();
            match sums[edge.to as usize].replace(sum.clone()) {
                Some(known) if known != sum => return false,
                Some(_) => {}
                None => open.push((edge.to, sum)),
            }
        }
    }
    true
}
