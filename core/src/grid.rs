//! A value for each cell of a rectangle.

use crate::{Cell, Region};
use std::ops::{Index, IndexMut};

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
