//! proptest strategies for cases. They aim at the states in [`STATES`], and build with real, paid commands only.

mod art;
mod fuzzed;
mod links;
mod maps;
mod plays;
mod sites;
mod states;
mod uniform;
mod views;

pub use art::{art, art_pool};
pub use links::link_sets;
pub use sites::{Site, sites};
pub use states::{STATES, State, states_reached};
pub use uniform::uniform_scenarios;

use crate::{DEFAULT_FUNDS, Scenario};
use maps::Land;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use rampcheck_core::{Map, Profile, World};
use std::sync::Arc;

/// Cases on maps of their own, in any of the given art.
pub fn scenarios(art: Vec<Profile>) -> BoxedStrategy<Scenario> {
    on_land(maps::lands(), art)
}

/// Cases on windows cut from a map, each around one of `sites`, which must not be empty.
pub fn scenarios_on(
    map: Arc<Map>,
    sites: Arc<[Site]>,
    art: Vec<Profile>,
) -> BoxedStrategy<Scenario> {
    on_land(maps::windows(map, sites), art)
}

fn on_land(
    lands: impl Strategy<Value = Land> + 'static,
    art: Vec<Profile>,
) -> BoxedStrategy<Scenario> {
    let funds = prop_oneof![3 => Just(DEFAULT_FUNDS), 1 => 0..260u64];
    let case = |(Land { map, recipe, aim }, funds, play, gaze, art): (
        Land,
        u64,
        plays::Play,
        views::Gaze,
        Profile,
    )| {
        let (steps, target) = play.steps(&map, aim);
        Scenario {
            earlier: Vec::new(),
            foreign: false,
            camera: gaze.camera(&map, target),
            start: World::new(map, funds),
            recipe,
            art,
            steps,
        }
    };
    (
        lands,
        funds,
        plays::plays(),
        views::gazes(),
        prop::sample::select(art),
    )
        .prop_map(case)
        .boxed()
}

/// The value numbered `index` of a seed. It depends on nothing else.
pub fn draw<S: Strategy>(strategy: &S, seed: u64, index: u64) -> S::Value {
    let key = [seed, index, 0, 0].map(u64::to_le_bytes);
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, key.as_flattened());
    let mut runner = TestRunner::new_with_rng(
        Config {
            failure_persistence: None,
            ..Config::default()
        },
        rng,
    );
    strategy
        .new_tree(&mut runner)
        .expect("no strategy here rejects values")
        .current()
}
