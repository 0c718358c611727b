//! `skillratio analyze`

use super::Done;
use super::arguments::{Game, Players, Printing};

/// Compute B, O, F and S, and compare S with the threshold
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillratio analyze thirties --set dice=5 --foresight sequence")]
pub struct Analyze {
    #[command(flatten)]
    players: Players,
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    printing: Printing,
}

impl Analyze {
    pub fn run(&self) -> Done {
        self.printing
            .print(&self.game.inputs(), |format| Ok(self.game.load_for(&self.players)?.analyze()?.render(format)))
    }
}
