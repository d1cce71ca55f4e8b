//! Holds a case to some invariants, and leaves a finding where `view` can open it.

use super::RIG;
use crate::hunt::Failure;
use crate::invariants::{Examination, Invariant};
use crate::scenario::Scenario;
use std::path::Path;
use std::time::{Duration, Instant};

/// Well within the 10 s that `ci/fuzz` allows an input, so a finding is not taken for a timeout.
const SHRINKING_TIME: Duration = Duration::from_secs(5);

/// Which of a case's pictures are looked at.
#[derive(Clone, Copy)]
pub(super) enum Views {
    Own,
    AsInAHunt,
}

/// Examines a case, and panics at a violation.
///
/// That is written under `out` twice: as it was found, so that nothing which happens while it
/// shrinks can lose it, and then shrunk.
pub(super) fn examine(
    scenario: &Scenario,
    invariants: &[&'static Invariant],
    views: Views,
    out: &Path,
) {
    let found = RIG.with(|rig| {
        let examination = Examination::new(rig, invariants);
        let examination = match views {
            Views::Own => examination.own_view_only(),
            Views::AsInAHunt => examination.spread(),
        };
        let examined = examination.run(scenario, |_| true);
        Failure::found(rig.subject(), examined.expect("the core can be tested"))
    });
    let Some(mut failure) = found else {
        return;
    };
    write(&mut failure, out);
    eprintln!("{failure}\nShrinking it.");

    let started = Instant::now();
    failure.shrink(invariants, || started.elapsed() < SHRINKING_TIME);
    write(&mut failure, out);
    panic!("{failure}");
}

fn write(failure: &mut Failure, out: &Path) {
    if let Err(error) = failure.write(out, &[]) {
        eprintln!("{error}");
    }
}
