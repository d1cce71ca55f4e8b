//! What a lever does to a kind.

use super::arm_file::MIN_PITCH;
use super::change::Change;
use super::groups::Groups;
use super::overlap::Boxes;
use super::{ArmReport, Kind, Rect, Setting};
use std::collections::{BTreeMap, BTreeSet};

/// What a lever does to a kind, from the mildest to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// The kind did not change.
    None,
    /// The lever steers the kind.
    Own,
    /// Each group of its changes has one that overlaps a changed entity of another kind.
    Local,
    /// It changed elsewhere too, but only gained or only lost.
    OneWay,
    /// It changed elsewhere too, and both gained and lost: the mark of a shared random stream.
    Reshuffled,
}

impl Effect {
    /// Its name in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Own => "own",
            Self::Local => "local",
            Self::OneWay => "one-way",
            Self::Reshuffled => "reshuffled",
        }
    }
}

/// Whether each group of a kind's changes inside `region` has one that overlaps a change of another
/// kind. `changed` holds all changes, and this kind's have the tag `own_tag`.
pub(super) fn is_local(change: &Change, region: Rect, changed: &Boxes, own_tag: usize) -> bool {
    let groups = Groups::new(change.points(), pitch(change.kind));
    let mut is_explained = vec![false; groups.count];
    for (point, bounds) in change.points().zip(change.boxes()) {
        let group = groups.of(point);
        if !is_explained[group] {
            is_explained[group] = changed.find(bounds, Some(own_tag)).is_some();
        }
    }
    let mut inside = change.points().filter(|&point| region.contains(point));
    inside.all(|point| is_explained[groups.of(point)])
}

/// A kind with no grid is grouped on one whose cells just hold its box.
fn pitch(kind: &Kind) -> f64 {
    let longer_side = kind.bounds.width().max(kind.bounds.height());
    kind.grid.unwrap_or(longer_side.max(MIN_PITCH))
}

/// The pairs that may disturb each other, each as `CONTROL:KIND`.
#[derive(Clone, Debug, Default)]
pub struct Allowed(pub BTreeSet<String>);

impl Allowed {
    /// Whether any control of a lever may disturb a kind.
    pub fn covers(&self, lever: &[String], kind: &str) -> bool {
        let is_allowed = |control| self.0.contains(&format!("{control}:{kind}"));
        !self.0.is_empty() && lever.iter().any(is_allowed)
    }
}

/// The worst effect of each lever on each kind, over all arms.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Effects {
    /// Each lever's row, by its controls.
    pub rows: BTreeMap<Vec<String>, Row>,
}

/// What one lever does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// Whether each of its controls steers some kind. Otherwise it is reported and not judged.
    pub is_judged: bool,
    /// Its worst effect on each kind, by name.
    pub kinds: BTreeMap<String, Finding>,
}

/// An effect, with the first arm that showed it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The effect.
    pub effect: Effect,
    /// The arm's seed.
    pub seed: Setting,
    /// The entities that the arm gained inside its region.
    pub added: usize,
    /// The entities that it lost there.
    pub removed: usize,
}

impl Finding {
    fn is_change(&self) -> bool {
        self.added + self.removed > 0
    }

    fn is_worse_than(&self, other: &Self) -> bool {
        (self.effect, self.is_change()) > (other.effect, other.is_change())
    }
}

impl Effects {
    /// Whether any lever changed anything.
    pub fn show_a_change(&self) -> bool {
        let mut findings = self.rows.values().flat_map(|row| row.kinds.values());
        findings.any(Finding::is_change)
    }

    pub(super) fn add(&mut self, seed: &Setting, report: &ArmReport) {
        let row = self.rows.entry(report.lever.clone()).or_default();
        row.is_judged |= report.is_judged;
        for (name, kind) in &report.kinds {
            let finding = Finding {
                effect: kind.effect,
                seed: seed.clone(),
                added: kind.added_inside,
                removed: kind.removed_inside,
            };
            let worst = row.kinds.get(name);
            if worst.is_none_or(|worst| finding.is_worse_than(worst)) {
                row.kinds.insert(name.clone(), finding);
            }
        }
    }
}
