//! Writes a game for outside solvers, so that nobody has to trust this one.

mod drn;
mod efg;
mod rewards;

pub use drn::drn;
pub use efg::efg;
