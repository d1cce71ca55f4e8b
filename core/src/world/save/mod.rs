//! The bytes of a save. `docs/formats.md` gives the layout; every world has exactly one encoding.
//!
//! A save is an envelope, a summary, a byte of level and one of ground for each cell, and then the
//! ramps and couriers. This module only turns bytes into a [`Record`]; the rules are checked there.

mod envelope;
mod error;
mod wire;

pub use error::SaveError;

use super::{Courier, Ground, Hop, MAX_COURIERS, MAX_RAMPS, Map, Record, World};
use crate::{Axis, Cell, Direction, Grid, Level, MAX_SIDE, Region, Site};
use serde::{Deserialize, Serialize};
use wire::{put, take};

/// The format version that this crate writes.
pub const SAVE_VERSION: u32 = 1;
/// The size of the largest legal world's save.
pub const MAX_SAVE_BYTES: usize = length((MAX_SIDE * MAX_SIDE) as usize, MAX_RAMPS, MAX_COURIERS);

const SUMMARY_BYTES: usize = 28;
const CELL_BYTES: usize = 2;
const RAMP_BYTES: usize = 5;
const COURIER_BYTES: usize = 14;
/// Set in a cell's ground byte when it has a bought road.
const ROAD_BIT: u8 = 0x80;

/// The length of a save with this many of each.
const fn length(cells: usize, ramps: usize, couriers: usize) -> usize {
    let lists = CELL_BYTES * cells + RAMP_BYTES * ramps + COURIER_BYTES * couriers;
    envelope::BYTES + SUMMARY_BYTES + lists
}

impl World {
    /// The world as the bytes of a save.
    pub fn save(&self) -> Vec<u8> {
        let record = self.record();
        let summary = Summary::of(&record);
        let mut bytes = Vec::with_capacity(summary.length());
        bytes.resize(envelope::BYTES, 0);
        put(&mut bytes, summary);
        let levels = record.map.levels().values();
        bytes.extend(levels.iter().map(|level| level.0 as u8));
        let grounds = record.map.grounds().values();
        let cells = grounds.iter().zip(record.roads.values());
        bytes.extend(cells.map(|(ground, &bought)| ground.code() + u8::from(bought) * ROAD_BIT));
        for site in record.ramps {
            put(&mut bytes, SavedRamp::of(site));
        }
        for courier in record.couriers {
            put(&mut bytes, SavedCourier::of(courier));
        }
        envelope::seal(&mut bytes);
        bytes
    }

    /// The world in a save, if the bytes are whole and it obeys every rule.
    pub fn load(bytes: &[u8]) -> Result<Self, SaveError> {
        let mut rest = envelope::open(bytes)?;
        let summary: Summary = take(&mut rest).ok_or(SaveError::Counts)?;
        let region = summary.region()?;
        if bytes.len() != summary.length() {
            return Err(SaveError::Counts);
        }
        let (level_bytes, rest) = rest.split_at(region.area());
        let (ground_bytes, mut rest) = rest.split_at(region.area());
        let map = read_map(region, level_bytes, ground_bytes)?;
        let bought = ground_bytes.iter().map(|byte| byte & ROAD_BIT != 0);
        let mut record = Record {
            map: map.into(),
            funds: summary.funds,
            ticks: summary.ticks,
            roads: Grid::from_values(region, bought),
            ramps: Vec::with_capacity(summary.ramps.into()),
            couriers: Vec::with_capacity(summary.couriers.into()),
        };
        for _ in 0..summary.ramps {
            let saved: SavedRamp = take(&mut rest).ok_or(SaveError::Counts)?;
            record.ramps.push(saved.site()?);
        }
        for _ in 0..summary.couriers {
            let saved: SavedCourier = take(&mut rest).ok_or(SaveError::Counts)?;
            record.couriers.push(saved.courier()?);
        }
        Self::from_record(record)
    }
}

fn read_map(region: Region, level_bytes: &[u8], ground_bytes: &[u8]) -> Result<Map, SaveError> {
    let codes = ground_bytes.iter().map(|byte| byte & !ROAD_BIT);
    // If the greatest code stands for a ground, they all do.
    decode("ground", &Ground::ALL, codes.clone().fold(0, u8::max))?;
    let levels = level_bytes.iter().map(|&byte| Level(byte as i8));
    Ok(Map::from_grids(
        Grid::from_values(region, levels),
        Grid::from_values(region, codes.map(Ground::from_code)),
    ))
}

/// The value that is saved as its place in a list.
fn decode<T: Copy>(what: &'static str, values: &[T], code: u8) -> Result<T, SaveError> {
    let value = values.get(usize::from(code));
    value.copied().ok_or(SaveError::Unknown(what, code))
}

/// All counts stand here, so that they are checked against the length before anything is allocated.
#[derive(Serialize, Deserialize)]
struct Summary {
    funds: u64,
    ticks: u64,
    origin: SavedCell,
    width: u16,
    height: u16,
    ramps: u16,
    couriers: u16,
}

impl Summary {
    fn of(record: &Record) -> Self {
        let region = record.map.region();
        Self {
            funds: record.funds,
            ticks: record.ticks,
            origin: region.origin().into(),
            width: region.width() as u16,
            height: region.height() as u16,
            ramps: record.ramps.len() as u16,
            couriers: record.couriers.len() as u16,
        }
    }

    fn region(&self) -> Result<Region, SaveError> {
        let region = Region::new(self.origin.into(), self.width.into(), self.height.into());
        region.map_err(SaveError::Region)
    }

    /// The length of the whole save.
    fn length(&self) -> usize {
        let cells = usize::from(self.width) * usize::from(self.height);
        length(cells, self.ramps.into(), self.couriers.into())
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct SavedCell {
    x: i16,
    y: i16,
}

impl From<Cell> for SavedCell {
    fn from(cell: Cell) -> Self {
        Self {
            x: cell.x as i16,
            y: cell.y as i16,
        }
    }
}

impl From<SavedCell> for Cell {
    fn from(saved: SavedCell) -> Self {
        Self::new(saved.x.into(), saved.y.into())
    }
}

#[derive(Serialize, Deserialize)]
struct SavedRamp {
    a: SavedCell,
    axis: u8,
}

impl SavedRamp {
    fn of(site: Site) -> Self {
        Self {
            a: site.a.into(),
            axis: site.axis as u8,
        }
    }

    fn site(self) -> Result<Site, SaveError> {
        Ok(Site {
            a: self.a.into(),
            axis: decode("axis", &Axis::ALL, self.axis)?,
        })
    }
}

/// Direction and progress are both 0 for a courier that stands on a cell's centre.
#[derive(Serialize, Deserialize)]
struct SavedCourier {
    at: SavedCell,
    goal: SavedCell,
    home: SavedCell,
    direction: u8,
    progress: u8,
}

impl SavedCourier {
    fn of(courier: Courier) -> Self {
        Self {
            at: courier.at.into(),
            goal: courier.goal.into(),
            home: courier.home.into(),
            direction: courier.hop.map_or(0, |hop| hop.direction as u8),
            progress: courier.hop.map_or(0, |hop| hop.progress),
        }
    }

    fn courier(self) -> Result<Courier, SaveError> {
        let stands = self.direction == 0 && self.progress == 0;
        let hop = Hop {
            direction: decode("direction", &Direction::ALL, self.direction)?,
            progress: self.progress,
        };
        Ok(Courier {
            at: self.at.into(),
            hop: if stands { None } else { Some(hop) },
            goal: self.goal.into(),
            home: self.home.into(),
        })
    }
}
