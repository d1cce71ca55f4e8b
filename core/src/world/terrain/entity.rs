//! The things that the generator places, and where they stand.

use super::Resource;
use crate::Cell;

/// The side of a cell, in the generator's tiles.
pub const TILES_PER_CELL: i32 = 4;
/// Positions are fixed-point, with this many steps to a tile.
pub const SUBTILES: i32 = 256;
const CELL_SUBTILES: i32 = TILES_PER_CELL * SUBTILES;

/// A point in 1/[`SUBTILES`] of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// Along x.
    pub x: i32,
    /// Along y.
    pub y: i32,
}

impl Position {
    /// The cell that holds it.
    pub fn cell(self) -> Cell {
        Cell::new(
            self.x.div_euclid(CELL_SUBTILES),
            self.y.div_euclid(CELL_SUBTILES),
        )
    }

    /// A cell's corner toward −x and −y.
    pub(super) fn corner_of(cell: Cell) -> Self {
        Self {
            x: cell.x * CELL_SUBTILES,
            y: cell.y * CELL_SUBTILES,
        }
    }

    pub(super) fn offset(self, dx: i32, dy: i32) -> Self {
        Self {
            x: self.x + dx,
            y: self.y + dy,
        }
    }
}

/// A kind of thing that the generator places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    /// A cliff on the grid, at (2, 2.5) tiles in its cell.
    Cliff,
    /// One piece of a crater's ring.
    Crater,
    /// A tile of ore, or a geyser.
    Resource(Resource),
}

impl Feature {
    /// Half the width of its box, in 1/[`SUBTILES`] of a tile.
    pub fn half_width(self) -> i32 {
        match self {
            Self::Cliff | Self::Crater => 253,
            Self::Resource(Resource::Geyser) => 358,
            Self::Resource(_) => 25,
        }
    }

    /// Half the height of its box, in the same unit.
    pub fn half_height(self) -> i32 {
        match self {
            Self::Cliff | Self::Crater => 125,
            Self::Resource(_) => self.half_width(),
        }
    }
}

/// One thing that the generator has placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entity {
    /// What it is.
    pub feature: Feature,
    /// The centre of its box.
    pub position: Position,
}
