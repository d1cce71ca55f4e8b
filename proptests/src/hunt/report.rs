//! What a hunt or a check comes to.

use super::{Coverage, Failure};
use crate::invariants::{INVARIANTS, Invariant, Skipped, Tally};

/// The result of a hunt, or of checking some files.
#[derive(Debug)]
pub struct Report {
    /// A hunt's seed.
    pub seed: Option<u64>,
    /// What was checked, up to and with the failure.
    pub tally: Tally,
    /// What a hunt's cases reached.
    pub coverage: Option<Coverage>,
    /// How long it took, shrinking included.
    pub seconds: f64,
    /// The first failure.
    pub failure: Option<Failure>,
    /// Why the game could not be tested at all.
    pub error: Option<String>,
    /// Whether the run was stopped from outside.
    pub is_interrupted: bool,
    /// Whether road art was named, which must then have been drawn.
    pub names_art: bool,
    /// Whether the invariants were chosen one by one, so that each must have checked something.
    names_invariants: bool,
}

impl Report {
    /// A report of no cases yet, on `invariants` but for those in `skip`.
    pub fn new(invariants: &[&'static Invariant], skip: &[&'static Invariant]) -> Self {
        let mut tally = Tally::new(invariants);
        for count in &mut tally.counts {
            if skip.contains(&count.invariant) {
                count.note_skip(Skipped::OnRequest);
            }
        }
        let has_all = INVARIANTS.iter().all(|it| invariants.contains(it));
        Self {
            seed: None,
            tally,
            coverage: None,
            seconds: 0.0,
            failure: None,
            error: None,
            is_interrupted: false,
            names_art: false,
            names_invariants: !has_all,
        }
    }

    /// The invariants that were not left out.
    pub fn running(&self) -> Vec<&'static Invariant> {
        let counts = self.tally.counts.iter();
        counts
            .filter(|count| count.skipped() != Some(Skipped::OnRequest))
            .map(|count| count.invariant)
            .collect()
    }

    /// Why a run with no failure is still no pass, if it is not.
    pub fn inconclusive(&self) -> Option<String> {
        if self.failure.is_some() || self.error.is_some() {
            return self.error.clone();
        }
        for count in &self.tally.counts {
            if let Some(reason) = count.skipped()
                && reason != Skipped::OnRequest
                && self.names_invariants
            {
                let name = count.invariant.name;
                return Some(format!("{name} checked nothing: {reason}"));
            }
        }
        if self.tally.cases == 0 {
            return Some("nothing was checked: there was no case".into());
        }
        if self.tally.counts.iter().all(|count| count.checked == 0) {
            return Some("nothing was checked: every invariant was skipped".into());
        }
        if self.names_art && !self.tally.drew_own_art {
            return Some("the road art was not checked: none of its tiles was ever drawn".into());
        }
        None
    }
}
