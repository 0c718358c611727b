//! Recomputes a saved report from the inputs inside it, and names what differs.

mod earlier;
mod findings;
mod page;
mod saved;
mod summary;
mod this_edition;
mod work;

pub use findings::Extent;
pub use work::Allowance;

use super::record::EDITION;
use super::whole::Report;
use crate::analysis::{Analysis, Error};
use saved::Saved;

pub struct Verification {
    /// What the report's inputs give, so that nobody has to trust the report for it.
    pub recomputed: String,
    pub extent: Extent,
    pub differences: Vec<String>,
    /// The bytes of memory that the report names, if that is more than the recomputation was allowed.
    pub memory_withheld: Option<u64>,
}

/// `prepare` sees each analysis before it is run.
pub fn verify(bytes: &[u8], allowance: &Allowance, prepare: impl Fn(&Analysis)) -> Result<Verification, Error> {
    let saved = Saved::read(bytes)?;
    work::refuse_absurd(&saved.origin, allowance)?;
    let mut analyses = Vec::new();
    for game in &saved.origin.games {
        let mut analysis = work::load(game, allowance)?;
        prepare(&analysis);
        if saved.origin.edition < EDITION {
            earlier::adopt_equilibrium(&mut analysis, game)?;
        }
        analyses.push(analysis);
    }
    let fresh = Report::by_version(&analyses, &saved.origin.heading, &saved.origin.version)?;
    let mut differences = saved.altered_inputs();
    let extent = if saved.origin.edition == EDITION {
        differences.extend(this_edition::differences(&saved, &fresh));
        Extent::Whole
    } else {
        earlier::compare(&saved, &fresh, &mut differences)
    };
    let most_memory = saved.origin.games.iter().map(|game| game.options.max_memory).max();
    Ok(Verification {
        recomputed: summary::summary(&fresh),
        extent,
        differences: differences.into_iter().collect::<indexmap::IndexSet<_>>().into_iter().collect(),
        memory_withheld: most_memory.filter(|memory| *memory > allowance.memory),
    })
}
