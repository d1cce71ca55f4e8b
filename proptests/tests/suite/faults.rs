//! Every planted fault is reported under its own invariant, and shrinks to a minimal case that
//! fails again from its file.

use crate::{named, subject, violations, with_fault};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Cell, Grid, Level, Map, Profile, Region, Step, World};
use rampcheck_proptests::files::{Disk, Reader, four_ramps};
use rampcheck_proptests::{
    Camera, Failure, Fault, Hunt, INVARIANTS, Replay, Rig, Scenario, check, faults,
};
use std::num::NonZero;

/// The failure of a hunt with every invariant on.
fn find(name: &str, seed: u64) -> Failure {
    let hunt = Hunt {
        seed,
        jobs: NonZero::<usize>::MIN,
        ..Hunt::new(with_fault(name))
    };
    hunt.run(|_| true)
        .failure
        .unwrap_or_else(|| panic!("{name} got through with seed {seed}"))
}

/// The same with one invariant alone.
fn find_with(invariant: &str, name: &str, seed: u64) -> Failure {
    let hunt = Hunt {
        seed,
        invariants: named(&[invariant]),
        ..Hunt::new(with_fault(name))
    };
    hunt.run(|_| true).failure.unwrap()
}

#[test]
fn each_invariant_has_a_fault() {
    assert!(faults().map(|fault| fault.name).all_unique());
    for invariant in INVARIANTS {
        assert!(
            faults().any(|fault| fault.invariant == invariant.name),
            "{}",
            invariant.name
        );
    }
}

/// The faults are halved only so that two threads can share them.
#[test]
fn each_odd_fault_is_blamed_rightly_and_shrunk_to_a_minimal_file() {
    faults().step_by(2).for_each(assert_found_and_shrunk);
}

#[test]
fn each_even_fault_is_blamed_rightly_and_shrunk_to_a_minimal_file() {
    faults()
        .skip(1)
        .step_by(2)
        .for_each(assert_found_and_shrunk);
}

fn assert_found_and_shrunk(fault: &Fault) {
    let name = fault.name;
    let mut failure = find(name, 7);
    assert_eq!(
        failure.violation.invariant, fault.invariant,
        "{name}:\n{failure}"
    );
    assert_eq!(failure.replay, Replay::Minimal, "{name}:\n{failure}");

    let folder = tempfile::tempdir().unwrap();
    failure.write(folder.path(), &[]).unwrap();
    let case = Reader::new(&Disk)
        .scenario(failure.case_file.as_ref().unwrap())
        .unwrap();
    assert!(case == failure.scenario, "{name} reads back otherwise");
    let faulty = with_fault(name);
    let own = named(&[fault.invariant]);
    // A step that the check adds may stand in for one that was dropped, and that is no simpler.
    let fails = |case: &Scenario| {
        let found = violations(&Rig::new(faulty.clone()), case, &own);
        found
            .iter()
            .any(|violation| violation.step <= case.steps.len())
    };
    assert!(fails(&case), "{name} does not fail again");
    assert!(
        violations(&Rig::new(subject()), &case, &INVARIANTS).is_empty(),
        "{name} fails without the fault"
    );
    for (how, simpler) in simplifications(&case) {
        assert!(
            simpler == case || !fails(&simpler),
            "{name} still fails with {how}:\n{failure}"
        );
    }
}

#[test]
fn separate_banks_always_ends_at_four_cells_and_four_steps() {
    for seed in 1..=10 {
        let scenario = find("separate-banks", seed).scenario;
        assert_eq!(
            [scenario.region().area(), scenario.steps.len()],
            [4, 4],
            "seed {seed}"
        );
    }
}

