//! What a hunt's cases reached, which tells how much a pass is worth.

use super::states::STATES;
use crate::trial::Trial;
use rampcheck_core::Site;
use std::collections::HashSet;

/// The states that a hunt's cases reached, and how much of a given map they built on.
#[derive(Clone, Debug)]
pub struct Coverage {
    /// How many cases reached each of [`STATES`].
    cases: Vec<u64>,
    /// How many sites the given map has. Where there is none, ramps are not noted.
    sites: Option<usize>,
    built_on: HashSet<Site>,
}

impl Coverage {
    /// The name of each interesting state, and how many cases reached it.
    pub fn states(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let names = STATES.iter().map(|state| state.name);
        names.zip(self.cases.iter().copied())
    }

    /// How many places for a ramp the given map has, if the game lets its ramps be counted.
    pub fn sites(&self) -> Option<usize> {
        self.sites
    }

    /// How many of those places were built on.
    pub fn sites_tried(&self) -> usize {
        self.built_on.len()
    }

    pub(super) fn new(sites: Option<usize>) -> Self {
        Self {
            cases: vec![0; STATES.len()],
            sites,
            built_on: HashSet::new(),
        }
    }

    /// Notes one point of a case, in a coverage that is of this case alone.
    pub(super) fn observe(&mut self, trial: &Trial) {
        for (cases, state) in self.cases.iter_mut().zip(STATES) {
            if *cases == 0 && state.is_reached(trial) {
                *cases = 1;
            }
        }
        if let Some(model) = trial.play.model()
            && trial.is_end()
            && self.sites.is_some()
        {
            self.built_on.extend(&model.world.record.ramps);
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (sum, cases) in self.cases.iter_mut().zip(&other.cases) {
            *sum += cases;
        }
        self.sites = other.sites;
        self.built_on.extend(&other.built_on);
    }
}
