//! How well box overlap explains which entities a kind suppresses.
//!
//! What comes back when a kind is switched off had been suppressed by it. A good rule picks out all
//! of those, and none of the entities that were there all along.

use super::arm::Kind;
use super::groups::{GridCell, Groups};
use super::overlap::{Boxes, Tagged};
use super::{Arm, Point, Rect};
use std::cell::OnceCell;
use std::collections::HashSet;

/// How well box overlap accounts for what one arm brought back of one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct OverlapScore {
    /// Suppressed entities whose box overlaps something that the arm switched off.
    pub explained: usize,
    /// Kept entities whose box does so too.
    pub false_alarms: usize,
    /// More counts, for a kind that sits on a grid.
    pub grid: Option<GridScore>,
}

/// How the suppressed cells of a grid lie, and how well a rival rule explains them: that an
/// entity is suppressed by anything in its cell.
#[derive(Clone, Debug, PartialEq)]
pub struct GridScore {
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
pub(super) struct SwitchedOff<'a> {
    baseline: &'a Arm,
    kinds: Vec<&'a str>,
    boxes: Boxes,
    /// Boxes of no size, for the rival rule.
    positions: OnceCell<Boxes>,
}

impl<'a> SwitchedOff<'a> {
    pub fn new(baseline: &'a Arm, kinds: Vec<&'a str>) -> Self {
        let mut boxes = Vec::new();
        for &name in &kinds {
            boxes.extend(baseline.boxes(name, 0));
        }
        Self {
            baseline,
            kinds,
            boxes: Boxes::new(boxes),
            positions: OnceCell::new(),
        }
    }

    fn has_one_in(&self, area: Rect) -> bool {
        let positions = self.positions.get_or_init(|| self.boxes_of_no_size());
        positions.overlap(area)
    }

    fn boxes_of_no_size(&self) -> Boxes {
        let mut boxes = Vec::new();
        for name in &self.kinds {
            for at in self.baseline.points(name) {
                let bounds = Rect::from([at.x, at.y, at.x, at.y]);
                boxes.push(Tagged { bounds, tag: 0 });
            }
        }
        Boxes::new(boxes)
    }
}

impl OverlapScore {
    pub(super) fn new(
        kind: &Kind,
        suppressed: &[Point],
        kept: &[Point],
        switched_off: &SwitchedOff,
    ) -> Self {
        let is_overlapped = |at: &&Point| switched_off.boxes.overlap(kind.bounds.at(**at));
        let explained: Vec<Point> = suppressed.iter().filter(is_overlapped).copied().collect();
        let on_grid = |pitch: f64| {
            let groups = Groups::new(suppressed.iter().copied(), pitch);
            let overlapped: HashSet<usize> = explained.iter().map(|&at| groups.of(at)).collect();
            let shares_a_cell =
                |at: &&Point| switched_off.has_one_in(GridCell::of(**at, pitch).area(pitch));
            GridScore {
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
