//! What a run tells its user: a failure's files and message, its pictures, and a summary.

mod exhibit;
mod failure_files;
mod failure_message;
mod frames;
mod marks;
mod place_on_ramp;

pub use exhibit::Exhibit;
pub use frames::difference;
pub use marks::Marker;
pub use place_on_ramp::PlaceOnRamp;

pub use crate::invariants::owner_colours;

use crate::Report;
use crate::invariants::Count;
use crate::text::counted;
use itertools::Itertools;
use std::fmt::{self, Display};

impl Count {
    /// How the invariant fared, in a few words.
    pub fn result(&self) -> String {
        match self.skipped() {
            _ if self.failed => "FAILED".into(),
            Some(reason) => format!("skipped: {reason}"),
            None if self.omitted.is_empty() => "ok".into(),
            None => format!("ok, but not checked: {}", self.omitted.iter().join("; ")),
        }
    }
}

impl Report {
    /// What was run and what came of it, with the failure if there is one.
    pub fn conclusion(&self) -> String {
        let counts = &self.tally.counts;
        let ran = format!(
            "{} in {:.1} s",
            counted(self.tally.cases, "case"),
            self.seconds
        );
        if let Some(failure) = &self.failure {
            return format!("{ran}.\n\n{failure}");
        }
        let held = counts.iter().filter(|count| count.checked > 0).count();
        let summary = format!(
            "{} held, {} skipped",
            counted(held as u64, "invariant"),
            counts.len() - held
        );
        match self.inconclusive() {
            _ if self.is_interrupted => format!("{ran}, until it was interrupted: {summary}.\n"),
            Some(_) => format!("{ran}: no verdict.\n"),
            None => format!("{ran}: {summary}.\n"),
        }
    }
}

/// A line for each invariant, and then the conclusion.
impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for count in &self.tally.counts {
            let invariant = count.invariant;
            writeln!(
                f,
                "{}: {} ({} {})",
                invariant.name,
                count.result(),
                count.checked,
                invariant.unit
            )?;
        }
        write!(f, "\n{}", self.conclusion())?;
        match self.inconclusive() {
            Some(reason) => writeln!(f, "That is because {reason}."),
            None => Ok(()),
        }
    }
}
