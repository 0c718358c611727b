//! `skillratio sweep`

use super::arguments::{Game, Players, Printing};
use super::output::{self, Done};
use super::progress;
use crate::analysis::sweep;
use crate::report::printout;

/// Compute B, O, F and S across the values of a parameter, and mark where the verdict turns
///
/// With --output FILE.svg, draws S as a chart.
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
        let draws = self.printing.ending().as_deref() == Some("svg");
        if draws && self.players.only.is_some() {
            output::wrong_usage("the chart shows S, which needs all three players; leave out --only");
        }
        self.printing.print_or_draw(&self.game.inputs(), |format| {
            let analysis = self.game.load_for(&self.players)?;
            let (parameter, runs) = sweep(&analysis, &self.vary, progress::watch)?;
            if draws {
                return Ok(printout::sweep_svg(&analysis, &parameter, &runs));
            }
            Ok(printout::sweep(&analysis, &parameter, &runs, format))
        })
    }
}
