//! A failing case, and the proof that its file fails on a new game.

use crate::files::{Bundle, Reader};
use crate::invariants::{Examination, Invariant};
use crate::scenario::Scenario;
use crate::subject::{Rig, Subject, caught};
use crate::trial::Violation;
use std::path::Path;

/// A game that fails only now and then should not pass for one that always does.
const CONFIRMATIONS: usize = 2;

/// Whether a failure's file fails again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replay {
    /// It was not tried, since the failure was not shrunk.
    Untried,
    /// It does, on new games and painters, and no simpler case was found that does.
    Minimal,
    /// It does, but shrinking ran out of time.
    Unfinished,
    /// It does not always: the subject is not deterministic.
    Erratic,
    /// The case always fails, but the core misreads the start of its file.
    Misread,
}

/// A failing case, and what to check to see it fail.
#[derive(Clone)]
pub struct Reproducer {
    pub scenario: Scenario,
    pub violation: Violation,
    pub checks: Vec<&'static Invariant>,
    pub replay: Replay,
}

impl Reproducer {
    /// The violation of the same invariant by another scenario, if there is one.
    pub fn recurs(&self, rig: &Rig, scenario: &Scenario) -> Option<Violation> {
        let mut found = violations_as_written(rig, scenario, &self.checks).into_iter();
        found.find(|violation| violation.invariant == self.violation.invariant)
    }

    /// The same case, if what its file says fails on new games.
    pub fn confirmed(self, subject: &Subject) -> Option<Self> {
        if let Some(reread) = reread(&self.scenario) {
            if let Some(violation) = self.always_recurs(subject, &reread) {
                return Some(Self { violation, ..self });
            }
            if reread.start == self.scenario.start {
                return None;
            }
        }
        // A file's start is read by the core's own saves or generator, where the bug may lie.
        Some(Self {
            violation: self.always_recurs(subject, &self.scenario)?,
            replay: Replay::Misread,
            ..self
        })
    }

    fn always_recurs(&self, subject: &Subject, scenario: &Scenario) -> Option<Violation> {
        let on_new_game = || self.recurs(&Rig::new(subject.clone()), scenario);
        for _ in 1..CONFIRMATIONS {
            on_new_game()?;
        }
        on_new_game()
    }
}

/// What a scenario breaks just as it is written, with no steps added. The nearest cause is first.
pub fn violations_as_written(
    rig: &Rig,
    scenario: &Scenario,
    checks: &[&'static Invariant],
) -> Vec<Violation> {
    let examination = Examination::new(rig, checks).as_written();
    match examination.run(scenario, |_| true) {
        Ok(examined) => examined.violations,
        Err(_) => Vec::new(),
    }
}

/// A scenario as it comes back from its files.
fn reread(scenario: &Scenario) -> Option<Scenario> {
    let read = caught(|| {
        let folder = Bundle::new(scenario, "case").into_memory();
        Reader::new(&folder).scenario(Path::new("case.toml"))
    });
    read.ok()?.ok()
}
