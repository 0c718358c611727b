//! `skillratio completions`

use super::output::{self, Done};

/// Print the script with which a shell completes commands and options
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillratio completions bash > skillratio.bash")]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(&self, mut command_line: clap::Command) -> Done {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command_line, "skillratio", &mut script);
        output::print(&String::from_utf8_lossy(&script))
    }
}
