//! One test of a generator.

use super::plan::part_of;
use super::{Generator, GeneratorError, Pull, Request};
use crate::levers::{Allowed, Arm, ArmReport, Note, Problem, Rect, Settings};

/// A test, on one seed and region.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The seed.
    pub seed: u64,
    /// The region that the baseline is asked for.
    pub region: Rect,
    /// What is compared with the baseline.
    pub test: Test,
}

/// A second request, to compare with the baseline.
#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    /// The same again.
    Repeat,
    /// A part of the region.
    Part,
    /// Other values for some controls.
    Pull(Pull),
}

/// A failing case, with its two arms.
#[derive(Clone, Debug, PartialEq)]
pub struct Witness {
    /// The case.
    pub case: Case,
    /// What is wrong.
    pub problem: Problem,
    /// The baseline.
    pub before: Arm,
    /// The arm that differs.
    pub after: Arm,
}

/// What a case's second request gave.
pub(super) enum Reply {
    /// An arm that can be compared with the baseline.
    Usable(Box<Arm>),
    LeftOut(Note),
}

/// What a usable arm shows.
pub(super) struct Verdict {
    pub problem: Option<Problem>,
    /// For a pull, its effects.
    pub report: Option<ArmReport>,
}

/// Asks for an arm with no controls.
pub(super) fn baseline(
    generator: &dyn Generator,
    seed: u64,
    region: Rect,
) -> Result<Arm, GeneratorError> {
    let request = Request {
        seed,
        region,
        controls: Settings::new(),
    };
    ask(generator, &request, "all-on")
}

fn ask(generator: &dyn Generator, request: &Request, label: &str) -> Result<Arm, GeneratorError> {
    let mut arm = generator.generate(request)?;
    arm.label = label.into();
    arm.requested = request.controls.clone();
    Ok(arm)
}

impl Case {
    /// Makes the second request.
    pub(super) fn reply(
        &self,
        generator: &dyn Generator,
        baseline: &Arm,
    ) -> Result<Reply, GeneratorError> {
        let mut request = Request {
            seed: self.seed,
            region: self.region,
            controls: Settings::new(),
        };
        let no_part = Reply::LeftOut(Note::NoPart(baseline.region));
        let label = match &self.test {
            Test::Repeat => "again",
            Test::Part => {
                let Some(part) = part_of(baseline.region, self.seed) else {
                    return Ok(no_part);
                };
                request.region = part;
                "part"
            }
            Test::Pull(pull) => {
                request.controls = pull.controls.clone();
                &pull.label
            }
        };
        let arm = ask(generator, &request, label)?;

        if let Some(control) = arm.ignored_control() {
            return Ok(Reply::LeftOut(Note::NotReadBack {
                control: control.clone(),
                asked: arm.requested[control].clone(),
            }));
        }
        let refused =
            |cause| GeneratorError::new(&request, &format!("wrote an unfit arm: {cause}"));
        arm.check_against(baseline).map_err(refused)?;
        let is_whole = arm.region == baseline.region;
        match self.test {
            Test::Repeat => arm.check_region(baseline).map_err(refused)?,
            Test::Part if is_whole || !baseline.region.encloses(arm.region) => return Ok(no_part),
            Test::Pull(_) if !is_whole => {
                return Ok(Reply::LeftOut(Note::MovesRegion(request.controls)));
            }
            Test::Part | Test::Pull(_) => {}
        }
        Ok(Reply::Usable(Box::new(arm)))
    }

    pub(super) fn judge(&self, baseline: &Arm, arm: &Arm, allowed: &Allowed) -> Verdict {
        let Test::Pull(pull) = &self.test else {
            return Verdict {
                problem: Problem::between_equals(baseline, arm),
                report: None,
            };
        };
        let lever: Vec<String> = pull.controls.keys().cloned().collect();
        let report = ArmReport::new(baseline, arm, lever.clone());
        let kinds = report.reshuffled(allowed);
        Verdict {
            problem: (!kinds.is_empty()).then_some(Problem::Reshuffles { lever, kinds }),
            report: Some(report),
        }
    }

    /// Runs the case from the start.
    pub(super) fn witness(
        self,
        generator: &dyn Generator,
        allowed: &Allowed,
    ) -> Result<Option<Witness>, GeneratorError> {
        let before = baseline(generator, self.seed, self.region)?;
        let Reply::Usable(after) = self.reply(generator, &before)? else {
            return Ok(None);
        };
        let problem = self.judge(&before, &after, allowed).problem;
        Ok(problem.map(|problem| Witness {
            case: self,
            problem,
            before,
            after: *after,
        }))
    }
}
