//! A world as plain data, and the checks that turn such data back into a world.

use super::{Courier, Ground, Map, Refusal, SaveError, TICKS_PER_EDGE, World};
use crate::{Grid, Site};
use std::sync::Arc;

/// All that a save holds. Unlike a [`World`], it can be edited freely and may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The land.
    pub map: Arc<Map>,
    /// What there is to spend.
    pub funds: u64,
    /// How long the world has run.
    pub ticks: u64,
    /// Which cells have a bought road.
    pub roads: Grid<bool>,
    /// Where each ramp lies, by id.
    pub ramps: Vec<Site>,
    /// The couriers, by id.
    pub couriers: Vec<Courier>,
}

impl World {
    /// The world without anything that can be derived.
    pub fn record(&self) -> Record {
        // A gate's road came with the map.
        let cells = self.roads.values().iter().zip(self.map.grounds().values());
        let bought = cells.map(|(road, &ground)| road.is_paved() & (ground != Ground::Gate));
        Record {
            map: Arc::clone(&self.map),
            funds: self.funds,
            ticks: self.ticks,
            roads: Grid::from_values(self.map.region(), bought),
            ramps: self.ramps.iter().map(|ramp| ramp.link.site()).collect(),
            couriers: self.couriers.clone(),
        }
    }

    /// Rebuilds a world, if the record obeys every rule.
    pub fn from_record(record: Record) -> Result<Self, SaveError> {
        let bought = roads_on_land(&record.map, record.roads).map_err(SaveError::Road)?;
        let mut world = Self::with_roads(record.map, record.funds, bought);
        world.ticks = record.ticks;
        world.endpoints.reserve(2 * record.ramps.len());
        for (index, site) in record.ramps.into_iter().enumerate() {
            let checked = world.check_ramp_site(site.a, site.b());
            let link = checked.map_err(|refusal| SaveError::Ramp(index, refusal))?;
            world.add_ramp(link);
        }
        for (index, courier) in record.couriers.into_iter().enumerate() {
            let restored = world.restore_courier(courier);
            restored.map_err(|refusal| SaveError::Courier(index, refusal))?;
            if !world.allows_hop(courier) {
                return Err(SaveError::Hop(index));
            }
        }
        Ok(world)
    }

    fn restore_courier(&mut self, courier: Courier) -> Result<(), Refusal> {
        self.require_road(courier.at)?;
        // The roads at its ends may have been removed since, but they once were there.
        for end in [courier.goal, courier.home] {
            if self.map.require_ground(end)? != Ground::Gate {
                self.map.require_land(end)?;
            }
        }
        self.push_courier(courier)?;
        Ok(())
    }

    fn allows_hop(&self, courier: Courier) -> bool {
        let Some(hop) = courier.hop else {
            return true;
        };
        let is_under_way = (1..TICKS_PER_EDGE).contains(&hop.progress);
        is_under_way && self.roads[courier.at].leads(hop.direction)
    }
}

/// The bought roads as a grid of the map's own shape, if they all lie on its land.
fn roads_on_land(map: &Map, bought: Grid<bool>) -> Result<Grid<bool>, Refusal> {
    // The usual case is settled for many cells at a time.
    let is_allowed = |&bought: &bool, ground: &Ground| !bought | ground.is_land();
    if bought.matches(map.grounds(), is_allowed) {
        return Ok(bought);
    }
    for cell in bought.region().cells() {
        if bought[cell] {
            map.require_land(cell)?;
        }
    }
    let is_bought = |cell| bought.get(cell) == Some(true);
    Ok(Grid::from_fn(map.region(), is_bought))
}
