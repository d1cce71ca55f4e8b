//! The suite's own tests, in one binary. Those under `core` never shrink, and are what `ci/mutants` runs.

mod core;
mod corpus;
mod faults;
mod files;
mod hunts;
mod levers;
mod regressions;

use rampcheck_core::*;
use rampcheck_proptests::{Failure, Invariant, Rig, Scenario, Subject, Violation, violations};
use std::path::Path;

/// Where a failure's files go: beside those of `rampcheck hunt`, at the workspace's root.
fn failures() -> &'static Path {
    Box::leak(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .with_file_name("failures")
            .into_boxed_path(),
    )
}

fn subject() -> Subject {
    Subject::default().counting_allocations(|work| allocation_counter::measure(work).count_total)
}

fn named(names: &[&str]) -> Vec<&'static Invariant> {
    names
        .iter()
        .map(|name| Invariant::named(name).unwrap())
        .collect()
}

#[track_caller]
fn assert_holds(rig: &Rig, scenario: &Scenario, invariants: &[&Invariant]) {
    assert_none(
        scenario,
        violations(rig, scenario, invariants).into_iter().next(),
    );
}

/// On a violation, fails with the case, unshrunk, written out and printed.
#[track_caller]
fn assert_none(scenario: &Scenario, violation: Option<Violation>) {
    if let Some(violation) = violation {
        let mut failure = Failure::new(scenario.clone(), violation);
        failure.write(failures(), &[]).unwrap();
        panic!(
            "{failure}\n{}",
            rampcheck_proptests::files::Bundle::new(scenario, "case").text
        );
    }
}

/// A world of land with 10,000 to spend.
fn world(origin: (i32, i32), (width, height): (u32, u32), level: impl Fn(Cell) -> i32) -> World {
    let region = Region::new(Cell::new(origin.0, origin.1), width, height).unwrap();
    World::new(
        Map::new(
            Grid::from_fn(region, |cell| Level(level(cell) as i8)),
            |_| Ground::Land,
        ),
        10_000,
    )
}
