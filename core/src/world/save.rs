//! The bytes of a save. `docs/formats.md` gives the layout; every world has exactly one encoding.

use super::{Courier, Ground, Hop, MAX_COURIERS, MAX_RAMPS, Map, Record, Refusal, World};
use crate::{Axis, Cell, Direction, Grid, Level, MAX_SIDE, OutOfRange, Region};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The format version that this crate writes.
pub const SAVE_VERSION: u32 = 1;
/// The size of the largest legal world's save.
pub const MAX_SAVE_BYTES: usize = length((MAX_SIDE * MAX_SIDE) as usize, MAX_RAMPS, MAX_COURIERS);

const MAGIC: [u8; 4] = *b"RSAV";
/// The magic number, version, length and checksum.
const ENVELOPE_BYTES: usize = 16;
/// Set in a cell's ground byte when it has a bought road.
const ROAD_BIT: u8 = 0x80;

/// The length of a save: envelope, summary, two bytes a cell, then the records.
const fn length(cells: usize, ramps: usize, couriers: usize) -> usize {
    ENVELOPE_BYTES + 28 + 2 * cells + 5 * ramps + 14 * couriers
}

/// Why bytes are not a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// The magic number is missing.
    #[error("this is not a rampcheck save: it does not start with RSAV")]
    NotASave,
    /// The format version is not one that this crate reads.
    #[error("the save has format version {0}; this rampcheck reads version {SAVE_VERSION}")]
    Version(u32),
    /// The file ends early.
    #[error("the save is cut short")]
    Truncated,
    /// This many bytes follow the save.
    #[error("{0} stray bytes follow the end of the save")]
    Trailing(usize),
    /// The checksum is wrong.
    #[error("the save is corrupt: its checksum does not match")]
    Checksum,
    /// The map's size and the counts do not add up to the file's length.
    #[error("the save's counts do not add up to its length")]
    Counts,
    /// The map is too large or lies too far out.
    #[error("the save's map is invalid: {0}")]
    Region(OutOfRange),
    /// A field holds a value that stands for nothing.
    #[error("the save holds an unknown {0}, {1}")]
    Unknown(&'static str, u8),
    /// A road breaks a rule.
    #[error("a road in the save breaks a rule: {0}")]
    Road(Refusal),
    /// The ramp with this id breaks a rule.
    #[error("ramp {0} in the save breaks a rule: {1}")]
    Ramp(usize, Refusal),
    /// The courier with this id breaks a rule.
    #[error("courier {0} in the save breaks a rule: {1}")]
    Courier(usize, Refusal),
    /// The courier with this id is partway through a move that can't be made.
    #[error("courier {0} in the save is partway through an impossible move")]
    Hop(usize),
}

#[derive(Serialize, Deserialize)]
struct Place(i16, i16);

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self(cell.x as i16, cell.y as i16)
    }
}

impl From<Place> for Cell {
    fn from(place: Place) -> Self {
        Self::new(place.0.into(), place.1.into())
    }
}

/// All counts stand here, so that they are checked against the length before anything is allocated.
#[derive(Serialize, Deserialize)]
struct Summary {
    funds: u64,
    ticks: u64,
    origin: Place,
    width: u16,
    height: u16,
    ramps: u16,
    couriers: u16,
}

#[derive(Serialize, Deserialize)]
struct SavedCourier {
    at: Place,
    goal: Place,
    home: Place,
    direction: u8,
    progress: u8,
}

impl World {
    /// The world as the bytes of a save.
    pub fn save(&self) -> Vec<u8> {
        let Record {
            map,
            funds,
            ticks,
            roads,
            ramps,
            couriers,
        } = self.record();
        let region = map.region();
        let total = length(region.area(), ramps.len(), couriers.len());
        let mut bytes = Vec::with_capacity(total);
        put(&mut bytes, (MAGIC, SAVE_VERSION, total as u32, 0u32));
        let summary = Summary {
            funds,
            ticks,
            origin: region.origin().into(),
            width: region.width() as u16,
            height: region.height() as u16,
            ramps: ramps.len() as u16,
            couriers: couriers.len() as u16,
        };
        put(&mut bytes, summary);
        bytes.extend(map.levels().values().iter().map(|level| level.0 as u8));
        let cells = map.grounds().values().iter().zip(roads.values());
        bytes.extend(cells.map(|(ground, &paved)| ground.code() + u8::from(paved) * ROAD_BIT));
        for (a, axis) in ramps {
            put(&mut bytes, (Place::from(a), axis as u8));
        }
        for Courier {
            at,
            hop,
            goal,
            home,
        } in couriers
        {
            let (direction, progress) =
                hop.map_or((0, 0), |hop| (hop.direction as u8, hop.progress));
            let [at, goal, home] = [at, goal, home].map(Place::from);
            put(
                &mut bytes,
                SavedCourier {
                    at,
                    goal,
                    home,
                    direction,
                    progress,
                },
            );
        }
        let (envelope, body) = bytes.split_at_mut(ENVELOPE_BYTES);
        envelope[12..].copy_from_slice(&crc32fast::hash(body).to_le_bytes());
        bytes
    }

