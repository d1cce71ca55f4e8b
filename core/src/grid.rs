//! Rectangles of cells, and a value for each cell of one.

use crate::{Cell, OutOfRange};
use std::ops::{Index, IndexMut, Range};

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
        let row = move |y| self.xs().map(move |x| Cell::new(x, y));
        self.ys().flat_map(row)
    }

    pub(crate) fn xs(self) -> Range<i32> {
        self.origin.x..self.origin.x + self.width as i32
    }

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

/// One value for each cell of a [`Region`]. Indexing panics outside it.
#[derive(Clone, Debug, Eq)]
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
        for y in region.ys() {
            values.extend(region.xs().map(|x| value(Cell::new(x, y))));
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

    /// The grid of as many values as the region has cells, in rows of y.
    pub(crate) fn from_values(region: Region, values: impl Iterator<Item = T>) -> Self {
        let values: Vec<_> = values.collect();
        assert_eq!(values.len(), region.area());
        Self { region, values }
    }

    /// The values from `cell` to the end of its row. None if it lies outside.
    pub(crate) fn row_from(&self, cell: Cell) -> &[T] {
        let Some(start) = self.region.index(cell) else {
            return &[];
        };
        let length = self.region.xs().end - cell.x;
        &self.values[start..][..length as usize]
    }

    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// The grid of `convert(value)`.
    pub(crate) fn map<U: Copy>(&self, convert: impl Fn(T) -> U) -> Grid<U> {
        Grid::from_values(self.region, self.values.iter().copied().map(convert))
    }

    /// The grid of `combine(value, other value)`, for two grids of one region.
    pub(crate) fn zip_with<U: Copy, V: Copy>(
        &self,
        other: &Grid<U>,
        combine: impl Fn(T, U) -> V,
    ) -> Grid<V> {
        let pairs = self.values.iter().zip(&other.values);
        Grid::from_values(self.region, pairs.map(|(&own, &other)| combine(own, other)))
    }
}

impl<T> Grid<T> {
    /// Whether two grids have one region, and `agree` holds for the values of each cell.
    pub(crate) fn matches<U>(&self, other: &Grid<U>, agree: impl Fn(&T, &U) -> bool) -> bool {
        if self.region != other.region {
            return false;
        }
        // With no early exit, the compiler tests many cells at a time.
        let mut all_agree = true;
        for (own, other) in self.values.iter().zip(&other.values) {
            all_agree &= agree(own, other);
        }
        all_agree
    }
}

impl<T: PartialEq> PartialEq for Grid<T> {
    fn eq(&self, other: &Self) -> bool {
        self.matches(other, T::eq)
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
