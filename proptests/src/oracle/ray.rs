//! The line of sight through a pixel, in any projection.
//!
//! Space is measured in whole numbers, with the same scale along x, along y and upward. A ray then
//! passes through (x + h, y + h, h) for every height h, and a greater h is nearer the viewer.

use crate::seam::Projection;
use rampcheck_core::{Cell, WorldPixel};
use std::ops::Range;

/// The length of a cell in that space.
pub fn cell_length(projection: &Projection) -> i64 {
    2 * i64::from(projection.width) * i64::from(projection.height)
}

/// The height of a level in that space.
pub fn level_height(projection: &Projection) -> i64 {
    2 * i64::from(projection.width) * i64::from(projection.level)
}

#[derive(Clone, Copy)]
pub struct Ray {
    /// Where it is along x at height 0.
    pub x: i64,
    /// Where it is along y at height 0.
    pub y: i64,
    cell_length: i64,
}

impl Ray {
    /// The ray through a pixel's centre.
    pub fn through(pixel: WorldPixel, projection: &Projection) -> Self {
        // In half pixels, so that the centre is whole.
        let across = (2 * i64::from(pixel.x) + 1) * i64::from(projection.height);
        let down = (2 * i64::from(pixel.y) + 1) * i64::from(projection.width);
        Self {
            x: down + across,
            y: down - across,
            cell_length: cell_length(projection),
        }
    }

    /// The turned cell that it is over at a height.
    pub fn cell_at(self, height: i64) -> Cell {
        let length = self.cell_length;
        let index = |start: i64| (start + height + length / 2).div_euclid(length) as i32;
        Cell::new(index(self.x), index(self.y))
    }

    /// The height at which, on its way down, it leaves the cells with this x.
    pub fn leaves_x(self, x: i32) -> i64 {
        self.far_side(x) - self.x
    }

    /// The height at which it leaves the cells with this y.
    pub fn leaves_y(self, y: i32) -> i64 {
        self.far_side(y) - self.y
    }

    /// The heights at which it is over a rectangle of turned cells. They may be none.
    pub fn heights_over(self, first: Cell, last: Cell) -> Range<i64> {
        let enters = self.leaves_x(last.x + 1).min(self.leaves_y(last.y + 1));
        let leaves = self.leaves_x(first.x).max(self.leaves_y(first.y));
        leaves..enters
    }

    fn far_side(self, index: i32) -> i64 {
        self.cell_length * i64::from(index) - self.cell_length / 2
    }
}
