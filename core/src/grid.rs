//! Rectangles of cells, and a value for each cell of one.

use crate::{Cell, OutOfRange};
use std::ops::{Index, IndexMut};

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
            let (start, side) = (i64::from(start), i64::from(side));
            OutOfRange::check("a side of the map", side, 1, MAX_SIDE.into())?;
            OutOfRange::check("a coordinate of the map", start, -limit, limit)?;
            OutOfRange::check("a coordinate of the map", start + side - 1, -limit, limit)?;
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
        Cell::new(
            self.origin.x + self.width as i32 - 1,
            self.origin.y + self.height as i32 - 1,
        )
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
        let (first, last) = (self.origin, self.last());
        (first.y..=last.y).flat_map(move |y| (first.x..last.x + 1).map(move |x| Cell::new(x, y)))
    }

    /// The place of `cell` in [`cells`](Self::cells).
    #[inline]
    pub fn index(self, cell: Cell) -> Option<usize> {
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

/// One value for each cell of a [`Region`]. Indexing panics outside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    region: Region,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid that holds `value` everywhere.
    pub fn filled(region: Region, value: T) -> Self {
        Self {
            region,
            values: vec![value; region.area()],
        }
    }

    /// A grid of `value(cell)`, asked for in rows of y.
    pub fn from_fn(region: Region, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(region.area());
        let (first, last) = (region.origin, region.last());
        for y in first.y..=last.y {
            values.extend((first.x..last.x + 1).map(|x| value(Cell::new(x, y))));
        }
        Self { region, values }
    }

    /// The cells that it covers.
    #[inline]
    pub fn region(&self) -> Region {
        self.region
    }

    /// The value at `cell`, if that lies inside.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.region.index(cell).map(|index| self.values[index])
    }

    /// All values, in rows of y.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.region.index(cell).expect("the cell lies in the grid")]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.region.index(cell).expect("the cell lies in the grid")]
    }
}
