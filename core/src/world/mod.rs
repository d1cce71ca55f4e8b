//! What is saved: the map, and the roads, ramps and couriers on it.

mod couriers;
mod map;
mod ramps;
mod record;
mod refusal;
mod roads;
mod routes;
mod save;
pub mod terrain;

pub use couriers::*;
pub use map::*;
pub use ramps::*;
pub use record::*;
pub use refusal::*;
pub use roads::*;
pub use save::*;

use crate::{Cell, Grid};
use routes::Routes;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A map and all that was built on it. Every value of this type obeys the rules of the game, and a
/// command that is refused changes nothing.
#[derive(Clone, Debug)]
pub struct World {
    map: Arc<Map>,
    funds: u64,
    ticks: u64,
    roads: Grid<Road>,
    ramps: Vec<Ramp>,
    couriers: Vec<Courier>,
    endpoints: FxHashMap<Cell, RampId>,
    routes: Routes,
}

impl World {
    /// A world with nothing built.
    pub fn new(map: impl Into<Arc<Map>>, funds: u64) -> Self {
        let map = map.into();
        let mut world = Self {
            roads: Grid::filled(map.region(), Road::NONE),
            map: Arc::clone(&map),
            funds,
            ticks: 0,
            ramps: Vec::new(),
            couriers: Vec::new(),
            endpoints: FxHashMap::default(),
            routes: Routes::default(),
        };
        for (cell, ground) in map.region().cells().zip(map.grounds().values()) {
            if *ground == Ground::Gate {
                world.set_road(cell, true);
            }
        }
        world
    }

    /// The land.
    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }

    /// What there is to spend.
    pub fn funds(&self) -> u64 {
        self.funds
    }

    /// How long the world has run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    fn afford(&self, cost: u64) -> Result<u64, Refusal> {
        self.funds.checked_sub(cost).ok_or(Refusal::Funds {
            cost,
            funds: self.funds,
        })
    }

    fn ground(&self, cell: Cell) -> Result<Ground, Refusal> {
        self.map.grounds().get(cell).ok_or(Refusal::OffMap(cell))
    }

    fn require_land(&self, cell: Cell) -> Result<(), Refusal> {
        let ground = self.ground(cell)?;
        if ground.is_land() {
            Ok(())
        } else {
            Err(Refusal::NotLand(cell, ground))
        }
    }
}

/// Cached routes are no part of a world's identity.
impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        (self.funds, self.ticks, &self.ramps, &self.couriers)
            == (other.funds, other.ticks, &other.ramps, &other.couriers)
            && self.map == other.map
            && self.roads == other.roads
    }
}

impl Eq for World {}
