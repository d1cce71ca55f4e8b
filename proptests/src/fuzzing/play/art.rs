//! The road art of a case. Preparing art is slow, so there are only a few profiles to choose from.

use arbitrary::{Result, Unstructured};
use rampcheck_core::{Exits, Profile, Rgb, Tile};
use std::sync::LazyLock;

static PROFILES: LazyLock<[Profile; 4]> = LazyLock::new(|| {
    [
        Profile::default(),
        profile(|exits, x, y| Some(grain(exits, x, y))),
        profile(|exits, x, y| ((x + y) % 3 == 0).then(|| grain(exits, x, y))),
        profile(|_, _, _| Some(Rgb(0x80_8080))),
    ]
});

pub(super) fn read(input: &mut Unstructured) -> Result<Profile> {
    Ok(input.choose(&*PROFILES)?.clone())
}

fn profile(texel: fn(Exits, i32, i32) -> Option<Rgb>) -> Profile {
    Profile::from_fn(|exits| Some(Tile::from_fn(|x, y| texel(exits, x, y))))
}

/// A colour that has nothing to do with its neighbours'.
fn grain(exits: Exits, x: i32, y: i32) -> Rgb {
    Rgb(crc32fast::hash(&[exits.bits(), x as u8, y as u8]) & 0xff_ffff)
}
