//! Couriers, who shuttle along the roads.

use super::routes::Trip;
use super::{Refusal, World};
use crate::{Cell, Direction};
use std::{fmt, mem};

/// The time that a courier takes from one cell to the next.
pub const TICKS_PER_EDGE: u8 = 10;
/// The most couriers in a world.
pub const MAX_COURIERS: usize = 10_000;

/// A courier's place in the order of hiring, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CourierId(pub u16);

impl fmt::Display for CourierId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A move between two cells that has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop {
    /// The way to the cell being entered.
    pub direction: Direction,
    /// Ticks spent so far, from 1 to 9.
    pub progress: u8,
}

/// Someone who walks to a goal, then back, for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Courier {
    /// The cell that it is on or leaving.
    pub at: Cell,
    /// Its move, unless it stands on the centre of `at`.
    pub hop: Option<Hop>,
    /// Where it is going.
    pub goal: Cell,
    /// Where it goes after that.
    pub home: Cell,
}

impl Courier {
    /// Whether it is on, leaving or entering a cell.
    pub(super) fn uses(&self, cell: Cell) -> bool {
        let entering = self.hop.map(|hop| self.at.step(hop.direction));
        self.at == cell || entering == Some(cell)
    }
}

impl World {
    /// Every courier, indexed by id.
    pub fn couriers(&self) -> &[Courier] {
        &self.couriers
    }

    /// Hires a courier, for free. It waits on `from` while there is no route.
    pub fn add_courier(&mut self, from: Cell, to: Cell) -> Result<CourierId, Refusal> {
        self.require_road(from)?;
        self.require_road(to)?;
        self.push_courier(Courier {
            at: from,
            hop: None,
            goal: to,
            home: from,
        })
    }

    /// Adds a courier that is known to stand on a road.
    pub(super) fn push_courier(&mut self, courier: Courier) -> Result<CourierId, Refusal> {
        if courier.goal == courier.home || courier.goal == courier.at {
            return Err(Refusal::SameCell(courier.goal));
        }
        if self.couriers.len() == MAX_COURIERS {
            return Err(Refusal::TooManyCouriers);
        }
        let id = CourierId(self.couriers.len() as u16);
        self.couriers.push(courier);
        Ok(id)
    }

    /// Runs the world. However large `count` is, no courier walks its round more than twice.
    pub fn tick(&mut self, count: u32) {
        self.ticks = self.ticks.wrapping_add(count.into());
        self.routes.refresh(self.couriers.len());
        for index in 0..self.couriers.len() {
            self.advance(index, count);
        }
    }

    /// How many routes have been searched for since this value was made.
    pub(crate) fn route_searches(&self) -> u64 {
        self.routes.searches()
    }

    /// Walks one courier on for some ticks.
    fn advance(&mut self, index: usize, mut ticks_left: u32) {
        let courier = &mut self.couriers[index];
        let mut left_at_last_arrival = None;
        while ticks_left > 0 {
            let mut hop = match courier.hop {
                Some(begun) => begun,
                None => {
                    let trip = Trip {
                        from: courier.at,
                        goal: courier.goal,
                    };
                    let Some(direction) = self.routes.take_hop(index, trip, &self.roads) else {
                        return;
                    };
                    Hop {
                        direction,
                        progress: 0,
                    }
                }
            };
            let ticks_needed = u32::from(TICKS_PER_EDGE - hop.progress);
            if ticks_left < ticks_needed {
                hop.progress += ticks_left as u8;
                courier.hop = Some(hop);
                return;
            }
            ticks_left -= ticks_needed;
            courier.at = courier.at.step(hop.direction);
            courier.hop = None;
            if courier.at == courier.goal {
                mem::swap(&mut courier.goal, &mut courier.home);
                // Couriers never meet and both ways are equally long, so whole rounds are skipped.
                if let Some(before) = left_at_last_arrival {
                    let one_way = before - ticks_left;
                    ticks_left %= 2 * one_way;
                }
                left_at_last_arrival = Some(ticks_left);
            }
        }
    }
}
