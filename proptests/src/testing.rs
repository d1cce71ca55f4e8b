//! The suite inside `cargo test`: as a hunt, or as a user's own `proptest!`.

use crate::files::Bundle;
use crate::generators::{art_pool, scenarios, scenarios_for};
use crate::hunt::{Failure, Hunt, Report};
use crate::invariants::{Examination, Invariant, Tally};
use crate::scenario::Scenario;
use crate::shrink::{Attempt, Replay, minimise};
use crate::subject::{Rig, Subject, caught};
use crate::trial::Violation;
use proptest::prelude::{Strategy, TestCaseError};
use std::fmt;
use std::path::Path;

/// The environment variable that replays a seed in `cargo test`.
const SEED_VARIABLE: &str = "RAMPCHECK_SEED";

impl Hunt {
    /// Runs the hunt inside a test: the environment variable `RAMPCHECK_SEED` replays a seed, and a
    /// failure is written under `out`.
    ///
    /// # Panics
    /// With the whole report, if an invariant fails or the run is
    /// [inconclusive](Report::inconclusive).
    pub fn assert_holds(mut self, out: &Path) -> Report {
        if let Ok(seed) = std::env::var(SEED_VARIABLE) {
            let Ok(number) = seed.parse() else {
                panic!("{SEED_VARIABLE} must be a whole number, not `{seed}`");
            };
            self.seed = number;
        }
        let mut report = self.run(|_| true);
        if let Some(failure) = &mut report.failure {
            write_or_warn(failure, out);
        }
        if report.failure.is_some() || report.inconclusive().is_some() {
            let seed = self.seed;
            panic!("seed {seed} (replay it with {SEED_VARIABLE}={seed})\n{report}");
        }
        report
    }
}

fn write_or_warn(failure: &mut Failure, out: &Path) {
    if let Err(error) = failure.write(out, &[]) {
        eprintln!("the failure was not written: {error}");
    }
}

/// A generated case for a `proptest!`. It is shrunk by rampcheck, and fails with a file and a
/// picture.
#[derive(Clone)]
pub struct Case {
    /// The case.
    pub scenario: Scenario,
    subject: Subject,
}

/// The cases of a hunt on a subject, as a proptest strategy.
pub fn cases(subject: &Subject) -> impl Strategy<Value = Case> + use<> {
    let scenarios = if subject.has_internals() {
        scenarios(art_pool(0))
    } else {
        scenarios_for(subject.declaration(), None)
    };
    let subject = subject.clone();
    let case = move |scenario| Case {
        scenario,
        subject: subject.clone(),
    };
    // proptest would only drop some steps once, and would write a file for each attempt.
    scenarios.prop_map(case).no_shrink()
}

impl Case {
    /// Holds the case to some invariants, and returns how much they checked. A failure is shrunk
    /// and written under `out`.
    pub fn holds(
        &self,
        invariants: &[&'static Invariant],
        out: impl AsRef<Path>,
    ) -> Result<Tally, TestCaseError> {
        let rig = Rig::new(self.subject.clone());
        let examination = Examination::new(&rig, invariants).spread();
        let examined = examination
            .run(&self.scenario, |_| true)
            .map_err(TestCaseError::fail)?;
        let tally = examined.tally.clone();
        let Some(mut failure) = Failure::found(&self.subject, examined) else {
            return Ok(tally);
        };
        failure.shrink(invariants, || true);
        Err(fail(failure, out.as_ref()))
    }

    /// Holds the case to a property of one's own, which returns a sentence, or panics, if it is
    /// broken. A failure is shrunk and written under `out`.
    pub fn satisfies(
        &self,
        out: impl AsRef<Path>,
        property: impl Fn(&Scenario) -> Result<(), String>,
    ) -> Result<(), TestCaseError> {
        let breach = |scenario: &Scenario| match caught(|| property(scenario)) {
            Ok(outcome) => outcome.err(),
            Err(panic) => Some(format!("The property {panic}.")),
        };
        let Some(mut sentence) = breach(&self.scenario) else {
            return Ok(());
        };
        let mut attempt = |candidate: &Scenario| match breach(candidate) {
            Some(newer) => {
                sentence = newer;
                Attempt::Fails
            }
            None => Attempt::Passes,
        };
        let scenario = minimise(&self.subject, self.scenario.clone(), &[], &mut attempt);
        let mut violation = Violation::new(scenario.steps.len(), sentence);
        violation.invariant = "property";
        let mut failure = Failure::new(&self.subject, scenario, violation);
        failure.shrunk_from = Some(self.scenario.size());
        failure.replay = if breach(&failure.scenario).is_some() {
            Replay::Minimal
        } else {
            Replay::Erratic
        };
        Err(fail(failure, out.as_ref()))
    }
}

fn fail(mut failure: Failure, out: &Path) -> TestCaseError {
    write_or_warn(&mut failure, out);
    TestCaseError::fail(failure.to_string())
}

/// proptest prints this of the failing input. The shrunk case is in the message above it.
impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.scenario.size())
    }
}

/// The scenario's file, for a message of one's own.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Bundle::new(&self.scenario, "case").text)
    }
}
