//! The cases that a hunt draws.

use super::Hunt;
use crate::generators;
use crate::scenario::Scenario;
use itertools::Itertools;
use proptest::strategy::{BoxedStrategy, Strategy};
use rampcheck_core::Profile;

/// How many earlier cases may be to blame for a failure: of the core, and of a slower game.
const SUSPECTS_OF_THE_CORE: usize = 200;
const SUSPECTS_OF_A_GAME: usize = 24;

impl Hunt {
    /// The cases that its seed gives, from case 0 on and without end, whatever its shard.
    pub fn scenarios(&self) -> impl Iterator<Item = Scenario> {
        let strategy = self.strategy(&self.art_pool());
        (0..).map(move |index| generators::draw(&strategy, self.seed, index))
    }

    /// The road art that cases choose from.
    pub(super) fn art_pool(&self) -> Vec<Profile> {
        match &self.art {
            Some(art) => vec![art.clone()],
            None => generators::art_pool(self.seed),
        }
    }

    /// How many sites the given map has. Only the core's cases say which they built on.
    pub(super) fn countable_sites(&self) -> Option<usize> {
        let given = self.map.as_ref()?;
        self.subject.has_internals().then_some(given.site_count())
    }

    pub(super) fn strategy(&self, art: &[Profile]) -> BoxedStrategy<Scenario> {
        let scenarios = if !self.subject.has_internals() {
            generators::scenarios_for(self.subject.declaration(), self.map.clone())
        } else if let Some(given) = &self.map {
            generators::scenarios_on(given.clone(), art.to_vec())
        } else {
            generators::scenarios(art.to_vec())
        };
        let is_art_given = self.art.is_some();
        let in_given_art = move |mut scenario: Scenario| {
            // A pass on the given art must not come from the built-in style.
            if is_art_given {
                scenario.camera.style = None;
            }
            scenario
        };
        scenarios.prop_map(in_given_art).boxed()
    }

    /// The cases that may have left something in the painter or process on which a case failed.
    pub(super) fn cases_before(&self, index: u64, art: &[Profile]) -> Vec<Scenario> {
        let most = if self.subject.has_internals() {
            SUSPECTS_OF_THE_CORE
        } else {
            SUSPECTS_OF_A_GAME
        };
        let strategy = self.strategy(art);
        let latest = self.shard.indices(index).tail(most);
        latest
            .map(|index| generators::draw(&strategy, self.seed, index))
            .collect()
    }
}
