//! `skillratio analyze`

use super::arguments::{Game, Players, Printing};
use super::output::Done;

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
        let mut refusal = None;
        self.printing.print(&self.game.inputs(), |format| match self.game.load_for(&self.players)?.analyze() {
            Ok(outcome) => Ok(outcome.render(format)),
            Err(error) => {
                let partial = error.partial_outcome().map(|outcome| outcome.render(format));
                refusal = Some(error.clone());
                partial.ok_or(error)
            }
        })?;
        refusal.map_or(Ok(()), Err)
    }
}
