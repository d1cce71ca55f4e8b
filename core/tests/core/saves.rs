//! The save format, byte by byte, and every way in which a save is refused.

use crate::region;
use crate::strategies::cases;
use itertools::iproduct;
use proptest::collection::vec;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::Index;
use rampcheck_core::{Cell, Grid, Ground, Level, Map, RampId, Refusal, Region, SaveError, World};

/// The example in `docs/formats.md`.
const EXAMPLE: [&[u8]; 7] = [
    b"RSAV\x01\0\0\0\x47\0\0\0\x07\x3e\x86\xec",
    b"\x38\0\0\0\0\0\0\0\x04\0\0\0\0\0\0\0",
    b"\xff\xff\x05\0\x04\0\x01\0\x01\0\x01\0",
    b"\x00\xff\xff\xff",
    b"\x80\x80\x04\x01",
    b"\xff\xff\x05\0\0",
    b"\xff\xff\x05\0\x01\0\x05\0\xff\xff\x05\0\x01\x04",
];
/// Where its parts start.
const BODY: usize = 16;
const SIZE: usize = 36;
const LEVELS: usize = 44;
const GROUNDS: usize = 48;
const RAMP: usize = 52;
const COURIER: usize = 57;

fn example() -> Vec<u8> {
    EXAMPLE.concat()
}

/// A cell of the example's one row.
fn at(x: i32) -> Cell {
    Cell::new(x, 5)
}

/// The bytes with their length and checksum put right, so that a load looks further.
fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let length = bytes.len() as u32;
    let checksum = crc32fast::hash(&bytes[BODY..]);
    bytes[8..12].copy_from_slice(&length.to_le_bytes());
    bytes[12..BODY].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

proptest! {
    #[test]
    fn a_loaded_world_equals_the_saved_one_and_runs_on_alike(case in cases(), ticks in 0..200u32) {
        let mut world = case.play().world().clone();
        let mut loaded = World::load(&world.save()).unwrap();
        prop_assert_eq!(&loaded, &world);
        world.tick(ticks);
        loaded.tick(ticks);
        prop_assert_eq!(loaded, world);
    }

    #[test]
    fn any_changed_byte_is_noticed(case in cases(), place in any::<Index>(), flips in 1..=255u8) {
        let mut bytes = case.play().world().save();
        *place.get_mut(&mut bytes) ^= flips;
        prop_assert!(World::load(&bytes).is_err());
    }

    #[test]
    fn a_forgery_that_loads_is_its_worlds_one_encoding(
        case in cases(),
        edits in vec((any::<Index>(), 0..8), 1..4),
    ) {
        let mut bytes = case.play().world().save();
        for (place, bit) in edits {
            *place.get_mut(&mut bytes[BODY..]) ^= 1u8 << bit;
        }
        let forged = resealed(bytes);
        if let Ok(world) = World::load(&forged) {
            prop_assert_eq!(world.save(), forged);
        }
    }
}

