//! From a failure as it was found to one that fails again from its file, on a new game.
//!
//! Painters and processes are reused from case to case, since they are slow to make. So a failure
//! may owe something to what came before it. It is first repeated on new ones, with earlier frames
//! added if it needs them; then shrunk; and then repeated once more from the text that is written.

use super::{Attempt, minimise};
use crate::files::{Bundle, MAX_EARLIER, Reader};
use crate::invariants::{Examination, NO_CRASH, nearness_to_cause};
use crate::subject::caught;
use crate::{Invariant, Rig, Scenario, Subject, Violation};
use std::path::Path;
use std::time::{Duration, Instant};

/// Shrinking ends after this long with the best that it has.
const SHRINKING_TIME: Duration = Duration::from_secs(20);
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
pub(crate) struct Minimal {
    pub scenario: Scenario,
    pub violation: Violation,
    pub checks: Vec<&'static Invariant>,
    pub replay: Replay,
}

/// Shrinks the failures of one subject.
pub(crate) struct Shrinker<'a> {
    pub subject: &'a Subject,
    /// The invariants that were being checked.
    pub invariants: &'a [&'static Invariant],
    /// Makes the cases that the same painters may have painted before this one.
    pub previous: &'a dyn Fn() -> Vec<Scenario>,

    /// Ends the shrinking early by returning false.
    pub go_on: &'a mut dyn FnMut() -> bool,
}

