//! Checks one scenario in full, on all cores if it is large.

use crate::invariants::{Examination, Examined, Invariant, Progress};
use crate::scenario::Scenario;
use crate::subject::{Rig, Subject};
use crate::trial::Violation;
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
    let shares = threads_for(rig.subject(), scenario);
    check_in_shares(rig, scenario, invariants, shares, go_on)
}

/// Just the violations that [`check`] finds, for replaying a failure in a test.
///
/// # Panics
/// If the game can't be tested at all.
pub fn violations(
    rig: &Rig,
    scenario: &Scenario,
    invariants: &[&'static Invariant],
) -> Vec<Violation> {
    match check(rig, scenario, invariants, |_| true) {
        Ok(examined) => examined.violations,
        Err(cause) => panic!("{cause}"),
    }
}

/// Gives each share of the views a thread. The first share is done on this one.
fn check_in_shares(
    rig: &Rig,
    scenario: &Scenario,
    invariants: &[&'static Invariant],
    shares: u64,
    go_on: impl FnMut(Progress) -> bool,
) -> Result<Examined, String> {
    let subject = rig.subject();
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
            Ok(own) => own.is_interrupted || own.has_diverged,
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

#[cfg(test)]
mod tests {
    use super::check_in_shares;
    use crate::files::four_ramps;
    use crate::invariants::Invariant;
    use crate::subject::{Rig, Subject};
    use crate::trial::Stage;

    static BROKEN_AT_THE_END: Invariant = Invariant {
        name: "broken-at-the-end",
        unit: "ends",
        idle: "no case was played to its end",
        check: |trial| {
            if !trial.is_end() {
                return Ok(0);
            }
            let violation = trial.violation("A rule is broken.");
            Err(violation.at_stage(Stage::Rules).into())
        },
    };

    static COUNTS_SHOTS: Invariant = Invariant {
        name: "counts-shots",
        unit: "shots",
        idle: "there was nothing to look at",
        check: |trial| Ok(trial.focus().is_some().into()),
    };

    #[test]
    fn a_rule_broken_at_the_end_of_a_case_keeps_the_work_of_every_thread() {
        let rig = Rig::new(Subject::default());
        let invariants = [&BROKEN_AT_THE_END, &COUNTS_SHOTS];
        let shots_seen = |shares| {
            let examined =
                check_in_shares(&rig, &four_ramps(), &invariants, shares, |_| true).unwrap();
            assert_eq!(examined.violations.len(), 1);
            assert_eq!(examined.violations[0].invariant, BROKEN_AT_THE_END.name);
            let mut counts = examined.tally.counts.iter();
            counts
                .find(|count| *count.invariant == COUNTS_SHOTS)
                .unwrap()
                .checked
        };
        let on_one_thread = shots_seen(1);
        assert!(on_one_thread >= 3, "each thread needs a shot of its own");
        assert_eq!(shots_seen(3), on_one_thread);
    }
}
