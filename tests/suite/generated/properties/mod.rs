//! What must hold of generated games.

mod declining;
mod equilibria;
mod finite;
mod gains;
mod invariants;
mod loops;
mod shuffles;
mod truth;
