//! Pulls each lever of a generator, over many seeds.

use super::contrast::{Contrast, SecondArm, Variation};
use super::plan::{self, Treatment};
use super::shrink::shrink;
use super::sweep::sweep;
use super::totals::Totals;
use super::{ArmRequest, Generator, GeneratorError};
use crate::levers::limits::{MAX_ARMS_TIMES_KINDS, RunSize};
use crate::levers::{Allowed, Analysis, Arm, Caveat, Rect, Settings};
use std::num::NonZero;
use std::sync::Arc;

/// What to ask of a generator.
pub struct Experiment {
    /// The generator.
    pub generator: Generator,
    /// The first seed. The others follow it.
    pub seed: u64,
    /// How many seeds to try.
    pub seeds: NonZero<u32>,
    /// The region to ask for.
    pub region: Rect,
    /// The controls to override, for each arm to ask for. With none, each numeric control is tried
    /// at zero and at twice its value.
    pub overrides: Vec<Settings>,
    /// The pairs that may disturb each other.
    pub allowed: Allowed,
    /// How many arms to make at once.
    pub jobs: NonZero<usize>,
}

impl Experiment {
    /// Runs the experiment. The result does not depend on the number of jobs.
    ///
    /// Effects, caveats and checks are those of all seeds, and the first failure is shrunk. The
    /// questions about families are asked of a few arms of the first seed.
    pub fn run(&self) -> Result<Analysis, GeneratorError> {
        let baseline = Arc::new(self.generator.baseline(self.seed, self.region)?);
        self.check_table_size(&baseline)?;
        let mut totals = sweep(self, &baseline)?;

        let not_numeric = plan::not_numeric(&baseline);
        if self.overrides.is_empty() && !not_numeric.is_empty() {
            totals.caveats.push(Caveat::NotNumeric(not_numeric));
        }
        totals.caveats.extend(Caveat::repeated(&baseline));

        // Arms that differ by chance say nothing about their levers.
        let mut showcase = Vec::new();
        if totals.is_unrepeatable() {
            totals.effects.clear();
        } else {
            showcase = self.showcase(&totals);
        }
        let arms = self.arms(Arc::unwrap_or_clone(baseline), showcase)?;
        let mut analysis =
            Analysis::new(arms, &self.allowed).expect("each arm was checked when it was made");

        if let Some(failing) = totals.failing {
            let smallest = shrink(failing, self, &totals.sweep);
            analysis.failures.insert(0, smallest);
        }
        Ok(Analysis {
            effects: totals.effects,
            caveats: totals.caveats,
            checks: totals.checks,
            sweep: Some(totals.sweep),
            ..analysis
        })
    }

    pub(super) fn contrast(&self, seed: u64, variation: Variation) -> Contrast {
        Contrast {
            seed,
            region: self.region,
            variation,
        }
    }

    /// What to try against a baseline.
    pub(super) fn treatments(&self, baseline: &Arm) -> Vec<Treatment> {
        if self.overrides.is_empty() {
            plan::each_control(baseline)
        } else {
            self.given_treatments()
        }
    }

    fn given_treatments(&self) -> Vec<Treatment> {
        self.overrides.iter().cloned().map(Treatment::new).collect()
    }

    /// The treatments whose arms are reported on one by one.
    fn showcase(&self, totals: &Totals) -> Vec<Treatment> {
        if !self.overrides.is_empty() {
            self.given_treatments()
        } else if !self.generator.showcase.is_empty() {
            self.generator.showcase.clone()
        } else {
            plan::showcase(&totals.first_seed)
        }
    }

    fn check_table_size(&self, baseline: &Arm) -> Result<(), GeneratorError> {
        let pairs = baseline.read_back.len() * baseline.kinds.len();
        if pairs <= MAX_ARMS_TIMES_KINDS || !self.overrides.is_empty() {
            return Ok(());
        }
        let request = ArmRequest::baseline(self.seed, self.region);
        let cause = format!("has over {MAX_ARMS_TIMES_KINDS} pairs of a control and a kind");
        Err(GeneratorError::new(&request, &cause))
    }

    /// The baseline, and the arms of as many treatments as can be analysed together.
    fn arms(&self, baseline: Arm, treatments: Vec<Treatment>) -> Result<Vec<Arm>, GeneratorError> {
        let mut size = RunSize::default();
        let has_room = size.add(&baseline).is_ok();
        let mut arms = vec![baseline];
        if !has_room {
            return Ok(arms);
        }
        for treatment in treatments {
            let contrast = self.contrast(self.seed, Variation::Treatment(treatment));
            let SecondArm::Comparable(arm) = contrast.second_arm(&self.generator, &arms[0])? else {
                continue;
            };
            if size.add(&arm).is_err() {
                break;
            }
            arms.push(arm);
        }
        Ok(arms)
    }
}
