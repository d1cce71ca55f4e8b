//! What one arm has gained and lost against another.

use super::arm::Kind;
use super::groups::GridCell;
use super::overlap::{Boxes, Tagged};
use super::{Arm, Point, Rect};
use itertools::{EitherOrBoth, Itertools, iproduct};
use rustc_hash::FxHashMap;

/// How far a position may be off, from rounding, and still be the same. It is a millionth of the
/// region's greatest coordinate, which single precision can keep, but no more than a thousandth.
pub(super) fn tolerance(region: Rect) -> f64 {
    let greatest = region.sides().map(f64::abs).into_iter().fold(0.0, f64::max);
    (greatest * 1e-6).clamp(1e-6, 1e-3)
}

/// The difference between two sorted lists of positions. Both halves are sorted.
#[derive(Default)]
pub(super) struct Difference {
    pub gained: Vec<Point>,
    pub lost: Vec<Point>,
}

impl Difference {
    pub fn new(before: &[Point], after: &[Point], tolerance: f64) -> Self {
        let mut difference = Self::default();
        let pairs = before
            .iter()
            .merge_join_by(after, |old, new| old.order(new));
        for pair in pairs {
            match pair {
                EitherOrBoth::Left(&old) => difference.lost.push(old),
                EitherOrBoth::Right(&new) => difference.gained.push(new),
                EitherOrBoth::Both(..) => {}
            }
        }
        if !difference.gained.is_empty() && !difference.lost.is_empty() {
            difference.cancel_near_pairs(tolerance);
        }
        difference
    }

    /// A gain cancels a loss in the same cell of a fine grid, or in one of the eight around it.
    fn cancel_near_pairs(&mut self, tolerance: f64) {
        let mut losses = CellCounts::default();
        for &point in &self.lost {
            losses.add(GridCell::of(point, tolerance));
        }
        self.gained
            .retain(|&point| !losses.take_near(GridCell::of(point, tolerance)));
        // The losses that no gain took are those that remain.
        self.lost
            .retain(|&point| losses.take(GridCell::of(point, tolerance)));
    }
}

/// How many points each cell of a grid holds.
#[derive(Default)]
struct CellCounts(FxHashMap<GridCell, u32>);

impl CellCounts {
    fn add(&mut self, cell: GridCell) {
        *self.0.entry(cell).or_default() += 1;
    }

    /// Takes a point out of a cell, and says whether there was one.
    fn take(&mut self, cell: GridCell) -> bool {
        match self.0.get_mut(&cell) {
            Some(count) if *count > 0 => {
                *count -= 1;
                true
            }
            _ => false,
        }
    }

    /// The same, but if the cell is empty, one of the eight around it will do.
    fn take_near(&mut self, cell: GridCell) -> bool {
        for (across, down) in iproduct!([0, -1, 1], [0, -1, 1]) {
            if self.take(cell.moved(across, down)) {
                return true;
            }
        }
        false
    }
}

/// What became of one kind.
pub(super) struct Change<'a> {
    pub name: &'a str,
    /// The kind as the baseline defines it, or as the arm does if the baseline does not.
    pub kind: &'a Kind,
    /// Its box in the arm.
    pub bounds_after: Rect,
    pub gained: Vec<Point>,
    pub lost: Vec<Point>,
}

/// An entity that was gained or lost.
#[derive(Clone, Copy)]
pub(super) struct Changed {
    pub at: Point,
    pub bounds: Rect,
    pub is_gained: bool,
}

impl Change<'_> {
    fn count(&self) -> usize {
        self.gained.len() + self.lost.len()
    }

    /// The positions of what was gained, then of what was lost.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone {
        self.gained.iter().chain(&self.lost).copied()
    }

    /// What was gained, then what was lost.
    pub fn entities(&self) -> impl Iterator<Item = Changed> {
        let gained = self.gained.iter().map(|&at| Changed {
            at,
            bounds: self.bounds_after.at(at),
            is_gained: true,
        });
        let lost = self.lost.iter().map(|&at| Changed {
            at,
            bounds: self.kind.bounds.at(at),
            is_gained: false,
        });
        gained.chain(lost)
    }

    /// Whether any control of a lever steers the kind.
    pub fn is_steered_by(&self, lever: &[String]) -> bool {
        lever.iter().any(|control| self.kind.is_steered_by(control))
    }
}

/// The change of each kind that either arm defines, by name.
pub(super) fn changes<'a>(baseline: &'a Arm, arm: &'a Arm) -> Vec<Change<'a>> {
    let tolerance = tolerance(baseline.region);
    let mut changes = Vec::new();
    for name in baseline.kinds.keys().merge(arm.kinds.keys()).dedup() {
        let kind = baseline.kinds.get(name).unwrap_or_else(|| &arm.kinds[name]);
        let Difference { gained, lost } =
            Difference::new(baseline.points(name), arm.points(name), tolerance);
        changes.push(Change {
            name,
            kind,
            bounds_after: arm.kinds.get(name).unwrap_or(kind).bounds,
            gained,
            lost,
        });
    }
    changes
}

/// The boxes of all changes, each tagged with its kind's place in the list.
pub(super) fn changed_boxes(changes: &[Change]) -> Boxes {
    let mut boxes = Vec::with_capacity(changes.iter().map(Change::count).sum());
    for (tag, change) in changes.iter().enumerate() {
        for Changed { bounds, .. } in change.entities() {
            boxes.push(Tagged { bounds, tag });
        }
    }
    Boxes::new(boxes)
}

/// How many of some points lie in a region.
pub(super) fn count_inside(points: &[Point], region: Rect) -> usize {
    points.iter().filter(|&&at| region.contains(at)).count()
}

#[cfg(test)]
mod tests {
    use super::{Difference, Point};

    fn row(xs: &[f64]) -> Vec<Point> {
        xs.iter().map(|&x| Point { x, y: 0.0 }).collect()
    }

    #[test]
    fn rounding_is_no_change_on_either_side_of_a_cell_and_cancels_only_one() {
        let before = row(&[1.0, 2.0, 3.0]);
        let after = row(&[0.999_999_9, 2.000_000_1, 2.000_000_2, 3.01]);
        let difference = Difference::new(&before, &after, 1e-4);
        assert_eq!(difference.gained, row(&[2.000_000_2, 3.01]));
        assert_eq!(difference.lost, row(&[3.0]));
    }
}
