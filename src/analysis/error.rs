//! The error that callers see: a finished message, and its kind.

use crate::fault::Fault;
use crate::file::Inputs;

/// Why an analysis stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is faulty, or a check failed.
    BadInput,
    /// A limit was reached.
    Limit,
}

/// A message with the file, line, cause and cure of each fault.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// Messages shown for one file.
const MOST_MESSAGES: usize = 30;

impl Error {
    /// Whether the input is faulty or a limit was reached.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn of(faults: &[Fault], inputs: &Inputs) -> Error {
        let kind = if faults.iter().any(Fault::is_limit) { ErrorKind::Limit } else { ErrorKind::BadInput };
        let mut faults: Vec<&Fault> = faults.iter().collect();
        faults.sort_by_key(|fault| fault.is_warning());
        let mut messages: Vec<String> = faults.iter().take(MOST_MESSAGES).map(|fault| inputs.message(fault)).collect();
        messages.extend((faults.len() > MOST_MESSAGES).then(|| format!("and {} more", faults.len() - MOST_MESSAGES)));
        Error { kind, message: messages.join("\n\n") }
    }

    /// Says in which of several runs the error arose.
    pub(crate) fn during(mut self, run: &str) -> Error {
        self.message += &format!("\nnote: this happened {}", crate::file::printable(run));
        self
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error::of(&[fault], &Inputs::default())
    }
}
