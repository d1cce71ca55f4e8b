//! From a failure as it was found to one that fails again from its file, on a new game.
//!
//! Painters and processes are reused from case to case, since they are slow to make. So a failure
//! may owe something to what came before it. It is first repeated on new ones, with earlier frames
//! added if it needs them; then shrunk; and then repeated once more from the text that is written.

use super::reproducer::{Replay, Reproducer, violations_as_written};
use super::search::{Attempt, minimise};
use crate::files::MAX_EARLIER;
use crate::invariants::{Invariant, NO_CRASH, distance_from_cause};
use crate::scenario::Scenario;
use crate::subject::{Rig, Subject};
use crate::trial::Violation;
use rampcheck_core::Profile;
use std::time::{Duration, Instant};

/// Shrinking ends after this long with the best that it has.
const SHRINKING_TIME: Duration = Duration::from_secs(20);
/// The invariant that is to blame if a frame depends on those before it.
const PURE_FRAMES: &str = "pure-frames";

/// Shrinks the failures of one subject.
pub struct Shrinker<'a> {
    pub subject: &'a Subject,
    /// The invariants that were being checked.
    pub invariants: &'a [&'static Invariant],
    /// Makes the cases that the same painters may have painted before this one.
    pub previous: &'a dyn Fn() -> Vec<Scenario>,
    /// Ends the shrinking early by returning false.
    pub go_on: &'a mut dyn FnMut() -> bool,
}

/// A failure that has shown again, and the new rig on which it did.
struct Repetition {
    rig: Rig,
    repeated: Reproducer,
}

impl Shrinker<'_> {
    /// Shrinks a scenario that ends with the step after which it has this violation.
    pub fn run(&mut self, scenario: &Scenario, violation: &Violation) -> Reproducer {
        let Some(Repetition { rig, repeated }) = self.repeated(scenario, violation) else {
            return Reproducer {
                scenario: scenario.clone(),
                violation: violation.clone(),
                checks: self.invariants.to_vec(),
                replay: Replay::Erratic,
            };
        };
        let deadline = Instant::now() + SHRINKING_TIME;
        let mut shrunk = self.shrunk(&repeated, Some(&rig), deadline);
        if let Some(nearer) = self.nearer_cause(&shrunk, &rig) {
            shrunk = self.shrunk(&nearer, Some(&rig), deadline);
        }
        drop(rig);
        if let Some(confirmed) = shrunk.confirmed(self.subject) {
            return confirmed;
        }
        // What the attempts left in the painters made some of them fail, so each now gets new ones.
        let shrunk = self.shrunk(&repeated, None, Instant::now() + SHRINKING_TIME);
        shrunk.confirmed(self.subject).unwrap_or(Reproducer {
            replay: Replay::Erratic,
            ..repeated
        })
    }

    /// The first way in which the failure shows on a new game.
    fn repeated(&self, scenario: &Scenario, violation: &Violation) -> Option<Repetition> {
        let name = violation.invariant;
        let finder = [self.finder(violation)];
        if let Some(repeated) = self.on_new_game(scenario, &finder, name) {
            return Some(repeated);
        }
        let with_history = self.with_history(scenario);
        let camera = violation.view.map_or(scenario.camera, Into::into);
        let purity = self.invariant(PURE_FRAMES);
        self.on_new_game(
            &with_history.with_camera(camera),
            purity.as_slice(),
            PURE_FRAMES,
        )
        .or_else(|| self.on_new_game(&with_history, &finder, name))
        .or_else(|| self.on_new_game(scenario, self.invariants, name))
    }

    /// The case on a new game, if the checks find the invariant of this name broken there.
    fn on_new_game(
        &self,
        scenario: &Scenario,
        checks: &[&'static Invariant],
        name: &str,
    ) -> Option<Repetition> {
        let rig = Rig::new(self.subject.clone());
        let mut found = violations_as_written(&rig, scenario, checks).into_iter();
        let violation = found.find(|violation| violation.invariant == name)?;
        let repeated = Reproducer {
            scenario: scenario.clone(),
            violation,
            checks: checks.to_vec(),
            replay: Replay::Untried,
        };
        Some(Repetition { rig, repeated })
    }

    /// The case after the frames of the cases before it, and then its own view.
    fn with_history(&self, scenario: &Scenario) -> Scenario {
        let mut cases = (self.previous)();
        cases.push(scenario.clone());
        let mut earlier = Vec::new();
        for mut case in cases {
            earlier.append(&mut case.earlier);
            case.art = Profile::default();
            case.foreign = false;
            earlier.push(case);
        }
        earlier.drain(..earlier.len().saturating_sub(MAX_EARLIER));
        Scenario {
            earlier,
            ..scenario.clone()
        }
    }

    /// With no rig, each attempt gets a new one.
    fn shrunk(&mut self, case: &Reproducer, rig: Option<&Rig>, deadline: Instant) -> Reproducer {
        let mut shrunk = Reproducer {
            replay: Replay::Minimal,
            ..case.clone()
        };
        let mut attempt = |candidate: &Scenario| {
            if Instant::now() > deadline || !(self.go_on)() {
                shrunk.replay = Replay::Unfinished;
                return Attempt::OutOfTime;
            }
            let recurrence = match rig {
                Some(rig) => case.recurs(rig, candidate),
                None => case.recurs(&Rig::new(self.subject.clone()), candidate),
            };
            let Some(violation) = recurrence else {
                return Attempt::Passes;
            };
            shrunk.violation = violation;
            Attempt::Fails
        };
        let hints = &case.violation.cells;
        shrunk.scenario = minimise(self.subject, shrunk.scenario, hints, &mut attempt);
        shrunk
    }

    /// A shrunk case has its view on the fault, and may break an invariant that says more about it.
    fn nearer_cause(&self, case: &Reproducer, rig: &Rig) -> Option<Reproducer> {
        if case.replay != Replay::Minimal {
            return None;
        }
        let found = violations_as_written(rig, &case.scenario, self.invariants);
        let nearest = found.into_iter().next()?;
        let is_nearer = distance_from_cause(&nearest) < distance_from_cause(&case.violation);
        is_nearer.then(|| Reproducer {
            checks: vec![self.finder(&nearest)],
            violation: nearest,
            ..case.clone()
        })
    }

    /// The invariant whose check came upon a violation.
    fn finder(&self, violation: &Violation) -> &'static Invariant {
        self.invariant(violation.found_by).unwrap_or(&NO_CRASH)
    }

    fn invariant(&self, name: &str) -> Option<&'static Invariant> {
        self.invariants.iter().copied().find(|it| it.name == name)
    }
}
