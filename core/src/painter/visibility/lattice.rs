//! Which cell each triangle of a strip shows.
//!
//! The top of a cell at level h is the triangle at row depth − 2h, and its wall is all those below.
//! So a triangle shows the nearest cell whose top is at or above it. Each top is written in its
//! place, and a running maximum down each column then does the rest.

use super::hit::cell_at;
use super::{Hit, TurnedMap};
use crate::painter::geometry::{BLOCK_HEIGHT, MAX_COLUMNS, MAX_SPAN, Strip, Triangle};
use std::ops::RangeInclusive;

/// The rows that the tallest view fills, with one at each end that it only touches, one for the
/// last band's lower triangles, and one for the tops below it.
const MAX_ROWS: usize = MAX_SPAN / BLOCK_HEIGHT + 4;

/// The hits of all triangles that a strip touches.
pub struct Lattice {
    first_column: i32,
    first_row: i32,
    columns: usize,
    rows: usize,
    /// Row by row.
    hits: Vec<Hit>,
}

/// The two rows of triangles that share a band.
#[derive(Clone, Copy)]
pub struct BandHits<'a> {
    pub row: i32,
    pub first_column: i32,
    pub upper: &'a [Hit],
    pub lower: &'a [Hit],
}

impl BandHits<'_> {
    /// The hit of a triangle, if the strip touches its column.
    #[inline]
    pub fn get(&self, triangle: Triangle, column: i32) -> Option<Hit> {
        let hits = match triangle {
            Triangle::Upper => self.upper,
            Triangle::Lower => self.lower,
        };
        hits.get((column - self.first_column) as usize).copied()
    }
}

impl Lattice {
    pub fn new() -> Self {
        Self {
            first_column: 0,
            first_row: 0,
            columns: 0,
            rows: 0,
            hits: Vec::with_capacity(MAX_COLUMNS * MAX_ROWS),
        }
    }

    pub fn settle(&mut self, map: &TurnedMap, strip: &Strip) {
        self.first_column = *strip.columns().start();
        self.first_row = *strip.bands().start();
        self.columns = strip.columns().count();
        self.rows = strip.bands().count() + 1;
        let levels = strip.view.level_range(map.map);

        // One more row takes the tops that lie below the strip, which spares a branch.
        self.hits.clear();
        self.hits
            .resize(self.columns * (self.rows + 1), Hit::NOTHING);
        for column in strip.columns() {
            self.place_tops(map, column, &levels, strip.view.relief());
        }
        self.hits.truncate(self.columns * self.rows);
        self.run_walls_down();
        for column in strip.columns() {
            self.end_rim(map, column, *levels.start());
        }
    }

    /// Each band, from the top down.
    pub fn bands(&self) -> impl Iterator<Item = BandHits<'_>> {
        let row = |index: usize| &self.hits[index * self.columns..][..self.columns];
        (0..self.rows - 1).map(move |index| BandHits {
            row: self.first_row + index as i32,
            first_column: self.first_column,
            upper: row(index),
            lower: row(index + 1),
        })
    }

    /// Writes the tops of one column from far to near. Those above the strip go in its first row.
    fn place_tops(
        &mut self,
        map: &TurnedMap,
        column: i32,
        levels: &RangeInclusive<i32>,
        relief: i32,
    ) {
        let (farthest, nearest) = map.depths(column).into_inner();
        // A cell at the first depth has its top at or above the first row, and so hides all behind
        // it. A cell past the last depth has its top below the last row.
        let last_row = self.first_row + self.rows as i32 - 1;
        let first_depth = (self.first_row + 2 * levels.start())
            .min(nearest)
            .max(farthest);
        let last_depth = (last_row + 2 * levels.end()).min(nearest);

        let hits = &mut self.hits[(column - self.first_column) as usize..];
        let map_levels = map.map.levels().values();
        let map_grounds = map.map.grounds().values();
        // The chain zigzags, so each cell of it lies straight in front of the last but one.
        let mut index = map.index(cell_at(column, first_depth));
        let mut next_index = map.index(cell_at(column, first_depth + 1));
        for depth in first_depth..last_depth + 1 {
            let level = map_levels[index].wide() * relief;
            let row = (depth - 2 * level - self.first_row).max(0) as usize;
            hits[row.min(self.rows) * self.columns] = Hit::new(depth, level, map_grounds[index]);
            let after_next = map.in_front_of(index);
            index = next_index;
            next_index = after_next;
        }
    }

    /// Lets each cell's wall run down over all that is farther.
    fn run_walls_down(&mut self) {
        for row in 1..self.rows {
            let (before, rest) = self.hits.split_at_mut(row * self.columns);
            let above = &before[(row - 1) * self.columns..];
            for (hit, &above) in rest.iter_mut().zip(above) {
                *hit = above.max(*hit);
            }
        }
    }

    /// Stops the wall of a column's nearest cell one level below the map's lowest.
    fn end_rim(&mut self, map: &TurnedMap, column: i32, lowest: i32) {
        let nearest = *map.depths(column).end();
        let foot_row = nearest - 2 * (lowest - 1);
        let first_clear = (foot_row + 1 - self.first_row).max(0) as usize;
        let offset = (column - self.first_column) as usize;
        for row in first_clear..self.rows {
            self.hits[row * self.columns + offset] = Hit::NOTHING;
        }
    }
}
