//! Experiments that make their own arms, on a toy generator with and without flaws.

use super::{analyse, read};
use crate::levers::{
    Allowed, Analysis, Arm, ArmRequest, Caveat, Counterexample, Effect, Experiment, Generator,
    Problem,
};
use itertools::iproduct;
use serde_json::{Value, json};
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};

/// Ore and rock each displace trees. `sea` steers no kind, and `fixed` can't be changed.
enum Toy {
    Sound,
    /// Trees are drawn after the ore, from the same stream.
    SharedStream,
    /// Trees are counted from the region's corner.
    RegionRelative,
    /// Trees depend on how many maps were made before.
    Stateful(AtomicU64),
}

/// A number from 0 to 99.
fn roll(keys: [u64; 4]) -> u64 {
    let bytes: Vec<u8> = keys.into_iter().flat_map(u64::to_le_bytes).collect();
    let checksum = u64::from(crc32fast::hash(&bytes));
    // A checksum is linear, and a product is not.
    (checksum.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % 100
}

impl Toy {
    fn generate(&self, request: &ArmRequest) -> Arm {
        let control = |name: &str, default: u64| match request.controls.get(name) {
            Some(value) => value.number().unwrap() as u64,
            None => default,
        };
        let ore = control("ore.size", 10);
        let rock = control("rock.size", 10);
        let trees = control("tree.size", 20);
        let [left, top, right, bottom] = request.region.sides().map(|side| side as u64);
        let salt = match self {
            Self::Sound => 0,
            Self::SharedStream => ore,
            Self::RegionRelative => left,
            Self::Stateful(made) => made.fetch_add(1, Ordering::Relaxed),
        };
        let mut entities = Vec::new();
        for (x, y) in iproduct!(left..right, top..bottom) {
            let mut place =
                |kind: &str| entities.push(json!([kind, x as f64 + 0.5, y as f64 + 0.5]));
            let has_ore = roll([request.seed, 0, x, y]) < ore;
            let has_rock = roll([request.seed, 1, x, y]) < rock;
            if has_ore {
                place("ore");
            }
            if has_rock {
                place("rock");
            }
            if !has_ore && !has_rock && roll([request.seed, 2 + salt, x, y]) < trees {
                place("tree");
            }
        }
        read(&json!({
            "seed": request.seed,
            "region": request.region,
            "read_back": {
                "ore.size": ore, "rock.size": rock, "tree.size": trees,
                "sea": control("sea", 0), "fixed": 3, "name": "toy",
            },
            "kinds": {
                "ore": {"role": "mineral"}, "rock": {"role": "mineral"}, "tree": {"role": "plant"},
            },
            "entities": entities,
        }))
    }
}

fn experiment(toy: Toy) -> Experiment {
    Experiment {
        generator: Generator::new(move |request| Ok(toy.generate(request))),
        seed: 1,
        seeds: NonZero::new(3).unwrap(),
        region: [0.0, 0.0, 32.0, 32.0].into(),
        overrides: Vec::new(),
        allowed: Allowed::default(),
        jobs: NonZero::new(2).unwrap(),
    }
}

fn run(toy: Toy) -> Analysis {
    experiment(toy).run().unwrap()
}

fn effect(analysis: &Analysis, control: &str, kind: &str) -> Effect {
    analysis.effects[&vec![control.to_string()]].kinds[kind].effect
}

/// The first problem that the two arms of a failure show when they are given as dumps.
fn replay(failure: &Counterexample) -> Problem {
    let arms = [Arm::clone(&failure.before), Arm::clone(&failure.after)];
    analyse(&arms).failures.remove(0).problem
}

#[test]
fn a_sound_generator_passes_with_each_control_pulled() {
    let analysis = run(Toy::Sound);
    assert_eq!(analysis.failures, []);
    let sweep = analysis.sweep.as_ref().unwrap();
    assert_eq!([sweep.repeats, sweep.parts], [3, 3]);
    assert_eq!(effect(&analysis, "ore.size", "ore"), Effect::Own);
    assert_eq!(effect(&analysis, "ore.size", "tree"), Effect::Local);
    assert_eq!(effect(&analysis, "tree.size", "ore"), Effect::None);

    let not_read_back = |asked: u8| Caveat::NotReadBack {
        control: "fixed".into(),
        asked: Value::from(asked).into(),
    };
    let caveats = [
        not_read_back(0),
        not_read_back(6),
        Caveat::ChangedNothing([("sea".into(), json!(1).into())].into()),
        Caveat::NotNumeric(vec!["name".into()]),
    ];
    assert_eq!(analysis.caveats, caveats);
}

#[test]
fn the_showcase_answers_every_question_about_families() {
    let analysis = run(Toy::Sound);
    let labels: Vec<&str> = analysis.arms.iter().map(|arm| arm.label.as_str()).collect();
    assert_eq!(
        labels,
        [
            "all-on",
            "ore-off",
            "rock-off",
            "all-mineral-off",
            "tree-off"
        ]
    );
    let questions = analysis.questions.unwrap();
    assert_eq!(questions.moves["plant"], Ok([].into()));
    assert_eq!(
        [questions.one_way, questions.additive],
        [Ok(true), Ok(true)]
    );
}

#[test]
fn a_shared_stream_shrinks_to_one_control_and_a_few_tiles_on_any_number_of_jobs() {
    let both = serde_json::from_value(json!({"ore.size": 0, "rock.size": 0})).unwrap();
    let mut experiment = experiment(Toy::SharedStream);
    experiment.overrides = vec![both];
    let failure = &experiment.run().unwrap().failures[0];
    let expected = Problem::Reshuffles {
        lever: vec!["ore.size".into()],
        kinds: vec!["tree".into()],
    };
    assert_eq!(failure.problem, expected);
    assert!(failure.before.region.area() <= 16.0, "{failure:?}");
    assert_eq!(replay(failure), expected);

    experiment.jobs = NonZero::<usize>::MIN;
    assert_eq!(&experiment.run().unwrap().failures[0], failure);
}

#[test]
fn an_allowed_reshuffle_is_reported_and_passes() {
    let mut experiment = experiment(Toy::SharedStream);
    experiment.allowed = Allowed(["ore.size:tree".into()].into());
    let analysis = experiment.run().unwrap();
    assert_eq!(effect(&analysis, "ore.size", "tree"), Effect::Reshuffled);
    assert_eq!(analysis.failures, []);
}

#[test]
fn a_part_that_differs_from_its_cut_fails_again_from_its_arms() {
    let failure = &run(Toy::RegionRelative).failures[0];
    assert!(matches!(failure.problem, Problem::PartDiffers(_)));
    assert!(failure.before.region.area() <= 25.0, "{failure:?}");
    assert_eq!(replay(failure), failure.problem);
}

#[test]
fn a_generator_that_does_not_repeat_itself_is_blamed_for_that_alone() {
    let analysis = run(Toy::Stateful(AtomicU64::new(0)));
    assert_eq!(analysis.failures.len(), 1);
    assert!(matches!(
        analysis.failures[0].problem,
        Problem::Unrepeatable(_)
    ));
    assert!(analysis.effects.is_empty());
}
