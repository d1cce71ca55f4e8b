//! Couriers, who shuttle along the roads.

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
    pub(super) fn uses(&self, cell: Cell) -> bool {
        self.at == cell
            || self
                .hop
                .is_some_and(|hop| self.at.step(hop.direction) == cell)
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
        self.admit(Courier {
            at: from,
            hop: None,
            goal: to,
            home: from,
        })
    }

    pub(super) fn admit(&mut self, courier: Courier) -> Result<CourierId, Refusal> {
        if courier.goal == courier.home || courier.goal == courier.at {
            return Err(Refusal::SameCell(courier.goal));
        }
        if self.couriers.len() == MAX_COURIERS {
            return Err(Refusal::TooManyCouriers);
        }
        self.couriers.push(courier);
        Ok(CourierId(self.couriers.len() as u16 - 1))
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
    pub fn route_searches(&self) -> u64 {
        self.routes.searches()
    }

    fn advance(&mut self, index: usize, mut left: u32) {
        let courier = &mut self.couriers[index];
        let mut left_at_last_arrival = None;
        while left > 0 {
            let next = || {
                self.routes
                    .next(index, courier.at, courier.goal, &self.roads)
            };
            let begun = courier.hop.map(|hop| hop.direction);
            let Some(direction) = begun.or_else(next) else {
                return;
            };
            let done = courier.hop.map_or(0, |hop| hop.progress);
            let Some(rest) = left.checked_sub((TICKS_PER_EDGE - done).into()) else {
                courier.hop = Some(Hop {
                    direction,
                    progress: done + left as u8,
                });
                return;
            };
            left = rest;
            (courier.at, courier.hop) = (courier.at.step(direction), None);
            if courier.at == courier.goal {
                mem::swap(&mut courier.goal, &mut courier.home);
                // Couriers never meet and both ways are equally long, so whole rounds are skipped.
                if let Some(before) = left_at_last_arrival {
                    left %= 2 * (before - left);
                }
                left_at_last_arrival = Some(left);
            }
        }
    }
}
