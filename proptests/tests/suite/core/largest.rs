//! The most of everything.

use crate::{assert_holds, subject, world};
use itertools::iproduct;
use rampcheck_core::{Cell, MAX_COURIERS, MAX_RAMPS, MAX_SAVE_BYTES, MAX_SIDE, Step, World};
use rampcheck_proptests::{INVARIANTS, Rig, Scenario};

/// A paved map of terraces two cells deep, with the most ramps and couriers on it.
fn fullest() -> World {
    let bare = world(Cell::new(-200, -200), [MAX_SIDE; 2], |cell| {
        cell.x.rem_euclid(2)
    });
    let mut world = World::new(bare.map().clone(), u64::MAX);
    let first = world.map().region().origin();
    let last = world.map().region().last();
    for y in first.y..=last.y {
        world
            .build_road(Cell::new(first.x, y), Cell::new(last.x, y))
            .unwrap();
    }
    let sites = iproduct!((first.x..last.x).step_by(2), first.y..=last.y);
    for (index, (x, y)) in sites.take(MAX_RAMPS).enumerate() {
        let [from, to] = [x, x + 1].map(|x| Cell::new(x, y));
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
    let scenario = Scenario {
        steps: vec![
            Step::Tick { count: 14 },
            Step::Remove {
                at: Cell::new(-180, 7),
            },
        ],
        ..Scenario::new(World::load(&bytes).unwrap())
    };
    assert_holds(&Rig::new(subject()), &scenario, &INVARIANTS);
}
