//! What must hold of generated games.

mod finite;
mod invariants;
mod loops;
mod truth;
