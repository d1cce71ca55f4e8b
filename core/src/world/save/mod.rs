//! The bytes of a save. `docs/formats.md` gives the layout; every world has exactly one encoding.
//!
//! A save is an envelope, a summary, a byte of level and one of ground for each cell, and then the
//! ramps and couriers. This module only turns bytes into a [`Record`]; the rules are checked there.

mod envelope;
mod error;
mod layout;
mod wire;

pub use error::SaveError;
pub use layout::MAX_SAVE_BYTES;

use super::{Ground, Map, Record, World};
use crate::{Grid, Level, Region};
use layout::{SavedCourier, SavedRamp, Summary, decode};
use wire::{put, take};

/// The format version that this crate writes.
const SAVE_VERSION: u32 = 1;
/// Set in a cell's ground byte when it has a bought road.
const ROAD_BIT: u8 = 0x80;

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