impl Shrinker<'_> {
    /// `played` is the case with all the steps that the check added.
    pub fn run(&mut self, played: &Scenario, violation: Violation) -> Minimal {
        let mut scenario =
            played.with_steps(played.steps[..violation.step.min(played.steps.len())].to_vec());
        scenario.foreign = self.subject.is_foreign();
        let found = Minimal {
            checks: self.invariants.to_vec(),
            scenario,
            violation,
            replay: Replay::Erratic,
        };
        let Some((rig, repeated)) = self.repeated(&found) else {
            return found;
        };
        let deadline = Instant::now() + SHRINKING_TIME;
        let mut shrunk = self.shrunk(&repeated, Some(&rig), deadline);
        if let Some(nearer) = self.nearer_cause(&shrunk, &rig) {
            shrunk = self.shrunk(&nearer, Some(&rig), deadline);
        }
        drop(rig);
        if let Some(confirmed) = self.confirmed(shrunk) {
            return confirmed;
        }
        // What the attempts left in the painters made some of them fail, so each now gets new ones.
        let shrunk = self.shrunk(&repeated, None, Instant::now() + SHRINKING_TIME);
        self.confirmed(shrunk).unwrap_or(Minimal {
            replay: Replay::Erratic,
            ..repeated
        })
    }

    /// The first way in which the failure shows on a new game, and that game's rig.
    fn repeated(&self, found: &Minimal) -> Option<(Rig, Minimal)> {
        let finder = vec![self.finder(&found.violation)];
        let attempt = |scenario: Scenario, checks: Vec<&'static Invariant>, name: &str| {
            let rig = Rig::new(self.subject.clone());
            let violation = failure(&rig, &scenario, &checks, name)?;
            Some((
                rig,
                Minimal {
                    scenario,
                    violation,
                    checks,
                    replay: Replay::Untried,
                },
            ))
        };
        let name = found.violation.invariant;
        let scenario = &found.scenario;
        if let Some(repeated) = attempt(scenario.clone(), finder.clone(), name) {
            return Some(repeated);
        }
        let with_history = self.with_history(scenario);
        let purity = self
            .invariants
            .iter()
            .copied()
            .filter(|it| it.name == "pure-frames")
            .collect();
        let camera = found.violation.view.map_or(scenario.camera, Into::into);
        attempt(with_history.with_camera(camera), purity, "pure-frames")
            .or_else(|| attempt(with_history, finder, name))
            .or_else(|| attempt(scenario.clone(), found.checks.clone(), name))
    }

    /// A shrunk case has its view on the fault, and may break an invariant that says more about it.
    fn nearer_cause(&self, case: &Minimal, rig: &Rig) -> Option<Minimal> {
        if case.replay != Replay::Minimal {
            return None;
        }
        let examination = Examination::new(rig, self.invariants).as_written();
        let examined = examination.run(&case.scenario, |_| true).ok()?;
        let nearest = examined.violations.into_iter().next()?;
        let is_nearer = nearness_to_cause(&nearest) < nearness_to_cause(&case.violation);
        is_nearer.then(|| Minimal {
            checks: vec![self.finder(&nearest)],
            violation: nearest,
            ..case.clone()
        })
    }

    /// The invariant whose check came upon a violation.
    fn finder(&self, violation: &Violation) -> &'static Invariant {
        let mut invariants = self.invariants.iter().copied();
        let finder = invariants.find(|invariant| invariant.name == violation.found_by);
        finder.unwrap_or(&NO_CRASH)
    }

    /// The case after the frames of the cases before it, and then its own view.
    fn with_history(&self, scenario: &Scenario) -> Scenario {
        let mut earlier = Vec::new();
        for mut case in (self.previous)().into_iter().chain([scenario.clone()]) {
            earlier.append(&mut case.earlier);
            earlier.push(Scenario {
                art: Default::default(),
                foreign: false,
                ..case
            });
        }
        earlier.drain(..earlier.len().saturating_sub(MAX_EARLIER));
        Scenario {
            earlier,
            ..scenario.clone()
        }
    }

    /// With no rig, each attempt gets a new one.
    fn shrunk(&mut self, case: &Minimal, rig: Option<&Rig>, deadline: Instant) -> Minimal {
        let mut violation = case.violation.clone();
        let mut replay = Replay::Minimal;
        let mut attempt = |candidate: &Scenario| {
            if Instant::now() > deadline || !(self.go_on)() {
                replay = Replay::Unfinished;
                return Attempt::OutOfTime;
            }
            let name = case.violation.invariant;
            let failed = match rig {
                Some(rig) => failure(rig, candidate, &case.checks, name),
                None => failure(
                    &Rig::new(self.subject.clone()),
                    candidate,
                    &case.checks,
                    name,
                ),
            };
            let Some(failed) = failed else {
                return Attempt::Passes;
            };
            violation = failed;
            Attempt::Fails
        };
        let scenario = minimise(
            self.subject,
            case.scenario.clone(),
            &case.violation.cells,
            &mut attempt,
        );
        Minimal {
            scenario,
            violation,
            checks: case.checks.clone(),
            replay,
        }
    }

    /// The case, if what its file says fails on new games.
    fn confirmed(&self, case: Minimal) -> Option<Minimal> {
        let reread = caught(|| {
            let folder = Bundle::new(&case.scenario, "case").into_memory();
            Reader::new(&folder).scenario(Path::new("case.toml"))
        });
        let reread = reread.ok().and_then(Result::ok);
        if let Some(violation) = reread.as_ref().and_then(|it| self.always_fails(it, &case)) {
            return Some(Minimal { violation, ..case });
        }
        // A file's start is read by the core's own saves or generator, where the bug may lie.
        if reread.is_some_and(|it| it.start == case.scenario.start) {
            return None;
        }
        Some(Minimal {
            violation: self.always_fails(&case.scenario, &case)?,
            replay: Replay::Misread,
            ..case
        })
    }

    fn always_fails(&self, scenario: &Scenario, like: &Minimal) -> Option<Violation> {
        let mut violation = None;
        for _ in 0..CONFIRMATIONS {
            let rig = Rig::new(self.subject.clone());
            violation = Some(failure(
                &rig,
                scenario,
                &like.checks,
                like.violation.invariant,
            )?);
        }
        violation
    }
}

/// The violation of one invariant, if a case gives it just as it is written.
fn failure(
    rig: &Rig,
    scenario: &Scenario,
    checks: &[&'static Invariant],
    name: &str,
) -> Option<Violation> {
    let examined = Examination::new(rig, checks)
        .as_written()
        .run(scenario, |_| true)
        .ok()?;
    examined
        .violations
        .into_iter()
        .find(|violation| violation.invariant == name)
}
