//! What a stored network leaves out: deals that others stand for, and the results of the last draws.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::last_draw::LastDraw;
use super::openings::{Deals, Openings};
use super::stretch::Stretches;
use crate::rules::Outcomes;

#[derive(Clone, Default)]
pub struct Reductions<'g> {
    pub openings: Option<Openings>,
    pub last_draw: Option<Arc<LastDraw<'g>>>,
    pub stretches: Option<Arc<Stretches<'g>>>,
}

impl<'g> Reductions<'g> {
    pub const NONE: Reductions<'static> = Reductions { openings: None, last_draw: None, stretches: None };

    pub fn are_none(&self) -> bool {
        self.openings.is_none() && self.last_draw.is_none() && self.stretches.is_none()
    }

    /// The sources from whose counts some stretch has been priced.
    pub fn priced_decks(&self) -> BTreeSet<usize> {
        self.stretches.as_ref().map(|stretches| stretches.priced_decks()).unwrap_or_default()
    }

    pub fn deals(&self) -> Option<&Deals> {
        self.openings.as_ref().map(|openings| &*openings.deals)
    }

    /// The suits of which one order stands for all.
    pub fn alike_suits(&self) -> &[Vec<usize>] {
        self.openings.as_ref().map_or(&[], |openings| &openings.deals.alike)
    }

    pub fn have_the_same_deals(&self, other: &Reductions) -> bool {
        self.alike_suits() == other.alike_suits()
    }

    /// The results of a step's draw, if they are not all of them.
    #[inline]
    pub fn outcomes_at(&self, step: usize) -> Option<&Arc<Outcomes>> {
        self.openings.as_ref().filter(|it| it.deals.opening.step == step).map(|it| &it.outcomes)
    }

    #[inline]
    pub fn last_draw_at(&self, step: usize) -> Option<&LastDraw<'g>> {
        self.last_draw.as_deref().filter(|it| it.step() == step)
    }
}
