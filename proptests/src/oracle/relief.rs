//! Which cell each pixel shows, in any projection.
//!
//! The pixel's ray is walked down from the sky, cell by cell, until it is inside one.

use super::geometry::{CellBox, offset, turn_axis, turn_cell, undoing};
use super::ray::{Ray, cell_length, level_height};
use crate::seam::Projection;
use rampcheck_core::{Axis, Cell, Layers, Map, Owner, View, WorldPixel};
use std::iter::successors;
use std::ops::Range;

/// The part of the terrain that a ray meets first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The turned cell.
    pub cell: Cell,
    pub level: i32,
    /// The turned axis that the wall faces along, or none for the top.
    pub wall: Option<Axis>,
}

/// Neighbouring columns of one row that show the same part of the terrain.
pub struct Run {
    pub columns: Range<usize>,
    pub hit: Option<Hit>,
}

/// The extremes of a map's levels.
#[derive(Clone, Copy, Default)]
pub struct LevelRange {
    pub lowest: i32,
    pub highest: i32,
}

impl LevelRange {
    pub fn of(map: &Map) -> Self {
        let levels = map.levels().values().iter().map(|level| level.0);
        Self {
            lowest: levels.clone().fold(i8::MAX, i8::min).into(),
            highest: levels.fold(i8::MIN, i8::max).into(),
        }
    }
}

/// A map's levels, as one view sees them.
#[derive(Clone, Copy)]
pub struct Relief<'a> {
    pub map: &'a Map,
    pub projection: Projection,
    pub quarters: u8,
    /// The turned map's least and greatest cell.
    pub first: Cell,
    pub last: Cell,
    pub lowest: i32,
    pub highest: i32,
    is_flat: bool,
}

impl<'a> Relief<'a> {
    pub fn new(projection: Projection, map: &'a Map, level_range: LevelRange, view: &View) -> Self {
        let quarters = view.turn.quarters();
        let CellBox { first, last } = CellBox::of(map.region()).turned(quarters);
        let is_flat = view.layers == Layers::Flat;
        let LevelRange { lowest, highest } = if is_flat {
            LevelRange::default()
        } else {
            level_range
        };
        Self {
            map,
            projection,
            quarters,
            first,
            last,
            lowest,
            highest,
            is_flat,
        }
    }

    /// The length of a cell.
    pub fn cell_length(&self) -> i64 {
        cell_length(&self.projection)
    }

    /// The height of a level's tops.
    pub fn height_of(&self, level: i32) -> i64 {
        level_height(&self.projection) * i64::from(level)
    }

    /// The map's own name for a turned cell.
    pub fn unturned(&self, cell: Cell) -> Cell {
        turn_cell(cell, undoing(self.quarters))
    }

    /// The level at which a turned cell is drawn, if it is on the map.
    pub fn level(&self, cell: Cell) -> Option<i32> {
        let level = self.map.levels().get(self.unturned(cell))?;
        Some(if self.is_flat { 0 } else { level.0.into() })
    }

    pub fn ray(&self, pixel: WorldPixel) -> Ray {
        Ray::through(pixel, &self.projection)
    }

    /// What a pixel shows, unless that is the background.
    pub fn hit(&self, pixel: WorldPixel) -> Option<Hit> {
        let ray = self.ray(pixel);
        // The rim's wall goes down one level below the lowest cell. Even if levels have no height,
        // the floor is below every top.
        let rim_depth = self.height_of(1).max(1);
        let floor = self.height_of(self.lowest) - rim_depth;
        let sky = self.height_of(self.highest) + 2;
        let rim_x = ray.leaves_x(self.last.x + 1);
        let rim_y = ray.leaves_y(self.last.y + 1);
        let mut height = sky.min(rim_x).min(rim_y);
        let mut wall = if rim_x < rim_y { Axis::X } else { Axis::Y };
        let mut cell = ray.cell_at(height - 1);
        while height > floor {
            let level = self.level(cell)?;
            // Below the top as it enters, the ray has met a wall. Below it as it leaves, the top.
            if self.height_of(level) > height {
                let wall = Some(wall);
                return Some(Hit { cell, level, wall });
            }
            let leaves_x = ray.leaves_x(cell.x);
            let leaves_y = ray.leaves_y(cell.y);
            height = leaves_x.max(leaves_y);
            if self.height_of(level) > height {
                let wall = None;
                return Some(Hit { cell, level, wall });
            }
            wall = if leaves_x > leaves_y {
                Axis::X
            } else {
                Axis::Y
            };
            cell = offset(cell, wall, -1, 0);
        }
        None
    }

    /// The height at which a ray meets what it hits.
    pub fn height_at(&self, ray: Ray, hit: Hit) -> i64 {
        match hit.wall {
            None => self.height_of(hit.level),
            Some(_) => ray.heights_over(hit.cell, hit.cell).end,
        }
    }

    /// Whether a hit is on a wall with no cell in front of it.
    pub fn is_rim(&self, hit: Hit) -> bool {
        let is_outermost = |axis| self.level(offset(hit.cell, axis, 1, 0)).is_none();
        hit.wall.is_some_and(is_outermost)
    }

    pub fn owner(&self, hit: Option<Hit>) -> Owner {
        let Some(hit) = hit else {
            return Owner::Background;
        };
        let cell = self.unturned(hit.cell);
        match hit.wall {
            None => Owner::Top(cell),
            Some(axis) => Owner::Face(cell, turn_axis(axis, self.quarters)),
        }
    }

    /// What a row shows at each of the world columns `xs`, which never decrease.
    pub fn runs(&self, xs: &[i32], y: i32) -> impl Iterator<Item = Run> {
        let first = self.run_from(0, xs, y);
        successors(first, move |run| self.run_from(run.columns.end, xs, y))
    }

    /// Between two corners of the diamonds every edge is one straight line, so a part of the
    /// terrain shows in one piece there. Where it ends is found by bisection.
    fn run_from(&self, start: usize, xs: &[i32], y: i32) -> Option<Run> {
        let rest = &xs[start..];
        let x = *rest.first()?;
        let hit = self.hit(WorldPixel { x, y });
        // In half pixels, the corners are a cell's width apart.
        let width = self.projection.width;
        let next_corner = ((2 * x + 1).div_euclid(width) + 1) * width;
        let before_corner = &rest[..rest.partition_point(|&x| 2 * x + 1 < next_corner)];
        let is_alike = |&x: &i32| self.hit(WorldPixel { x, y }) == hit;
        let length = if before_corner.last().is_some_and(is_alike) {
            before_corner.len()
        } else {
            before_corner.partition_point(is_alike).max(1)
        };
        let columns = start..start + length;
        Some(Run { columns, hit })
    }
}
