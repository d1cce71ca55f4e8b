//! From cells and levels to world pixels, and from pixels back onto the ground.

use crate::{Axis, Cell, Layers, Link, Map, View, WorldPixel};
use std::ops::RangeInclusive;

/// Half the width of a cell's top.
pub const HALF_WIDTH: i32 = 40;
/// Half the height of a cell's top.
pub const HALF_HEIGHT: i32 = 20;
/// The height of one level of cliff.
pub const LEVEL_HEIGHT: i32 = 40;

/// One cell in ground units. At this scale every pixel centre has odd coordinates, and so lies on
/// no edge.
pub const CELL: i32 = 160;

/// The world pixel at the centre of a cell that has been turned already.
#[inline]
pub fn project(cell: Cell, level: i32) -> WorldPixel {
    WorldPixel {
        x: HALF_WIDTH * (cell.x - cell.y),
        y: HALF_HEIGHT * (cell.x + cell.y) - LEVEL_HEIGHT * level,
    }
}

/// A point at a cell's level, in ground units along x and y from that cell's centre.
#[derive(Clone, Copy)]
pub struct GroundPoint {
    pub x: i32,
    pub y: i32,
}

impl GroundPoint {
    /// What lies under the centre of a pixel, which is counted from the cell's centre.
    #[inline]
    pub fn under(x: i32, y: i32) -> Self {
        // The inverse of `project`, for the point (x + ½, y + ½).
        Self {
            x: 4 * y + 2 * x + 3,
            y: 4 * y - 2 * x + 1,
        }
    }

    /// Half the side of the square around the cell's centre on which it lies.
    pub fn reach(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }
}

/// Whether a pixel, counted from a cell's centre, lies on that cell's top.
pub fn in_diamond(x: i32, y: i32) -> bool {
    GroundPoint::under(x, y).reach() < CELL / 2
}

/// Whatever runs along y is the mirror image of what runs along x. This maps a pixel's x, counted
/// from a cell's centre, from the one picture to the other.
pub fn mirrored(axis: Axis, x: i32) -> i32 {
    match axis {
        Axis::X => x,
        Axis::Y => -1 - x,
    }
}

impl View {
    /// The world pixel at the centre of a cell's top. A cell off the map counts as level 0.
    #[inline]
    pub fn centre_of(&self, map: &Map, cell: Cell) -> WorldPixel {
        project(cell.turned(self.turn), self.level_of(map, cell))
    }

    /// Where the sprite of a turned link is anchored: on the centre of its far cell.
    pub(crate) fn anchor_of(&self, turned: Link) -> WorldPixel {
        project(turned.a, turned.levels[0].wide() * self.relief())
    }

    /// The level at which this view draws a cell.
    #[inline]
    pub(crate) fn level_of(&self, map: &Map, cell: Cell) -> i32 {
        let level = map.levels().get(cell).unwrap_or_default();
        level.wide() * self.relief()
    }

    /// The levels that this view draws.
    pub(crate) fn level_range(&self, map: &Map) -> RangeInclusive<i32> {
        map.lowest().wide() * self.relief()..=map.highest().wide() * self.relief()
    }

    /// What levels are multiplied by: 0 where the view ignores them, and otherwise 1.
    #[inline]
    pub(crate) fn relief(&self) -> i32 {
        i32::from(self.layers != Layers::Flat)
    }
}
