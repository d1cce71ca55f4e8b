//! A map as a turned view sees it, without a copy.

use crate::{Cell, Map, Turn, View};
use std::ops::RangeInclusive;

/// A map addressed by turned cells.
#[derive(Clone, Copy)]
pub struct TurnedMap<'a> {
    pub map: &'a Map,
    pub turn: Turn,
    /// The turned cells with the least and the greatest x and y.
    first: Cell,
    last: Cell,
    /// The index that turned cell (0, 0) would have, and what a step along each axis adds.
    base: isize,
    stride_x: isize,
    stride_y: isize,
}

impl<'a> TurnedMap<'a> {
    pub fn new(map: &'a Map, view: &View) -> Self {
        let region = map.region();
        let turn = view.turn;
        let corner = region.origin().turned(turn);
        let opposite = region.last().turned(turn);
        let offset = |cell: Cell| cell.x as isize + cell.y as isize * region.width() as isize;
        Self {
            map,
            turn,
            first: Cell::new(corner.x.min(opposite.x), corner.y.min(opposite.y)),
            last: Cell::new(corner.x.max(opposite.x), corner.y.max(opposite.y)),
            base: -offset(region.origin()),
            stride_x: offset(Cell::new(1, 0).turned(turn.inverse())),
            stride_y: offset(Cell::new(0, 1).turned(turn.inverse())),
        }
    }

    /// The place of a turned cell in the map's grids. It means nothing for a cell off the map.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        (self.base + cell.x as isize * self.stride_x + cell.y as isize * self.stride_y) as usize
    }

    /// The index of the cell straight in front: one step along both axes, and so two deeper.
    #[inline]
    pub fn in_front_of(&self, index: usize) -> usize {
        index.wrapping_add_signed(self.stride_x + self.stride_y)
    }

    /// The depths at which a column's chain lies on the map. Empty if it misses the map.
    pub fn depths(&self, column: i32) -> RangeInclusive<i32> {
        // This solves `cell_at(column, depth)` for each of the map's four sides.
        let farthest = (2 * self.first.x - column - 1).max(2 * self.first.y + column);
        let nearest = (2 * self.last.x - column).min(2 * self.last.y + column + 1);
        farthest..=nearest
    }
}
