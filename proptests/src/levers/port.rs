//! A reimplementation's dump, against the baseline.

use super::Arm;
use super::change::changes;
use super::local::boxes_of;
use super::overlap::Boxes;
use serde::Serialize;
use std::collections::BTreeMap;

/// What a port gets wrong of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PortKind {
    /// How many it places.
    pub count: usize,
    /// How many of those the baseline lacks.
    pub over: usize,
    /// How many of the baseline's it lacks.
    pub under: usize,
    /// How much of its surplus overlaps another family of the baseline, which the rule would
    /// remove.
    pub explained: usize,
}

/// What a port gets wrong, by kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Port {
    /// The dump's label.
    pub label: String,
    /// Each kind, by name.
    pub kinds: BTreeMap<String, PortKind>,
}

impl Port {
    /// Compares a dump with the baseline, or says why it can't be.
    pub fn new(baseline: &Arm, port: &Arm) -> Result<Self, String> {
        let refused = |cause| format!("the port {} is refused: {cause}", port.label);
        port.check_against(baseline).map_err(refused)?;
        port.check_region(baseline).map_err(refused)?;

        let changes = changes(baseline, port);
        // A kind with no role is a family of its own.
        let families: Vec<&str> = changes
            .iter()
            .map(|change| change.kind.role.as_deref().unwrap_or(change.name))
            .collect();
        let tag_of = |index: usize| families.iter().position(|it| *it == families[index]);
        let mut boxes = Vec::new();
        for (index, change) in changes.iter().enumerate() {
            boxes.extend(boxes_of(
                baseline,
                change.name,
                tag_of(index).unwrap_or(index),
            ));
        }
        let placed = Boxes::new(boxes);

        let mut kinds = BTreeMap::new();
        for (index, change) in changes.iter().enumerate() {
            let family = tag_of(index);
            let surplus = change.gained.iter().map(|&at| change.bounds_after.at(at));
            let ruled_out = surplus.filter(|&bounds| placed.find(bounds, family).is_some());
            let kind = PortKind {
                count: port.points(change.name).len(),
                over: change.gained.len(),
                under: change.lost.len(),
                explained: ruled_out.count(),
            };
            kinds.insert(change.name.into(), kind);
        }
        Ok(Self {
            label: port.label.clone(),
            kinds,
        })
    }
}
