//! Buying and removing roads, and which of them connect.

use super::{CourierId, Ground, RampId, Refusal, World};
use crate::{Cell, Direction, Grid, Turn};

/// The price of one cell of road.
pub const ROAD_COST: u64 = 2;

/// The directions in which a road connects: −y 0x1, +x 0x2, +y 0x4, −x 0x8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Exits(u8);

impl Exits {
    /// The mask with these bits, if they are at most 0xf.
    #[inline]
    pub fn new(bits: u8) -> Option<Self> {
        (bits < 16).then_some(Self(bits))
    }

    /// All sixteen, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    /// The mask as a number from 0 to 15.
    #[inline]
    pub fn bits(self) -> u8 {
        self.0
    }

    /// Whether the road connects toward `direction`.
    #[inline]
    pub fn has(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// The mask with `direction` connected or not.
    #[inline]
    pub fn with(self, direction: Direction, connected: bool) -> Self {
        Self(self.0 & !(1 << direction as u8) | u8::from(connected) << direction as u8)
    }

    /// The mask as seen in a turned view.
    #[inline]
    pub fn turned(self, turn: Turn) -> Self {
        let shifted = self.0 << turn.quarters();
        Self((shifted | shifted >> 4) & 0xf)
    }
}

/// What is built on one cell, in a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Road(u8);

impl Road {
    /// No road.
    pub const NONE: Self = Self(0);
    const PAVED: u8 = 0x10;
    /// Marks endpoint A of a ramp, broken or not, so that a frame finds ramps without a search.
    const RAMP_START: u8 = 0x20;

    /// A road or gate with these connections.
    #[inline]
    pub fn new(exits: Exits) -> Self {
        Self(Self::PAVED | exits.0)
    }

    /// The connections, if there is a road or gate.
    #[inline]
    pub fn exits(self) -> Option<Exits> {
        (self.0 & Self::PAVED != 0).then_some(Exits(self.0 & 0xf))
    }

    pub(crate) fn starts_ramp(self) -> bool {
        self.0 & Self::RAMP_START != 0
    }

    pub(super) fn mark_ramp_start(&mut self) {
        self.0 |= Self::RAMP_START;
    }

    fn set_exits(&mut self, exits: Option<Exits>) {
        self.0 = self.0 & Self::RAMP_START | exits.map_or(Self::NONE, Self::new).0;
    }
}

/// The cells of a road batch: along x, then along y.
pub fn road_cells(from: Cell, to: Cell) -> impl Iterator<Item = Cell> + Clone {
    std::iter::successors(Some(from), move |&Cell { x, y }| {
        match (to.x.cmp(&x), to.y.cmp(&y)) {
            (dx, _) if dx.is_ne() => Some(Cell::new(x + dx as i32, y)),
            (_, dy) => dy.is_ne().then(|| Cell::new(x, y + dy as i32)),
        }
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
        self.roads.get(cell).and_then(Road::exits).is_some()
    }

    /// Buys a whole batch of road, and returns the ramps that this repaired.
    pub fn build_road(&mut self, from: Cell, to: Cell) -> Result<Vec<RampId>, Refusal> {
        let mut missing = Vec::new();
        self.ground(from)?;
        self.ground(to)?;
        for cell in road_cells(from, to).filter(|&cell| !self.has_road(cell)) {
            self.require_land(cell)?;
            missing.push(cell);
        }
        self.funds = self.afford(ROAD_COST * missing.len() as u64)?;
        Ok(missing
            .into_iter()
            .filter_map(|cell| self.set_road(cell, true))
            .collect())
    }

    /// Removes a road without a refund, and returns the ramp that this broke.
    pub fn remove_road(&mut self, at: Cell) -> Result<Option<RampId>, Refusal> {
        self.require_land(at)?;
        self.require_road(at)?;
        if let Some(index) = self.couriers.iter().position(|courier| courier.uses(at)) {
            return Err(Refusal::InUse(at, CourierId(index as u16)));
        }
        Ok(self.set_road(at, false))
    }

    pub(super) fn require_road(&self, cell: Cell) -> Result<(), Refusal> {
        self.ground(cell)?;
        if self.has_road(cell) {
            Ok(())
        } else {
            Err(Refusal::NoRoad(cell))
        }
    }

    /// Whether the road on `cell` was bought, as a gate's was not.
    pub(super) fn has_bought_road(&self, cell: Cell) -> bool {
        self.has_road(cell) && self.map.grounds()[cell] != Ground::Gate
    }

    /// Lays or lifts one cell of road, and returns the ramp that this repaired or broke.
    pub(super) fn set_road(&mut self, cell: Cell, paved: bool) -> Option<RampId> {
        self.roads[cell].set_exits(paved.then_some(Exits(0)));
        let levels = self.map.levels();
        let level_with = Direction::ALL.map(|way| levels.get(cell.step(way)) == Some(levels[cell]));
        for (direction, level) in Direction::ALL.into_iter().zip(level_with) {
            if level {
                self.connect(cell, direction);
            }
        }
        let id = self.ramp_at(cell)?;
        self.connect_ramp(id).then_some(id)
    }

    /// Connects two neighbours if both have a road, or else parts them. Returns which it did.
    pub(super) fn connect(&mut self, cell: Cell, direction: Direction) -> bool {
        let ends = [
            (cell, direction),
            (cell.step(direction), direction.opposite()),
        ];
        let connected = ends.iter().all(|&(end, _)| self.has_road(end));
        for (end, way) in ends {
            let road = &mut self.roads[end];
            road.set_exits(road.exits().map(|exits| exits.with(way, connected)));
        }
        self.routes.mark_stale();
        connected
    }
}
