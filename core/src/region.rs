//! Rectangles of cells.

use crate::{Cell, OutOfRange};
use std::ops::Range;

/// The most cells along one side of a map.
pub const MAX_SIDE: u32 = 4096;
/// No cell of a map has a coordinate beyond this, either way.
pub const MAX_COORDINATE: i32 = 32_767;

/// A rectangle of at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    origin: Cell,
    width: u32,
    height: u32,
}

impl Region {
    /// A rectangle within [`MAX_SIDE`] and [`MAX_COORDINATE`].
    pub fn new(origin: Cell, width: u32, height: u32) -> Result<Self, OutOfRange> {
        let limit = i64::from(MAX_COORDINATE);
        for (start, side) in [(origin.x, width), (origin.y, height)] {
            let start = i64::from(start);
            let side = i64::from(side);
            OutOfRange::check("a side of the map", side, 1..=MAX_SIDE.into())?;
            OutOfRange::check("a coordinate of the map", start, -limit..=limit)?;
            OutOfRange::check("a coordinate of the map", start + side - 1, -limit..=limit)?;
        }
        Ok(Self {
            origin,
            width,
            height,
        })
    }

    /// The cell with the least x and y.
    #[inline]
    pub fn origin(self) -> Cell {
        self.origin
    }

    /// The cell with the greatest x and y.
    #[inline]
    pub fn last(self) -> Cell {
        Cell::new(self.xs().end - 1, self.ys().end - 1)
    }

    /// Cells along x.
    #[inline]
    pub fn width(self) -> u32 {
        self.width
    }

    /// Cells along y.
    #[inline]
    pub fn height(self) -> u32 {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `cell` lies inside.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    /// Every cell, in rows of y.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |y| self.xs().map(move |x| Cell::new(x, y));
        self.ys().flat_map(row)
    }

    #[inline]
    pub(crate) fn xs(self) -> Range<i32> {
        self.origin.x..self.origin.x + self.width as i32
    }

    #[inline]
    pub(crate) fn ys(self) -> Range<i32> {
        self.origin.y..self.origin.y + self.height as i32
    }

    /// The place of `cell` in [`cells`](Self::cells).
    #[inline]
    pub fn index(self, cell: Cell) -> Option<usize> {
        // A cell before the origin wraps round to one that is far too large.
        let x = cell.x.wrapping_sub(self.origin.x) as u32;
        let y = cell.y.wrapping_sub(self.origin.y) as u32;
        (x < self.width && y < self.height).then(|| (y * self.width + x) as usize)
    }

    /// The rectangle with a margin all round. It may pass the limits of a map.
    pub(crate) fn grown(self, margin: u32) -> Self {
        let origin = Cell::new(self.origin.x - margin as i32, self.origin.y - margin as i32);
        Self {
            origin,
            width: self.width + 2 * margin,
            height: self.height + 2 * margin,
        }
    }
}
