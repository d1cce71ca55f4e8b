//! The model's world: a plain record, and which of its cells connect.

use crate::oracle::geometry::{
    DIRECTIONS, axis_between, ends, exit_bit, link_between, neighbour, offset, turn_direction,
};
use itertools::izip;
use rampcheck_core::{Cell, Courier, Grid, Ground, Link, Record, Site};
use rustc_hash::FxHashMap;

/// A record, with what follows from it.
#[derive(Clone)]
pub struct ModelWorld {
    pub record: Record,
    /// The id of the ramp that ends on each cell.
    ramp_ends: FxHashMap<Cell, usize>,
    /// For each cell, the [`exit_bit`] of each direction in which it connects.
    exits: Grid<u8>,
}

/// The cell that a courier is entering, or else the one that it stands on.
pub fn entering(courier: &Courier) -> Cell {
    match courier.hop {
        Some(hop) => neighbour(courier.at, hop.direction),
        None => courier.at,
    }
}

/// The values of a grid's cells with this y.
pub fn row<T: Copy>(grid: &Grid<T>, y: i32) -> &[T] {
    let width = grid.region().width() as usize;
    let rows_before = (y - grid.region().origin().y) as usize;
    &grid.values()[rows_before * width..][..width]
}

impl ModelWorld {
    pub fn new(record: Record) -> Self {
        let region = record.map.region();
        let mut world = Self {
            record,
            ramp_ends: FxHashMap::default(),
            exits: Grid::filled(region, 0),
        };
        for (id, &Site { a, axis }) in world.record.ramps.iter().enumerate() {
            world.ramp_ends.insert(a, id);
            world.ramp_ends.insert(offset(a, axis, 1, 0), id);
        }
        world.exits = Grid::from_fn(region, |cell| world.work_out_exits(cell));
        world
    }

    pub fn ground(&self, cell: Cell) -> Option<Ground> {
        self.record.map.grounds().get(cell)
    }

    pub fn is_land(&self, cell: Cell) -> bool {
        matches!(self.ground(cell), Some(Ground::Land | Ground::Ore(_)))
    }

    /// Whether a cell has a bought road, or is a gate.
    pub fn is_paved(&self, cell: Cell) -> bool {
        self.record.roads.get(cell) == Some(true) || self.ground(cell) == Some(Ground::Gate)
    }

    /// The levels between two cells of the map.
    pub fn climb(&self, from: Cell, to: Cell) -> u32 {
        let levels = self.record.map.levels();
        levels[from].0.abs_diff(levels[to].0).into()
    }

    pub fn link(&self, id: usize) -> Link {
        let Site { a, axis } = self.record.ramps[id];
        link_between(&self.record.map, a, offset(a, axis, 1, 0))
    }

    /// The id of the ramp that ends on a cell.
    pub fn ramp_at(&self, cell: Cell) -> Option<usize> {
        self.ramp_ends.get(&cell).copied()
    }

    pub fn is_broken(&self, link: Link) -> bool {
        ends(link).into_iter().any(|end| !self.is_paved(end))
    }

    /// The exits of every cell. Those with no road have none.
    pub fn exits(&self) -> &Grid<u8> {
        &self.exits
    }

    /// The mask of the tile on a paved cell, in a view that is turned this far.
    pub fn tile_mask(&self, cell: Cell, quarters: u8) -> u8 {
        let mut mask = 0;
        for direction in DIRECTIONS {
            if self.exits[cell] & exit_bit(direction) != 0 {
                mask |= exit_bit(turn_direction(direction, quarters));
            }
        }
        mask
    }

    /// Whether a courier can walk between two neighbours.
    pub fn connects(&self, from: Cell, to: Cell) -> bool {
        if !self.is_paved(from) || !self.is_paved(to) {
            return false;
        }
        if self.climb(from, to) == 0 {
            return true;
        }
        let ramp = self.ramp_at(from);
        ramp.is_some() && ramp == self.ramp_at(to)
    }

    pub(super) fn set_road(&mut self, cell: Cell, is_paved: bool) {
        self.record.roads[cell] = is_paved;
        self.exits[cell] = self.work_out_exits(cell);
        for direction in DIRECTIONS {
            let next = neighbour(cell, direction);
            if self.is_paved(next) {
                self.exits[next] = self.work_out_exits(next);
            }
        }
    }

    pub(super) fn add_ramp(&mut self, from: Cell, to: Cell) {
        let id = self.record.ramps.len();
        self.record.ramps.push(Site {
            a: from.min(to),
            axis: axis_between(from, to),
        });
        self.ramp_ends.insert(from, id);
        self.ramp_ends.insert(to, id);
        self.exits[from] = self.work_out_exits(from);
        self.exits[to] = self.work_out_exits(to);
    }

    /// The cells whose road or ramp differs in a later state of this world.
    pub(super) fn cells_unlike(&self, later: &Self) -> Vec<Cell> {
        let region = self.record.map.region();
        let mut cells = Vec::new();
        for y in region.origin().y..=region.last().y {
            let own_row = row(&self.record.roads, y);
            let later_row = row(&later.record.roads, y);
            // Whole rows compare far faster than their cells.
            if own_row == later_row {
                continue;
            }
            for (x, own, later) in izip!(region.origin().x.., own_row, later_row) {
                if own != later {
                    cells.push(Cell::new(x, y));
                }
            }
        }
        for id in self.record.ramps.len()..later.record.ramps.len() {
            cells.extend(ends(later.link(id)));
        }
        cells
    }

    fn work_out_exits(&self, cell: Cell) -> u8 {
        if !self.is_paved(cell) {
            return 0;
        }
        let mut exits = 0;
        for direction in DIRECTIONS {
            if self.connects(cell, neighbour(cell, direction)) {
                exits |= exit_bit(direction);
            }
        }
        exits
    }
}
