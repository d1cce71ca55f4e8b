//! One arm against the baseline.

use super::change::{Change, changed_boxes, changes, count_inside};
use super::effect::is_local;
use super::overlap_score::SwitchedOff;
use super::{Allowed, Arm, Effect, OverlapScore, Problem};
use itertools::Itertools;
use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

/// One kind in one arm.
#[derive(Clone, Debug, PartialEq)]
pub struct KindReport {
    /// Its family.
    pub role: Option<String>,
    /// How many there are.
    pub count: usize,
    /// How many the baseline lacks.
    pub added: usize,
    /// How many only the baseline has.
    pub removed: usize,
    /// How many of the added lie inside the region. Only these are judged.
    pub added_inside: usize,
    /// How many of the removed lie inside the region.
    pub removed_inside: usize,
    /// What the lever did to it.
    pub effect: Effect,
    /// Where the arm switches off kinds of another family, how well overlap explains the change.
    pub overlap: Option<OverlapScore>,
}

impl KindReport {
    /// Whether it changed inside the region.
    pub(super) fn is_changed(&self) -> bool {
        self.added_inside + self.removed_inside > 0
    }
}

/// One arm, against the baseline.
#[derive(Clone, Debug, PartialEq)]
pub struct ArmReport {
    /// The arm's label.
    pub label: String,
    /// The controls in which it differs from the baseline.
    pub lever: Vec<String>,
    /// Whether there is a lever, and each of its controls steers some kind.
    pub is_judged: bool,
    /// The role of the kinds that a judged lever steers, if they all have the same.
    pub family: Option<String>,
    /// The prefixes whose entities are all gone, if the lever steers no others.
    pub switched_off: BTreeSet<String>,
    /// The prefixes of which the lever sets a control to zero, whatever came of it.
    pub(super) zeroed: BTreeSet<String>,
    /// Each kind, by name.
    pub kinds: BTreeMap<String, KindReport>,
}

impl ArmReport {
    /// Compares the arms, without the [`OverlapScore`]s, which take time.
    pub(super) fn new(baseline: &Arm, arm: &Arm, lever: Vec<String>) -> Self {
        Self::of_changes(baseline, arm, lever, &changes(baseline, arm))
    }

    /// Compares the arms in full.
    pub(super) fn with_scores(baseline: &Arm, arm: &Arm, lever: Vec<String>) -> Self {
        let changes = changes(baseline, arm);
        let mut report = Self::of_changes(baseline, arm, lever, &changes);
        if report.family.is_none() || report.switched_off.is_empty() {
            return report;
        }
        let names = changes.iter().map(|change| change.name);
        let own = names.filter(|&name| report.kinds[name].effect == Effect::Own);
        let switched_off = SwitchedOff::new(baseline, own.collect());
        for (change, kind) in changes.iter().zip(report.kinds.values_mut()) {
            if kind.role.is_some() && kind.role != report.family {
                let kept = baseline.points(change.name);
                kind.overlap = Some(OverlapScore::new(
                    change.kind,
                    &change.gained,
                    kept,
                    &switched_off,
                ));
            }
        }
        report
    }

    fn of_changes(baseline: &Arm, arm: &Arm, lever: Vec<String>, changes: &[Change]) -> Self {
        let kinds = kind_reports(arm, &lever, changes);
        let is_own = |change: &&Change| kinds[change.name].effect == Effect::Own;
        let own: Vec<&Change> = changes.iter().filter(is_own).collect();

        let mut is_judged = !lever.is_empty();
        let mut zeroed = BTreeSet::new();
        for control in &lever {
            let steered = own.iter().filter(|own| own.kind.is_steered_by(control));
            let prefixes: Vec<&String> = steered.map(|own| &own.kind.control).collect();
            is_judged &= !prefixes.is_empty();
            if arm.reads_zero(control) {
                zeroed.extend(prefixes.into_iter().cloned());
            }
        }

        let mut family = None;
        let mut switched_off = BTreeSet::new();
        if is_judged {
            let mut roles = own.iter().map(|own| own.kind.role.clone());
            family = roles.all_equal_value().ok().flatten();
        }
        if is_judged && !own.iter().any(|own| arm.has(own.name)) {
            let was_there = own.iter().filter(|own| baseline.has(own.name));
            switched_off.extend(was_there.map(|own| own.kind.control.clone()));
        }
        Self {
            label: arm.label.clone(),
            lever,
            is_judged,
            family,
            switched_off,
            zeroed,
            kinds,
        }
    }

    /// Whether anything changed inside the region.
    pub(super) fn is_changed(&self) -> bool {
        self.kinds.values().any(KindReport::is_changed)
    }

    /// Whether the arm could have shown a disturbance: its lever is judged, changed something, and
    /// had another kind to disturb.
    pub(super) fn is_a_check(&self) -> bool {
        let is_at_risk =
            |kind: &KindReport| kind.effect != Effect::Own && kind.count + kind.removed_inside > 0;
        self.is_judged && self.is_changed() && self.kinds.values().any(is_at_risk)
    }

    pub(super) fn worst_effect(&self) -> Option<Effect> {
        self.kinds.values().map(|kind| kind.effect).max()
    }

    /// The problem, if the lever is judged and reshuffles kinds that it is not allowed to.
    pub(super) fn reshuffle(&self, allowed: &Allowed) -> Option<Problem> {
        let mut kinds = Vec::new();
        for (name, kind) in &self.kinds {
            if kind.effect == Effect::Reshuffled && !allowed.covers(&self.lever, name) {
                kinds.push(name.clone());
            }
        }
        if !self.is_judged || kinds.is_empty() {
            return None;
        }
        let lever = self.lever.clone();
        Some(Problem::Reshuffles { lever, kinds })
    }

    /// The kinds of the other families, if the lever has one.
    pub(super) fn others(&self) -> impl Iterator<Item = (&String, &KindReport)> {
        self.kinds.iter().filter(|(_, kind)| {
            self.family.is_some() && kind.role.is_some() && kind.role != self.family
        })
    }
}

fn kind_reports(arm: &Arm, lever: &[String], changes: &[Change]) -> BTreeMap<String, KindReport> {
    let changed = LazyCell::new(|| changed_boxes(changes));
    let mut reports = BTreeMap::new();
    for (tag, change) in changes.iter().enumerate() {
        let added_inside = count_inside(&change.gained, arm.region);
        let removed_inside = count_inside(&change.lost, arm.region);
        let effect = if change.is_steered_by(lever) {
            Effect::Own
        } else if added_inside + removed_inside == 0 {
            Effect::None
        } else if is_local(change, arm.region, &changed, tag) {
            Effect::Local
        } else if added_inside == 0 || removed_inside == 0 {
            Effect::OneWay
        } else {
            Effect::Reshuffled
        };
        let report = KindReport {
            role: change.kind.role.clone(),
            count: arm.points(change.name).len(),
            added: change.gained.len(),
            removed: change.lost.len(),
            added_inside,
            removed_inside,
            effect,
            overlap: None,
        };
        reports.insert(change.name.into(), report);
    }
    reports
}
