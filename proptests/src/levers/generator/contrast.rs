//! One test of a generator: a baseline, and a second arm to compare with it.

use super::plan::{Treatment, Tried, part_of};
use super::{ArmRequest, Experiment, Generator, GeneratorError};
use crate::levers::{Arm, ArmReport, Caveat, Counterexample, Problem, Rect};
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Contrast {
    pub seed: u64,
    /// The region that the baseline is asked for.
    pub region: Rect,
    pub variation: Variation,
}

/// How the request for the second arm differs from that for the baseline.
#[derive(Clone, PartialEq)]
pub(super) enum Variation {
    /// Not at all.
    Repeat,
    /// It is for a part of the region.
    Part,
    /// It has other values for some controls.
    Treatment(Treatment),
}

/// What comes of asking for the second arm.
pub(super) enum SecondArm {
    Comparable(Arm),
    LeftOut(Caveat),
}

/// What a contrast shows.
pub(super) struct Judgement {
    pub outcome: Outcome,
    pub failing: Option<FailingContrast>,
}

/// What is kept of a contrast once its second arm is dropped.
pub(super) enum Outcome {
    LeftOut(Caveat),
    Repeated,
    Part { differs: bool },
    Tried(Tried),
}

/// A contrast that fails.
pub(super) struct FailingContrast {
    pub contrast: Contrast,
    pub counterexample: Counterexample,
}

impl Contrast {
    /// Asks for the second arm, and checks that it can be compared with the baseline.
    pub fn second_arm(
        &self,
        generator: &Generator,
        baseline: &Arm,
    ) -> Result<SecondArm, GeneratorError> {
        let mut request = ArmRequest::baseline(self.seed, self.region);
        let label = match &self.variation {
            Variation::Repeat => "again",
            Variation::Part => {
                let Some(part) = part_of(baseline.region, self.seed) else {
                    return Ok(SecondArm::LeftOut(Caveat::NoPart(baseline.region)));
                };
                request.region = part;
                "part"
            }
            Variation::Treatment(treatment) => {
                request.controls = treatment.controls.clone();
                &treatment.label
            }
        };
        let arm = generator.ask(&request, label)?;

        if let Some(control) = arm.ignored_control() {
            return Ok(SecondArm::LeftOut(Caveat::NotReadBack {
                control: control.clone(),
                asked: arm.requested[control].clone(),
            }));
        }
        let unfit = |cause| GeneratorError::new(&request, &format!("wrote an unfit arm: {cause}"));
        arm.check_against(baseline).map_err(unfit)?;
        let is_whole = arm.region == baseline.region;
        match self.variation {
            Variation::Repeat => arm.check_region(baseline).map_err(unfit)?,
            Variation::Part if is_whole || !baseline.region.encloses(arm.region) => {
                return Ok(SecondArm::LeftOut(Caveat::NoPart(baseline.region)));
            }
            Variation::Treatment(_) if !is_whole => {
                return Ok(SecondArm::LeftOut(Caveat::MovesRegion(request.controls)));
            }
            Variation::Part | Variation::Treatment(_) => {}
        }
        Ok(SecondArm::Comparable(arm))
    }

    /// Makes the second arm, and compares it with the baseline.
    pub fn judge(
        &self,
        experiment: &Experiment,
        baseline: &Arc<Arm>,
    ) -> Result<Judgement, GeneratorError> {
        let arm = match self.second_arm(&experiment.generator, baseline)? {
            SecondArm::Comparable(arm) => Arc::new(arm),
            SecondArm::LeftOut(caveat) => {
                return Ok(Judgement {
                    outcome: Outcome::LeftOut(caveat),
                    failing: None,
                });
            }
        };
        let problem;
        let outcome;
        match &self.variation {
            Variation::Repeat => {
                problem = Problem::between_equals(baseline, &arm);
                outcome = Outcome::Repeated;
            }
            Variation::Part => {
                problem = Problem::between_equals(baseline, &arm);
                let differs = problem.is_some();
                outcome = Outcome::Part { differs };
            }
            Variation::Treatment(treatment) => {
                let treatment = treatment.clone();
                let lever = treatment.controls.keys().cloned().collect();
                let report = ArmReport::new(baseline, &arm, lever);
                problem = report.reshuffle(&experiment.allowed);
                outcome = Outcome::Tried(Tried { treatment, report });
            }
        }
        let failing = problem.map(|problem| FailingContrast {
            contrast: self.clone(),
            counterexample: Counterexample::new(problem, baseline, &arm),
        });
        Ok(Judgement { outcome, failing })
    }

    /// Makes both arms anew, and keeps them if they show a problem.
    pub fn run(&self, experiment: &Experiment) -> Result<Option<FailingContrast>, GeneratorError> {
        let baseline = experiment.generator.baseline(self.seed, self.region)?;
        Ok(self.judge(experiment, &Arc::new(baseline))?.failing)
    }
}
