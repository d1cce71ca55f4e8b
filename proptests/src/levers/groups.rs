//! The cells of a grid, and 4-connected groups of them.

use super::{Point, Rect};
use rustc_hash::FxHashMap;

/// A cell of a square grid that has a corner at zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GridCell {
    x: i64,
    y: i64,
}

impl GridCell {
    pub fn of(point: Point, pitch: f64) -> Self {
        Self {
            x: (point.x / pitch).floor() as i64,
            y: (point.y / pitch).floor() as i64,
        }
    }

    pub fn moved(self, across: i64, down: i64) -> Self {
        Self {
            x: self.x + across,
            y: self.y + down,
        }
    }

    pub fn neighbours(self) -> [Self; 4] {
        [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(across, down)| self.moved(across, down))
    }

    /// The rectangle that strictly holds the cell's points, those on its left and top edges too.
    pub fn area(self, pitch: f64) -> Rect {
        let edge = |index: i64| index as f64 * pitch;
        Rect {
            left: edge(self.x).next_down(),
            top: edge(self.y).next_down(),
            right: edge(self.x + 1),
            bottom: edge(self.y + 1),
        }
    }
}

/// The cells that hold some points, numbered by their 4-connected group.
pub(super) struct Groups {
    pitch: f64,
    numbers: FxHashMap<GridCell, u32>,
    pub count: usize,
}

impl Groups {
    pub fn new(points: impl Iterator<Item = Point> + Clone, pitch: f64) -> Self {
        const UNNUMBERED: u32 = u32::MAX;
        let cells = points.map(|point| GridCell::of(point, pitch));
        let mut numbers: FxHashMap<_, _> = cells.clone().map(|cell| (cell, UNNUMBERED)).collect();
        let mut count = 0;
        let mut frontier = Vec::new();
        for start in cells {
            if numbers[&start] != UNNUMBERED {
                continue;
            }
            frontier.push(start);
            while let Some(cell) = frontier.pop() {
                if let Some(number @ &mut UNNUMBERED) = numbers.get_mut(&cell) {
                    *number = count;
                    frontier.extend(cell.neighbours());
                }
            }
            count += 1;
        }
        Self {
            pitch,
            numbers,
            count: count as usize,
        }
    }

    /// The group of one of the points, from 0 to `count - 1`.
    pub fn of(&self, point: Point) -> usize {
        self.numbers[&GridCell::of(point, self.pitch)] as usize
    }

    /// Whether a point lies in a cell next to that of a group.
    pub fn touch(&self, point: Point) -> bool {
        let neighbours = GridCell::of(point, self.pitch).neighbours();
        neighbours
            .iter()
            .any(|cell| self.numbers.contains_key(cell))
    }
}
