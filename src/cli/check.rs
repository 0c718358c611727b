//! `skillratio check`

use super::arguments::Game;
use super::message;
use super::output::{self, Done};
use super::progress;
use crate::analysis::{Error, check, check_variations};
use crate::fault::Fault;
use crate::file::one_line;
use crate::rules::needless_positions;

/// Find the faults in an analysis without solving it, and print the game's size
///
/// To check a strategy file, name it with --beginner.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillratio check my-game.toml")]
pub struct Check {
    #[command(flatten)]
    game: Game,
}

impl Check {
    pub fn run(&self) -> Done {
        let analysis = self.game.load()?;
        let tell = |warning: &Fault| message::tell(&format!("{}\n", analysis.inputs.message(warning)));
        // These come first, since they matter most where the check is slow or refused.
        let needless = analysis.run(|| Ok(needless_positions(&analysis.game, &analysis.declared)))?;
        needless.iter().for_each(tell);
        check_variations(&analysis)?;
        let (size, faults) = analysis.run(|| Ok(check(&analysis)))?;
        progress::stop();
        if !faults.iter().all(Fault::is_warning) {
            return Err(Error::of(&faults, &analysis.inputs));
        }
        faults.iter().for_each(tell);
        let game = &analysis.game;
        let warnings = needless.len() + faults.len() + analysis.warnings.len();
        let seats = match (game.players, size.is_reduced) {
            (2, _) => " over both seats",
            (3.., _) => " over all seats",
            (_, true) => " left after the engine's shortcuts",
            _ => "",
        };
        let lines = [
            format!("{}: no errors, {warnings} warning(s).", one_line(&analysis.declared.name)),
            format!(
                "  players: {}, steps: {}, sources: {}, declared strategies: {}",
                game.players,
                analysis.declared.steps.len(),
                game.sources.len(),
                game.strategies.len() - 1
            ),
            match size.unstored_positions {
                Some(positions) => format!(
                    "  about {positions} positions and {} moves, too many to look for unused steps, cases and rules",
                    size.moves
                ),
                None if let Some(openings) = size.openings => {
                    format!("  {openings} openings, too many to look for unused steps, cases and rules")
                }
                None => format!(
                    "  {} positions{seats} ({} draws and {} choices), and {} moves",
                    size.draws + size.choices,
                    size.draws,
                    size.choices,
                    size.moves
                ),
            },
            format!("  {}", if size.has_loops { "positions can repeat" } else { "no position repeats" }),
        ];
        output::print(&(lines.join("\n") + "\n"))
    }
}
