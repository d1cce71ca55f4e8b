//! Direction, one-way and additive: the questions for arms whose kinds have roles.

mod additive;
mod unanswered;

pub use unanswered::Unanswered;

use super::{Allowed, Arm, ArmReport, Counterexample, Effect, KindReport, Problem};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// An answer, or why the arms give none.
type Answer<T> = Result<T, Unanswered>;

/// The answers for some arms.
#[derive(Clone, Debug, PartialEq)]
pub struct Questions {
    /// For each family, the other families that its levers changed.
    pub moves: BTreeMap<String, Result<BTreeSet<String>, Unanswered>>,
    /// Whether switching a kind off only ever adds to the other families.
    pub one_way: Result<bool, Unanswered>,
    /// Whether what returns with all off is what returns with each off, joint entities aside.
    pub additive: Result<bool, Unanswered>,
    /// Entities under two kinds, which return only with both off.
    pub joint: Option<usize>,
    /// The index of the arm that switches off the most, preferring a family that moves another.
    pub widest: Option<usize>,
    /// The arms that give a wrong answer.
    pub(super) failures: Vec<Counterexample>,
}

impl Questions {
    /// There is a report for each arm. With fewer than two roles there is nothing to ask.
    pub(super) fn ask(arms: &[Arc<Arm>], reports: &[ArmReport], allowed: &Allowed) -> Option<Self> {
        let kinds = arms.iter().flat_map(|arm| arm.kinds.values());
        let roles: BTreeSet<&String> = kinds.flat_map(|kind| &kind.role).collect();
        if roles.len() < 2 {
            return None;
        }
        let study = Study {
            arms,
            reports,
            allowed,
            has_chains: roles.len() > 2,
        };
        let mut moves = BTreeMap::new();
        for role in roles {
            moves.insert(role.clone(), study.direction(role));
        }
        let widest = study.widest(&moves);
        let mut failures = study.losses();
        let one_way = study.sees_an_effect().map(|()| failures.is_empty());
        let sum = study.sum(widest);
        if let Ok(sum) = &sum {
            failures.extend(sum.failure.clone());
        }
        Some(Self {
            moves,
            one_way,
            joint: sum.as_ref().ok().map(|sum| sum.joint),
            additive: sum.map(|sum| sum.failure.is_none()),
            widest,
            failures,
        })
    }

    /// Withdraws the answers about switching off, which depend on the order of the arms.
    pub(super) fn withdraw(&mut self, reason: &Unanswered) {
        self.one_way = Err(reason.clone());
        self.additive = Err(reason.clone());
        self.joint = None;
        self.failures.clear();
    }
}

/// The arms that the questions are asked of, each with its report.
struct Study<'a> {
    arms: &'a [Arc<Arm>],
    reports: &'a [ArmReport],
    allowed: &'a Allowed,
    /// With three families, what returns can in turn suppress something else.
    has_chains: bool,
}

impl Study<'_> {
    /// The other families that the levers of this one changed.
    fn direction(&self, role: &String) -> Answer<BTreeSet<String>> {
        let mut answer = Err(Unanswered::NeedsFamilyArm(role.clone()));
        for report in self.reports {
            if report.family.as_ref() != Some(role) {
                continue;
            }
            if report.is_changed() {
                let mut moved: BTreeSet<String> = answer.unwrap_or_default();
                let changed = report.others().filter(|(_, kind)| kind.is_changed());
                moved.extend(changed.filter_map(|(_, kind)| kind.role.clone()));
                answer = Ok(moved);
            } else if answer.is_err() {
                answer = Err(Unanswered::ChangedNothing(report.label.clone()));
            }
        }
        answer
    }

    /// The arms that switch off kinds of one family, with their indices.
    fn off_arms(&self) -> impl DoubleEndedIterator<Item = (usize, &ArmReport)> {
        let reports = self.reports.iter().enumerate();
        reports.filter(|(_, report)| report.family.is_some() && !report.switched_off.is_empty())
    }

    fn widest(&self, moves: &BTreeMap<String, Answer<BTreeSet<String>>>) -> Option<usize> {
        let moves_another = |role: &String| moves[role].as_ref().is_ok_and(|it| !it.is_empty());
        let widest = self.off_arms().rev().max_by_key(|(_, report)| {
            let is_telling = report.family.as_ref().is_some_and(moves_another);
            (is_telling, report.switched_off.len())
        });
        widest.map(|(index, _)| index)
    }

    /// The kinds of other families that an arm is not allowed to disturb.
    fn guarded<'a>(
        &'a self,
        report: &'a ArmReport,
    ) -> impl Iterator<Item = (&'a String, &'a KindReport)> {
        let others = report.others();
        others.filter(|(name, _)| !self.allowed.covers(&report.lever, name))
    }

    /// The reason is `needed`, unless an arm that sets the wanted prefixes to zero was given.
    /// Asking for that arm would then be no help, so the reason is what came of it.
    fn blame_given_arm(
        &self,
        needed: Unanswered,
        is_wanted: impl Fn(&BTreeSet<String>) -> bool,
    ) -> Unanswered {
        match self.reports.iter().find(|it| is_wanted(&it.zeroed)) {
            Some(given) if given.is_changed() => Unanswered::NotOff(given.label.clone()),
            Some(given) => Unanswered::ChangedNothing(given.label.clone()),
            None => needed,
        }
    }

    /// Without an effect of switching a kind off, one-way and additive would hold for no reason.
    fn sees_an_effect(&self) -> Answer<()> {
        if self.off_arms().next().is_none() {
            return Err(self.blame_given_arm(Unanswered::NeedsOffArm, |zeroed| !zeroed.is_empty()));
        }
        let mut guarded = self.off_arms().flat_map(|(_, report)| self.guarded(report));
        let mut others = self.off_arms().flat_map(|(_, report)| report.others());
        if guarded.any(|(_, kind)| kind.is_changed()) {
            Ok(())
        } else if others.any(|(_, kind)| kind.is_changed()) {
            Err(Unanswered::Allowed)
        } else {
            Err(Unanswered::NoEffectSeen)
        }
    }

    /// Each arm that switches a kind off and loses entities of another family.
    fn losses(&self) -> Vec<Counterexample> {
        let is_loss = |(_, kind): &(&String, &KindReport)| {
            let is_chain = self.has_chains && kind.effect == Effect::Local;
            kind.removed_inside > 0 && !is_chain
        };
        let mut failures = Vec::new();
        for (index, report) in self.off_arms() {
            if let Some((name, kind)) = self.guarded(report).find(is_loss) {
                let problem = Problem::Loses {
                    switched_off: report.switched_off.iter().cloned().collect(),
                    kind: name.clone(),
                    count: kind.removed_inside,
                };
                failures.push(Counterexample::new(
                    problem,
                    &self.arms[0],
                    &self.arms[index],
                ));
            }
        }
        failures
    }
}
