//! Whether a seat's network leaves out the last stretch of draws, and prices it from the deck's counts.

use std::sync::Arc;

use super::reduction::{Reduction, reduction_for};
use crate::engine::{Graph, Reductions, Stretches, View, estimate_size_at};
use crate::fault::Result;
use crate::net::{Arithmetic, Budget, Calculation};
use crate::rules::{Game, Setting};

/// With fewer moves in its stretches a game is stored whole. A survey misses most of them, so this is low.
const FEW_MOVES: u64 = 30_000;
/// Up to so many moves with the stretches priced, they are also stored for the clairvoyant, whose F may then be exact.
const MANY_MOVES: u64 = 1_000_000;
/// A stored position takes more than this many bytes.
const POSITION_BYTES: u64 = 60;

pub fn counts_pay(game: &Game, setting: &Setting, reduction: &Reduction, budget: &Budget) -> bool {
    let is_large = |stretches: &Stretches| {
        let [within, before] = estimate_size_at(game, setting, |step| stretches.start_at(step));
        // A game that is hopeless even without its stretches is refused sooner the plain way.
        within.moves > FEW_MOVES && before.positions.saturating_mul(POSITION_BYTES) < budget.memory
    };
    // The results of a single draw end play, so they are never stored anyway.
    let pay = |stretches: Stretches| game.shortcuts.take_if(|| stretches.draw_again() && is_large(&stretches));
    game.shortcuts.are_on() && reduction.last_draw.is_none() && Stretches::of(game, setting, budget).is_some_and(pay)
}

/// The network of all deals. Where a limit is reached with the stretches priced, the plain way has the last word.
pub fn explore<'g>(
    game: &'g Game,
    setting: Setting,
    reduction: &Reduction<'g>,
    with_counts: bool,
    budget: &Budget,
) -> Result<View<'g>> {
    let in_reach = reduction.must_be_in_reach(game, &Setting { coverage: None, ..setting.clone() });
    if !with_counts {
        in_reach.clone()?;
    }
    let reductions = reduction.whole(game, &setting, budget)?;
    if with_counts {
        let stretches = Stretches::of(game, &setting, budget).map(Arc::new);
        match View::explore_reduced(game, setting.clone(), Reductions { stretches, ..reductions.clone() }, budget) {
            Err(fault) if fault.is_limit() => in_reach?,
            view => return view,
        }
    }
    View::explore_reduced(game, setting, reductions, budget)
}

/// Whether F is left to sampled lines, which are far quicker than storing the stretches that `priced` leaves out.
pub fn leaves_to_sampling(priced: &Graph, calculation: &Calculation) -> bool {
    priced.moves() > MANY_MOVES
        && priced.game.sources.iter().all(|source| source.foreseen)
        && calculation.arithmetic != Arithmetic::Exact
}

/// A view in which to look for faults. Those of a stretch show as they do the plain way.
pub fn view_to_check<'g>(game: &'g Game, setting: Setting, budget: &Budget) -> Result<View<'g>> {
    // The surveys must not count as play that has come to a step.
    let surveyed = Setting { coverage: None, ..setting.clone() };
    let reduction = reduction_for(game, &setting);
    explore(game, setting, &reduction, counts_pay(game, &surveyed, &reduction, budget), budget)
}

#[cfg(test)]
mod tests {
    use crate::file::Foresight;
    use crate::players::{Seat, clairvoyant, optimal};
    use crate::rules::Setting;
    use crate::simulation::by_every_line;
    use crate::{Analysis, Options};

    /// Only the dealer's play can win or lose a whole stake, so a range that knew only its means would be too narrow.
    const HOLE_CARD: &str = r#"
        format = 1
        name = "Hole card"
        beginner = "random"
        chance.pack = { faces = "1..3", copies = 3 }
        step = [
          { draw = "hole", from = "pack", seen_by = [] },
          { choose = "stake", from = [1, 4] },
          { draw = "second", from = "pack" },
          { draw = "third", from = "pack", gain = "if hole + second > 2 * third then stake else -stake" },
        ]"#;

    #[test]
    fn sampled_lines_hold_the_exact_clairvoyant_of_a_hidden_draw_within_the_whole_range() {
        let options = Options { force_shortcuts: true, samples: Some(20_000), ..Options::default() };
        let analysis = Analysis::from_text("game.toml", HOLE_CARD, &options).unwrap();
        let (game, calculation) = (&analysis.game, &analysis.calculation);
        let seat = Seat::new(game, Setting::new(0, None, vec![game.plain_score()]), calculation, true);
        optimal(&seat).unwrap();
        let range = seat.range();
        assert_eq!((seat.priced_decks().len(), range.low, range.high), (1, -4.0, 4.0));
        for reading in [Foresight::Sequence, Foresight::Branching] {
            let exact = clairvoyant(&seat, reading).unwrap().figure;
            let sampled = by_every_line(game, &seat.setting, reading, range, None, 0, calculation).unwrap().mean;
            assert!(sampled.least <= exact.least && exact.most <= sampled.most, "{sampled:?}");
            assert!(sampled.high() - sampled.low() < 0.2, "{sampled:?}");
        }
    }
}