#[test]
fn a_failure_at_a_threshold_shrinks_to_the_threshold() {
    for seed in 1..=3 {
        let wide = find_with("reference-picture", "far-couriers-culled", seed).scenario;
        assert_eq!(wide.camera.size.unwrap().width(), 1_025, "seed {seed}");
        let poor = find("needs-change", seed).scenario;
        assert_eq!(
            [poor.start.funds(), poor.steps.len() as u64],
            [44, 2],
            "seed {seed}"
        );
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
    assert_eq!([shrunk.region().area(), shrunk.steps.len()], [4, 4]);
}

#[test]
fn a_panic_in_the_subject_is_a_violation() {
    let failure = find("panics-at-the-bottom", 1);
    let sentence = &failure.violation.sentence;
    assert!(sentence.starts_with("The game panicked at"), "{sentence}");
    assert!(sentence.ends_with("there is a level below."), "{sentence}");
}

/// What "minimal" means, written without the shrinker's help.
fn simplifications(case: &Scenario) -> Vec<(String, Scenario)> {
    let mut simpler = vec![(
        "built-in art".into(),
        Scenario {
            art: Profile::default(),
            ..case.clone()
        },
    )];
    simpler.extend(fewer_steps(case));
    simpler.extend(plainer_views(case));
    if case.recipe.is_none() && case.starts_bare() {
        simpler.extend(plainer_maps(case));
    }
    simpler
}

fn fewer_steps(case: &Scenario) -> Vec<(String, Scenario)> {
    let mut simpler = Vec::new();
    for index in 0..case.steps.len() {
        let mut steps = case.steps.clone();
        steps.remove(index);
        simpler.push((format!("step {index} dropped"), case.with_steps(steps)));
    }
    for [(first, &earlier), (second, &later)] in case.steps.iter().enumerate().array_combinations()
    {
        let merged = match (earlier, later) {
            (Step::Road { from: a, to: b }, Step::Road { from: c, to: d }) => {
                iproduct!([a, b, c, d], [a, b, c, d])
                    .map(|(from, to)| Step::Road { from, to })
                    .collect()
            }
            (Step::Preview { from, to }, Step::Release) => vec![Step::Ramp { from, to }],
            _ => Vec::new(),
        };
        for step in merged {
            let mut steps = case.steps.clone();
            steps[first] = step;
            steps.remove(second);
            simpler.push((
                format!("steps {first} and {second} as {step:?}"),
                case.with_steps(steps),
            ));
        }
    }
    simpler
}

fn plainer_views(case: &Scenario) -> [(String, Scenario); 6] {
    let own = case.camera;
    let cameras = [
        ("zoom", Camera { zoom: None, ..own }),
        ("turn", Camera { turn: None, ..own }),
        (
            "layers",
            Camera {
                layers: None,
                ..own
            },
        ),
        ("style", Camera { style: None, ..own }),
        (
            "background",
            Camera {
                background: None,
                ..own
            },
        ),
        (
            "corner",
            Camera {
                corner: None,
                ..own
            },
        ),
    ];
    cameras.map(|(key, camera)| (format!("no {key}"), case.with_camera(camera)))
}

fn plainer_maps(case: &Scenario) -> Vec<(String, Scenario)> {
    let map = case.start.map();
    let region = map.region();
    let on = |region, level: &dyn Fn(Cell) -> Level| {
        let map = Map::new(Grid::from_fn(region, level), |cell| map.grounds()[cell]);
        Scenario {
            start: World::new(map, case.start.funds()),
            ..case.clone()
        }
    };
    let mut simpler = Vec::new();
    for [left, top, right, bottom] in [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]] {
        let origin = Cell::new(
            region.origin().x + left as i32,
            region.origin().y + top as i32,
        );
        if let Ok(part) = Region::new(
            origin,
            region.width() - left - right,
            region.height() - top - bottom,
        ) {
            simpler.push((
                format!("the map cropped to {part:?}"),
                on(part, &|cell| map.levels()[cell]),
            ));
        }
    }
    for lowered in region.cells().filter(|_| case.camera.corner.is_none()) {
        let level = |cell| {
            let Level(level) = map.levels()[cell];
            Level(if cell == lowered {
                level - level.signum()
            } else {
                level
            })
        };
        simpler.push((format!("{lowered} nearer level 0"), on(region, &level)));
    }
    simpler
}
