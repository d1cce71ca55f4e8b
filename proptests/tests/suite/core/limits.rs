//! The most of everything.

use crate::{assert_holds, subject, world};
use itertools::iproduct;
use rampcheck_core::*;
use rampcheck_proptests::{INVARIANTS, Rig, Scenario};

/// A paved map of terraces two cells deep, with the most ramps and couriers on it.
fn fullest(side: u32) -> World {
    let bare = world((-200, -200), (side, side), |cell| cell.x.rem_euclid(2));
    let mut world = World::new(bare.map().clone(), u64::MAX);
    let (first, last) = (world.map().region().origin(), world.map().region().last());
    for y in first.y..=last.y {
        world
            .build_road(Cell::new(first.x, y), Cell::new(last.x, y))
            .unwrap();
    }
    let mut sites = iproduct!((first.x..last.x).step_by(2), first.y..=last.y)
        .map(|(x, y)| (Cell::new(x, y), Cell::new(x + 1, y)));
    for (index, (from, to)) in sites.by_ref().take(65_535).enumerate() {
        assert_eq!(world.build_ramp(from, to), Ok(RampId(index as u16)));
        assert_eq!(
            world.add_courier(from, to).err(),
            (index >= 10_000).then_some(Refusal::TooManyCouriers)
        );
    }
    let (from, to) = sites.next().unwrap();
    assert_eq!(world.build_ramp(from, to), Err(Refusal::TooManyRamps));
    world
}

#[test]
#[ignore = "takes a while; `ci/largest` runs it"]
fn the_largest_world_saves_loads_and_holds() {
    let world = fullest(4096);
    let bytes = world.save();
    assert_eq!(bytes.len(), MAX_SAVE_BYTES);
    let steps = vec![
        Step::Tick { count: 14 },
        Step::Remove {
            at: Cell::new(-180, 7),
        },
        Step::Save,
        Step::Load,
    ];
    assert_holds(
        &Rig::new(subject()),
        &Scenario {
            steps,
            ..Scenario::new(World::load(&bytes).unwrap())
        },
        &INVARIANTS,
    );
}
