//! What a lever does to a kind.

use super::arm::Kind;
use super::arm_file::MIN_PITCH;
use super::change::Change;
use super::groups::Groups;
use super::overlap::Boxes;
use super::{ArmReport, Rect, Setting};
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
    for entity in change.entities() {
        let group = groups.of(entity.at);
        if !is_explained[group] {
            is_explained[group] = changed.find(entity.bounds, Some(own_tag)).is_some();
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
    pub(super) fn covers(&self, lever: &[String], kind: &str) -> bool {
        let is_allowed = |control| self.0.contains(&format!("{control}:{kind}"));
        !self.0.is_empty() && lever.iter().any(is_allowed)
    }
}

/// What one lever does, over all its arms.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LeverEffects {
    /// Whether each of its controls steers some kind. Otherwise it is reported and not judged.
    pub is_judged: bool,
    /// Its worst effect on each kind, by name.
    pub kinds: BTreeMap<String, WorstEffect>,
}

/// A lever's worst effect on a kind, with the first arm that showed it.
#[derive(Clone, Debug, PartialEq)]
pub struct WorstEffect {
    /// The effect.
    pub effect: Effect,
    /// Whether the lever is [`Allowed`] to disturb the kind.
    pub is_allowed: bool,
    /// The arm's seed.
    pub seed: Setting,
    /// The entities that the arm gained inside its region.
    pub added: usize,
    /// The entities that it lost there.
    pub removed: usize,
}

impl WorstEffect {
    /// Whether any entity was gained or lost.
    pub fn is_change(&self) -> bool {
        self.added + self.removed > 0
    }

    /// Of two equal effects, one that changed something says more.
    fn is_worse_than(&self, other: &Self) -> bool {
        (self.effect, self.is_change()) > (other.effect, other.is_change())
    }
}

/// Adds what one arm of this seed shows to the effects of each lever.
pub(super) fn record(
    effects: &mut BTreeMap<Vec<String>, LeverEffects>,
    report: &ArmReport,
    seed: &Setting,
    allowed: &Allowed,
) {
    let so_far = effects.entry(report.lever.clone()).or_default();
    so_far.is_judged |= report.is_judged;
    for (name, kind) in &report.kinds {
        let seen = WorstEffect {
            effect: kind.effect,
            is_allowed: allowed.covers(&report.lever, name),
            seed: seed.clone(),
            added: kind.added_inside,
            removed: kind.removed_inside,
        };
        let worst = so_far.kinds.get(name);
        if worst.is_none_or(|worst| seen.is_worse_than(worst)) {
            so_far.kinds.insert(name.clone(), seen);
        }
    }
}
