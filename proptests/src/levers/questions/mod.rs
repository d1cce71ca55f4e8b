//! Direction, one-way and additive: the questions for arms whose kinds have roles.

mod additive;

use super::{Allowed, Arm, ArmReport, Effect, Failure, KindReport, Problem};
use std::collections::{BTreeMap, BTreeSet};

/// An answer, or why the arms give none.
pub type Answer<T> = Result<T, Open>;

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Open {
    /// It needs an arm that changes only the controls of this family.
    NeedsFamilyArm(String),
    /// It needs an arm that switches a kind off.
    NeedsOffArm,
    /// It needs an arm with all these prefixes off.
    NeedsAllOff(Vec<String>),
    /// It needs an arm for each of these prefixes, with only that one off.
    NeedsEachOff(Vec<String>),
    /// The arm with this label is the right one, but changed nothing.
    ChangedNothing(String),
    /// The arm with this label sets the right controls to zero, but that switched nothing off.
    NotOff(String),
    /// Switching kinds off changed no other family.
    NoEffectSeen,
    /// Switching kinds off changed only what it is allowed to.
    Allowed,
    /// Of the family, only the kinds with this prefix are on the map.
    OnlyOne(String),
    /// Arms with equal controls disagree.
    Unrepeatable,
    /// Another arm should be the baseline.
    WrongBaseline,
}

/// The answers for some arms.
#[derive(Clone, Debug, PartialEq)]
pub struct Questions {
    /// For each family, the other families that its levers changed.
    pub moves: BTreeMap<String, Answer<BTreeSet<String>>>,
    /// Whether switching a kind off only ever adds to the other families.
    pub one_way: Answer<bool>,
    /// Whether what returns with all off is what returns with each off, joint entities aside.
    pub additive: Answer<bool>,
    /// Entities under two kinds, which return only with both off.
    pub joint: Option<usize>,
    /// The arm that switches off the most, in a family that moves another if one does.
    pub widest: Option<usize>,
    /// The arms that give a wrong answer.
    pub(super) failures: Vec<Failure>,
}

impl Questions {
    /// There is a report for each arm. With fewer than two roles there is nothing to ask.
    pub(super) fn ask(arms: &[Arm], reports: &[ArmReport], allowed: &Allowed) -> Option<Self> {
        let kinds = arms.iter().flat_map(|arm| arm.kinds.values());
        let roles: BTreeSet<&String> = kinds.flat_map(|kind| &kind.role).collect();
        if roles.len() < 2 {
            return None;
        }
        let asker = Asker {
            arms,
            reports,
            allowed,
            has_chains: roles.len() > 2,
        };
        let direction = |&role: &&String| (role.clone(), asker.direction(role));
        let moves = roles.iter().map(direction).collect();
        let widest = asker.widest(&moves);
        let mut failures = asker.losses();
        let one_way = asker.sees_an_effect().map(|()| failures.is_empty());
        let sum = asker.sum(widest);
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
    pub(super) fn withdraw(&mut self, reason: &Open) {
        self.one_way = Err(reason.clone());
        self.additive = Err(reason.clone());
        self.joint = None;
        self.failures.clear();
    }
}

struct Asker<'a> {
    arms: &'a [Arm],
    reports: &'a [ArmReport],
    allowed: &'a Allowed,
    /// With three families, what returns can in turn suppress something else.
    has_chains: bool,
}

impl Asker<'_> {
    fn direction(&self, role: &String) -> Answer<BTreeSet<String>> {
        let mut answer = Err(Open::NeedsFamilyArm(role.clone()));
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
                answer = Err(Open::ChangedNothing(report.label.clone()));
            }
        }
        answer
    }

    /// The arms that switch off kinds of one family, with their places.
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

    /// Says why an arm that was given did not switch these prefixes off, if one was given.
    fn or_given(&self, needed: Open, is_wanted: impl Fn(&BTreeSet<String>) -> bool) -> Open {
        match self.reports.iter().find(|it| is_wanted(&it.zeroed)) {
            Some(given) if given.is_changed() => Open::NotOff(given.label.clone()),
            Some(given) => Open::ChangedNothing(given.label.clone()),
            None => needed,
        }
    }

    fn sees_an_effect(&self) -> Answer<()> {
        if self.off_arms().next().is_none() {
            return Err(self.or_given(Open::NeedsOffArm, |zeroed| !zeroed.is_empty()));
        }
        let mut guarded = self.off_arms().flat_map(|(_, report)| self.guarded(report));
        let mut others = self.off_arms().flat_map(|(_, report)| report.others());
        if guarded.any(|(_, kind)| kind.is_changed()) {
            Ok(())
        } else if others.any(|(_, kind)| kind.is_changed()) {
            Err(Open::Allowed)
        } else {
            Err(Open::NoEffectSeen)
        }
    }

    fn losses(&self) -> Vec<Failure> {
        let is_loss = |(_, kind): &(&String, &KindReport)| {
            let is_chain = self.has_chains && kind.effect == Effect::Local;
            kind.removed_inside > 0 && !is_chain
        };
        let mut failures = Vec::new();
        for (after, report) in self.off_arms() {
            if let Some((name, kind)) = self.guarded(report).find(is_loss) {
                let problem = Problem::Loses {
                    switched_off: report.switched_off.iter().cloned().collect(),
                    kind: name.clone(),
                    count: kind.removed_inside,
                };
                failures.push(Failure {
                    problem,
                    before: 0,
                    after,
                });
            }
        }
        failures
    }
}
