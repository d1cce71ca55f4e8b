//! A rectangle that is described along and across an axis, so that one description serves both.

use super::{clamped_level, clamped_region};
use crate::oracle::geometry::offset;
use rampcheck_core::{Axis, Cell, Grid, Ground, Map, Region};

/// How far a cell is from a plot's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset {
    pub along: u32,
    pub across: u32,
}

impl Offset {
    pub fn new(along: u32, across: u32) -> Self {
        Self { along, across }
    }
}

/// A region whose length lies along `axis`.
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub region: Region,
    pub axis: Axis,
}

impl Plot {
    pub fn new(origin: Cell, axis: Axis, length: u32, breadth: u32) -> Self {
        let region = match axis {
            Axis::X => clamped_region(origin, length, breadth),
            Axis::Y => clamped_region(origin, breadth, length),
        };
        Self { region, axis }
    }

    pub fn cell(self, along: u32, across: u32) -> Cell {
        offset(self.region.origin(), self.axis, along as i32, across as i32)
    }

    pub fn offset_of(self, cell: Cell) -> Offset {
        let x = cell.x.abs_diff(self.region.origin().x);
        let y = cell.y.abs_diff(self.region.origin().y);
        match self.axis {
            Axis::X => Offset::new(x, y),
            Axis::Y => Offset::new(y, x),
        }
    }

    pub fn map(self, level: impl Fn(Offset) -> i32, ground: impl Fn(Offset) -> Ground) -> Map {
        let level_of = |cell| clamped_level(level(self.offset_of(cell)));
        let ground_of = |cell| ground(self.offset_of(cell));
        Map::new(Grid::from_fn(self.region, level_of), ground_of)
    }
}
