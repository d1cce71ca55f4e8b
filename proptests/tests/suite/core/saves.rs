//! Forged saves, held to the invariants.

use itertools::iproduct;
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

fn example() -> Vec<u8> {
    repair(&EXAMPLE.concat())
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
