//! Playing by the rules with random numbers, and the intervals that follow.

mod every_line;
mod futures;
mod random;
mod round;
mod sampling;
mod simulator;

pub use every_line::{best_lines_after, by_every_line};
pub use futures::by_sampled_futures;
pub use round::{Event, Round};
pub use sampling::{Played, Role, Sample, Tally, chance_of, mean_of, purpose};
pub use simulator::{Player, Seated, Simulator};

pub use random::first_draw;
