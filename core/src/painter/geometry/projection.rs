//! From cells and levels to world pixels, and from pixels back onto the ground.

use crate::{Cell, Layers, Map, View, WorldPixel};

/// Half the width of a cell's top.
pub(crate) const HALF_WIDTH: i32 = 40;
/// Half the height of a cell's top.
pub(crate) const HALF_HEIGHT: i32 = 20;
/// The height of one level of cliff.
pub(crate) const LEVEL_HEIGHT: i32 = 40;

/// One cell in ground units. At this scale every pixel centre has odd coordinates, and so lies on no edge.
pub(crate) const CELL: i32 = 160;

/// The world pixel at the centre of a cell that has been turned already.
pub(crate) fn project(cell: Cell, level: i32) -> WorldPixel {
    WorldPixel {
        x: HALF_WIDTH * (cell.x - cell.y),
        y: HALF_HEIGHT * (cell.x + cell.y) - LEVEL_HEIGHT * level,
    }
}

/// Where a pixel's centre falls on a cell's level, in ground units along x and y from that cell's centre.
pub(crate) fn on_ground(x: i32, y: i32) -> (i32, i32) {
    (4 * y + 2 * x + 3, 4 * y - 2 * x + 1)
}

impl View {
    /// The world pixel at the centre of a cell's top. A cell off the map counts as level 0.
    pub fn centre_of(&self, map: &Map, cell: Cell) -> WorldPixel {
        project(cell.turned(self.turn), self.level_of(map, cell))
    }

    pub(crate) fn level_of(&self, map: &Map, cell: Cell) -> i32 {
        if self.layers == Layers::Flat {
            0
        } else {
            map.levels().get(cell).unwrap_or_default().wide()
        }
    }

    /// The lowest and highest level that this view draws.
    pub(crate) fn level_range(&self, map: &Map) -> std::ops::RangeInclusive<i32> {
        if self.layers == Layers::Flat {
            0..=0
        } else {
            map.lowest().wide()..=map.highest().wide()
        }
    }
}
