//! The suite's own tests, in one binary. Those under `core` never shrink, and are what `ci/mutants`
//! runs.

mod core;
mod corpus;
mod faults;
mod files;
mod hunts;
mod own_tests;
mod regressions;
mod scenes;
mod seam;
mod verdicts;

use rampcheck_proptests::{Failure, Fault, Invariant, Rig, Scenario, Subject, Tally, check};
use std::path::{Path, PathBuf};

/// Where a failure's files go: beside those of `rampcheck hunt`, at the workspace's root.
fn failures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("failures")
}

fn subject() -> Subject {
    Subject::default().counting_allocations(|work| allocation_counter::measure(work).count_total)
}

fn with_fault(name: &str) -> Subject {
    Fault::named(name).unwrap().plant(subject())
}

fn named(names: &[&str]) -> Vec<&'static Invariant> {
    Invariant::all_named(names).unwrap()
}

/// On a violation, fails with the case, unshrunk, written out.
#[track_caller]
fn assert_holds(rig: &Rig, scenario: &Scenario, invariants: &[&'static Invariant]) -> Tally {
    let examined = check(rig, scenario, invariants, |_| true).unwrap();
    let tally = examined.tally.clone();
    if let Some(mut failure) = Failure::found(rig.subject(), examined) {
        failure.write(&failures(), &[]).unwrap();
        panic!("{failure}");
    }
    tally
}
