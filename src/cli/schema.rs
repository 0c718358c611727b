//! `skillratio schema`

use super::output::{self, Done};
use crate::{file, report};

/// Print the JSON Schema with which editors complete and check analysis files
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillratio schema > skillratio.schema.json")]
pub struct Schema {
    /// The schema for strategy files instead
    #[arg(long)]
    strategy: bool,
}

impl Schema {
    pub fn run(&self) -> Done {
        output::print(&report::pretty(&file::schema(self.strategy)))
    }
}
