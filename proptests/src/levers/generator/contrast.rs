//! One test of a generator: a baseline, and a second arm to compare with it.

use super::plan::{Treatment, part_of};
use super::{ArmRequest, Generator, GeneratorError};
use crate::levers::{Allowed, Arm, ArmReport, Caveat, Counterexample, Problem, Rect};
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

/// What the two arms of a contrast show.
pub(super) struct Judgement {
    pub problem: Option<Problem>,
    /// For a treatment, its effects.
    pub report: Option<ArmReport>,
}

/// A contrast that fails.
pub(super) struct FailingContrast {
    pub contrast: Contrast,
    pub counterexample: Counterexample,
}

impl Contrast {
    /// Asks for the second arm. If it can't be compared with the baseline, a caveat says why.
    pub fn second_arm(
        &self,
        generator: &Generator,
        baseline: &Arm,
    ) -> Result<Result<Arm, Caveat>, GeneratorError> {
        let mut request = ArmRequest::baseline(self.seed, self.region);
        let label = match &self.variation {
            Variation::Repeat => "again",
            Variation::Part => {
                let Some(part) = part_of(baseline.region, self.seed) else {
                    return Ok(Err(Caveat::NoPart(baseline.region)));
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
            return Ok(Err(Caveat::NotReadBack {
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
                return Ok(Err(Caveat::NoPart(baseline.region)));
            }
            Variation::Treatment(_) if !is_whole => {
                return Ok(Err(Caveat::MovesRegion(request.controls)));
            }
            Variation::Part | Variation::Treatment(_) => {}
        }
        Ok(Ok(arm))
    }

    pub fn judge(&self, baseline: &Arm, arm: &Arm, allowed: &Allowed) -> Judgement {
        let Variation::Treatment(treatment) = &self.variation else {
            return Judgement {
                problem: Problem::between_equals(baseline, arm),
                report: None,
            };
        };
        let lever = treatment.controls.keys().cloned().collect();
        let report = ArmReport::new(baseline, arm, lever);
        Judgement {
            problem: report.reshuffle(allowed),
            report: Some(report),
        }
    }

    /// Makes both arms anew, and keeps them if they show a problem.
    pub fn run(
        self,
        generator: &Generator,
        allowed: &Allowed,
    ) -> Result<Option<FailingContrast>, GeneratorError> {
        let baseline = generator.baseline(self.seed, self.region)?;
        let Ok(arm) = self.second_arm(generator, &baseline)? else {
            return Ok(None);
        };
        let Some(problem) = self.judge(&baseline, &arm, allowed).problem else {
            return Ok(None);
        };
        Ok(Some(FailingContrast {
            contrast: self,
            counterexample: Counterexample::new(problem, &Arc::new(baseline), &Arc::new(arm)),
        }))
    }
}