#[test]
fn a_world_has_the_documented_bytes() {
    let level = |cell: Cell| if cell.x < 0 { Level(0) } else { Level(-1) };
    let ground = |cell: Cell| match cell.x {
        1 => Ground::Gate,
        2 => Ground::Water,
        _ => Ground::Land,
    };
    let levels = Grid::from_fn(region(at(-1), 4, 1), level);
    let mut world = World::new(Map::new(levels, ground), 100);
    world.build_road(at(-1), at(0)).unwrap();
    world.build_ramp(at(-1), at(0)).unwrap();
    world.add_courier(at(-1), at(1)).unwrap();
    world.tick(4);
    assert_eq!(world.save(), example());
    assert_eq!(World::load(&example()), Ok(world));
    assert_eq!(Ground::ALL.map(Ground::code), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn damage_is_refused_by_its_cause() {
    let whole = example();
    for length in 0..whole.len() {
        let result = World::load(&whole[..length]);
        assert_eq!(result, Err(SaveError::Truncated), "{length} bytes");
    }
    let with_newline = [&whole[..], b"\r\n"].concat();
    assert_eq!(World::load(&with_newline), Err(SaveError::Trailing(2)));
    for (index, bit) in iproduct!(0..whole.len(), 0..8) {
        let mut flipped = whole.clone();
        flipped[index] ^= 1 << bit;
        let version = u32::from_le_bytes(flipped[4..8].try_into().unwrap());
        let error = World::load(&flipped).unwrap_err();
        let fits = match index {
            0..4 => error == SaveError::NotASave,
            4..8 => error == SaveError::Version(version),
            8..12 => matches!(error, SaveError::Truncated | SaveError::Trailing(_)),
            _ => error == SaveError::Checksum,
        };
        assert!(fits, "byte {index}, bit {bit}: {error}");
    }
}

/// The example with a patch is refused for this reason, and without taking much memory.
#[track_caller]
fn assert_refused(offset: usize, patch: &[u8], expected: SaveError) {
    let mut forged = example();
    forged[offset..][..patch.len()].copy_from_slice(patch);
    let forged = resealed(forged);
    let mut error = None;
    let memory = allocation_counter::measure(|| error = World::load(&forged).err());
    assert_eq!(error, Some(expected));
    assert!(memory.bytes_total < 2_000, "{memory:?}");
}

#[test]
fn forged_counts_are_refused_before_they_are_believed() {
    let too_wide = Region::new(at(-1), 4097, 1).unwrap_err();
    assert_refused(SIZE, b"\x01\x10", SaveError::Region(too_wide));
    assert_refused(SIZE, b"\0\x10\0\x10", SaveError::Counts);
    assert_refused(SIZE + 6, b"\xff\xff", SaveError::Counts);
    let no_summary = resealed(example()[..20].to_vec());
    assert_eq!(World::load(&no_summary), Err(SaveError::Counts));
}

#[test]
fn a_forged_road_is_refused_by_the_rule_that_it_breaks() {
    let not_land = |x, ground| SaveError::Road(Refusal::NotLand(at(x), ground));
    assert_refused(GROUNDS, b"\x89", SaveError::Unknown("ground", 9));
    assert_refused(GROUNDS + 2, b"\x84", not_land(1, Ground::Gate));
    assert_refused(GROUNDS + 3, b"\x81", not_land(2, Ground::Water));
}

#[test]
fn a_forged_ramp_is_refused_by_the_rule_that_it_breaks() {
    let breaks = |refusal| SaveError::Ramp(0, refusal);
    assert_refused(LEVELS, b"\x7f\x80", breaks(Refusal::Climb(255)));
    assert_refused(RAMP, b"\0\0", breaks(Refusal::NotLand(at(1), Ground::Gate)));
    assert_refused(RAMP + 4, b"\x01", breaks(Refusal::OffMap(Cell::new(-1, 6))));
    assert_refused(RAMP + 4, b"\x02", SaveError::Unknown("axis", 2));

    let mut doubled = World::load(&example()).unwrap().record();
    doubled.ramps.push(doubled.ramps[0]);
    let taken = SaveError::Ramp(1, Refusal::EndpointTaken(at(-1), RampId(0)));
    assert_eq!(World::from_record(doubled), Err(taken));
}

#[test]
fn a_forged_courier_is_refused_by_the_rule_that_it_breaks() {
    let breaks = |refusal| SaveError::Courier(0, refusal);
    let wet_goal = Refusal::NotLand(at(2), Ground::Water);
    assert_refused(GROUNDS, b"\0", breaks(Refusal::NoRoad(at(-1))));
    assert_refused(COURIER + 4, b"\x02", breaks(wet_goal));
    assert_refused(
        COURIER + 4,
        b"\xff\xff\x05\0\0\0",
        breaks(Refusal::SameCell(at(-1))),
    );
    assert_refused(COURIER + 8, b"\x01\0", breaks(Refusal::SameCell(at(1))));
    assert_refused(COURIER + 12, b"\x04", SaveError::Unknown("direction", 4));
    assert_refused(COURIER + 13, b"\x00", SaveError::Hop(0));
    assert_refused(COURIER + 13, b"\x0a", SaveError::Hop(0));
    assert_refused(GROUNDS + 1, b"\0", SaveError::Hop(0));
}
