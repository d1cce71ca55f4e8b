//! What is saved: the map, and the roads, ramps and couriers on it.
//!
//! Each command first checks all of its rules and only then changes anything, which is why a
//! refusal is free. A load goes through the same checks, so no file can make a world that play
//! could not.

mod couriers;
mod map;
mod paving;
mod ramps;
mod record;
mod refusal;
mod road;
mod routes;
mod save;
mod search;
pub mod terrain;

pub use couriers::{Courier, CourierId, Hop, MAX_COURIERS, TICKS_PER_EDGE};
pub use map::{Ground, Map};
pub use paving::{ROAD_COST, road_cells};
pub use ramps::{MAX_RAMPS, RAMP_COST, Ramp, RampId};
pub use record::Record;
pub use refusal::Refusal;
pub use road::{Exits, Road};
pub use save::{MAX_SAVE_BYTES, SaveError};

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
    /// The ramp at each end of each ramp.
    endpoints: FxHashMap<Cell, RampId>,
    routes: Routes,
}

impl World {
    /// A world with nothing built.
    pub fn new(map: impl Into<Arc<Map>>, funds: u64) -> Self {
        let map = map.into();
        let bought = Grid::filled(map.region(), false);
        Self::with_roads(map, funds, bought)
    }

    /// A world with roads on the `bought` cells, which are all land, and with nothing else.
    fn with_roads(map: Arc<Map>, funds: u64, bought: Grid<bool>) -> Self {
        Self {
            roads: road::lay_all(&map, bought),
            map,
            funds,
            ticks: 0,
            ramps: Vec::new(),
            couriers: Vec::new(),
            endpoints: FxHashMap::default(),
            routes: Routes::default(),
        }
    }

    /// The land.
    #[inline]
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

    /// Pays, if there is enough. This is the last rule that a command checks.
    fn spend(&mut self, cost: u64) -> Result<(), Refusal> {
        let funds = self.funds;
        if cost > funds {
            return Err(Refusal::Funds { cost, funds });
        }
        self.funds -= cost;
        Ok(())
    }
}

/// Cached routes are no part of a world's identity.
impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        self.funds == other.funds
            && self.ticks == other.ticks
            && self.ramps == other.ramps
            && self.couriers == other.couriers
            && self.roads == other.roads
            && self.map == other.map
    }
}

impl Eq for World {}
