//! How couriers walk their routes.

use super::ModelWorld;
use super::search::Search;
use crate::oracle::geometry::{Ends, neighbour};
use rampcheck_core::{Cell, Courier, Direction, Hop};
use rustc_hash::FxHashMap;
use std::rc::Rc;

pub const TICKS_PER_HOP: u32 = 10;

/// The part of a route that a courier has not begun.
#[derive(Clone, Default)]
struct Remainder {
    route: Rc<[Direction]>,
    begun: usize,
}

/// Routes are kept until a road changes, only so that long plays stay affordable.
#[derive(Default)]
pub struct Routes {
    by_ends: FxHashMap<Ends, Rc<[Direction]>>,
    by_courier: FxHashMap<usize, Remainder>,
    search: Search,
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
            if let Some(hop) = courier.hop {
                let spent = ticks.min(TICKS_PER_HOP - u32::from(hop.progress));
                ticks -= spent;
                advance(&mut courier, hop, spent);
            } else if let Some(&direction) = remainder.route.get(remainder.begun) {
                remainder.begun += 1;
                courier.hop = Some(Hop {
                    direction,
                    progress: 0,
                });
            } else {
                let route = self.route(world, courier.at, courier.goal);
                if route.is_empty() {
                    break;
                }
                if courier.at == courier.home {
                    // Each whole round ends where it began.
                    ticks %= 2 * TICKS_PER_HOP * route.len() as u32;
                }
                remainder = Remainder { route, begun: 0 };
            }
        }
        self.by_courier.insert(id, remainder);
        courier
    }

    /// The hops from one cell to another. There are none if there is no way.
    fn route(&mut self, world: &ModelWorld, from: Cell, goal: Cell) -> Rc<[Direction]> {
        let known = self.by_ends.entry(Ends::new(from, goal));
        let route = known.or_insert_with(|| self.search.route(world, from, goal).into());
        Rc::clone(route)
    }
}

/// Takes a courier some ticks further on its hop, but not past the end. At its goal it turns back.
fn advance(courier: &mut Courier, mut hop: Hop, ticks: u32) {
    hop.progress += ticks as u8;
    if u32::from(hop.progress) < TICKS_PER_HOP {
        courier.hop = Some(hop);
        return;
    }
    courier.at = neighbour(courier.at, hop.direction);
    courier.hop = None;
    if courier.at == courier.goal {
        std::mem::swap(&mut courier.goal, &mut courier.home);
    }
}
