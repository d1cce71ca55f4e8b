//! Whether what a switched-off kind had suppressed lies at that kind.

use super::groups::{GridCell, Groups};
use super::overlap::{Boxes, Tagged};
use super::{Arm, Kind, Point, Rect};
use std::cell::OnceCell;
use std::collections::HashSet;

/// How well box overlap accounts for what one arm brought back of one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Local {
    /// Suppressed entities whose box overlaps something that the arm switched off.
    pub explained: usize,
    /// Kept entities whose box does so too.
    pub false_alarms: usize,
    /// More counts, for a kind that sits on a grid.
    pub grid: Option<GridCounts>,
}

/// How the suppressed cells of a grid lie, and how well a rival rule explains them.
#[derive(Clone, Debug, PartialEq)]
pub struct GridCounts {
    /// The 4-connected groups of suppressed cells.
    pub groups: usize,
    /// The groups that hold an overlapped cell.
    pub groups_with_overlap: usize,
    /// Kept entities next to a suppressed one.
    pub kept_touching: usize,
    /// Suppressed entities with something that the arm switched off in their cell.
    pub in_cell_explained: usize,
    /// Kept entities with such a thing in their cell.
    pub in_cell_false_alarms: usize,
}

/// The baseline's entities of the kinds that an arm switched off.
pub(super) struct Gone<'a> {
    baseline: &'a Arm,
    kinds: Vec<&'a str>,
    boxes: Boxes,
    /// Boxes of no size, for the rival rule.
    positions: OnceCell<Boxes>,
}

impl<'a> Gone<'a> {
    pub fn new(baseline: &'a Arm, kinds: Vec<&'a str>) -> Self {
        let mut boxes = Vec::new();
        for &name in &kinds {
            boxes.extend(boxes_of(baseline, name, 0));
        }
        Self {
            baseline,
            kinds,
            boxes: Boxes::new(boxes),
            positions: OnceCell::new(),
        }
    }

    fn has_one_in(&self, area: Rect) -> bool {
        let positions = self.positions.get_or_init(|| {
            let points = self
                .kinds
                .iter()
                .flat_map(|name| self.baseline.points(name));
            let dot = |at: &Point| Tagged {
                bounds: Rect::from([at.x, at.y, at.x, at.y]),
                tag: 0,
            };
            Boxes::new(points.map(dot).collect())
        });
        positions.overlap(area)
    }
}

/// The boxes of one kind of an arm, all with one tag.
pub(super) fn boxes_of(arm: &Arm, name: &str, tag: usize) -> impl Iterator<Item = Tagged> {
    let kind = arm.kinds.get(name);
    arm.points(name).iter().filter_map(move |&at| {
        let bounds = kind?.bounds.at(at);
        Some(Tagged { bounds, tag })
    })
}

impl Local {
    pub(super) fn new(kind: &Kind, suppressed: &[Point], kept: &[Point], gone: &Gone) -> Self {
        let is_overlapped = |at: &&Point| gone.boxes.overlap(kind.bounds.at(**at));
        let explained: Vec<Point> = suppressed.iter().filter(is_overlapped).copied().collect();
        let on_grid = |pitch: f64| {
            let groups = Groups::new(suppressed.iter().copied(), pitch);
            let overlapped: HashSet<usize> = explained.iter().map(|&at| groups.of(at)).collect();
            let shares_a_cell =
                |at: &&Point| gone.has_one_in(GridCell::of(**at, pitch).area(pitch));
            GridCounts {
                groups: groups.count,
                groups_with_overlap: overlapped.len(),
                kept_touching: kept.iter().filter(|&&at| groups.touch(at)).count(),
                in_cell_explained: suppressed.iter().filter(shares_a_cell).count(),
                in_cell_false_alarms: kept.iter().filter(shares_a_cell).count(),
            }
        };
        Self {
            explained: explained.len(),
            false_alarms: kept.iter().filter(is_overlapped).count(),
            grid: kind.grid.map(on_grid),
        }
    }
}
