//! What a list of arms shows.

use super::{
    Allowed, Arm, ArmError, ArmReport, Effect, Effects, Failure, Note, Open, Problem, Questions,
    Settings,
};
use itertools::Itertools;
use std::collections::BTreeSet;

/// These keep a run within 4 GiB.
const MAX_ARMS: usize = 1_000;
const MAX_ENTITIES: usize = 20_000_000;
pub(super) const MAX_ARMS_TIMES_KINDS: usize = 250_000;

/// The result of comparing arms with a baseline.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// Each arm, the baseline first.
    pub arms: Vec<ArmReport>,
    /// The worst effect of each lever on each kind.
    pub effects: Effects,
    /// The questions about families, if there are at least two.
    pub questions: Option<Questions>,
    /// What is wrong. The first is the nearest to the cause, and has the fewest controls.
    pub failures: Vec<Failure>,
    /// What limits the result.
    pub notes: Vec<Note>,
    /// How many arms could have shown a failure.
    pub checks: usize,
}

/// Refuses the last of some arms if it makes them too many to analyse together.
pub fn check_size(arms: &[Arm]) -> Result<(), String> {
    let entities: usize = arms.iter().map(Arm::count).sum();
    let baseline_kinds = arms.first().map_or(0, |baseline| baseline.kinds.len());
    let kinds = arms.iter().map(|arm| arm.kinds.len().max(baseline_kinds));
    if arms.len() > MAX_ARMS {
        Err(format!("a run has at most {MAX_ARMS} arms"))
    } else if entities > MAX_ENTITIES {
        Err(format!(
            "a run's arms have at most {MAX_ENTITIES} entities in all"
        ))
    } else if kinds.sum::<usize>() > MAX_ARMS_TIMES_KINDS {
        Err(format!(
            "arms times kinds is at most {MAX_ARMS_TIMES_KINDS} in one run"
        ))
    } else {
        Ok(())
    }
}

impl Analysis {
    /// Analyses some arms, of which the first is the baseline.
    ///
    /// # Panics
    /// If there is no baseline.
    pub fn new(arms: &[Arm], allowed: &Allowed) -> Result<Self, ArmError> {
        let baseline = &arms[0];
        let not_controls = not_controls(arms);
        let mut analysis = Self {
            arms: Vec::new(),
            effects: Effects::default(),
            questions: None,
            failures: Vec::new(),
            notes: arms.iter().filter_map(Note::of_repeat).collect(),
            checks: 0,
        };
        for (index, arm) in arms.iter().enumerate() {
            let lever = lever(baseline, arm, &not_controls);
            check(baseline, arm, &lever).map_err(|cause| ArmError {
                index,
                label: arm.label.clone(),
                cause,
            })?;
            analysis
                .arms
                .push(ArmReport::with_local(baseline, arm, lever));
        }
        if !not_controls.is_empty() {
            analysis
                .notes
                .push(Note::NotControls(Vec::from_iter(not_controls)));
        }
        analysis.compare_equals(arms);
        let is_repeatable = analysis.failures.is_empty();
        analysis.judge_levers(arms, allowed);

        let wrong_baseline = analysis.wrong_baseline(arms);
        analysis.questions = Questions::ask(arms, &analysis.arms, allowed);
        if let Some(questions) = &mut analysis.questions {
            if !is_repeatable {
                questions.withdraw(&Open::Unrepeatable);
            } else if wrong_baseline.is_some() && questions.one_way.is_err() {
                questions.withdraw(&Open::WrongBaseline);
            }
            analysis.failures.extend(questions.failures.clone());
        }
        analysis.notes.splice(..0, wrong_baseline);
        Ok(analysis)
    }

    /// The places of the two arms that say the most: those of the first failure, or else the
    /// baseline and the arm that switches off the most, or that disturbs the most.
    pub fn telling_pair(&self) -> (usize, usize) {
        if let Some(failure) = self.failures.first() {
            return (failure.before, failure.after);
        }
        let worst_effect = |arm: &&ArmReport| arm.kinds.values().map(|kind| kind.effect).max();
        let worst = self.arms.iter().position_max_by_key(worst_effect);
        let widest = self.questions.as_ref().and_then(|it| it.widest);
        (0, widest.or(worst).unwrap_or(0))
    }

