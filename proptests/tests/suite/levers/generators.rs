//! Experiments that make their own arms, on a toy generator with and without flaws.

use super::read;
use itertools::iproduct;
use rampcheck_proptests::levers::{
    Allowed, Analysis, Arm, Effect, Experiment, Generator, GeneratorError, Note, Outcome, Problem,
    Pull, Request,
};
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

impl Generator for Toy {
    fn generate(&self, request: &Request) -> Result<Arm, GeneratorError> {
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
        Ok(read(&json!({
            "seed": request.seed,
            "region": request.region,
            "read_back": {
                "ore.size": ore, "rock.size": rock, "tree.size": trees,
                "sea": control("sea", 0), "fixed": 3, "name": "toy",
            },
            "kinds": {"ore": {"role": "mineral"}, "rock": {"role": "mineral"}, "tree": {"role": "plant"}},
            "entities": entities,
        })))
    }
}

fn experiment<'a>(toy: &'a Toy, allowed: &'a Allowed) -> Experiment<'a> {
    Experiment {
        generator: toy,
        seed: 1,
        seeds: NonZero::new(3).unwrap(),
        region: [0.0, 0.0, 32.0, 32.0].into(),
        pulls: Vec::new(),
        showcase: Vec::new(),
        allowed,
        jobs: NonZero::new(2).unwrap(),
    }
}

fn run(toy: &Toy) -> Outcome {
    experiment(toy, &Allowed::default()).run().unwrap()
}

fn effect(outcome: &Outcome, control: &str, kind: &str) -> Effect {
    outcome.effects.rows[&vec![control.to_string()]].kinds[kind].effect
}

fn area(arm: &Arm) -> f64 {
    let region = arm.region;
    (region.right - region.left) * (region.bottom - region.top)
}

#[test]
fn a_sound_generator_passes_with_each_control_pulled() {
    let outcome = run(&Toy::Sound);
    assert_eq!(outcome.witness, None);
    assert_eq!([outcome.repeats, outcome.parts], [3, 3]);
    assert_eq!(effect(&outcome, "ore.size", "ore"), Effect::Own);
    assert_eq!(effect(&outcome, "ore.size", "tree"), Effect::Local);
    assert_eq!(effect(&outcome, "tree.size", "ore"), Effect::None);

    let not_read_back = |asked: u8| Note::NotReadBack {
        control: "fixed".into(),
        asked: Value::from(asked).into(),
    };
    let notes = [
        not_read_back(0),
        not_read_back(6),
        Note::ChangedNothing([("sea".into(), json!(1).into())].into()),
        Note::NotNumeric(vec!["name".into()]),
    ];
    assert_eq!(outcome.notes, notes);
}

#[test]
fn the_showcase_answers_every_question_about_families() {
    let arms = run(&Toy::Sound).showcase;
    let labels: Vec<&str> = arms.iter().map(|arm| arm.label.as_str()).collect();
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
    let analysis = Analysis::new(&arms, &Allowed::default()).unwrap();
    let questions = analysis.questions.unwrap();
    assert_eq!(questions.moves["plant"], Ok([].into()));
    assert_eq!(
        [questions.one_way, questions.additive],
        [Ok(true), Ok(true)]
    );
}

#[test]
fn a_shared_stream_shrinks_to_one_control_and_a_few_tiles_on_any_number_of_jobs() {
    let nothing = Allowed::default();
    let both = serde_json::from_value(json!({"ore.size": 0, "rock.size": 0})).unwrap();
    let mut experiment = experiment(&Toy::SharedStream, &nothing);
    experiment.pulls = vec![Pull::new(both)];
    let witness = experiment.run().unwrap().witness.unwrap();
    let expected = Problem::Reshuffles {
        lever: vec!["ore.size".into()],
        kinds: vec!["tree".into()],
    };
    assert_eq!(witness.problem, expected);
    assert!(area(&witness.before) <= 16.0, "{witness:?}");

    experiment.jobs = NonZero::<usize>::MIN;
    assert_eq!(experiment.run().unwrap().witness.as_ref(), Some(&witness));
    let replayed = Analysis::new(&[witness.before, witness.after], &nothing).unwrap();
    assert_eq!(replayed.failures[0].problem, expected);
}

#[test]
fn an_allowed_reshuffle_is_reported_and_passes() {
    let allowed = Allowed(["ore.size:tree".into()].into());
    let outcome = experiment(&Toy::SharedStream, &allowed).run().unwrap();
    assert_eq!(effect(&outcome, "ore.size", "tree"), Effect::Reshuffled);
    assert_eq!(outcome.witness, None);
    assert_eq!(
        Analysis::new(&outcome.showcase, &allowed).unwrap().failures,
        []
    );
}

#[test]
fn a_part_that_differs_from_its_cut_fails_again_from_its_arms() {
    let witness = run(&Toy::RegionRelative).witness.unwrap();
    assert!(matches!(witness.problem, Problem::PartDiffers(_)));
    assert!(area(&witness.before) <= 25.0, "{witness:?}");
    let replayed = Analysis::new(&[witness.before, witness.after], &Allowed::default()).unwrap();
    assert_eq!(replayed.failures[0].problem, witness.problem);
}

#[test]
fn a_generator_that_does_not_repeat_itself_is_blamed_for_that_alone() {
    let outcome = run(&Toy::Stateful(AtomicU64::new(0)));
    assert!(matches!(
        outcome.witness.unwrap().problem,
        Problem::Unrepeatable(_)
    ));
    assert!(outcome.effects.rows.is_empty());
}
