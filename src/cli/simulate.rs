//! `skillratio simulate`

use super::arguments::{Game, Printing};
use super::output::Done;
use crate::report::printout;

/// Play the three players by the rules directly, as a second opinion on the computed values
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillratio simulate thirties --samples 50000 --seed 7")]
pub struct Simulate {
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    printing: Printing,
}

impl Simulate {
    pub fn run(&self) -> Done {
        self.printing.print_for(&self.game, printout::simulate)
    }
}
