//! Road art as users might bring it: grainy, flat, striped, the colour of rock, full of holes, or
//! incomplete.

use super::magnitudes::noise;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use rampcheck_core::{Exits, Profile, Rgb, Tile};

/// Preparing art costs as much as a few cases, so a hunt draws this many profiles once.
const POOL: u64 = 8;
const COLOURS: u32 = 1 << 24;
const FIRST_MASK: u16 = 1;
const LAST_MASK: u16 = 1 << 15;

#[derive(Clone, Copy, Debug)]
enum Pattern {
    Grain,
    Flat(Rgb),
    Stripes { period: i32, slant: i32 },
    Rock,
    Holes,
}

impl Pattern {
    fn texel(self, x: i32, y: i32, dice: u32) -> Option<Rgb> {
        match self {
            // Black and white are where a colour key or a saturating light would bite.
            Self::Grain if dice.is_multiple_of(16) => Some(Rgb(0)),
            Self::Grain if dice.is_multiple_of(17) => Some(Rgb(COLOURS - 1)),
            Self::Grain => Some(Rgb(dice)),
            Self::Flat(colour) => Some(colour),
            Self::Stripes { period, slant } => {
                let is_light = (x + slant * y).div_euclid(period) % 2 == 0;
                Some(Rgb(if is_light { 0xe8e0c8 } else { 0x403830 }))
            }
            Self::Rock => Some(rock(dice as usize)),
            Self::Holes => dice.is_multiple_of(3).then_some(Rgb(dice)),
        }
    }
}

/// A colour that some slope's light turns into one of the built-in rock's.
fn rock(dice: usize) -> Rgb {
    let colour = Rgb([0x4a464b, 0x5c5658, 0x6f6866, 0x837b74][dice % 4]);
    let light = [224, 256, 286][dice % 3];
    Rgb::new(
        colour
            .channels()
            .map(|part| (u32::from(part) * 256).div_ceil(light) as u8),
    )
}

fn profiles() -> impl Strategy<Value = Profile> {
    let pattern = prop_oneof![
        2 => Just(Pattern::Grain),
        1 => (0..COLOURS).prop_map(|colour| Pattern::Flat(Rgb(colour))),
        1 => (1..7, -2..3).prop_map(|(period, slant)| Pattern::Stripes { period, slant }),
        1 => Just(Pattern::Rock),
        1 => Just(Pattern::Holes),
    ];
    (pattern, supplied_masks(), any::<u32>()).prop_map(profile)
}

/// A bit for each mask that has a tile.
fn supplied_masks() -> impl Strategy<Value = u16> {
    let one = (0..u16::BITS).prop_map(|mask| 1u16 << mask);
    let all_but_one = one.clone().prop_map(|one| !one);
    prop_oneof![4 => Just(u16::MAX), 2 => 1..u16::MAX, 1 => one, 1 => all_but_one]
}

fn profile((pattern, supplied, salt): (Pattern, u16, u32)) -> Profile {
    Profile::from_fn(|exits: Exits| {
        let texel = |x, y| pattern.texel(x, y, noise((salt, exits, x, y), COLOURS));
        (supplied & (1 << exits.bits()) != 0).then(|| Tile::from_fn(texel))
    })
}

/// The art of a hunt's cases: half of it built in, half drawn from the seed.
pub fn art_pool(seed: u64) -> Vec<Profile> {
    // No case has such an index, so the art shares its random numbers with none.
    let draw = |strategy: &_, index| super::draw(strategy, seed, u64::MAX - index);
    // So few profiles would often miss the extremes, so every pool has them.
    let extremes = [
        (Pattern::Grain, Just(u16::MAX).boxed()),
        (Pattern::Holes, (1..u16::MAX).boxed()),
        (Pattern::Grain, Just(FIRST_MASK).boxed()),
        (Pattern::Grain, Just(LAST_MASK).boxed()),
    ];
    let mut pool = Vec::new();
    for (pattern, masks) in extremes {
        let profiles = (Just(pattern), masks, any::<u32>()).prop_map(profile);
        pool.push(draw(&profiles.boxed(), pool.len() as u64));
    }
    let rest = pool.len() as u64..POOL;
    pool.extend(rest.map(|index| draw(&profiles().boxed(), index)));
    pool.resize(2 * POOL as usize, Profile::default());
    pool
}
