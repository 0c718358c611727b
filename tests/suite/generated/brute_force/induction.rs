//! The equilibrium of a game that hides nothing: each player picks for his own gain, the first listed among equals.

use dashu_ratio::RBig;

use super::picks::{Odds, place_of_best, surely};
use super::total;
use super::tree::{Node, Tree};

/// The odds in each situation.
pub fn equilibrium(tree: &Tree) -> Vec<Odds> {
    let mut odds = vec![Odds::new(); tree.situations.len()];
    expected_gains(tree, &tree.root, &mut odds);
    odds
}

/// For each seat. The picks from this node on are written into `odds`.
fn expected_gains(tree: &Tree, node: &Node, odds: &mut [Odds]) -> Vec<RBig> {
    match node {
        Node::End(end) => tree.game.seats().map(|seat| tree.ends[*end].gain_of(seat).into()).collect(),
        Node::Draw { branches, .. } => {
            let results: Vec<_> =
                branches.iter().map(|it| (&it.probability, expected_gains(tree, &it.node, odds))).collect();
            let mean = |seat: usize| total(results.iter().map(|(probability, gains)| *probability * &gains[seat - 1]));
            tree.game.seats().map(mean).collect()
        }
        Node::Choice { situation, options } => {
            assert!(odds[*situation].is_empty(), "the game hides something");
            let mut results: Vec<_> = options.iter().map(|option| expected_gains(tree, option, odds)).collect();
            let chooser = tree.situations[*situation].seat;
            let pick = place_of_best(&results.iter().map(|gains| &gains[chooser - 1]).collect::<Vec<_>>());
            odds[*situation] = surely(pick, options.len());
            results.swap_remove(pick)
        }
    }
}
