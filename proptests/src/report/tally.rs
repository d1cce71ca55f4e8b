//! How much each invariant really checked.

use crate::generators::STATES;
use crate::{Invariant, Outcome, Trial, Violation};

/// One invariant's part in a run.
#[derive(Clone, Debug)]
pub struct Count {
    /// The invariant.
    pub invariant: &'static Invariant,
    /// How many things held.
    pub checked: u64,
    /// Whether one didn't.
    pub failed: bool,
    reason: Option<&'static str>,
}

impl Count {
    /// Why nothing was checked, if nothing was.
    pub fn skipped(&self) -> Option<&'static str> {
        (self.checked == 0 && !self.failed)
            .then_some(self.reason.unwrap_or("the run ended before it"))
    }
}

/// The counts of some cases.
#[derive(Clone, Debug)]
pub struct Tally {
    /// How many cases.
    pub cases: u64,
    /// For each invariant that was asked for.
    pub counts: Vec<Count>,
    /// How many cases reached each of [`STATES`]. Only hunts count these.
    pub states: [u64; STATES.len()],
}

impl Tally {
    /// No cases yet.
    pub fn new(invariants: &[&'static Invariant]) -> Self {
        let counts = invariants.iter().map(|&invariant| Count {
            invariant,
            checked: 0,
            failed: false,
            reason: None,
        });
        Self {
            cases: 0,
            counts: counts.collect(),
            states: Default::default(),
        }
    }

    /// Checks one more case, and returns the first invariant's violation if any is broken.
    pub fn check(&mut self, trial: &Trial) -> Option<Violation> {
        let mut first = None;
        let counts = self.counts.iter().map(|&Count { invariant, .. }| {
            let mut count = Count {
                invariant,
                checked: 0,
                failed: false,
                reason: None,
            };
            match invariant.run(trial) {
                Outcome::Checked(checked) => count.checked = checked,
                Outcome::Skipped(reason) => count.reason = Some(reason),
                Outcome::Violated(violation) => {
                    count.failed = true;
                    first.get_or_insert(violation);
                }
            }
            count
        });
        self.add(&Self {
            cases: 1,
            counts: counts.collect(),
            states: Default::default(),
        });
        first
    }

    /// Adds a tally of the same invariants.
    pub fn add(&mut self, other: &Self) {
        self.cases += other.cases;
        self.states
            .iter_mut()
            .zip(other.states)
            .for_each(|(sum, more)| *sum += more);
        for (sum, more) in self.counts.iter_mut().zip(&other.counts) {
            sum.checked += more.checked;
            sum.failed |= more.failed;
            // A particular reason says more than that there was nothing to check.
            sum.reason = sum
                .reason
                .filter(|&reason| reason != sum.invariant.idle)
                .or(more.reason)
                .or(sum.reason);
        }
    }
}
