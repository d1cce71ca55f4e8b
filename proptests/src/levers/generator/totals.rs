//! What the contrasts of an experiment add up to.

use super::contrast::{FailingContrast, Variation};
use super::plan::Tried;
use crate::levers::{Caveat, LeverEffects, Settings};
use std::collections::{BTreeMap, BTreeSet};

/// What a generator was put through.
#[derive(Clone, Debug, Default)]
pub struct Sweep {
    /// How many seeds were tried.
    pub seeds: u32,
    /// How many arms with other controls were asked for, over all seeds.
    pub treatments: usize,
    /// How many seeds gave a map that is not empty, and so could be held to a second one.
    pub repeats: usize,
    /// How many parts were held to their cut from the whole.
    pub parts: usize,
    /// How many of those differed from it.
    pub differing_parts: usize,
}

#[derive(Default)]
pub(super) struct Totals {
    pub sweep: Sweep,
    pub effects: BTreeMap<Vec<String>, LeverEffects>,
    pub caveats: Vec<Caveat>,
    /// How many treatments could have shown a reshuffle.
    pub checks: usize,
    /// The treatments of the first seed.
    pub first_seed: Vec<Tried>,
    /// The failure that is nearest to the cause.
    pub failing: Option<FailingContrast>,
    /// The controls of each treatment that was read back, by its label.
    read_back: BTreeMap<String, Settings>,
    /// The labels of those that changed something, on any seed.
    effective: BTreeSet<String>,
}

impl Totals {
    pub fn add_caveat(&mut self, caveat: Caveat) {
        if !self.caveats.contains(&caveat) {
            self.caveats.push(caveat);
        }
    }

    pub fn add_treatment(&mut self, Tried { treatment, report }: &Tried) {
        self.checks += usize::from(report.is_a_check());
        self.read_back
            .insert(treatment.label.clone(), treatment.controls.clone());
        if report.is_changed() {
            self.effective.insert(treatment.label.clone());
        }
    }

    /// Adds a caveat for each treatment that changed nothing on any seed.
    pub fn note_ineffective_treatments(&mut self) {
        for (label, controls) in &self.read_back {
            if !self.effective.contains(label) {
                self.caveats.push(Caveat::ChangedNothing(controls.clone()));
            }
        }
    }

    pub fn is_unrepeatable(&self) -> bool {
        let failing = self.failing.as_ref();
        failing.is_some_and(|failing| failing.contrast.variation == Variation::Repeat)
    }
}
