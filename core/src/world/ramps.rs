//! Buying ramps, which link roads one level apart.

use super::{Refusal, World};
use crate::{Cell, Direction, Link};
use std::fmt;

/// The price of a ramp.
pub const RAMP_COST: u64 = 40;
/// The most ramps in a world.
pub const MAX_RAMPS: usize = 65_535;

/// A ramp's place in the order of purchase, from 0. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RampId(pub u16);

impl fmt::Display for RampId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A ramp that was bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp {
    /// Its id.
    pub id: RampId,
    /// Where it lies.
    pub link: Link,
    /// Whether an endpoint has lost its road. Nobody crosses it then, and it joins nothing.
    pub broken: bool,
}

impl World {
    /// Every ramp, indexed by id.
    pub fn ramps(&self) -> &[Ramp] {
        &self.ramps
    }

    /// The ramp that has an endpoint on `cell`.
    pub fn ramp_at(&self, cell: Cell) -> Option<RampId> {
        self.endpoints.get(&cell).copied()
    }

    /// The link that a ramp between these cells would have, if every rule but its price allows it.
    pub fn plan_ramp(&self, from: Cell, to: Cell) -> Result<Link, Refusal> {
        let link = self.check_ramp_site(from, to)?;
        self.require_road(from)?;
        self.require_road(to)?;
        Ok(link)
    }

    /// Buys a ramp.
    pub fn build_ramp(&mut self, from: Cell, to: Cell) -> Result<RampId, Refusal> {
        let link = self.plan_ramp(from, to)?;
        self.spend(RAMP_COST)?;
        let id = self.add_ramp(link);
        Ok(id)
    }

    /// The rules that hold for a ramp even when it is broken.
    pub(super) fn check_ramp_site(&self, from: Cell, to: Cell) -> Result<Link, Refusal> {
        self.map.require_land(from)?;
        self.map.require_land(to)?;
        let direction = Direction::between(from, to).ok_or(Refusal::NotNeighbours(from, to))?;
        let levels = [from, to].map(|end| self.map.levels()[end]);
        let link = Link::leaving(from, direction, levels);
        if link.gradient().abs() != 1 {
            return Err(Refusal::Climb(link.gradient().unsigned_abs()));
        }
        for end in [from, to] {
            if let Some(id) = self.ramp_at(end) {
                return Err(Refusal::EndpointTaken(end, id));
            }
        }
        if self.ramps.len() == MAX_RAMPS {
            return Err(Refusal::TooManyRamps);
        }
        Ok(link)
    }

    /// Adds a ramp on a site that was checked. It is broken until its roads are found.
    pub(super) fn add_ramp(&mut self, link: Link) -> RampId {
        let id = RampId(self.ramps.len() as u16);
        self.ramps.push(Ramp {
            id,
            link,
            broken: true,
        });
        self.endpoints.insert(link.a, id);
        self.endpoints.insert(link.b(), id);
        self.roads[link.a].mark_ramp_start();
        self.connect_ramp(id);
        id
    }

    /// Brings a ramp in line with the roads at its ends. Returns whether it broke or was repaired.
    pub(super) fn connect_ramp(&mut self, id: RampId) -> bool {
        let before = self.ramps[usize::from(id.0)];
        let connected = self.connect(before.link.a, before.link.axis.forward());
        let broken = !connected;
        self.ramps[usize::from(id.0)].broken = broken;
        broken != before.broken
    }
}
