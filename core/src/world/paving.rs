//! Buying and removing roads.

use super::{CourierId, Exits, RampId, Refusal, Road, World};
use crate::{Cell, Direction, Grid};

/// The price of one cell of road.
pub const ROAD_COST: u64 = 2;

/// The cells of a road batch: along x, then along y.
pub fn road_cells(from: Cell, to: Cell) -> impl Iterator<Item = Cell> + Clone {
    std::iter::successors(Some(from), move |cell| {
        let direction = if cell.x < to.x {
            Direction::PosX
        } else if cell.x > to.x {
            Direction::NegX
        } else if cell.y < to.y {
            Direction::PosY
        } else if cell.y > to.y {
            Direction::NegY
        } else {
            return None;
        };
        Some(cell.step(direction))
    })
}

impl World {
    /// The road on each cell. Exits count unbroken ramps.
    #[inline]
    pub fn roads(&self) -> &Grid<Road> {
        &self.roads
    }

    /// Whether `cell` has a road or is a gate.
    #[inline]
    pub fn has_road(&self, cell: Cell) -> bool {
        self.roads.get(cell).is_some_and(Road::is_paved)
    }

    /// Buys a whole batch of road, and returns the ramps that this repaired.
    pub fn build_road(&mut self, from: Cell, to: Cell) -> Result<Vec<RampId>, Refusal> {
        self.map.require_ground(from)?;
        self.map.require_ground(to)?;
        let mut missing = Vec::new();
        for cell in road_cells(from, to) {
            if !self.has_road(cell) {
                self.map.require_land(cell)?;
                missing.push(cell);
            }
        }
        self.spend(ROAD_COST * missing.len() as u64)?;
        let mut repaired = Vec::new();
        for cell in missing {
            if let Some(id) = self.set_road(cell, true) {
                repaired.push(id);
            }
        }
        Ok(repaired)
    }

    /// Removes a road without a refund, and returns the ramp that this broke.
    pub fn remove_road(&mut self, at: Cell) -> Result<Option<RampId>, Refusal> {
        self.map.require_land(at)?;
        self.require_road(at)?;
        if let Some(index) = self.couriers.iter().position(|courier| courier.uses(at)) {
            return Err(Refusal::InUse(at, CourierId(index as u16)));
        }
        let broken = self.set_road(at, false);
        Ok(broken)
    }

    pub(super) fn require_road(&self, cell: Cell) -> Result<(), Refusal> {
        self.map.require_ground(cell)?;
        if !self.has_road(cell) {
            return Err(Refusal::NoRoad(cell));
        }
        Ok(())
    }

    /// Lays or lifts one cell of road, and returns the ramp that this repaired or broke.
    fn set_road(&mut self, cell: Cell, paved: bool) -> Option<RampId> {
        self.roads[cell].set_exits(paved.then_some(Exits::default()));
        let level = self.map.levels()[cell];
        for direction in Direction::ALL {
            if self.map.levels().get(cell.step(direction)) == Some(level) {
                self.connect(cell, direction);
            }
        }
        let id = self.ramp_at(cell)?;
        let changed = self.connect_ramp(id);
        changed.then_some(id)
    }

    /// Connects two neighbours if both have a road, or else parts them. Returns whether they
    /// connect.
    pub(super) fn connect(&mut self, cell: Cell, direction: Direction) -> bool {
        let neighbour = cell.step(direction);
        let connected = self.has_road(cell) && self.has_road(neighbour);
        for (end, exit) in [(cell, direction), (neighbour, direction.opposite())] {
            let road = &mut self.roads[end];
            road.set_exits(road.exits().map(|exits| exits.with(exit, connected)));
        }
        self.routes.mark_stale();
        connected
    }
}
