//! A world as plain data, and the checks that turn such data back into a world.

use super::{Courier, Ground, Map, Refusal, SaveError, TICKS_PER_EDGE, World};
use crate::{Axis, Cell, Grid};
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
    /// Endpoint A and the axis of each ramp, by id.
    pub ramps: Vec<(Cell, Axis)>,
    /// The couriers, by id.
    pub couriers: Vec<Courier>,
}

impl World {
    /// The world without anything that can be derived.
    pub fn record(&self) -> Record {
        Record {
            map: Arc::clone(&self.map),
            funds: self.funds,
            ticks: self.ticks,
            roads: Grid::from_fn(self.map.region(), |cell| self.has_bought_road(cell)),
            ramps: self
                .ramps
                .iter()
                .map(|ramp| (ramp.link.a, ramp.link.axis))
                .collect(),
            couriers: self.couriers.clone(),
        }
    }

    /// Rebuilds a world, if the record obeys every rule.
    pub fn from_record(record: Record) -> Result<Self, SaveError> {
        let mut world = Self::new(record.map, record.funds);
        world.ticks = record.ticks;
        for (cell, &paved) in record.roads.region().cells().zip(record.roads.values()) {
            if paved {
                world.require_land(cell).map_err(SaveError::Road)?;
                world.set_road(cell, true);
            }
        }
        for (index, (a, axis)) in record.ramps.into_iter().enumerate() {
            let site = world.ramp_site(a, a.step(axis.forward()));
            world.add_ramp(site.map_err(|refusal| SaveError::Ramp(index, refusal))?);
        }
        for (index, courier) in record.couriers.into_iter().enumerate() {
            world
                .restore(courier)
                .map_err(|refusal| SaveError::Courier(index, refusal))?;
            if let Some(hop) = courier.hop {
                let open = world.roads[courier.at]
                    .exits()
                    .is_some_and(|exits| exits.has(hop.direction));
                if !open || !(1..TICKS_PER_EDGE).contains(&hop.progress) {
                    return Err(SaveError::Hop(index));
                }
            }
        }
        Ok(world)
    }

    fn restore(&mut self, courier: Courier) -> Result<(), Refusal> {
        self.require_road(courier.at)?;
        // The roads at its ends may have been removed since, but they once were there.
        for end in [courier.goal, courier.home] {
            if self.ground(end)? != Ground::Gate {
                self.require_land(end)?;
            }
        }
        self.admit(courier).map(drop)
    }
}
