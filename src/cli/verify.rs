//! `skillratio verify`

use std::io::Write;
use std::path::PathBuf;

use super::arguments::{Threads, bytes};
use super::message;
use super::output::{self, Done};
use super::progress;
use crate::fault::Fault;
use crate::file::one_line;
use crate::file::read_bytes;
use crate::limits;
use crate::report::{self, Allowance, Extent, Verification};

const DIFFERENCES_SHOWN: usize = 100;

/// Recompute a report from the inputs inside it, print the result, and name what differs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  skillratio verify thirties.html")]
pub struct Verify {
    /// A report in its .html or .json form
    report: PathBuf,
    /// The memory that may be used, whatever the report asks for, such as 500MB or 8GiB
    #[arg(long, value_name = "SIZE", default_value = "4GiB", value_parser = bytes)]
    max_memory: u64,
    #[command(flatten)]
    threads: Threads,
}

impl Verify {
    pub fn run(&self) -> Done {
        let bytes = read_bytes(&self.report, limits::REPORT_BYTES)?;
        let allowance = Allowance { threads: self.threads.threads, memory: self.max_memory };
        let found = report::verify(&bytes, &allowance, progress::watch)?;
        let name = one_line(&self.report.display().to_string());
        if found.differences.is_empty() {
            return output::print(&format!("{}\n{}", found.recomputed, assurance(&name, &found)));
        }
        // `output::print` would exit with 0 if the reader has gone, and this check has failed.
        progress::stop();
        writeln!(std::io::stdout(), "{}", found.recomputed).ok();
        for difference in found.differences.iter().take(DIFFERENCES_SHOWN) {
            message::tell(&one_line(difference));
        }
        Err(refusal(&name, &found).into())
    }
}

fn assurance(name: &str, found: &Verification) -> String {
    let mut lines = Vec::new();
    match &found.extent {
        Extent::Whole => {
            lines.push(format!("{name} is verified: it equals, whole, the report that the inputs inside it give."))
        }
        Extent::Results { figures, remarks } => {
            lines.push(format!(
                "{name} is verified in its figures only: {figures} figures agree with a recomputation from the inputs \
                 inside it."
            ));
            lines.push(
                "It says that it is of an earlier edition, so its wording was NOT checked: not its sentences, its \
                 restated rules, its printed inputs, its labels or its charts. Rely on the recomputed result above."
                    .into(),
            );
            lines.extend(remarks.iter().map(|remark| one_line(remark)));
        }
    }
    if let Some(memory) = found.memory_withheld {
        lines.push(format!("It was recomputed in less memory than the {memory} bytes that it names."));
    }
    lines.join("\n") + "\n"
}

fn refusal(name: &str, found: &Verification) -> Fault {
    let places = found.differences.len();
    match found.memory_withheld {
        Some(memory) => Fault::limit(format!(
            "{name} is not verified: it differs in {places} place(s) from a recomputation in less memory than it names"
        ))
        .cure(format!("allow as much with --max-memory {memory}B")),
        None => Fault::input(format!("{name} differs from what its inputs give, in {places} place(s)"))
            .cure("ask for the report as skillratio wrote it, or write it again"),
    }
}
