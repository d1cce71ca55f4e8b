//! The bytes of a save, as `docs/formats.md` lays them out.

use crate::oracle::geometry::direction_number;
use rampcheck_core::terrain::Resource;
use rampcheck_core::{Axis, Cell, Ground, Record, Site};

const VERSION: u32 = 1;
/// Where a save has its length, its checksum, and the body that the checksum covers.
const LENGTH: usize = 8;
const CHECKSUM: usize = 12;
const BODY: usize = 16;
const BOUGHT_ROAD: u8 = 0x80;

/// The save of a record, legal or not.
pub fn encode(record: &Record) -> Vec<u8> {
    let mut save = b"RSAV".to_vec();
    save.extend(VERSION.to_le_bytes());
    save.resize(BODY, 0);
    save.extend(body(record));
    resealed(save)
}

/// The bytes with a length and a checksum that fit them, if they have room for those.
pub fn resealed(mut save: Vec<u8>) -> Vec<u8> {
    if let Some(body) = save.get(BODY..) {
        let length = save.len() as u32;
        let checksum = crc32fast::hash(body);
        save[LENGTH..CHECKSUM].copy_from_slice(&length.to_le_bytes());
        save[CHECKSUM..BODY].copy_from_slice(&checksum.to_le_bytes());
    }
    save
}

fn body(record: &Record) -> Vec<u8> {
    let region = record.map.region();
    let mut bytes = Vec::new();
    bytes.extend(record.funds.to_le_bytes());
    bytes.extend(record.ticks.to_le_bytes());
    put_cell(&mut bytes, region.origin());
    bytes.extend((region.width() as u16).to_le_bytes());
    bytes.extend((region.height() as u16).to_le_bytes());
    bytes.extend((record.ramps.len() as u16).to_le_bytes());
    bytes.extend((record.couriers.len() as u16).to_le_bytes());
    let levels = record.map.levels().values();
    bytes.extend(levels.iter().map(|level| level.0 as u8));
    let grounds = record.map.grounds().values();
    let cells = grounds.iter().zip(record.roads.values());
    bytes.extend(cells.map(|(&ground, &is_bought)| cell_byte(ground, is_bought)));
    for &Site { a, axis } in &record.ramps {
        put_cell(&mut bytes, a);
        bytes.push(u8::from(axis == Axis::Y));
    }
    for courier in &record.couriers {
        put_cell(&mut bytes, courier.at);
        put_cell(&mut bytes, courier.goal);
        put_cell(&mut bytes, courier.home);
        match courier.hop {
            Some(hop) => bytes.extend([direction_number(hop.direction), hop.progress]),
            None => bytes.extend([0, 0]),
        }
    }
    bytes
}

fn put_cell(bytes: &mut Vec<u8>, cell: Cell) {
    bytes.extend((cell.x as i16).to_le_bytes());
    bytes.extend((cell.y as i16).to_le_bytes());
}

fn cell_byte(ground: Ground, is_bought: bool) -> u8 {
    let code = match ground {
        Ground::Land => 0,
        Ground::Water => 1,
        Ground::Rock => 2,
        Ground::Protected => 3,
        Ground::Gate => 4,
        Ground::Ore(Resource::Tungsten) => 5,
        Ground::Ore(Resource::Calcite) => 6,
        Ground::Ore(Resource::Coal) => 7,
        Ground::Ore(Resource::Geyser) => 8,
    };
    if is_bought { code + BOUGHT_ROAD } else { code }
}
