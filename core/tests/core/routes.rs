//! Couriers against the rule, searched anew for every hop.

use crate::land;
use crate::strategies::cases;
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::{prop_assert_eq, proptest};
use rampcheck_core::{Cell, Direction, TICKS_PER_EDGE, World};
use std::collections::{HashSet, VecDeque};

const SIDE: i32 = 9;

/// The next cell on the way to a goal, by a breadth-first search from that goal.
fn next_cell(world: &World, from: Cell, goal: Cell) -> Option<Cell> {
    let mut seen = HashSet::from([goal]);
    let mut queue = VecDeque::from([goal]);
    while let Some(cell) = queue.pop_front() {
        for way in [
            Direction::NegY,
            Direction::PosX,
            Direction::PosY,
            Direction::NegX,
        ] {
            let neighbour = cell.step(way);
            if !world.has_road(neighbour) || seen.contains(&neighbour) {
                continue;
            }
            if neighbour == from {
                return Some(cell);
            }
            seen.insert(neighbour);
            queue.push_back(neighbour);
        }
    }
    None
}

proptest! {
    #[test]
    fn each_hop_is_the_one_that_a_search_from_the_goal_gives(
        holes in vec(weighted(0.25), (SIDE * SIDE) as usize),
        ends in vec((0..SIDE, 0..SIDE), 2..8),
    ) {
        let mut world = land(SIDE as u32, SIDE as u32, |_| 0);
        for (cell, is_hole) in world.map().region().cells().zip(holes) {
            if !is_hole {
                world.build_road(cell, cell).unwrap();
            }
        }
        let ends: Vec<_> = ends.into_iter().map(|(x, y)| Cell::new(x, y)).collect();
        for pair in ends.windows(2) {
            world.add_courier(pair[0], pair[1]).ok();
        }
        for _ in 0..4 * SIDE {
            let before = world.couriers().to_vec();
            world.tick(TICKS_PER_EDGE.into());
            for (before, after) in before.iter().zip(world.couriers()) {
                let expected = next_cell(&world, before.at, before.goal);
                prop_assert_eq!(after.at, expected.unwrap_or(before.at));
            }
        }
    }

    #[test]
    fn many_ticks_at_once_equal_as_many_single_ones(case in cases(), count in 0..600u32) {
        let mut at_once = case.play().world().clone();
        let mut one_by_one = at_once.clone();
        at_once.tick(count);
        for _ in 0..count {
            one_by_one.tick(1);
        }
        prop_assert_eq!(at_once, one_by_one);
    }
}
