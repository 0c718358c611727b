//! `skillratio list`

use super::output::{self, Done};
use crate::analysis::{Analysis, Error, Options, SHIPPED};
use crate::report::printout;

/// Show the analyses that are built in
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillratio list")]
pub struct List {}

impl List {
    pub fn run(&self) -> Done {
        let row = |(name, text): &(&str, &str)| {
            let Analysis { declared, game, .. } = Analysis::from_text(name, text, &Options::default())?;
            let parameters: Vec<&str> = game.parameters.iter().map(|(name, _)| name.as_str()).collect();
            Ok(vec![name.to_string(), declared.name, game.players.to_string(), parameters.join(", ")])
        };
        let rows = SHIPPED.iter().map(row).collect::<Result<Vec<_>, Error>>()?;
        let table = printout::listing(&["Name", "Game", "#Players", "Parameters"], rows.into_iter());
        output::print(&format!(
            "{table}\nRun one with `skillratio analyze NAME`, or copy it with `skillratio new FILE --from NAME`.\n"
        ))
    }
}
