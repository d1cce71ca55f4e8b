//! A whole run in a few lines.

use crate::hunt::Report;
use crate::invariants::{Count, Invariant};
use crate::text::counted;
use itertools::Itertools;
use std::fmt::{self, Display};

impl Count {
    /// How the invariant fared, in a few words.
    pub fn result(&self) -> String {
        if self.failed {
            return "FAILED".into();
        }
        match self.skipped() {
            Some(reason) => format!("skipped: {reason}"),
            None if self.omitted.is_empty() => "ok".into(),
            None => format!("ok, but not checked: {}", self.omitted.iter().join("; ")),
        }
    }
}

impl Report {
    /// What was run and what came of it, with the failure if there is one.
    pub fn conclusion(&self) -> String {
        let cases = counted(self.tally.cases, "case");
        let ran = format!("{cases} in {:.1} s", self.seconds);
        if let Some(failure) = &self.failure {
            return format!("{ran}.\n\n{failure}");
        }
        let counts = &self.tally.counts;
        let held = counts.iter().filter(|count| count.checked > 0).count();
        let skipped = counts.len() - held;
        let held = counted(held as u64, "invariant");
        if self.is_interrupted {
            format!("{ran}, until it was interrupted: {held} held, {skipped} skipped.\n")
        } else if self.inconclusive().is_some() {
            format!("{ran}: no verdict.\n")
        } else {
            format!("{ran}: {held} held, {skipped} skipped.\n")
        }
    }
}

/// A line for each invariant, and then the conclusion.
impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for count in &self.tally.counts {
            let Invariant { name, unit, .. } = count.invariant;
            writeln!(f, "{name}: {} ({} {unit})", count.result(), count.checked)?;
        }
        write!(f, "\n{}", self.conclusion())?;
        match self.inconclusive() {
            Some(reason) => writeln!(f, "That is because {reason}."),
            None => Ok(()),
        }
    }
}
