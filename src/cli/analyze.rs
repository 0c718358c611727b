//! `skillratio analyze`

use super::Done;
use super::arguments::{Game, PLAYERS, Printing, one_of};
use crate::analysis::{Only, Options};

/// Compute B, O, F and S, and compare S with the threshold
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillratio analyze thirties --set dice=5 --foresight sequence")]
pub struct Analyze {
    /// Compute one player's value and nothing else
    #[arg(long, value_name = "PLAYER", value_parser = one_of(PLAYERS))]
    only: Option<Only>,
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    printing: Printing,
}

impl Analyze {
    pub fn run(&self) -> Done {
        let options = Options { only: self.only, ..self.game.assumptions.options() };
        self.printing.print(&self.game.inputs(), |format| Ok(self.game.load_with(&options)?.analyze()?.render(format)))
    }
}
