//! A pass means that something was checked, and nothing escapes a check by being late or hidden.

use crate::{named, subject, violations, with_fault, world};
use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::{TestError, TestRunner};
use rampcheck_core::{
    Cell, Claim, ExactPoint, Frame, Owner, Profile, Rgb, Scene, SceneRamp, ScreenPixel, Size, Step,
    Turn, View,
};
use rampcheck_proptests::files::{Bundle, Reader};

use rampcheck_proptests::{
    GivenMap, Hunt, INVARIANTS, Invariant, Painter, Replay, Rig, Scenario, Subject, Violation,
    cases,
};
use std::sync::atomic::{AtomicU32, Ordering};

/// A step from level 1 down to level 0, paved on both sides.
fn paved_step(places: i32) -> Scenario {
    let mut scenario = Scenario::new(world(Cell::default(), [2, places as u32], |cell| {
        1 - cell.x
    }));
    scenario.steps = [0, 1]
        .map(|x| Step::Road {
            from: Cell::new(x, 0),
            to: Cell::new(x, places - 1),
        })
        .into();
    scenario.camera.size = Some(Size::clamped(64, 64));
    scenario
}

fn ramp(y: i32) -> Step {
    Step::Ramp {
        from: Cell::new(0, y),
        to: Cell::new(1, y),
    }
}

fn first_violation(fault: &str, scenario: &Scenario) -> Violation {
    violations(&Rig::new(with_fault(fault)), scenario, &INVARIANTS).remove(0)
}

#[test]
fn a_step_in_the_middle_of_a_long_play_is_held_to_the_rules() {
    let mut scenario = paved_step(1);
    scenario.steps.extend([Step::Tick { count: 1 }; 3_000]);
    scenario.steps[1_234] = ramp(5);
    let violation = first_violation("refusal-charges", &scenario);
    assert_eq!(
        (violation.invariant, violation.step),
        ("refusal-is-free", 1_235)
    );
}

#[test]
fn one_joined_pair_among_many_ramps_of_a_save_is_looked_at() {
    let mut scenario = paved_step(1_200);
    scenario
        .steps
        .extend((0..600).map(|index| ramp(2 * index)).chain([ramp(1_199)]));
    let mut saved = Scenario::new(scenario.play(&subject(), usize::MAX).0.world().clone());
    saved.camera = scenario.camera;
    let violation = first_violation("separate-banks", &saved);
    assert!(
        violation
            .sentence
            .starts_with("Ramps 599 and 600 are joined"),
        "{}",
        violation.sentence
    );
}

#[test]
fn a_picture_that_a_later_step_hides_is_still_seen() {
    let mut scenario = paved_step(2);
    scenario.steps.extend([
        ramp(0),
        ramp(1),
        Step::Remove {
            at: Cell::new(1, 1),
        },
    ]);
    let violation = first_violation("separate-banks", &scenario);
    assert_eq!(
        (violation.invariant, violation.step),
        ("no-cliff-witness", 4)
    );
}

#[test]
#[should_panic(
    expected = "ore-clears-cliffs checked nothing: no generated map has a cliff that ore cleared"
)]
fn a_named_invariant_that_checks_nothing_is_no_pass() {
    let map = paved_step(3).start.map().clone();

    let hunt = Hunt {
        cases: 5,
        invariants: named(&["join-rule", "ore-clears-cliffs"]),
        map: GivenMap::new(map),
        ..Hunt::new(subject())
    };
    hunt.assert_holds(&crate::failures());
}

#[test]
#[should_panic(expected = "nothing was checked")]
fn a_hunt_of_no_cases_is_no_pass() {
    Hunt {
        cases: 0,
        ..Hunt::new(subject())
    }
    .assert_holds(&crate::failures());
}

#[test]
fn a_misspelt_invariant_is_an_error() {
    let error = Invariant::all_named(&["one-owner", "shared-egde"]).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("there is no invariant `shared-egde`")
    );
}

#[test]
fn a_clause_that_cannot_run_is_named() {
    let hunt = Hunt {
        cases: 1,
        invariants: named(&["pure-frames"]),
        ..Hunt::new(Subject::default())
    };
    let result = hunt.run(|_| true).tally.counts[0].result();
    assert_eq!(
        result,
        "ok, but not checked: allocations, since the executable has no counter"
    );
}

/// Spoils a few frames, of all that any such painter ever paints.
struct OnceWrong(rampcheck_core::Painter);

impl Painter for OnceWrong {
    fn prepare(profile: &Profile) -> Self {
        Self(Painter::prepare(profile))
    }

    fn paint(&mut self, scene: &Scene, view: &View, frame: &mut Frame) {
        static FRAMES: AtomicU32 = AtomicU32::new(0);
        self.0.paint(scene, view, frame);
        if (40..60).contains(&FRAMES.fetch_add(1, Ordering::Relaxed)) {
            frame.pixels_mut().fill(Rgb(FRAMES.load(Ordering::Relaxed)));
        }
    }

    fn paint_owners(&mut self, scene: &Scene, view: &View, frame: &mut Frame<Owner>) {
        self.0.paint_owners(scene, view, frame);
    }

    fn pick(&mut self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner {
        self.0.pick(scene, view, at)
    }

    fn covers(&self, ramp: &SceneRamp, turn: Turn, point: ExactPoint) -> Option<Claim> {
        ramp.covers(turn, point)
    }
}

#[test]
fn a_failure_that_cannot_be_repeated_says_so_and_prints_no_command_for_the_core() {
    let hunt = Hunt {
        seed: 1,
        jobs: 1.try_into().unwrap(),
        ..Hunt::new(subject().with_painter::<OnceWrong>())
    };
    let mut failure = hunt.run(|_| true).failure.unwrap();
    let folder = tempfile::tempdir().unwrap();
    failure.write(folder.path(), &[]).unwrap();
    let message = failure.to_string();
    assert_eq!(failure.replay, Replay::Erratic);
    assert!(
        message.contains("The subject is not deterministic"),
        "{message}"
    );
    assert!(message.trim_end().ends_with("--game PROGRAM"), "{message}");
    assert!(
        subject()
            .can_check(&failure.scenario)
            .unwrap_err()
            .contains("another game")
    );
}

#[test]
fn a_property_of_ones_own_fails_with_a_small_file_and_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let config = ProptestConfig {
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    };
    let result = TestRunner::new(config).run(&cases(&subject()), |case| {
        case.satisfies(folder.path(), |scenario| {
            let (state, _) = scenario.play(&Subject::default(), usize::MAX);
            if state.world().ramps().is_empty() {
                Ok(())
            } else {
                Err("There is a ramp.".into())
            }
        })
    });
    let Err(TestError::Fail(message, case)) = result else {
        panic!("{result:?}");
    };
    assert!(
        message.message().contains("to 2 steps on 2 cells"),
        "{message}"
    );
    assert!(format!("{case:?}").len() < 40);
    let written = folder
        .path()
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    assert!(written.join("case.toml").is_file() && written.join("case.png").is_file());
}

proptest! {
        #[test]
    fn a_generated_case_reads_back_from_its_files(case in cases(&Subject::default())) {
        let text = Bundle::new(&case.scenario, "case").into_memory();
        let read = Reader::new(&text).scenario("case.toml".as_ref());
        assert!(read.unwrap() == case.scenario, "{case}");
    }
}
