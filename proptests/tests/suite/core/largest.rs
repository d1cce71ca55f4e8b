//! The most of everything.

use crate::scenes::land;
use crate::{assert_holds, subject};
use itertools::iproduct;
use rampcheck_core::{
    Cell, MAX_COURIERS, MAX_RAMPS, MAX_SAVE_BYTES, MAX_SIDE, Region, Step, World,
};
use rampcheck_proptests::{INVARIANTS, Rig, Scenario};

/// A paved map of ridges one cell wide, with the most ramps and couriers on it.
fn fullest() -> World {
    let region = Region::new(Cell::new(-200, -200), MAX_SIDE, MAX_SIDE).unwrap();
    let mut world = World::new(land(region, |cell| cell.x.rem_euclid(2)), u64::MAX);
    let first = region.origin();
    let last = region.last();
    for y in first.y..=last.y {
        let from = Cell::new(first.x, y);
        let to = Cell::new(last.x, y);
        world.build_road(from, to).unwrap();
    }
    let sites = iproduct!((first.x..last.x).step_by(2), first.y..=last.y);
    for (index, (x, y)) in sites.take(MAX_RAMPS).enumerate() {
        let from = Cell::new(x, y);
        let to = Cell::new(x + 1, y);
        world.build_ramp(from, to).unwrap();
        if index < MAX_COURIERS {
            world.add_courier(from, to).unwrap();
        }
    }
    world
}

#[test]
#[ignore = "takes a while; `ci/largest` runs it"]
fn the_largest_world_saves_loads_and_holds() {
    let bytes = fullest().save();
    assert_eq!(bytes.len(), MAX_SAVE_BYTES);
    let mut scenario = Scenario::new(World::load(&bytes).unwrap());
    let at = Cell::new(-180, 7);
    scenario.steps = vec![Step::Tick { count: 14 }, Step::Remove { at }];
    assert_holds(&Rig::new(subject()), &scenario, &INVARIANTS);
}
