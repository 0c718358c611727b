//! `skillratio verify`

use std::path::PathBuf;

use super::arguments::Threads;
use super::{Done, output, progress};
use crate::fault::Fault;
use crate::file::read_bytes;
use crate::limits;
use crate::report::{self, one_line};

/// Recompute a report from the inputs inside it, and name every figure that differs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillratio verify thirties.html")]
pub struct Verify {
    /// A report in its .html or .json form
    report: PathBuf,
    #[command(flatten)]
    threads: Threads,
}

impl Verify {
    pub fn run(&self) -> Done {
        let (bytes, name) =
            (read_bytes(&self.report, limits::REPORT_BYTES)?, one_line(&self.report.display().to_string()));
        let found = report::verify(&String::from_utf8_lossy(&bytes), self.threads.threads, progress::watch)?;
        if !found.differences.is_empty() {
            progress::stop();
            found.differences.iter().for_each(|difference| output::tell(&one_line(difference)));
            let cause = format!("{name} differs from what its inputs give, in {} place(s)", found.differences.len());
            return Err(Fault::input(cause)
                .cure("ask for the report as skillratio wrote it, or write it again")
                .into());
        }
        progress::stop();
        for line in &found.reworded {
            output::tell(&one_line(&format!(
                "warning: the wording was changed after skillratio wrote it: {line:.200}"
            )));
        }
        let limit = match found.same_edition {
            true if found.reworded.is_empty() => "",
            true => "Its wording has been changed, which may change what the figures seem to say. See the warnings.\n",
            false => "Another version wrote it, so its prose and its restated rules were not compared.\n",
        };
        output::print(&format!(
            "{name} is verified: all {} figures agree with a recomputation from the inputs inside it.\n{limit}",
            found.figures
        ))
    }
}