    /// Holds each arm to the first that has the same controls.
    fn compare_equals(&mut self, arms: &[Arm]) {
        for (after, arm) in arms.iter().enumerate() {
            let lever = &self.arms[after].lever;
            let is_equal = |&before: &usize| {
                let same =
                    |control| arms[before].read_back.get(control) == arm.read_back.get(control);
                self.arms[before].lever == *lever && lever.iter().all(same)
            };
            let Some(before) = (0..after).find(is_equal) else {
                continue;
            };
            if let Some(problem) = Problem::between_equals(&arms[before], arm) {
                self.failures.push(Failure {
                    problem,
                    before,
                    after,
                });
            } else if arm.region != arms[before].region {
                self.checks += usize::from(!arm.is_empty());
            } else if before == 0 {
                self.notes.push(Note::SameAsBaseline(arm.label.clone()));
            }
        }
    }

    fn judge_levers(&mut self, arms: &[Arm], allowed: &Allowed) {
        let reports = self.arms.iter().enumerate();
        for (after, report) in reports.sorted_by_key(|(_, report)| report.lever.len()) {
            if report.lever.is_empty() {
                continue;
            }
            self.effects.add(&arms[0].seed, report);
            self.checks += usize::from(report.is_a_check());
            if !report.is_changed() {
                let mut values: Settings = arms[after].read_back.clone();
                values.retain(|control, _| report.lever.contains(control));
                self.notes.push(Note::ChangedNothing(values));
            }
            let kinds = report.reshuffled(allowed);
            if !kinds.is_empty() {
                let lever = report.lever.clone();
                self.failures.push(Failure {
                    problem: Problem::Reshuffles { lever, kinds },
                    before: 0,
                    after,
                });
            }
        }
    }

    /// A shell sorts `all-off` before `base`. Then some arm switches kinds on, and none off.
    fn wrong_baseline(&self, arms: &[Arm]) -> Option<Note> {
        let baseline = &arms[0];
        let is_zero = |control: &String| {
            let value = baseline.read_back.get(control);
            value.and_then(|value| value.number()) == Some(0.0)
        };
        let switched_on = |(arm, report): (&Arm, &ArmReport)| {
            let mut kinds = Vec::new();
            for (name, kind) in &report.kinds {
                if kind.effect == Effect::Own && arm.has(name) && !baseline.has(name) {
                    kinds.push(name.clone());
                }
            }
            let is_better = !kinds.is_empty() && report.lever.iter().all(is_zero);
            is_better.then_some((arm.label.clone(), kinds))
        };
        let candidates = arms.iter().zip(&self.arms).rev().filter_map(switched_on);
        let (better, kinds) = candidates.max_by_key(|(_, kinds)| kinds.len())?;
        Some(Note::WrongBaseline {
            baseline: baseline.label.clone(),
            kinds,
            better,
        })
    }
}

/// An arm with the baseline's controls may cover just a part of its region.
fn check(baseline: &Arm, arm: &Arm, lever: &[String]) -> Result<(), String> {
    arm.check_against(baseline)?;
    if lever.is_empty() && baseline.region.encloses(arm.region) {
        return Ok(());
    }
    arm.check_region(baseline)
}

/// The keys that an arm reads back differently from the baseline.
fn lever(baseline: &Arm, arm: &Arm, not_controls: &BTreeSet<String>) -> Vec<String> {
    let mut lever = Vec::new();
    for key in baseline
        .read_back
        .keys()
        .merge(arm.read_back.keys())
        .dedup()
    {
        if baseline.read_back.get(key) != arm.read_back.get(key) && !not_controls.contains(key) {
            lever.push(key.clone());
        }
    }
    lever
}

/// The keys that differ between arms though none requested them and they steer nothing. Such a key
/// is no control if it looks like a timestamp, or if the arms all say what they did request.
fn not_controls(arms: &[Arm]) -> BTreeSet<String> {
    let all_say = arms[1..].iter().all(|arm| !arm.requested.is_empty());
    let mut keys = BTreeSet::new();
    for arm in arms {
        for key in lever(&arms[0], arm, &keys) {
            let is_timestamp = arm
                .read_back
                .get(&key)
                .is_some_and(|it| it.is_timestamp(&key));
            let mut kinds = arms[0].kinds.values().chain(arm.kinds.values());
            if (all_say || is_timestamp) && !kinds.any(|kind| kind.is_steered_by(&key)) {
                keys.insert(key);
            }
        }
    }
    keys.retain(|key| !arms.iter().any(|arm| arm.requested.contains_key(key)));
    keys
}
