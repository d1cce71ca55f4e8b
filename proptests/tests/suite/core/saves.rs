//! The save format, byte by byte, and every way in which a save is refused.

use itertools::iproduct;
use rampcheck_core::*;
use rampcheck_proptests::fuzzing::{repair, save_decode};

/// The example in `docs/formats.md`, but for its length and checksum.
const EXAMPLE: [&[u8]; 7] = [
    b"RSAV\x01\0\0\0........",
    b"\x38\0\0\0\0\0\0\0\x04\0\0\0\0\0\0\0",
    b"\xff\xff\x05\0\x04\0\x01\0\x01\0\x01\0",
    b"\x00\xff\xff\xff",
    b"\x80\x80\x04\x01",
    b"\xff\xff\x05\0\0",
    b"\xff\xff\x05\0\x01\0\x05\0\xff\xff\x05\0\x01\x04",
];
/// Where its parts start.
const SIZE: usize = 36;
const LEVELS: usize = 44;
const GROUNDS: usize = 48;
const RAMP: usize = 52;
const COURIER: usize = 57;

fn example() -> Vec<u8> {
    repair(&EXAMPLE.concat())
}

fn at(x: i32) -> Cell {
    Cell::new(x, 5)
}

#[test]
fn a_world_has_the_documented_bytes() {
    let levels = Grid::from_fn(Region::new(at(-1), 4, 1).unwrap(), |cell| {
        Level(-i8::from(cell.x >= 0))
    });
    let grounds = [Ground::Land, Ground::Land, Ground::Gate, Ground::Water];
    let mut world = World::new(Map::new(levels, |cell| grounds[(cell.x + 1) as usize]), 100);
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
        assert_eq!(
            World::load(&whole[..length]),
            Err(SaveError::Truncated),
            "{length} bytes"
        );
    }
    assert_eq!(
        World::load(&[&whole[..], b"\r\n"].concat()),
        Err(SaveError::Trailing(2))
    );
    for (index, bit) in iproduct!(0..whole.len(), 0..8) {
        let mut flipped = whole.clone();
        flipped[index] ^= 1 << bit;
        let error = World::load(&flipped).unwrap_err();
        let fits = match index {
            0..4 => error == SaveError::NotASave,
            4..8 => error == SaveError::Version(1 ^ 1 << (8 * (index - 4) + bit)),
            8..12 => matches!(error, SaveError::Truncated | SaveError::Trailing(_)),
            _ => error == SaveError::Checksum,
        };
        assert!(fits, "byte {index}, bit {bit}: {error}");
    }
}

#[test]
fn a_forgery_is_refused_by_the_rule_that_it_breaks() {
    use {Refusal::*, SaveError as Error};
    let too_wide = Region::new(at(-1), 4097, 1).unwrap_err();
    let forgeries: [(usize, &[u8], Error); 16] = [
        (SIZE, b"\x01\x10", Error::Region(too_wide)),
        (SIZE, b"\0\x10\0\x10", Error::Counts),
        (SIZE + 6, b"\xff\xff", Error::Counts),
        (GROUNDS, b"\x89", Error::Unknown("ground", 9)),
        (
            GROUNDS + 2,
            b"\x84",
            Error::Road(NotLand(at(1), Ground::Gate)),
        ),
        (
            GROUNDS + 3,
            b"\x81",
            Error::Road(NotLand(at(2), Ground::Water)),
        ),
        (LEVELS, b"\x7f\x80", Error::Ramp(0, Climb(255))),
        (RAMP, b"\0\0", Error::Ramp(0, NotLand(at(1), Ground::Gate))),
        (RAMP + 4, b"\x01", Error::Ramp(0, OffMap(Cell::new(-1, 6)))),
        (RAMP + 4, b"\x02", Error::Unknown("axis", 2)),
        (GROUNDS, b"\0", Error::Courier(0, NoRoad(at(-1)))),
        (
            COURIER + 4,
            b"\x02",
            Error::Courier(0, NotLand(at(2), Ground::Water)),
        ),
        (COURIER + 8, b"\x01\0", Error::Courier(0, SameCell(at(1)))),
        (COURIER + 12, b"\x04", Error::Unknown("direction", 4)),
        (COURIER + 13, b"\x0a", Error::Hop(0)),
        (GROUNDS + 1, b"\0", Error::Hop(0)),
    ];
    for (offset, patch, error) in forgeries {
        let mut forged = example();
        forged[offset..][..patch.len()].copy_from_slice(patch);
        let (forged, mut result) = (repair(&forged), None);
        let memory = allocation_counter::measure(|| result = World::load(&forged).err());
        assert_eq!(result, Some(error));
        assert!(
            memory.bytes_total < 2_000,
            "a refusal took {} bytes",
            memory.bytes_total
        );
    }
    assert_eq!(World::load(&repair(&example()[..20])), Err(Error::Counts));
    let mut doubled = World::load(&example()).unwrap().record();
    doubled.ramps.push(doubled.ramps[0]);
    assert_eq!(
        World::from_record(doubled),
        Err(Error::Ramp(1, EndpointTaken(at(-1), RampId(0))))
    );
}

#[test]
fn whatever_one_changed_byte_gives_is_refused_or_a_sound_world() {
    let mut accepted = 0;
    for (index, value) in iproduct!(16..example().len(), 0..=255) {
        let mut changed = example();
        changed[index] = value;
        accepted += usize::from(save_decode(&changed)[1].is_none());
    }
    // Any funds and any clock will do, and a few other changes too.
    assert!((17 * 256..20 * 256).contains(&accepted), "{accepted}");
}

#[test]
fn a_failed_load_leaves_the_game_as_it_was() {
    let mut game = Sandbox::new(World::load(&example()).unwrap());
    game.apply(Step::Preview {
        from: at(0),
        to: at(1),
    })
    .ok();
    let before = game.clone();
    assert_eq!(game.load(b"RSAV\x02\0\0\0"), Err(SaveError::Version(2)));
    assert_eq!(
        (game.world(), game.preview(), game.revisions()),
        (before.world(), before.preview(), before.revisions())
    );
}
