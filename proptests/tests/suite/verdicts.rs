//! A pass means that something was checked, and nothing escapes a check by being late or hidden.

use crate::scenes::Ledge;
use crate::{failures, named, subject, with_fault};
use rampcheck_core::{
    Axis, Claim, ExactPoint, Frame, Owner, Profile, Rgb, Scene, SceneRamp, ScreenPixel, Size, Step,
    Turn, View,
};
use rampcheck_proptests::{
    GivenMap, Hunt, INVARIANTS, Invariant, Painter, Replay, Rig, Scenario, Subject, Violation,
    violations,
};
use std::sync::atomic::{AtomicU32, Ordering};

const LEDGE: Ledge = Ledge {
    axis: Axis::X,
    gradient: -1,
};

fn paved_ledge(places: i32) -> Scenario {
    let mut scenario = LEDGE.paved(0..places);
    scenario.camera.size = Some(Size::clamped(64, 64));
    scenario
}

fn first_violation(fault: &str, scenario: &Scenario) -> Violation {
    violations(&Rig::new(with_fault(fault)), scenario, &INVARIANTS).remove(0)
}

#[test]
fn a_step_in_the_middle_of_a_long_play_is_held_to_the_rules() {
    let mut scenario = paved_ledge(1);
    scenario.steps.extend([Step::Tick { count: 1 }; 3_000]);
    scenario.steps[1_234] = LEDGE.ramp(5);
    let violation = first_violation("refusal-charges", &scenario);
    assert_eq!(violation.invariant, "refusal-is-free");
    assert_eq!(violation.step, 1_235);
}

#[test]
fn one_joined_pair_among_many_ramps_of_a_save_is_looked_at() {
    let mut scenario = paved_ledge(1_200);
    for place in (0..1_200).step_by(2) {
        scenario.steps.push(LEDGE.ramp(place));
    }
    scenario.steps.push(LEDGE.ramp(1_199));
    let (built, _) = scenario.play(&subject(), usize::MAX);
    let mut saved = Scenario::new(built.world().clone());
    saved.camera = scenario.camera;
    let sentence = &first_violation("separate-banks", &saved).sentence;
    assert!(
        sentence.starts_with("Ramps 599 and 600 are joined"),
        "{sentence}"
    );
}

#[test]
fn a_picture_that_a_later_step_hides_is_still_seen() {
    let mut scenario = paved_ledge(2);
    let at = LEDGE.cell(1, 1);
    let steps = [LEDGE.ramp(0), LEDGE.ramp(1), Step::Remove { at }];
    scenario.steps.extend(steps);
    let violation = first_violation("separate-banks", &scenario);
    assert_eq!(violation.invariant, "no-cliff-witness");
    assert_eq!(violation.step, 4);
}

#[test]
#[should_panic(
    expected = "ore-clears-cliffs checked nothing: no generated map has a cliff that ore cleared"
)]
fn a_named_invariant_that_checks_nothing_is_no_pass() {
    let map = paved_ledge(3).start.map().clone();
    let hunt = Hunt {
        cases: 5,
        invariants: named(&["join-rule", "ore-clears-cliffs"]),
        map: GivenMap::new(map),
        ..Hunt::new(subject())
    };
    hunt.assert_holds(&failures());
}

#[test]
#[should_panic(expected = "nothing was checked")]
fn a_hunt_of_no_cases_is_no_pass() {
    let mut hunt = Hunt::new(subject());
    hunt.cases = 0;
    hunt.assert_holds(&failures());
}

#[test]
fn a_misspelt_invariant_is_an_error() {
    let error = Invariant::all_named(&["one-owner", "shared-egde"]).unwrap_err();
    assert!(error.starts_with("there is no invariant `shared-egde`"));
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
        let number = FRAMES.fetch_add(1, Ordering::Relaxed);
        if (40..60).contains(&number) {
            frame.pixels_mut().fill(Rgb(number + 1));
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
    let objection = subject().can_check(&failure.scenario).unwrap_err();
    assert!(objection.contains("another game"), "{objection}");
}
