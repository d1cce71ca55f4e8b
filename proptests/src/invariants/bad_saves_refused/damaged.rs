//! Bytes that are the save of no world. The layout is that of `docs/formats.md`.

use super::Save;
use crate::oracle::model::resealed;
use rampcheck_core::Record;

// Where each part of a save starts.
const VERSION: usize = 4;
const LENGTH: usize = 8;
const FUNDS: usize = 16;
const LEVELS: usize = 44;
/// A ramp's axis comes after its cell.
const CELL_BYTES: usize = 4;

/// Damaged copies of `whole`, which is the save of `record`.
pub fn saves(record: &Record, whole: &[u8]) -> Vec<Save> {
    let cells = record.map.region().area();
    let grounds = LEVELS + cells;
    let ramps = grounds + cells;
    let last = whole.len() - 1;
    let with = |offset: usize, byte: u8| {
        let mut bytes = whole.to_vec();
        bytes[offset] = byte;
        bytes
    };
    let flipped = |offset: usize| with(offset, whole[offset] ^ 1);
    let longer = || [whole, &[0]].concat();
    let shorter = || whole[..last].to_vec();
    let save = |oddity, bytes| Save { oddity, bytes };
    let mut saves = vec![
        save("another magic number", flipped(VERSION - 1)),
        save("version 0", with(VERSION, 0)),
        save("version 2", with(VERSION, 2)),
        save("version 257", with(VERSION + 1, 1)),
        save("a wrong length", flipped(LENGTH)),
        save("a wrong checksum", flipped(FUNDS - 1)),
        save("a flipped bit in its funds", flipped(FUNDS)),
        save("a flipped bit in its last byte", flipped(last)),
        save("its last byte cut off", shorter()),
        save("a byte after its end", longer()),
        save("a spare byte in it", resealed(longer())),
        save("a byte too few in it", resealed(shorter())),
        save("ground 9", resealed(with(grounds, 9))),
        save("ground 64", resealed(with(ramps - 1, 64))),
    ];
    if !record.ramps.is_empty() {
        saves.push(save("axis 2", resealed(with(ramps + CELL_BYTES, 2))));
    }
    if !record.couriers.is_empty() {
        saves.push(save("direction 4", resealed(with(last - 1, 4))));
    }
    saves
}

#[cfg(test)]
mod tests {
    use super::saves;
    use crate::oracle::model::encode;
    use rampcheck_core::{Axis, Cell, Grid, Ground, Level, Map, Region, SaveError, Site, World};

    /// 256 is the least side that takes two bytes of a save.
    #[test]
    fn the_grounds_and_the_axis_are_damaged_on_a_map_256_cells_wide() {
        let region = Region::new(Cell::new(0, 0), 256, 1).unwrap();
        let levels = Grid::from_fn(region, |cell| Level(i8::from(cell.x > 0)));
        let mut record = World::new(Map::new(levels, |_| Ground::Land), 0).record();
        record.roads = Grid::filled(region, true);
        record.ramps.push(Site {
            a: region.origin(),
            axis: Axis::X,
        });
        let whole = encode(&record);
        World::load(&whole).unwrap();

        let saves = saves(&record, &whole);
        let error_of = |oddity| {
            let save = saves.iter().find(|save| save.oddity == oddity).unwrap();
            World::load(&save.bytes).unwrap_err()
        };
        assert_eq!(error_of("ground 9"), SaveError::Unknown("ground", 9));
        assert_eq!(error_of("ground 64"), SaveError::Unknown("ground", 64));
        assert_eq!(error_of("axis 2"), SaveError::Unknown("axis", 2));
    }
}
