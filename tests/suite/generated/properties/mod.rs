//! What must hold of generated games.

mod declining;
mod finite;
mod invariants;
mod loops;
mod shuffles;
mod truth;
