//! Puts the parts together: loads a file with its options, and has the three players play it.

mod check;
mod contest;
mod equilibrium;
mod error;
mod load;
mod objectives;
mod options;
mod outcome;
mod shipped;
mod sweep;

pub use contest::{Contest, Opinion};
pub use error::{Error, ErrorKind};
pub use load::Analysis;
pub use objectives::ObjectiveRow;
pub use options::{Only, Options};
pub use outcome::{Alternative, Measure, Outcome};
pub use shipped::{SHIPPED, find_game};
