//! The rules that a command can break.

use super::{Model, ModelWorld, entering};
use crate::oracle::geometry::{Ends, are_neighbours};
use rampcheck_core::{Cell, CourierId, RampId, Refusal, Step};

pub const ROAD_PRICE: u64 = 2;
pub const RAMP_PRICE: u64 = 40;
const MOST_RAMPS: usize = 65_535;
pub const MOST_COURIERS: usize = 10_000;

/// The cells of a road batch, each once: along x, and then along y.
pub fn road_batch(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let xs = from.x.min(to.x)..=from.x.max(to.x);
    let ys = from.y.min(to.y)..=from.y.max(to.y);
    let along_x = xs.map(move |x| Cell::new(x, from.y));
    let past_the_bend = ys.filter(move |&y| y != from.y);
    along_x.chain(past_the_bend.map(move |y| Cell::new(to.x, y)))
}

impl Model {
    /// Every true reason to refuse a step.
    pub(super) fn objections(&self, step: Step) -> Vec<Refusal> {
        let world = &self.world;
        match step {
            Step::Road { from, to } => world.road_objections(from, to),
            Step::Preview { from, to } => world.ramp_objections(from, to),
            Step::Ramp { from, to } => world.purchase_objections(from, to),
            Step::Courier { from, to } => world.courier_objections(from, to),
            Step::Remove { at } => world.removal_objections(at),
            Step::Release => match self.preview {
                Some(Ends { from, to }) => world.purchase_objections(from, to),
                None => vec![Refusal::NoPreview],
            },
            Step::Load if self.saved.is_none() => vec![Refusal::NoSave],
            _ => Vec::new(),
        }
    }
}

impl ModelWorld {
    /// Every reason why no ramp can stand between two cells, its price aside.
    pub fn ramp_objections(&self, from: Cell, to: Cell) -> Vec<Refusal> {
        let mut objections = Vec::new();
        for end in [from, to] {
            objections.extend(self.unless_land(end));
            objections.extend(self.unless_paved(end));
            if let Some(id) = self.ramp_at(end) {
                objections.push(Refusal::EndpointTaken(end, RampId(id as u16)));
            }
        }
        if !are_neighbours(from, to) {
            objections.push(Refusal::NotNeighbours(from, to));
        }
        let is_on_map = self.ground(from).is_some() && self.ground(to).is_some();
        if is_on_map && self.climb(from, to) != 1 {
            objections.push(Refusal::Climb(self.climb(from, to)));
        }
        if self.record.ramps.len() >= MOST_RAMPS {
            objections.push(Refusal::TooManyRamps);
        }
        objections
    }

    fn purchase_objections(&self, from: Cell, to: Cell) -> Vec<Refusal> {
        let mut objections = self.ramp_objections(from, to);
        objections.extend(self.unless_affordable(RAMP_PRICE));
        objections
    }

    fn road_objections(&self, from: Cell, to: Cell) -> Vec<Refusal> {
        let mut objections = Vec::new();
        for end in [from, to] {
            if self.ground(end).is_none() {
                objections.push(Refusal::OffMap(end));
            }
        }
        if !objections.is_empty() {
            return objections;
        }
        let mut cost = 0;
        for cell in road_batch(from, to) {
            if !self.is_paved(cell) {
                objections.extend(self.unless_land(cell));
                cost += ROAD_PRICE;
            }
        }
        objections.extend(self.unless_affordable(cost));
        objections
    }

    fn courier_objections(&self, from: Cell, to: Cell) -> Vec<Refusal> {
        let mut objections = Vec::new();
        objections.extend(self.unless_paved(from));
        objections.extend(self.unless_paved(to));
        if from == to {
            objections.push(Refusal::SameCell(from));
        }
        if self.record.couriers.len() >= MOST_COURIERS {
            objections.push(Refusal::TooManyCouriers);
        }
        objections
    }

    fn removal_objections(&self, at: Cell) -> Vec<Refusal> {
        let mut objections = Vec::new();
        objections.extend(self.unless_land(at));
        objections.extend(self.unless_paved(at));
        for (id, courier) in self.record.couriers.iter().enumerate() {
            if courier.at == at || entering(courier) == at {
                objections.push(Refusal::InUse(at, CourierId(id as u16)));
            }
        }
        objections
    }

    fn unless_land(&self, cell: Cell) -> Option<Refusal> {
        match self.ground(cell) {
            None => Some(Refusal::OffMap(cell)),
            Some(_) if self.is_land(cell) => None,
            Some(ground) => Some(Refusal::NotLand(cell, ground)),
        }
    }

    fn unless_paved(&self, cell: Cell) -> Option<Refusal> {
        match self.ground(cell) {
            None => Some(Refusal::OffMap(cell)),
            Some(_) if self.is_paved(cell) => None,
            Some(_) => Some(Refusal::NoRoad(cell)),
        }
    }

    fn unless_affordable(&self, cost: u64) -> Option<Refusal> {
        let funds = self.record.funds;
        if cost > funds {
            return Some(Refusal::Funds { cost, funds });
        }
        None
    }
}
