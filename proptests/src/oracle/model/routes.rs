//! Where couriers walk: by a breadth-first search from the goal, in the order −y, +x, +y, −x.

use super::ModelWorld;
use crate::oracle::geometry::{DIRECTIONS, neighbour};
use rampcheck_core::{Cell, Courier, Direction, Hop};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const TICKS_PER_HOP: u32 = 10;
/// What the search has noted of a cell that it has not reached.
const UNREACHED: u8 = u8::MAX;

/// The part of a route that a courier has not begun.
#[derive(Clone, Default)]
struct Remainder {
    route: Rc<[Direction]>,
    begun: usize,
}

/// Routes are kept until a road changes, only so that long plays stay affordable.
#[derive(Default)]
pub struct Routes {
    by_ends: FxHashMap<[Cell; 2], Rc<[Direction]>>,
    by_courier: FxHashMap<usize, Remainder>,
    /// For each cell of the map, the number of the direction in which the search entered it.
    entered_by: Vec<u8>,
    queue: Vec<u32>,
}

impl Routes {
    pub fn forget(&mut self) {
        self.by_ends.clear();
        self.by_courier.clear();
    }

    /// A courier as it will be after some ticks.
    pub fn walk(&mut self, world: &ModelWorld, id: usize, mut ticks: u32) -> Courier {
        let mut courier = world.record.couriers[id];
        let mut remainder = self.by_courier.remove(&id).unwrap_or_default();
        while ticks > 0 {
            if courier.hop.is_none() && remainder.begun == remainder.route.len() {
                let route = self.route(world, courier.at, courier.goal);
                if route.is_empty() {
                    break;
                }
                if courier.at == courier.home {
                    // Each whole round ends where it began.
                    ticks %= 2 * TICKS_PER_HOP * route.len() as u32;
                }
                remainder = Remainder { route, begun: 0 };
                continue;
            }
            let mut hop = courier.hop.unwrap_or_else(|| remainder.begin_next());
            let spent = ticks.min(TICKS_PER_HOP - u32::from(hop.progress));
            ticks -= spent;
            hop.progress += spent as u8;
            courier.hop = Some(hop);
            if u32::from(hop.progress) == TICKS_PER_HOP {
                courier.at = neighbour(courier.at, hop.direction);
                courier.hop = None;
            }
            if courier.at == courier.goal {
                courier.goal = courier.home;
                courier.home = courier.at;
            }
        }
        self.by_courier.insert(id, remainder);
        courier
    }

    /// The hops from one cell to another. There are none if there is no way.
    fn route(&mut self, world: &ModelWorld, from: Cell, goal: Cell) -> Rc<[Direction]> {
        if let Some(route) = self.by_ends.get(&[from, goal]) {
            return Rc::clone(route);
        }
        let route: Rc<[Direction]> = self.search(world, from, goal).into();
        self.by_ends.insert([from, goal], Rc::clone(&route));
        route
    }

    fn search(&mut self, world: &ModelWorld, from: Cell, goal: Cell) -> Vec<Direction> {
        let region = world.record.map.region();
        let (Some(from), Some(goal)) = (region.index(from), region.index(goal)) else {
            return Vec::new();
        };
        let exits = world.exits().values();
        let width = region.width() as isize;
        // What a step in each direction adds to a cell's index.
        let strides = [-width, 1, width, -1];
        let entered_by = &mut self.entered_by;
        entered_by.resize(region.area(), UNREACHED);
        entered_by[goal] = 0;
        self.queue.push(goal as u32);
        let mut visited = 0;
        while visited < self.queue.len() && entered_by[from] == UNREACHED {
            let cell = self.queue[visited] as usize;
            visited += 1;
            for (way, stride) in strides.into_iter().enumerate() {
                let next = cell.wrapping_add_signed(stride);
                if exits[cell] & (1 << way) != 0 && entered_by[next] == UNREACHED {
                    entered_by[next] = way as u8;
                    self.queue.push(next as u32);
                }
            }
        }
        let mut route = Vec::new();
        let mut cell = from;
        while cell != goal && entered_by[cell] != UNREACHED {
            let back = (usize::from(entered_by[cell]) + 2) % 4;
            route.push(DIRECTIONS[back]);
            cell = cell.wrapping_add_signed(strides[back]);
        }
        for cell in self.queue.drain(..) {
            entered_by[cell as usize] = UNREACHED;
        }
        route
    }
}

impl Remainder {
    fn begin_next(&mut self) -> Hop {
        let direction = self.route[self.begun];
        self.begun += 1;
        Hop {
            direction,
            progress: 0,
        }
    }
}
