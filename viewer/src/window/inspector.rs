//! Checks a play on a thread of its own, and keeps what that finds.

use rampcheck_core::Step;
use rampcheck_proptests::report::Exhibit;
use rampcheck_proptests::text::counted;
use rampcheck_proptests::{Invariant, Rig, Scenario, Subject, Violation, check};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

pub struct Inspector {
    invariants: Vec<&'static Invariant>,
    running: Option<RunningCheck>,
    diagnoses: Vec<Diagnosis>,
    /// Which of them is being looked at.
    current: usize,
}

/// A violation, and the picture of it.
pub struct Diagnosis {
    pub violation: Violation,
    pub exhibit: Exhibit,
}

/// What a finished check found.
pub struct Conclusion {
    pub diagnoses: Vec<Diagnosis>,
    /// The steps that the check added, as far as a violation needs them.
    pub added_steps: Vec<Step>,
    /// How many invariants held, and how many had nothing to check.
    pub summary: String,
}

struct RunningCheck {
    thread: JoinHandle<Result<Conclusion, String>>,
    is_wanted: Arc<AtomicBool>,
}

impl Inspector {
    pub fn new(invariants: Vec<&'static Invariant>) -> Self {
        Self {
            invariants,
            running: None,
            diagnoses: Vec::new(),
            current: 0,
        }
    }

    /// Begins to check a scenario.
    pub fn start(&mut self, subject: Subject, scenario: Scenario) {
        self.forget();
        let invariants = self.invariants.clone();
        let is_wanted = Arc::new(AtomicBool::new(true));
        let go_on = Arc::clone(&is_wanted);
        let thread = thread::spawn(move || examine(subject, &scenario, &invariants, &go_on));
        self.running = Some(RunningCheck { thread, is_wanted });
    }

    pub fn is_checking(&self) -> bool {
        self.running.is_some()
    }

    /// What the check came to, if it has just ended. The error says why nothing was checked.
    pub fn conclude(&mut self) -> Option<Result<Conclusion, String>> {
        let ended = self.running.take_if(|check| check.thread.is_finished())?;
        let outcome = ended.thread.join();
        Some(outcome.unwrap_or(Err("the check panicked".into())))
    }

    /// Keeps what a check found, to be looked through.
    pub fn keep(&mut self, diagnoses: Vec<Diagnosis>) {
        self.diagnoses = diagnoses;
    }

    /// Drops the check and what it found, since the play has moved on.
    pub fn forget(&mut self) {
        if let Some(check) = self.running.take() {
            check.is_wanted.store(false, Ordering::Relaxed);
        }
        self.diagnoses.clear();
        self.current = 0;
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnoses.get(self.current)
    }

    /// Goes to the next diagnosis, and from the last to the first.
    pub fn advance(&mut self) {
        self.current = (self.current + 1) % self.diagnoses.len().max(1);
    }

    /// Which diagnosis is being looked at, as in "1 of 3".
    pub fn place(&self) -> String {
        format!("{} of {}", self.current + 1, self.diagnoses.len())
    }
}

fn examine(
    subject: Subject,
    scenario: &Scenario,
    invariants: &[&'static Invariant],
    is_wanted: &AtomicBool,
) -> Result<Conclusion, String> {
    subject.can_check(scenario)?;
    let rig = Rig::new(subject);
    rig.check_projection()?;
    let go_on = |_| is_wanted.load(Ordering::Relaxed);
    let examined = check(&rig, scenario, invariants, go_on)?;
    if examined.is_interrupted {
        return Err("the check was given up".into());
    }

    let counts = &examined.tally.counts;
    let held = counts.iter().filter(|count| count.checked > 0).count();
    let skipped = counts.len() - held;
    let held = counted(held as u64, "invariant");

    let last_step = examined.violations.iter().map(|it| it.step).max();
    let needed = scenario.steps.len()..last_step.unwrap_or(0);
    let added = examined.played.steps.get(needed);

    let mut diagnoses = Vec::new();
    for violation in examined.violations {
        let exhibit = Exhibit::new(&rig, &examined.played, &violation);
        diagnoses.push(Diagnosis { violation, exhibit });
    }
    Ok(Conclusion {
        diagnoses,
        added_steps: added.unwrap_or_default().to_vec(),
        summary: format!("{held} held, {skipped} skipped."),
    })
}
