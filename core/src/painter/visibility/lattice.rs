//! Which cell each triangle of the screen shows.
//!
//! All terrain falls on one lattice. A *column* is 40 pixels wide and shows a zigzag chain of half
//! cells, one for each *depth* x + y. Its triangle at *row* r spans the 40 pixels around y = 20r. The
//! top of a cell at level h is the triangle at row depth − 2h, and its wall is all those below.

use crate::painter::geometry::projection::{HALF_HEIGHT, HALF_WIDTH};
use crate::{Axis, Cell, Ground, MAX_FRAME_SIDE, Map, Turn, View, WorldPixel, Zoom};

/// The most world pixels that a view spans either way.
pub const MAX_SPAN: usize = MAX_FRAME_SIDE as usize * 4;
/// The most columns that a view touches.
pub const MAX_COLUMNS: usize = MAX_SPAN / HALF_WIDTH as usize + 2;
const _: () = assert!(Zoom::MIN.percent() * 4 == 100);

/// The terrain that one triangle shows: a depth, a level and a ground, packed so that nearer is greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hit(i32);

impl Hit {
    /// Beyond the map, and so behind everything.
    pub const NOTHING: Self = Self(i32::MIN);

    fn new(depth: i32, level: i32, ground: Ground) -> Self {
        Self((depth << 12) + ((level & 0xff) << 4) + i32::from(ground.code()))
    }

    pub fn depth(self) -> i32 {
        self.0 >> 12
    }

    pub fn level(self) -> i32 {
        self.0 << 20 >> 24
    }

    /// The ground's code.
    pub fn ground(self) -> u8 {
        (self.0 & 0xf) as u8
    }

    pub fn is(self, ground: Ground) -> bool {
        self.ground() == ground.code()
    }

    /// The row of the cell's top.
    pub fn top(self) -> i32 {
        self.depth() - 2 * self.level()
    }

    /// The turned cell.
    pub fn cell(self, column: i32) -> Cell {
        chain(column, self.depth())
    }

    /// The turned axis along which this half of the cell has its visible wall.
    pub fn wall(self, column: i32) -> Axis {
        if (self.depth() - column) & 1 == 0 {
            Axis::X
        } else {
            Axis::Y
        }
    }
}

fn chain(column: i32, depth: i32) -> Cell {
    Cell::new((depth + column + 1) >> 1, (depth - column) >> 1)
}

/// A map addressed by turned cells.
#[derive(Clone, Copy)]
pub struct TurnedMap<'a> {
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
}

/// The hits of all triangles that a view touches.
pub struct Lattice {
    first_row: i32,
    columns: usize,
    hits: Vec<Hit>,
}

impl Lattice {
    pub fn new() -> Self {
        let most = MAX_COLUMNS * (MAX_SPAN / HALF_HEIGHT as usize + 4);
        Self {
            first_row: 0,
            columns: 0,
            hits: Vec::with_capacity(most),
        }
    }

    /// Puts each top in its place, from far to near, and then lets its wall run down over all that is farther.
    pub fn settle(&mut self, map: &TurnedMap, view: &View, first: WorldPixel, last: WorldPixel) {
        let (lowest, highest) = view.level_range(map.map).into_inner();
        let (first_row, last_row) = (
            first.y.div_euclid(HALF_HEIGHT),
            last.y.div_euclid(HALF_HEIGHT) + 1,
        );
        let (first_column, last_column) = (
            first.x.div_euclid(HALF_WIDTH),
            last.x.div_euclid(HALF_WIDTH),
        );
        let (columns, rows) = (
            (last_column - first_column + 1) as usize,
            last_row - first_row + 1,
        );
        (self.first_row, self.columns) = (first_row, columns);
        // One more row takes the tops that lie below the view.
        self.hits.clear();
        self.hits
            .resize(columns * (rows as usize + 1), Hit::NOTHING);
        let (hits, levels, grounds) = (
            &mut self.hits[..],
            map.map.levels().values(),
            map.map.grounds().values(),
        );
        let depths = |column: i32| {
            let farthest = (2 * map.first.x - column - 1).max(2 * map.first.y + column);
            (
                farthest,
                (2 * map.last.x - column).min(2 * map.last.y + column + 1),
            )
        };
        for (offset, column) in (first_column..).take(columns).enumerate() {
            let (farthest, nearest) = depths(column);
            let start = farthest.max(nearest.min(first_row + 2 * lowest));
            // The chain zigzags, so every other cell of it is one step along both axes.
            let mut indices = [start, start + 1].map(|depth| map.index(chain(column, depth)));
            for depth in start..nearest.min(last_row + 2 * highest) + 1 {
                let (level, ground) = (levels[indices[0]].wide() * map.relief, grounds[indices[0]]);
                let row = (depth - 2 * level - first_row).max(0).min(rows) as usize;
                hits[row * columns + offset] = Hit::new(depth, level, ground);
                indices = [
                    indices[1],
                    indices[0].wrapping_add_signed(map.strides.0 + map.strides.1),
                ];
            }
        }
        self.hits.truncate(columns * rows as usize);
        self.hits.chunks_exact_mut(columns).reduce(|above, row| {
            row.iter_mut()
                .zip(above)
                .for_each(|(hit, above)| *hit = (*hit).max(*above));
            row
        });
        // The rim's wall stops one level below the lowest cell.
        for (offset, column) in (first_column..).take(columns).enumerate() {
            let below_rim =
                (depths(column).1 - 2 * (lowest - 1) + 1 - first_row).clamp(0, rows) as usize;
            self.hits[below_rim * columns..]
                .chunks_exact_mut(columns)
                .for_each(|row| row[offset] = Hit::NOTHING);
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
pub const fn split(falls_left: bool, line: usize) -> usize {
    if falls_left {
        HALF_WIDTH as usize - 1 - 2 * line
    } else {
        2 * line + 1
    }
}

/// Whether the block's upper triangle, the one in its own row, is on the left.
pub fn falls_left(column: i32, row: i32) -> bool {
    (column - row) & 1 == 0
}
