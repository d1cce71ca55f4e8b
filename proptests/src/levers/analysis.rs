//! What a list of arms shows.

use super::effect::record;
use super::lever::{lever, not_controls};
use super::picture::picture;
use super::{
    Allowed, Arm, ArmReport, Caveat, Counterexample, LeverEffects, Problem, Questions, Sweep,
    Unanswered,
};
use crate::files::FileError;
use itertools::Itertools;
use rampcheck_core::Frame;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The result of comparing arms with a baseline.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// The arms, the baseline first. Of a generator, these are a few of its first seed.
    pub arms: Vec<Arc<Arm>>,
    /// A report on each of those.
    pub reports: Vec<ArmReport>,
    /// What each lever does, by its controls. It is empty for a generator that gave two maps for
    /// one request.
    pub effects: BTreeMap<Vec<String>, LeverEffects>,
    /// The questions about families, if there are at least two.
    pub questions: Option<Questions>,
    /// What is wrong. The first is the nearest to the cause, and has the fewest controls.
    pub failures: Vec<Counterexample>,
    /// What limits the result.
    pub caveats: Vec<Caveat>,
    /// How many arms could have shown a failure.
    pub checks: usize,
    /// If the arms are a generator's, what it was put through.
    pub sweep: Option<Sweep>,
}

impl Analysis {
    /// Analyses some arms, of which the first is the baseline. Refuses one that can't be compared
    /// with it.
    ///
    /// # Panics
    /// If there is no baseline.
    pub fn new(arms: Vec<Arm>, allowed: &Allowed) -> Result<Self, FileError> {
        let mut analysis = Self::default();
        let baseline = &arms[0];
        let not_controls = not_controls(&arms);
        for arm in &arms {
            let lever = lever(baseline, arm, &not_controls);
            check_comparable(baseline, arm, &lever).map_err(|cause| arm.refusal(&cause))?;
            analysis
                .reports
                .push(ArmReport::with_scores(baseline, arm, lever));
            analysis.caveats.extend(Caveat::repeated(arm));
        }
        if !not_controls.is_empty() {
            let keys = Vec::from_iter(not_controls);
            analysis.caveats.push(Caveat::NotControls(keys));
        }
        analysis.arms = arms.into_iter().map(Arc::new).collect();

        analysis.compare_equals();
        let is_repeatable = analysis.failures.is_empty();
        analysis.judge_levers(allowed);

        let wrong_baseline = Caveat::wrong_baseline(&analysis.arms, &analysis.reports);
        analysis.questions = Questions::ask(&analysis.arms, &analysis.reports, allowed);
        if let Some(questions) = &mut analysis.questions {
            if !is_repeatable {
                questions.withdraw(&Unanswered::Unrepeatable);
            } else if wrong_baseline.is_some() && questions.one_way.is_err() {
                questions.withdraw(&Unanswered::WrongBaseline);
            }
            analysis.failures.append(&mut questions.failures);
        }
        if let Some(caveat) = wrong_baseline {
            analysis.caveats.insert(0, caveat);
        }
        Ok(analysis)
    }

    /// A map of what one arm kept, gained and lost. It shows the first failure, or else the arm
    /// that switches off the most, or else the one that disturbs the most.
    pub fn picture(&self) -> Frame {
        if let Some(failure) = self.failures.first() {
            return picture(&failure.before, &failure.after);
        }
        let widest = self.questions.as_ref().and_then(|it| it.widest);
        let worst = self
            .reports
            .iter()
            .position_max_by_key(|report| report.worst_effect());
        let shown = widest.or(worst).unwrap_or(0);
        picture(&self.arms[0], &self.arms[shown])
    }

    /// Holds each arm to the first that has the same controls.
    fn compare_equals(&mut self) {
        for (index, arm) in self.arms.iter().enumerate() {
            let Some(first) = (0..index).find(|&earlier| self.have_equal_controls(earlier, index))
            else {
                continue;
            };
            let equal = &self.arms[first];
            if let Some(problem) = Problem::between_equals(equal, arm) {
                self.failures.push(Counterexample::new(problem, equal, arm));
            } else if arm.region != equal.region {
                self.checks += usize::from(!arm.is_empty());
            } else if first == 0 {
                self.caveats.push(Caveat::SameAsBaseline(arm.label.clone()));
            }
        }
    }

    fn have_equal_controls(&self, one: usize, other: usize) -> bool {
        let lever = &self.reports[one].lever;
        let is_equal = |control| {
            self.arms[one].read_back.get(control) == self.arms[other].read_back.get(control)
        };
        *lever == self.reports[other].lever && lever.iter().all(is_equal)
    }

    /// Levers with fewer controls come first, since they point more closely at a cause.
    fn judge_levers(&mut self, allowed: &Allowed) {
        let baseline = &self.arms[0];
        let arms = self.arms.iter().zip(&self.reports);
        for (arm, report) in arms.sorted_by_key(|(_, report)| report.lever.len()) {
            if report.lever.is_empty() {
                continue;
            }
            record(&mut self.effects, report, &baseline.seed, allowed);
            self.checks += usize::from(report.is_a_check());
            if !report.is_changed() {
                let mut values = arm.read_back.clone();
                values.retain(|control, _| report.lever.contains(control));
                self.caveats.push(Caveat::ChangedNothing(values));
            }
            if let Some(problem) = report.reshuffle(allowed) {
                self.failures
                    .push(Counterexample::new(problem, baseline, arm));
            }
        }
    }
}

/// An arm with the baseline's controls may cover just a part of its region.
fn check_comparable(baseline: &Arm, arm: &Arm, lever: &[String]) -> Result<(), String> {
    arm.check_against(baseline)?;
    if lever.is_empty() && baseline.region.encloses(arm.region) {
        return Ok(());
    }
    arm.check_region(baseline)
}
