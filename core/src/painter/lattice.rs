//! Which cell each triangle of the screen shows.
//!
//! All terrain falls on one lattice. A *column* is 40 pixels wide and shows a zigzag chain of half
//! cells, one for each *depth* x + y. Its triangle at *row* r spans the 40 pixels around y = 20r. The
//! top of a cell at level h is the triangle at row depth − 2h, and its wall is all those below.

use super::projection::{HALF_HEIGHT, HALF_WIDTH};
use crate::{Axis, Cell, MAX_FRAME_SIDE, Map, Turn, View, Zoom};

/// The most world pixels that a view spans either way.
pub(super) const MAX_SPAN: usize = MAX_FRAME_SIDE as usize * 4;
/// The most columns that a view touches.
pub(super) const MAX_COLUMNS: usize = MAX_SPAN / HALF_WIDTH as usize + 2;
const _: () = assert!(Zoom::MIN.percent() * 4 == 100);

/// The terrain that one triangle shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Hit {
    pub depth: i32,
    /// The row of the cell's top.
    pub top: i32,
}

impl Hit {
    /// Beyond the map, and so behind everything.
    pub const NOTHING: Self = Self { depth: i32::MIN, top: i32::MIN };

    pub fn level(self) -> i32 {
        (self.depth - self.top) / 2
    }

    /// The turned cell.
    pub fn cell(self, column: i32) -> Cell {
        chain(column, self.depth)
    }

    /// The turned axis along which this half of the cell has its visible wall.
    pub fn wall(self, column: i32) -> Axis {
        if (self.depth - column) & 1 == 0 { Axis::X } else { Axis::Y }
    }
}

fn chain(column: i32, depth: i32) -> Cell {
    Cell::new((depth + column + 1) >> 1, (depth - column) >> 1)
}

/// A map addressed by turned cells.
#[derive(Clone, Copy)]
pub(super) struct TurnedMap<'a> {
    pub map: &'a Map,
    pub turn: Turn,
    first: Cell,
    last: Cell,
    /// The index of turned cell (0, 0), and what a step along each axis adds.
    base: isize,
    strides: (isize, isize),
    /// Zero where the view ignores levels, else one.
    relief: i32,
}

impl<'a> TurnedMap<'a> {
    pub fn new(map: &'a Map, view: &View) -> Self {
        let (region, turn) = (map.region(), view.turn);
        let [p, q] = [region.origin(), region.last()].map(|corner| corner.turned(turn));
        let offset = |cell: Cell| cell.x as isize + cell.y as isize * region.width() as isize;
        let stride = |x, y| offset(Cell::new(x, y).turned(turn.inverse()));
        Self {
            map,
            turn,
            first: Cell::new(p.x.min(q.x), p.y.min(q.y)),
            last: Cell::new(p.x.max(q.x), p.y.max(q.y)),
            base: -offset(region.origin()),
            strides: (stride(1, 0), stride(0, 1)),
            relief: (view.layers != crate::Layers::Flat).into(),
        }
    }

    /// The place of a cell of the map in the map's grids.
    pub fn index(&self, cell: Cell) -> usize {
        (self.base + cell.x as isize * self.strides.0 + cell.y as isize * self.strides.1) as usize
    }

    pub fn level(&self, index: usize) -> i32 {
        self.map.levels().values()[index].wide() * self.relief
    }
}

/// The hits of all triangles that a view touches.
pub(super) struct Lattice {
    first_row: i32,
    columns: usize,
    hits: Vec<Hit>,
}

impl Lattice {
    pub fn new() -> Self {
        let most = MAX_COLUMNS * (MAX_SPAN / HALF_HEIGHT as usize + 3);
        Self { first_row: 0, columns: 0, hits: Vec::with_capacity(most) }
    }

    /// Walks each column from near to far. A cell shows only above all that came before it.
    pub fn settle(&mut self, map: &TurnedMap, view: &View) {
        let (first, last) = view.bounds();
        let (lowest, highest) = view.level_range(map.map);
        let last_row = last.y.div_euclid(HALF_HEIGHT) + 1;
        let first_column = first.x.div_euclid(HALF_WIDTH);
        self.first_row = first.y.div_euclid(HALF_HEIGHT);
        self.columns = (last.x.div_euclid(HALF_WIDTH) - first_column + 1) as usize;
        self.hits.clear();
        self.hits.resize(self.columns * (last_row - self.first_row + 1) as usize, Hit::NOTHING);
        for (offset, column) in (first_column..).take(self.columns).enumerate() {
            let farthest = (2 * map.first.x - column - 1).max(2 * map.first.y + column);
            let nearest = (2 * map.last.x - column).min(2 * map.last.y + column + 1);
            // The rim's wall stops one level below the lowest cell.
            let mut open_row = last_row.min(nearest - 2 * (lowest - 1));
            let mut depth = nearest.min(last_row + 2 * highest);
            while depth >= farthest && open_row >= self.first_row {
                let top = depth - 2 * map.level(map.index(chain(column, depth)));
                while open_row >= top.max(self.first_row) {
                    self.hits[(open_row - self.first_row) as usize * self.columns + offset] = Hit { depth, top };
                    open_row -= 1;
                }
                depth -= 1;
            }
        }
    }

    /// Each row of blocks from the top down, with the two rows of triangles that share it.
    pub fn bands(&self) -> impl Iterator<Item = (i32, [&[Hit]; 2])> {
        let rows = self.hits.chunks_exact(self.columns);
        (self.first_row..).zip(rows.clone().zip(rows.skip(1)).map(Into::into))
    }
}

/// Each 40×20 block holds parts of two triangles, parted by a diagonal that falls to the left in
/// one block and to the right in the next. Returns how many pixels of a line lie left of it.
pub(super) const fn split(falls_left: bool, line: usize) -> usize {
    if falls_left { HALF_WIDTH as usize - 1 - 2 * line } else { 2 * line + 1 }
}

/// Whether the block's upper triangle, the one in its own row, is on the left.
pub(super) fn falls_left(column: i32, row: i32) -> bool {
    (column - row) & 1 == 0
}
