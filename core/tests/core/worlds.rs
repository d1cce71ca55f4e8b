//! Worlds as values, and as records.

use crate::strategies::cases;
use crate::{land, region};
use proptest::prelude::{prop_assert_eq, proptest};
use rampcheck_core::{
    Axis, Cell, Courier, Direction, Grid, Ground, Map, Record, Refusal, SaveError, Site, World,
};

proptest! {
    #[test]
    fn roads_connect_where_they_are_level_or_share_a_ramp(case in cases()) {
        let played = case.play().world().clone();
        let rebuilt = World::from_record(played.record()).unwrap();
        for world in [played, rebuilt] {
            let levels = world.map().levels();
            for cell in world.map().region().cells() {
                let exits = world.roads()[cell].exits().unwrap_or_default();
                for way in Direction::ALL {
                    let next = cell.step(way);
                    let are_paved = world.has_road(cell) && world.has_road(next);
                    let are_level = levels.get(next) == Some(levels[cell]);
                    let ramp = world.ramp_at(cell);
                    let share_ramp = ramp.is_some() && ramp == world.ramp_at(next);
                    prop_assert_eq!(exits.has(way), are_paved && (are_level || share_ramp));
                }
            }
        }
    }
}

#[test]
fn worlds_differ_if_any_part_does() {
    const FIRST: Cell = Cell::new(0, 0);
    const SECOND: Cell = Cell::new(1, 0);
    const COURIER: Courier = Courier {
        at: FIRST,
        hop: None,
        goal: SECOND,
        home: FIRST,
    };
    const SITE: Site = Site {
        a: FIRST,
        axis: Axis::X,
    };
    let mut world = land(3, 1, |cell| cell.x);
    world.build_road(FIRST, SECOND).unwrap();
    let edits: [fn(&mut Record); 7] = [
        |record| record.funds += 1,
        |record| record.ticks += 1,
        |record| record.roads[Cell::new(2, 0)] = true,
        |record| record.ramps.push(SITE),
        |record| record.couriers.push(COURIER),
        |record| record.map = land(3, 1, |cell| -cell.x).map().clone(),
        |record| record.map = Map::new(record.map.levels().clone(), |_| Ground::ALL[5]).into(),
    ];
    for (index, edit) in edits.into_iter().enumerate() {
        let mut record = world.record();
        edit(&mut record);
        assert_ne!(World::from_record(record).unwrap(), world, "edit {index}");
    }
}

#[test]
fn a_records_roads_may_cover_another_region_if_those_bought_are_on_the_map() {
    let paved = Cell::new(1, 1);
    let outside = Cell::new(3, 1);
    let mut world = land(3, 2, |_| 0);
    world.build_road(paved, paved).unwrap();
    let mut record = world.record();
    record.roads = Grid::from_fn(region(paved, 3, 2), |cell| cell == paved);
    assert_eq!(World::from_record(record.clone()), Ok(world));

    record.roads[outside] = true;
    let refusal = SaveError::Road(Refusal::OffMap(outside));
    assert_eq!(World::from_record(record), Err(refusal));
}
