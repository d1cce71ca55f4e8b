//! How running a program can fail.

use super::output::LastOutput;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

/// A program did not do its part.
///
/// It prints as a phrase that follows the program's name, with the last output on further lines.
#[derive(Debug, thiserror::Error)]
#[error("{cause}{output}")]
pub(crate) struct ProcessError {
    /// What went wrong.
    pub cause: Cause,
    /// What the program printed last.
    pub output: LastOutput,
}

/// What went wrong with a program.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    /// The system could not run it.
    #[error("could not be run: {0}")]
    NotRun(io::Error),
    /// It ended without answering, or with a failure.
    #[error("{}", ending(*.0))]
    Ended(ExitStatus),
    /// It gave no answer in this time.
    #[error("did not answer within {} s", .0.as_secs_f64())]
    Silent(Duration),
    /// It was still running after this time.
    #[error("did not finish within {} s", .0.as_secs_f64())]
    Unfinished(Duration),
}

fn ending(status: ExitStatus) -> String {
    match status.code() {
        Some(code) => format!("exited with status {code}"),
        None => format!("was ended by {status}"),
    }
}

impl From<io::Error> for ProcessError {
    fn from(error: io::Error) -> Self {
        Self {
            cause: Cause::NotRun(error),
            output: LastOutput::default(),
        }
    }
}
