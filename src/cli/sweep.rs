//! `skillratio sweep`

use super::arguments::{Game, Players, Printing};
use super::{Done, progress};
use crate::report::printout;

/// Compute B, O, F and S across the values of a parameter, and mark where the verdict turns
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillratio sweep thirties --vary dice=2..12")]
pub struct Sweep {
    /// The parameter and its values, such as dice=2..12 or q=0.1,3/13,0.5
    #[arg(long, value_name = "NAME=LIST")]
    vary: String,
    #[command(flatten)]
    players: Players,
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    printing: Printing,
}

impl Sweep {
    pub fn run(&self) -> Done {
        self.printing.print(&self.game.inputs(), |format| {
            let analysis = self.game.load_for(&self.players)?;
            let (parameter, runs) = analysis.sweep(&self.vary, progress::watch)?;
            Ok(printout::sweep(&analysis, &parameter, &runs, format))
        })
    }
}
