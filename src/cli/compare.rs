//! `skillratio compare`

use super::arguments::{Games, Printing};
use super::output::Done;
use crate::analysis::{Analysis, Error};
use crate::report::printout;

/// Rank games by S, against the threshold
///
/// With --output FILE.svg, draws the ranking as a chart; with --output FILE.md, writes it as Markdown.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillratio compare roulette thirties kuhn-poker")]
pub struct Compare {
    #[command(flatten)]
    games: Games,
    #[command(flatten)]
    printing: Printing,
}

impl Compare {
    pub fn run(&self) -> Done {
        self.printing.print_or_draw(&self.games.inputs(), |format| {
            // A floor that leaves the verdict undecided still has its place in a comparison.
            let outcome = |analysis: &Analysis| {
                let with_verdict =
                    |error: &Error| error.partial_outcome().filter(|it| it.measure.verdict.is_some()).cloned();
                analysis.analyze().or_else(|error| with_verdict(&error).ok_or(error))
            };
            let outcomes = self.games.load()?.iter().map(outcome).collect::<Result<Vec<_>, _>>()?;
            let outcomes: Vec<_> = outcomes.iter().collect();
            Ok(match self.printing.ending().as_deref() {
                Some("svg") => printout::comparison_svg(&outcomes),
                Some("md") => printout::comparison_markdown(&outcomes),
                _ => printout::compare(&outcomes, format),
            })
        })
    }
}
