//! proptest strategies for cases.
//!
//! Most cases are small, so that many can be run. In the others one or two quantities are stretched
//! across their whole legal range, on a log scale, while the rest stay small enough to keep the
//! case cheap. A hunt counts the states that its cases reach, and a test holds each to a floor.
//!
//! A case starts as a draft: one of the `maps` with one of the `plays` on it, or one of the
//! `layouts`. It then gets its `funds`, its `art` and one of the `views`.
//!
//! A seed gives the same cases only while the strategies draw the same things in the same order.

mod actions;
mod aims;
mod art;
mod fitting;
mod funds;
mod heading;
mod layouts;
mod magnitudes;
pub(crate) mod maps;
mod motifs;
mod plays;
mod script;
mod sites;
mod views;

pub use art::art_pool;
pub use sites::sites;

pub(crate) use funds::spending;

use crate::scenario::{DEFAULT_FUNDS, Scenario};
use crate::seam::Declaration;
use maps::{GivenMap, Land};
use proptest::prelude::{BoxedStrategy, Strategy, prop_compose, prop_oneof};
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use rampcheck_core::{Cell, Profile, Step, World};

/// A case that has yet to get its funds, art and view.
#[derive(Clone, Debug)]
struct Draft {
    scenario: Scenario,
    /// Cells that are worth looking at. There is at least one.
    landmarks: Vec<Cell>,
}

impl Draft {
    fn on(land: Land, steps: Vec<Step>, landmarks: Vec<Cell>) -> Self {
        let scenario = Scenario {
            recipe: land.recipe,
            steps,
            ..Scenario::new(World::new(land.map, DEFAULT_FUNDS))
        };
        Self {
            scenario,
            landmarks,
        }
    }
}

/// Cases for the core, on maps of their own and in any of the given art.
pub fn scenarios(art: Vec<Profile>) -> BoxedStrategy<Scenario> {
    let drafts = prop_oneof![
        120 => played(maps::terraces()),
        22 => played(maps::landscapes()),
        20 => played(maps::rugged()),
        20 => layouts::networks(),
        12 => layouts::rows(),
        2 => layouts::fields(),
        4 => layouts::crowds(),
    ];
    finished(drafts, art).boxed()
}

/// Cases for the core on windows of a map.
pub(crate) fn scenarios_on(given: GivenMap, art: Vec<Profile>) -> BoxedStrategy<Scenario> {
    finished(played(maps::windows(given)), art).boxed()
}

/// Cases that ask a game only for what it has declared, on maps of their own or on such windows.
pub(crate) fn scenarios_for(
    declaration: &Declaration,
    given: Option<GivenMap>,
) -> BoxedStrategy<Scenario> {
    let lands = match given {
        Some(given) => maps::windows(given).boxed(),
        None => prop_oneof![5 => maps::terraces(), 1 => maps::rugged()].boxed(),
    };
    fitting::scenarios(declaration.clone(), lands).boxed()
}

fn played(lands: impl Strategy<Value = Land>) -> impl Strategy<Value = Draft> {
    (lands, plays::plays()).prop_map(|(land, play)| play.on(land))
}

prop_compose! {
    fn finished(drafts: impl Strategy<Value = Draft>, art: Vec<Profile>)(
        draft in drafts,
        funds in funds::funds(),
        viewing in views::viewings(),
        art in select(art),
    ) -> Scenario {
        let scenario = funds.given_to(Scenario { art, ..draft.scenario });
        viewing.given_to(scenario, &draft.landmarks)
    }
}

/// The value numbered `index` of a seed. It depends on nothing else.
pub fn draw<S: Strategy>(strategy: &S, seed: u64, index: u64) -> S::Value {
    let key = [seed, index, 0, 0].map(u64::to_le_bytes);
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, key.as_flattened());
    let config = Config {
        failure_persistence: None,
        ..Config::default()
    };
    let tree = strategy.new_tree(&mut TestRunner::new_with_rng(config, rng));
    tree.expect("no strategy here rejects values").current()
}
