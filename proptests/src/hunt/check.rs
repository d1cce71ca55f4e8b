//! Checks one scenario in full, on all cores if it is large.

use crate::invariants::{Examination, Examined, Invariant, Progress};
use crate::scenario::Scenario;
use crate::subject::{Rig, Subject};
use std::sync::atomic::{AtomicBool, Ordering};

/// With fewer steps and ramps than this, more threads would cost more than they save.
const LARGE: usize = 2_000;
/// Each thread plays the whole case and keeps its own worlds, so their memory must stay bounded.
const MOST_THREADS: usize = 4;

/// Holds every step, ramp and courier of a scenario to some invariants. `go_on` stops that by
/// returning false. The error says why the game can't be tested at all.
pub fn check(
    rig: &Rig,
    scenario: &Scenario,
    invariants: &[&'static Invariant],
    go_on: impl FnMut(Progress) -> bool,
) -> Result<Examined, String> {
    let subject = rig.subject();
    let shares = threads_for(subject, scenario);
    let is_over = AtomicBool::new(false);
    let help = |share| {
        let rig = Rig::new(subject.clone());
        let examination = Examination::new(&rig, invariants).share(share, shares);
        examination.run(scenario, |_| !is_over.load(Ordering::Relaxed))
    };
    std::thread::scope(|scope| {
        let spawn = |share| scope.spawn(move || help(share));
        let helpers: Vec<_> = (1..shares).map(spawn).collect();
        let examination = Examination::new(rig, invariants).share(0, shares);
        let own = examination.run(scenario, go_on);
        let has_stopped = match &own {
            Ok(own) => own.is_interrupted || own.has_diverged(),
            Err(_) => true,
        };
        is_over.store(has_stopped, Ordering::Relaxed);
        let mut examined = own?;
        for helper in helpers {
            let share = helper.join().or(Err("a thread of the check panicked"))??;
            if !has_stopped {
                examined.merge(share);
            }
        }
        Ok(examined)
    })
}

fn threads_for(subject: &Subject, scenario: &Scenario) -> u64 {
    let size = scenario.steps.len() + scenario.start.ramps().len();
    if size < LARGE || !subject.has_internals() {
        return 1;
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    cores.min(MOST_THREADS) as u64
}