    /// The world in a save, if the bytes are whole and it obeys every rule.
    pub fn load(bytes: &[u8]) -> Result<Self, SaveError> {
        let mut rest = open_envelope(bytes)?;
        let summary: Summary = take(&mut rest).map_err(|_| SaveError::Counts)?;
        let region = Region::new(
            summary.origin.into(),
            summary.width.into(),
            summary.height.into(),
        )
        .map_err(SaveError::Region)?;
        if bytes.len() != length(region.area(), summary.ramps.into(), summary.couriers.into()) {
            return Err(SaveError::Counts);
        }
        let (levels, rest) = rest.split_at(region.area());
        let (cells, mut rest) = rest.split_at(region.area());
        let greatest = cells
            .iter()
            .fold(0, |greatest, byte| greatest.max(byte & !ROAD_BIT));
        known("ground", &Ground::ALL, greatest)?;
        let (mut level, mut cell) = (each(levels), each(cells));
        let map = Map::new(Grid::from_fn(region, |_| Level(level() as i8)), |_| {
            Ground::ALL[usize::from(cell() & !ROAD_BIT)]
        });
        let mut cell = each(cells);
        Self::from_record(Record {
            map: map.into(),
            funds: summary.funds,
            ticks: summary.ticks,
            roads: Grid::from_fn(region, |_| cell() & ROAD_BIT != 0),
            ramps: (0..summary.ramps)
                .map(|_| take_ramp(&mut rest))
                .collect::<Result<_, _>>()?,
            couriers: (0..summary.couriers)
                .map(|_| take_courier(&mut rest))
                .collect::<Result<_, _>>()?,
        })
    }
}

/// Checks magic number, version, length and checksum, in that order, and returns what they wrap.
fn open_envelope(bytes: &[u8]) -> Result<&[u8], SaveError> {
    let mut rest = bytes;
    if !MAGIC
        .iter()
        .zip(bytes)
        .all(|(wanted, found)| wanted == found)
    {
        return Err(SaveError::NotASave);
    }
    let (_, version): ([u8; 4], u32) = take(&mut rest)?;
    if version != SAVE_VERSION {
        return Err(SaveError::Version(version));
    }
    let (total, checksum): (u32, u32) = take(&mut rest)?;
    match bytes.len().checked_sub(total as usize) {
        None => Err(SaveError::Truncated),
        Some(0) if crc32fast::hash(rest) == checksum => Ok(rest),
        Some(0) => Err(SaveError::Checksum),
        Some(extra) => Err(SaveError::Trailing(extra)),
    }
}

fn take_ramp(rest: &mut &[u8]) -> Result<(Cell, Axis), SaveError> {
    let (a, axis): (Place, u8) = take(rest)?;
    Ok((a.into(), known("axis", &Axis::ALL, axis)?))
}

fn take_courier(rest: &mut &[u8]) -> Result<Courier, SaveError> {
    let SavedCourier {
        at,
        goal,
        home,
        direction,
        progress,
    } = take(rest)?;
    let hop = match (direction, progress) {
        (0, 0) => None,
        _ => Some(Hop {
            direction: known("direction", &Direction::ALL, direction)?,
            progress,
        }),
    };
    Ok(Courier {
        at: at.into(),
        hop,
        goal: goal.into(),
        home: home.into(),
    })
}

fn known<T: Copy>(what: &'static str, values: &[T], code: u8) -> Result<T, SaveError> {
    values
        .get(usize::from(code))
        .copied()
        .ok_or(SaveError::Unknown(what, code))
}

/// Hands out one byte a call, for filling a grid of as many cells.
fn each(bytes: &[u8]) -> impl FnMut() -> u8 {
    let mut bytes = bytes.iter();
    move || bytes.next().copied().unwrap_or_default()
}

/// bincode's legacy configuration is little-endian with fixed-width integers.
fn put(bytes: &mut Vec<u8>, value: impl Serialize) {
    bincode::serde::encode_into_std_write(value, bytes, bincode::config::legacy())
        .expect("integers can be written to memory");
}

fn take<T: DeserializeOwned>(rest: &mut &[u8]) -> Result<T, SaveError> {
    bincode::serde::decode_from_std_read(rest, bincode::config::legacy())
        .map_err(|_| SaveError::Truncated)
}
