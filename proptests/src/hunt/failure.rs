//! A scenario that breaks an invariant, from when it is found to when it is shrunk.

use crate::invariants::{Examined, Invariant};
use crate::scenario::{CaseSize, Scenario};
use crate::shrink::{Replay, Shrinker};
use crate::subject::Subject;
use crate::trial::Violation;
use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

/// A scenario that breaks an invariant.
pub struct Failure {
    /// The scenario, with every step that the failure needs.
    pub scenario: Scenario,
    /// What it breaks. Of several, this is the one nearest the cause.
    pub violation: Violation,
    /// The other invariants that the case broke, as it was found.
    pub others: Vec<&'static str>,
    /// The number of the generated case that it came from.
    pub index: Option<u64>,
    /// Whether its file fails again.
    pub replay: Replay,
    /// The file that fails, once there is one.
    pub case_file: Option<PathBuf>,
    /// The picture beside that file.
    pub picture_file: Option<PathBuf>,
    /// What `check` and `view` need besides the file.
    pub(crate) options: Vec<OsString>,
    /// The one invariant to run to see it again, unless it takes them all.
    pub(crate) only: Option<&'static str>,
    pub(crate) shrunk_from: Option<CaseSize>,
    pub(crate) subject: Subject,
}

impl Failure {
    /// The failure of an examined case, as it was found, if it has one.
    pub fn found(subject: &Subject, examined: Examined) -> Option<Self> {
        let mut violations = examined.violations.into_iter();
        let violation = violations.next()?;
        let mut scenario = examined.played;
        scenario.steps.truncate(violation.step);
        Some(Self {
            others: violations.map(|other| other.invariant).collect(),
            ..Self::new(subject, scenario, violation)
        })
    }

    pub(crate) fn new(subject: &Subject, mut scenario: Scenario, violation: Violation) -> Self {
        scenario.foreign = subject.is_foreign();
        Self {
            scenario,
            only: Some(violation.found_by),
            violation,
            others: Vec::new(),
            index: None,
            shrunk_from: None,
            replay: Replay::Untried,
            case_file: None,
            picture_file: None,
            options: Vec::new(),
            subject: subject.clone(),
        }
    }

    /// Makes it minimal, and confirms it from its file's text on a new game. `invariants` are those
    /// that were being checked, and `go_on` ends the shrinking early by returning false.
    pub fn shrink(&mut self, invariants: &[&'static Invariant], mut go_on: impl FnMut() -> bool) {
        self.shrink_after(invariants, &Vec::new, &mut go_on);
    }

    /// `previous` makes the cases that the same game played before this one.
    pub(super) fn shrink_after(
        &mut self,
        invariants: &[&'static Invariant],
        previous: &dyn Fn() -> Vec<Scenario>,
        go_on: &mut dyn FnMut() -> bool,
    ) {
        self.shrunk_from = Some(self.scenario.size());
        let mut shrinker = Shrinker {
            subject: &self.subject,
            invariants,
            previous,
            go_on,
        };
        let shrunk = shrinker.run(&self.scenario, &self.violation);
        self.others.insert(0, self.violation.invariant);
        self.others
            .retain(|&name| name != shrunk.violation.invariant);
        self.only = match shrunk.checks[..] {
            [only] => Some(only.name),
            _ => None,
        };
        self.scenario = shrunk.scenario;
        self.violation = shrunk.violation;
        self.replay = shrunk.replay;
    }
}

/// The scenario and the frames would fill many screens.
impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut failure = f.debug_struct("Failure");
        failure
            .field("invariant", &self.violation.invariant)
            .field("sentence", &self.violation.sentence);
        failure.finish_non_exhaustive()
    }
}
