//! The suite's own tests, in one binary. Those under `core` never shrink, and are what `ci/mutants`
//! runs.

mod core;
mod corpus;
mod faults;
mod files;
mod hunts;
mod regressions;
mod seam;
mod verdicts;

use rampcheck_core::{Cell, Grid, Ground, Level, Map, Region, World};
use rampcheck_proptests::{
    Failure, Fault, Invariant, Rig, Scenario, Subject, Tally, Violation, check,
};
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

/// A world of land with ample funds.
fn world(origin: Cell, [width, height]: [u32; 2], level: impl Fn(Cell) -> i32) -> World {
    let region = Region::new(origin, width, height).unwrap();
    let levels = Grid::from_fn(region, |cell| Level(level(cell) as i8));
    World::new(Map::new(levels, |_| Ground::Land), 100_000_000)
}

/// The first violation of each invariant that a scenario breaks, the one nearest its cause first.
fn violations(rig: &Rig, scenario: &Scenario, invariants: &[&'static Invariant]) -> Vec<Violation> {
    let examined = check(rig, scenario, invariants, |_| true).unwrap();
    examined.violations
}
