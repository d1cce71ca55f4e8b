//! The fixed-size parts of a save, field by field in the order of their bytes.

use super::{SaveError, envelope};
use crate::{
    Axis, Cell, Courier, Direction, Hop, MAX_COURIERS, MAX_RAMPS, MAX_SIDE, Record, Region, Site,
};
use serde::{Deserialize, Serialize};

/// The size of the largest legal world's save.
pub const MAX_SAVE_BYTES: usize = length((MAX_SIDE * MAX_SIDE) as usize, MAX_RAMPS, MAX_COURIERS);

const SUMMARY_BYTES: usize = 28;
const CELL_BYTES: usize = 2;
const RAMP_BYTES: usize = 5;
const COURIER_BYTES: usize = 14;

/// The length of a save with this many of each.
const fn length(cells: usize, ramps: usize, couriers: usize) -> usize {
    let lists = CELL_BYTES * cells + RAMP_BYTES * ramps + COURIER_BYTES * couriers;
    envelope::BYTES + SUMMARY_BYTES + lists
}

/// The value that is saved as its place in a list.
pub fn decode<T: Copy>(what: &'static str, values: &[T], code: u8) -> Result<T, SaveError> {
    let value = values.get(usize::from(code));
    value.copied().ok_or(SaveError::Unknown(what, code))
}

/// All counts stand here, so that they are checked against the length before anything is allocated.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub funds: u64,
    pub ticks: u64,
    origin: SavedCell,
    width: u16,
    height: u16,
    pub ramps: u16,
    pub couriers: u16,
}

impl Summary {
    pub fn of(record: &Record) -> Self {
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

    pub fn region(&self) -> Result<Region, SaveError> {
        let region = Region::new(self.origin.into(), self.width.into(), self.height.into());
        region.map_err(SaveError::Region)
    }

    /// The length of the whole save.
    pub fn length(&self) -> usize {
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
pub struct SavedRamp {
    a: SavedCell,
    axis: u8,
}

impl SavedRamp {
    pub fn of(site: Site) -> Self {
        Self {
            a: site.a.into(),
            axis: site.axis as u8,
        }
    }

    pub fn site(self) -> Result<Site, SaveError> {
        Ok(Site {
            a: self.a.into(),
            axis: decode("axis", &Axis::ALL, self.axis)?,
        })
    }
}

/// Direction and progress are both 0 for a courier that stands on a cell's centre.
#[derive(Serialize, Deserialize)]
pub struct SavedCourier {
    at: SavedCell,
    goal: SavedCell,
    home: SavedCell,
    direction: u8,
    progress: u8,
}

impl SavedCourier {
    pub fn of(courier: Courier) -> Self {
        Self {
            at: courier.at.into(),
            goal: courier.goal.into(),
            home: courier.home.into(),
            direction: courier.hop.map_or(0, |hop| hop.direction as u8),
            progress: courier.hop.map_or(0, |hop| hop.progress),
        }
    }

    pub fn courier(self) -> Result<Courier, SaveError> {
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
