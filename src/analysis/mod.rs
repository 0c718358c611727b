//! Every calculation that a command or a report needs, as plain data.

mod analyze;
mod caps;
mod cautions;
mod check;
mod contest;
mod dossier;
mod equilibrium;
mod error;
mod estimates;
mod grid;
mod headline;
mod kinds;
mod load;
mod objectives;
mod observe;
mod opinion;
mod options;
mod outcome;
mod own_parameters;
mod repetition;
mod results;
mod roles;
mod run;
mod sampled_strategy;
mod setup;
mod shelf;
mod shipped;
mod side;
mod sights;
mod simulated_log;
mod sitting;
mod situation;
mod stored_plan;
mod strategy;
mod sweep;
mod variations;

pub use check::check;
pub use dossier::{BreakEven, Dossier};
pub use error::{Error, ErrorKind};
pub use grid::{Grid, GridRow};
pub use objectives::{ObjectiveRow, objective_rows};
pub use observe::{Attainment, LogOptions, LogSummary, PlayerLoss, observe};
pub use opinion::{Opinion, simulate};
pub use options::{Only, Options};
pub use outcome::{Alternative, Assumption, Caution, Estimated, Measure, Outcome};
pub use own_parameters::OwnParameter;
pub use repetition::{Leads, Repetition, results};
pub use results::PlayerResults;
pub use run::Analysis;
pub use sampled_strategy::{Example, SampledStrategy, strategy_if_unstored};
pub use shelf::Shelf;
pub use shipped::{SHIPPED, find_game};
pub use side::Side;
pub use simulated_log::simulated_log;
pub use sitting::{Advice, Deed, Happening, Sight, Sitting, Stop, Story};
pub use situation::{Seen, Situation};
pub use stored_plan::{CompactPlan, StoredPlan, WordedPlan};
pub use strategy::{
    AbridgedStrategy, Choice, Cost, Mistake, Mistakes, Pick, WholeStrategy, strategy_in_brief, whole_strategy,
};
pub use sweep::sweep;
pub use variations::check_variations;

pub use kinds::{Kinds, PickKind, SituationKind};
