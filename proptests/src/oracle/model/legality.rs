//! The rules that every world keeps between commands.

use super::objections::MOST_COURIERS;
use super::routes::TICKS_PER_HOP;
use super::{Model, ModelWorld, Scope, entering};
use crate::oracle::geometry::offset;
use itertools::Itertools;
use rampcheck_core::{Courier, Ground, Record, Site, World};

/// Passes if a world keeps every rule, and has rightly worked out all that follows from its record.
pub fn audit(world: &World) -> Result<(), String> {
    let record = world.record();
    if !is_legal(&record) {
        return Err("it breaks a rule".into());
    }
    let compared = Model::new(record).compare(world, Scope::Everything);
    compared.map_err(|difference| difference.phrase)
}

pub fn is_legal(record: &Record) -> bool {
    let world = ModelWorld::new(record.clone());
    roads_are_legal(&world) && ramps_are_legal(&world) && couriers_are_legal(&world)
}

fn roads_are_legal(world: &ModelWorld) -> bool {
    let mut cells = world.record.map.region().cells();
    cells.all(|cell| !world.record.roads[cell] || world.is_land(cell))
}

fn ramps_are_legal(world: &ModelWorld) -> bool {
    let mut ends = Vec::new();
    for &Site { a, axis } in &world.record.ramps {
        let b = offset(a, axis, 1, 0);
        if !world.is_land(a) || !world.is_land(b) || world.climb(a, b) != 1 {
            return false;
        }
        ends.extend([a, b]);
    }
    ends.iter().all_unique()
}

fn couriers_are_legal(world: &ModelWorld) -> bool {
    let couriers = &world.record.couriers;
    let is_sound = |courier| is_on_a_road(world, courier) && has_an_errand(world, courier);
    couriers.len() <= MOST_COURIERS && couriers.iter().all(is_sound)
}

fn is_on_a_road(world: &ModelWorld, courier: &Courier) -> bool {
    let Some(hop) = courier.hop else {
        return world.is_paved(courier.at);
    };
    let is_partway = (1..TICKS_PER_HOP).contains(&hop.progress.into());
    is_partway && world.connects(courier.at, entering(courier))
}

fn has_an_errand(world: &ModelWorld, courier: &Courier) -> bool {
    let Courier { at, goal, home, .. } = *courier;
    // The road at its goal or home may have gone, but there once was one.
    let could_be_paved = |cell| world.is_land(cell) || world.ground(cell) == Some(Ground::Gate);
    goal != at && goal != home && could_be_paved(goal) && could_be_paved(home)
}
