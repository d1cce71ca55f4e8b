//! Road art as users might bring it: grainy, flat, striped, the colour of rock, full of holes, or incomplete.

use proptest::prelude::*;
use rampcheck_core::*;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Preparing art costs as much as a few cases, so a hunt draws this many profiles once.
const POOL: u64 = 6;

#[derive(Clone, Copy, Debug)]
enum Pattern {
    Grain,
    Flat(Rgb),
    Stripes { period: i32, slant: i32 },
    Rock,
    Holes,
}

/// Any profile.
pub fn art() -> impl Strategy<Value = Profile> {
    let pattern = prop_oneof![
        2 => Just(Pattern::Grain),
        1 => (0..1u32 << 24).prop_map(|colour| Pattern::Flat(Rgb(colour))),
        1 => (1..7, -2..3).prop_map(|(period, slant)| Pattern::Stripes { period, slant }),
        1 => Just(Pattern::Rock),
        1 => Just(Pattern::Holes),
    ];
    let supplied = prop_oneof![3 => Just(u16::MAX), 1 => 1..u16::MAX];
    (pattern, supplied, any::<u32>()).prop_map(|(pattern, supplied, salt)| {
        let rock = rock_colours();
        let texel = |exits: Exits, x: i32, y: i32| {
            let mut hasher = DefaultHasher::new();
            (salt, exits, x, y).hash(&mut hasher);
            let noise = hasher.finish() as u32 >> 8;
            match pattern {
                Pattern::Grain => Some(Rgb(noise)),
                Pattern::Flat(colour) => Some(colour),
                Pattern::Stripes { period, slant } => Some(Rgb(
                    [0xe8e0c8, 0x403830][((x + slant * y).div_euclid(period) & 1) as usize]
                )),
                Pattern::Rock => Some(rock[noise as usize % rock.len()]),
                Pattern::Holes => noise.is_multiple_of(3).then_some(Rgb(noise)),
            }
        };
        Profile::from_fn(|exits| {
            (supplied >> exits.bits() & 1 == 1).then(|| Tile::from_fn(|x, y| texel(exits, x, y)))
        })
    })
}

/// The art of a hunt's cases: half of it built in, half drawn from the seed.
pub fn art_pool(seed: u64) -> Vec<Profile> {
    // No case has such an index, so the art shares its random numbers with none.
    (0..POOL)
        .flat_map(|index| {
            [
                Profile::default(),
                super::draw(&art(), seed, u64::MAX - index),
            ]
        })
        .collect()
}

/// Colours that a slope's light turns into those of the built-in rock.
fn rock_colours() -> Vec<Rgb> {
    let rock = [0x4a464b, 0x5c5658, 0x6f6866, 0x837b74].map(Rgb);
    let unlit = |colour: Rgb, light: u32| {
        Rgb::new(
            colour
                .channels()
                .map(|part| (u32::from(part) * 256).div_ceil(light) as u8),
        )
    };
    itertools::iproduct!(rock, [224, 256, 286])
        .map(|(colour, light)| unlit(colour, light))
        .collect()
}
