//! What a hunt or a check comes to.

use super::STATES;
use crate::invariants::{Examined, Skipped, Tally};
use crate::shrink::{Replay, Shrinker};
use crate::{INVARIANTS, Invariant, Scenario, Subject, Violation};
use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

/// Shrinking ends after this long with the best that it has.
const SHRINKING_TIME: Duration = Duration::from_secs(20);

/// The result of a hunt, or of checking some files.
#[derive(Debug)]
pub struct Report {
    /// A hunt's seed.
    pub seed: Option<u64>,
    /// What was checked, up to and with the failure.
    pub tally: Tally,
    /// How many of a hunt's cases reached each of [`STATES`].
    pub states: Vec<u64>,
    /// How much of a user's map was built on.
    pub sites: Option<Sites>,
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

/// The places for a ramp on a user's map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sites {
    /// Those that were built on.
    pub tried: usize,
    /// All of them.
    pub total: usize,
}

impl Report {
    /// A report of no cases yet, on `invariants` but for those in `skip`.
    pub fn new(invariants: &[&'static Invariant], skip: &[&'static Invariant]) -> Self {
        let mut tally = Tally::new(invariants);
        for count in tally
            .counts
            .iter_mut()
            .filter(|count| skip.contains(&count.invariant))
        {
            count.note_skip(Skipped::OnRequest);
        }
        Self {
            seed: None,
            tally,
            states: vec![0; STATES.len()],
            sites: None,
            seconds: 0.0,
            failure: None,
            error: None,
            is_interrupted: false,
            names_art: false,
            names_invariants: !INVARIANTS
                .iter()
                .all(|invariant| invariants.contains(invariant)),
        }
    }

    /// Why a run with no failure is still no pass, if it is not.
    pub fn inconclusive(&self) -> Option<String> {
        if self.failure.is_some() || self.error.is_some() {
            return self.error.clone();
        }
        for count in &self.tally.counts {
            match count.skipped() {
                Some(reason) if self.names_invariants && reason != Skipped::OnRequest => {
                    return Some(format!(
                        "{} checked nothing: {reason}",
                        count.invariant.name
                    ));
                }
                _ => {}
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
    /// The steps and cells that it had before it was shrunk.
    pub shrunk_from: Option<(usize, usize)>,
    /// Whether its file fails again.
    pub replay: Replay,
    /// Where its file is.
    pub written: Option<Written>,
    pub(crate) subject: Subject,
    /// The one invariant to run to see it again, unless it takes them all.
    pub(crate) only: Option<&'static str>,
}

/// The files of a failure.
#[derive(Debug)]
pub struct Written {
    /// The file that fails.
    pub case: PathBuf,
    /// The picture beside it.
    pub picture: Option<PathBuf>,
    /// What `check` and `view` need besides the file.
    pub options: Vec<OsString>,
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
            written: None,
            subject: subject.clone(),
        }
    }

    /// Makes it minimal, and confirms it from its file's text on a new game. `invariants` are those
    /// that were being checked, and `go_on` ends the shrinking early by returning false.
    pub fn shrink(&mut self, invariants: &[&'static Invariant], mut go_on: impl FnMut() -> bool) {
        self.shrink_after(invariants, &Vec::new, &mut go_on);
    }

    pub(super) fn shrink_after(
        &mut self,
        invariants: &[&'static Invariant],
        previous: &dyn Fn() -> Vec<Scenario>,
        go_on: &mut dyn FnMut() -> bool,
    ) {
        self.shrunk_from = Some((self.scenario.steps.len(), self.scenario.region().area()));
        let mut shrinker = Shrinker {
            subject: &self.subject,
            invariants,
            previous,
            time: SHRINKING_TIME,
            go_on,
        };
        let minimal = shrinker.run(&self.scenario, self.violation.clone());
        self.others.insert(0, self.violation.invariant);
        self.others
            .retain(|&name| name != minimal.violation.invariant);
        self.only = (minimal.checks.len() == 1).then(|| minimal.checks[0].name);
        self.scenario = minimal.scenario;
        self.violation = minimal.violation;
        self.replay = minimal.replay;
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
