//! Every planted fault is reported under its own invariant, and shrinks to a minimal case that
//! fails again from its file.

mod shrinking;
mod simplifications;

use crate::{named, subject, with_fault};
use itertools::Itertools;
use rampcheck_proptests::files::{Disk, Reader};
use rampcheck_proptests::{
    Failure, Fault, Hunt, INVARIANTS, Replay, Rig, Scenario, Subject, faults, violations,
};
use simplifications::{Simplification, simplifications};
use std::num::NonZero;

/// The failure of a hunt with every invariant on.
fn find(fault: &str, seed: u64) -> Failure {
    let hunt = Hunt {
        seed,
        jobs: NonZero::<usize>::MIN,
        ..Hunt::new(with_fault(fault))
    };
    let failure = hunt.run(|_| true).failure;
    failure.unwrap_or_else(|| panic!("{fault} got through with seed {seed}"))
}

#[test]
fn no_two_faults_share_a_name() {
    assert!(faults().map(|fault| fault.name).all_unique());
}

#[test]
fn each_invariant_has_a_fault() {
    for invariant in INVARIANTS {
        let name = invariant.name;
        assert!(faults().any(|fault| fault.invariant == name), "{name}");
    }
}

/// The faults are halved only so that two threads can share them.
#[test]
fn each_odd_fault_is_blamed_rightly_and_shrunk_to_a_minimal_file() {
    for fault in faults().step_by(2) {
        assert_found_and_shrunk(fault);
    }
}

#[test]
fn each_even_fault_is_blamed_rightly_and_shrunk_to_a_minimal_file() {
    for fault in faults().skip(1).step_by(2) {
        assert_found_and_shrunk(fault);
    }
}

fn assert_found_and_shrunk(fault: &Fault) {
    let name = fault.name;
    let mut failure = find(name, 7);
    let blamed = failure.violation.invariant;
    assert_eq!(blamed, fault.invariant, "{name}:\n{failure}");
    assert_eq!(failure.replay, Replay::Minimal, "{name}:\n{failure}");

    let case = written_and_read_back(&mut failure);
    assert!(case == failure.scenario, "{name} reads back otherwise");
    let faulty = with_fault(name);
    assert!(fails(fault, &faulty, &case), "{name} does not fail again");
    let when_sound = violations(&Rig::new(subject()), &case, &INVARIANTS);
    assert!(when_sound.is_empty(), "{name} fails without the fault");

    for Simplification { how, simpler } in simplifications(&case) {
        let still_fails = simpler != case && fails(fault, &faulty, &simpler);
        assert!(!still_fails, "{name} still fails with {how}:\n{failure}");
    }
}

fn written_and_read_back(failure: &mut Failure) -> Scenario {
    let folder = tempfile::tempdir().unwrap();
    failure.write(folder.path(), &[]).unwrap();
    let file = failure.case_file.as_ref().unwrap();
    Reader::new(&Disk).scenario(file).unwrap()
}

/// Whether a fault breaks its invariant within the steps of a case. A step that the check adds may
/// stand in for one that was dropped, and that is no simpler.
fn fails(fault: &Fault, faulty: &Subject, case: &Scenario) -> bool {
    let found = violations(&Rig::new(faulty.clone()), case, &named(&[fault.invariant]));
    let steps = case.steps.len();
    found.iter().any(|violation| violation.step <= steps)
}

#[test]
fn a_panic_in_the_subject_is_a_violation() {
    let failure = find("panics-at-the-bottom", 1);
    let sentence = &failure.violation.sentence;
    assert!(sentence.starts_with("The game panicked at"), "{sentence}");
    assert!(sentence.ends_with("there is a level below."), "{sentence}");
}
