//! Where is the skill? The beginner's mistakes, the optimal strategy, and how results are spread.

use super::parts::{if_done, subheading};
use crate::analysis::Dossier;
use crate::report::document::Block;
use crate::report::ledger::Ledger;
use crate::report::{play_tables, result_tables, sampled_tables};

pub fn skill(ledger: &mut Ledger, dossier: &Dossier) -> Vec<Block> {
    let (title, mistakes, strategy) = match &dossier.sampled_strategy {
        Some(sampled) => (
            sampled_tables::MISTAKES_TITLE,
            sampled_tables::mistakes(ledger, sampled),
            sampled_tables::strategy(ledger, sampled),
        ),
        None => (
            "The beginner's costliest mistakes",
            if_done(&dossier.mistakes, |mistakes| play_tables::costliest(ledger, mistakes.as_ref())),
            if_done(&dossier.strategy, |strategy| play_tables::strategy(ledger, strategy)),
        ),
    };
    [
        vec![subheading(title)],
        mistakes,
        vec![subheading("The optimal strategy")],
        strategy,
        vec![subheading("How results are spread")],
        result_tables::players(ledger, &dossier.outcome, &dossier.repetition),
        result_tables::histogram(&dossier.outcome, &dossier.repetition).into_iter().collect(),
        vec![subheading("How many plays it takes for skill to show")],
        result_tables::leads(ledger, &dossier.repetition),
    ]
    .concat()
}
