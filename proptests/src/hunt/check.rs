//! Checks one scenario in full, on all cores if it is large.

use crate::invariants::{Examination, Examined, Progress};
use crate::{Invariant, Rig, Scenario};
use std::sync::atomic::{AtomicBool, Ordering};

/// With fewer steps, ramps and couriers than this, more threads would cost more than they save.
const LARGE: usize = 2_000;
/// Each thread plays the whole case and keeps its own worlds, so their memory must stay bounded.
const MOST_THREADS: usize = 4;

/// Holds every step, ramp and courier of a scenario to some invariants. `go_on` stops that by
/// returning false. The error says why the game can't be tested at all.
pub fn check(
    rig: &Rig,
    scenario: &Scenario,
    invariants: &[&'static Invariant],
    mut go_on: impl FnMut(Progress) -> bool,
) -> Result<Examined, String> {
    let subject = rig.subject();
    let size = scenario.steps.len() + scenario.start.ramps().len();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let is_shared = size >= LARGE && subject.has_internals();
    let shares = if is_shared {
        cores.min(MOST_THREADS) as u64
    } else {
        1
    };
    let is_over = &AtomicBool::new(false);
    std::thread::scope(|scope| {
        let help = |share| {
            let rig = Rig::new(subject.clone());
            let examination = Examination::new(&rig, invariants).share(share, shares);
            examination.run(scenario, |_| !is_over.load(Ordering::Relaxed))
        };
        let helpers: Vec<_> = (1..shares)
            .map(|share| scope.spawn(move || help(share)))
            .collect();
        let own = Examination::new(rig, invariants)
            .share(0, shares)
            .run(scenario, &mut go_on);
        let has_stopped = own
            .as_ref()
            .map_or(true, |own| own.is_interrupted || own.has_diverged());
        is_over.store(has_stopped, Ordering::Relaxed);
        let mut examined = own?;
        for helper in helpers {
            let share = helper
                .join()
                .map_err(|_| "a thread of the check panicked")??;
            if !has_stopped {
                examined.merge(share);
            }
        }
        Ok(examined)
    })
}
