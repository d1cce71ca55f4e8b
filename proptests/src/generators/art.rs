//! Road art as users might bring it: grainy, flat, striped, the colour of rock, full of holes, or
//! incomplete.

use super::draw;
use super::magnitudes::noise;
use proptest::prelude::{Just, Strategy, any, prop_compose, prop_oneof};
use rampcheck_core::{Exits, Profile, Rgb, Tile};

/// Preparing art costs as much as a few cases, so a hunt draws this many profiles once.
const DRAWN_PROFILES: usize = 8;
const COLOURS: u32 = 1 << 24;

// Sets of tiles, with a bit for each of the 16.
const ALL_TILES: u16 = u16::MAX;
const FIRST_TILE: u16 = 1;
const LAST_TILE: u16 = 1 << 15;

/// The art of a hunt's cases: half of it built in, half drawn from the seed.
pub fn art_pool(seed: u64) -> Vec<Profile> {
    // So few profiles would often miss the extremes, so every pool has them.
    let mut strategies = vec![
        profiles(Just(Pattern::Grain), Just(ALL_TILES)).boxed(),
        profiles(Just(Pattern::Holes), 1..ALL_TILES).boxed(),
        profiles(Just(Pattern::Grain), Just(FIRST_TILE)).boxed(),
        profiles(Just(Pattern::Grain), Just(LAST_TILE)).boxed(),
    ];
    strategies.resize(DRAWN_PROFILES, profiles(patterns(), tile_sets()).boxed());
    let mut pool = Vec::new();
    for (index, strategy) in strategies.iter().enumerate() {
        // No case has such an index, so the art shares its random numbers with none.
        pool.push(draw(strategy, seed, u64::MAX - index as u64));
    }
    pool.resize(2 * DRAWN_PROFILES, Profile::default());
    pool
}

prop_compose! {
    fn profiles(patterns: impl Strategy<Value = Pattern>, tile_sets: impl Strategy<Value = u16>)(
        pattern in patterns,
        tile_set in tile_sets,
        salt in any::<u32>(),
    ) -> Profile {
        Profile::from_fn(|exits: Exits| {
            let is_supplied = tile_set & (1 << exits.bits()) != 0;
            let texel = |x, y| pattern.texel(x, y, noise((salt, exits, x, y), COLOURS));
            is_supplied.then(|| Tile::from_fn(texel))
        })
    }
}

fn tile_sets() -> impl Strategy<Value = u16> {
    let one = (0..u16::BITS).prop_map(|mask| 1u16 << mask);
    let all_but_one = one.clone().prop_map(|one| !one);
    prop_oneof![4 => Just(ALL_TILES), 2 => 1..ALL_TILES, 1 => one, 1 => all_but_one]
}

fn patterns() -> impl Strategy<Value = Pattern> {
    prop_oneof![
        2 => Just(Pattern::Grain),
        1 => (0..COLOURS).prop_map(|colour| Pattern::Flat(Rgb(colour))),
        1 => (1..7, -2..3).prop_map(|(period, slant)| Pattern::Stripes { period, slant }),
        1 => Just(Pattern::Rock),
        1 => Just(Pattern::Holes),
    ]
}

#[derive(Clone, Copy, Debug)]
enum Pattern {
    Grain,
    Flat(Rgb),
    Stripes { period: i32, slant: i32 },
    Rock,
    Holes,
}

impl Pattern {
    fn texel(self, x: i32, y: i32, random: u32) -> Option<Rgb> {
        match self {
            // Black and white are where a colour key or a saturating light would go wrong.
            Self::Grain if random.is_multiple_of(16) => Some(Rgb(0)),
            Self::Grain if random.is_multiple_of(17) => Some(Rgb(COLOURS - 1)),
            Self::Grain => Some(Rgb(random)),
            Self::Flat(colour) => Some(colour),
            Self::Stripes { period, slant } => {
                let is_light = (x + slant * y).div_euclid(period) % 2 == 0;
                Some(Rgb(if is_light { 0xe8e0c8 } else { 0x403830 }))
            }
            Self::Rock => Some(rock(random as usize)),
            Self::Holes => random.is_multiple_of(3).then_some(Rgb(random)),
        }
    }
}

/// A colour that some slope's light turns into one of the built-in rock's.
fn rock(random: usize) -> Rgb {
    const ROCK_COLOURS: [u32; 4] = [0x4a464b, 0x5c5658, 0x6f6866, 0x837b74];
    /// In 256ths.
    const SLOPE_LIGHTS: [u32; 3] = [224, 256, 286];
    let colour = Rgb(ROCK_COLOURS[random % ROCK_COLOURS.len()]);
    let light = SLOPE_LIGHTS[random % SLOPE_LIGHTS.len()];
    let unlit = |channel: u8| (u32::from(channel) * 256).div_ceil(light) as u8;
    Rgb::new(colour.channels().map(unlit))
}
