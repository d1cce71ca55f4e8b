//! A port, which is a reimplementation of the generator, against the baseline.

use super::Arm;
use super::change::changes;
use super::overlap::Boxes;
use serde::Serialize;
use std::collections::BTreeMap;

/// What a port gets wrong of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PortScore {
    /// How many it places.
    pub count: usize,
    /// How many of those the baseline lacks.
    pub over: usize,
    /// How many of the baseline's it lacks.
    pub under: usize,
    /// How much of its surplus overlaps another family of the baseline, so that the rule of box
    /// overlap would remove it.
    pub explained: usize,
}

impl PortScore {
    /// Scores each kind of a port's dump, or says why it can't be compared with the baseline.
    pub fn by_kind(baseline: &Arm, port: &Arm) -> Result<BTreeMap<String, Self>, String> {
        let refused = |cause| format!("the port {} is refused: {cause}", port.label);
        port.check_against(baseline).map_err(refused)?;
        port.check_region(baseline).map_err(refused)?;

        // The boxes of a family share a tag. A kind with no role is a family of its own.
        let changes = changes(baseline, port);
        let mut tags_by_family = BTreeMap::new();
        let mut tags = Vec::new();
        let mut boxes = Vec::new();
        for (index, change) in changes.iter().enumerate() {
            let family = change.kind.role.as_deref().unwrap_or(change.name);
            let tag = *tags_by_family.entry(family).or_insert(index);
            tags.push(tag);
            boxes.extend(baseline.boxes(change.name, tag));
        }
        let placed = Boxes::new(boxes);

        let mut scores = BTreeMap::new();
        for (change, tag) in changes.iter().zip(tags) {
            let surplus = change.gained.iter().map(|&at| change.bounds_after.at(at));
            let ruled_out = surplus.filter(|&bounds| placed.find(bounds, Some(tag)).is_some());
            let score = Self {
                count: port.points(change.name).len(),
                over: change.gained.len(),
                under: change.lost.len(),
                explained: ruled_out.count(),
            };
            scores.insert(change.name.into(), score);
        }
        Ok(scores)
    }
}
