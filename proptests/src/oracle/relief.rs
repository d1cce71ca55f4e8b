//! Which cell each pixel shows, in any projection, found by following the pixel's ray.
//!
//! Space is measured so that a cell is `unit` long and a level is `rise` tall. A pixel's ray passes
//! through (a + h, b + h, h) for every height h, and a greater h is nearer the viewer. The ray is
//! walked down from the sky, cell by cell, until it is inside one.

use super::geometry::{offset, turn_axis, turn_cell, undoing};
use crate::seam::Projection;
use rampcheck_core::{Axis, Cell, Layers, Map, Owner, View, WorldPixel};
use std::ops::Range;

/// The line of sight through a pixel's centre.
#[derive(Clone, Copy)]
pub struct Ray {
    /// Where it is along x at height 0.
    pub a: i64,
    /// Where it is along y at height 0.
    pub b: i64,
    unit: i64,
}

impl Ray {
    /// The turned cell that it is over at a height.
    pub fn cell_at(self, height: i64) -> Cell {
        let index = |start: i64| (start + height + self.unit / 2).div_euclid(self.unit) as i32;
        Cell::new(index(self.a), index(self.b))
    }

    /// The heights at which it crosses the planes of a cell's far side on x, and on y.
    fn far_sides(self, cell: Cell) -> [i64; 2] {
        let side = |index: i32| self.unit * i64::from(index) - self.unit / 2;
        [side(cell.x) - self.a, side(cell.y) - self.b]
    }

    /// The heights at which it is over a rectangle of turned cells. They may be none.
    pub fn heights_over(self, first: Cell, last: Cell) -> Range<i64> {
        let [leaves_x, leaves_y] = self.far_sides(first);
        let [enters_x, enters_y] = self.far_sides(Cell::new(last.x + 1, last.y + 1));
        leaves_x.max(leaves_y)..enters_x.min(enters_y)
    }
}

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
    unit: i64,
    rise: i64,
}

impl<'a> Relief<'a> {
    pub fn new(projection: Projection, map: &'a Map, level_range: LevelRange, view: &View) -> Self {
        let quarters = view.turn.quarters();
        let corners = [map.region().origin(), map.region().last()];
        let [first, last] = turned_box(corners, quarters);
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
            unit: 2 * i64::from(projection.width) * i64::from(projection.height),
            rise: 2 * i64::from(projection.width) * i64::from(projection.level),
        }
    }

    /// The length of a cell.
    pub fn unit(&self) -> i64 {
        self.unit
    }

    /// The height of a level's tops.
    pub fn height_of(&self, level: i32) -> i64 {
        self.rise * i64::from(level)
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
        // In half pixels, so that the centre is whole.
        let across = (2 * i64::from(pixel.x) + 1) * i64::from(self.projection.height);
        let down = (2 * i64::from(pixel.y) + 1) * i64::from(self.projection.width);
        Ray {
            a: down + across,
            b: down - across,
            unit: self.unit,
        }
    }

    pub fn hit(&self, pixel: WorldPixel) -> Option<Hit> {
        let ray = self.ray(pixel);
        // The rim's wall goes down one level below the lowest cell.
        let floor = self
            .height_of(self.lowest - 1)
            .min(self.height_of(self.lowest) - 1);
        let sky = self.height_of(self.highest) + 2;
        let [rim_x, rim_y] = ray.far_sides(Cell::new(self.last.x + 1, self.last.y + 1));
        let mut height = sky.min(rim_x).min(rim_y);
        let mut wall = if rim_x < rim_y { Axis::X } else { Axis::Y };
        let mut cell = ray.cell_at(height - 1);
        while height > floor {
            let level = self.level(cell)?;
            if self.height_of(level) > height {
                let wall = Some(wall);
                return Some(Hit { cell, level, wall });
            }
            let [leaves_x, leaves_y] = ray.far_sides(cell);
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
    ///
    /// Between two corners of the diamonds every edge is one straight line, so a part of the
    /// terrain shows in one piece there. Where it ends is found by bisection.
    pub fn runs(&self, xs: &[i32], y: i32) -> impl Iterator<Item = Run> {
        let width = self.projection.width;
        let mut start = 0;
        std::iter::from_fn(move || {
            let &x = xs.get(start)?;
            let hit = self.hit(WorldPixel { x, y });
            let next_corner = ((2 * x + 1).div_euclid(width) + 1) * width;
            let rest = &xs[start..];
            let span = &rest[..rest.partition_point(|&x| 2 * x + 1 < next_corner)];
            let is_alike = |&x: &i32| self.hit(WorldPixel { x, y }) == hit;
            let length = match span.last() {
                Some(last) if is_alike(last) => span.len(),
                _ => span.partition_point(is_alike).max(1),
            };
            let columns = start..start + length;
            start += length;
            Some(Run { columns, hit })
        })
    }
}

/// The least and the greatest corner of the box around two cells, after some quarter turns.
pub fn turned_box(cells: [Cell; 2], quarters: u8) -> [Cell; 2] {
    let [p, q] = cells.map(|cell| turn_cell(cell, quarters));
    [
        Cell::new(p.x.min(q.x), p.y.min(q.y)),
        Cell::new(p.x.max(q.x), p.y.max(q.y)),
    ]
}
