//! What some faults shrink to, exactly.

use super::find;
use crate::{named, subject, with_fault};
use rampcheck_core::Step;
use rampcheck_proptests::files::four_ramps;
use rampcheck_proptests::{Failure, Hunt, INVARIANTS, Rig, Scenario, check};

/// The failure of a hunt with one invariant alone.
fn find_with(invariant: &str, fault: &str, seed: u64) -> Failure {
    let hunt = Hunt {
        seed,
        invariants: named(&[invariant]),
        ..Hunt::new(with_fault(fault))
    };
    hunt.run(|_| true).failure.unwrap()
}

#[test]
fn separate_banks_always_ends_at_four_cells_and_four_steps() {
    for seed in 1..=10 {
        let scenario = find("separate-banks", seed).scenario;
        assert_eq!(scenario.region().area(), 4, "seed {seed}");
        assert_eq!(scenario.steps.len(), 4, "seed {seed}");
    }
}

#[test]
fn a_failure_at_a_threshold_shrinks_to_the_threshold() {
    for seed in 1..=3 {
        let wide = find_with("reference-picture", "far-couriers-culled", seed).scenario;
        assert_eq!(wide.camera.size.unwrap().width(), 1_025, "seed {seed}");
        let poor = find("needs-change", seed).scenario;
        assert_eq!(poor.start.funds(), 44, "seed {seed}");
        assert_eq!(poor.steps.len(), 2, "seed {seed}");
    }
}

#[test]
fn the_steps_that_a_check_adds_are_spelt_out() {
    let steps = find("save-drops-broken-ramps", 1).scenario.steps;
    assert!(
        matches!(steps[..], [.., Step::Remove { .. }, Step::Save, Step::Load]),
        "{steps:?}"
    );
}

#[test]
fn a_failure_that_needs_an_earlier_frame_holds_it() {
    for seed in 1..=3 {
        let failure = find_with("pure-frames", "wide-frame-lingers", seed);
        let [earlier] = &failure.scenario.earlier[..] else {
            panic!("{failure}");
        };
        assert_eq!(earlier.camera.size.unwrap().width(), 1_025, "{failure}");
    }
}

#[test]
fn a_save_shrinks_to_steps_like_any_other_case() {
    let rig = Rig::new(with_fault("separate-banks"));
    let saved = Scenario::new(four_ramps().play(&subject(), usize::MAX).0.world().clone());
    let examined = check(&rig, &saved, &INVARIANTS, |_| true).unwrap();
    let mut failure = Failure::found(rig.subject(), examined).unwrap();
    failure.shrink(&INVARIANTS, || true);
    let shrunk = failure.scenario;
    assert!(shrunk.starts_bare());
    assert_eq!(shrunk.region().area(), 4);
    assert_eq!(shrunk.steps.len(), 4);
}
