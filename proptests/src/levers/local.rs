//! Whether what was suppressed lies at what suppressed it.

use super::{Kind, Point};
use itertools::Itertools;
use rstar::{AABB, RTree};
use serde::Serialize;
use std::collections::HashSet;

/// Some entities of one kind.
pub(super) type Placed<'a> = (&'a Kind, &'a [Point]);

/// Entities of several kinds, ready to be asked what they overlap.
pub(super) struct Obstacles<'a>(Vec<(&'a Kind, RTree<Point>)>);

impl<'a> Obstacles<'a> {
    pub fn new(placed: impl IntoIterator<Item = Placed<'a>>) -> Self {
        let some = placed.into_iter().filter(|(_, points)| !points.is_empty());
        Self(
            some.map(|(kind, points)| (kind, RTree::bulk_load(points.to_vec())))
                .collect(),
        )
    }

    /// The kinds with an entity whose box strictly overlaps that of a `kind` at `at`.
    pub fn overlapping(&self, kind: &Kind, at: Point) -> impl Iterator<Item = &'a Kind> {
        let overlaps = move |(other, tree): &&(&Kind, RTree<Point>)| {
            let least = [0, 1].map(|axis| at[axis] + kind.bounds[axis] - other.bounds[axis + 2]);
            let most = [0, 1].map(|axis| at[axis] + kind.bounds[axis + 2] - other.bounds[axis]);
            let mut near = tree.locate_in_envelope(AABB::from_corners(least, most));
            near.any(|point| {
                (0..2).all(|axis| least[axis] < point[axis] && point[axis] < most[axis])
            })
        };
        self.0.iter().filter(overlaps).map(|&(other, _)| other)
    }

    pub fn overlaps(&self, kind: &Kind, at: Point) -> bool {
        self.overlapping(kind, at).next().is_some()
    }

    fn has_one_in(&self, cell: GridCell, pitch: f64) -> bool {
        let area = AABB::from_corners(
            cell.map(|at| at as f64 * pitch),
            cell.map(|at| (at + 1) as f64 * pitch),
        );
        self.0.iter().any(|(_, tree)| {
            tree.locate_in_envelope(area)
                .any(|&point| grid_cell(point, pitch) == cell)
        })
    }
}

type GridCell = [i64; 2];

fn grid_cell(point: Point, pitch: f64) -> GridCell {
    point.map(|at| (at / pitch).floor() as i64)
}

fn neighbours([x, y]: GridCell) -> [GridCell; 4] {
    [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
}

/// How well box overlap accounts for what one arm brought back of one kind. The counts from `groups` on are for
/// kinds that sit on a grid.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Local {
    /// Suppressed entities whose box overlaps something that the arm switched off.
    pub explained: usize,
    /// Kept entities whose box does so too.
    pub false_alarms: usize,
    /// The 4-connected groups of suppressed cells.
    pub groups: Option<usize>,
    /// The groups that hold an overlapped cell.
    pub groups_with_overlap: Option<usize>,
    /// Kept entities next to a suppressed one.
    pub kept_touching: Option<usize>,
    /// For the rival rule: suppressed entities with something that the arm switched off in their cell.
    pub in_cell_explained: Option<usize>,
    /// Kept entities with such a thing in their cell.
    pub in_cell_false_alarms: Option<usize>,
    /// The suppressed entities that overlap does not explain.
    #[serde(skip)]
    pub unexplained: Vec<Point>,
    /// The false alarms.
    #[serde(skip)]
    pub alarms: Vec<Point>,
}

impl Local {
    pub(super) fn new(kind: &Kind, suppressed: &[Point], kept: &[Point], gone: &Obstacles) -> Self {
        let (explained, unexplained): (Vec<_>, Vec<_>) =
            suppressed.iter().partition(|&&at| gone.overlaps(kind, at));
        let alarms = kept
            .iter()
            .copied()
            .filter(|&at| gone.overlaps(kind, at))
            .collect_vec();
        let counts = Self {
            explained: explained.len(),
            false_alarms: alarms.len(),
            unexplained,
            alarms,
            ..Self::default()
        };
        let Some(pitch) = kind.grid else {
            return counts;
        };
        let cells = |points: &[Point]| {
            points
                .iter()
                .map(|&at| grid_cell(at, pitch))
                .collect::<HashSet<_>>()
        };
        let in_cell = |points: &[Point]| {
            points
                .iter()
                .filter(|&&at| gone.has_one_in(grid_cell(at, pitch), pitch))
                .count()
        };
        let (suppressed_cells, overlapped) = (cells(suppressed), cells(&explained));
        let touches = |at: &&Point| {
            neighbours(grid_cell(**at, pitch))
                .iter()
                .any(|next| suppressed_cells.contains(next))
        };
        let groups = pathfinding::undirected::connected_components::connected_components(
            &suppressed_cells.iter().copied().collect_vec(),
            |&cell| {
                neighbours(cell)
                    .into_iter()
                    .filter(|next| suppressed_cells.contains(next))
            },
        );
        Self {
            groups: Some(groups.len()),
            groups_with_overlap: Some(
                groups
                    .iter()
                    .filter(|group| !group.is_disjoint(&overlapped))
                    .count(),
            ),
            kept_touching: Some(kept.iter().filter(touches).count()),
            in_cell_explained: Some(in_cell(suppressed)),
            in_cell_false_alarms: Some(in_cell(kept)),
            ..counts
        }
    }
}
