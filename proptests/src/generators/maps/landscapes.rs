//! Terrain from the core's generator.

use super::{Land, clamped_region, origins};
use crate::generators::magnitudes::{count, magnitude, signed};
use crate::subject::caught;
use proptest::prelude::{BoxedStrategy, Just, Strategy, prop_compose, prop_oneof};
use rampcheck_core::terrain::{CONTROL_SCALE, Control, Recipe, Terrain};
use rampcheck_core::{Cell, Grid, Ground, Level, Map};

/// The side of the generator's chunks, in cells.
const CHUNK: i32 = 16;

prop_compose! {
    pub fn landscapes()(
        seed in magnitude(0..=u64::MAX),
        origin in prop_oneof![origins(), origins_near_chunk_borders()],
        (width, height) in prop_oneof![
            12 => (1..17u32, 1..17u32),
            1 => (count(16..=512), 1..4u32),
            1 => (1..4u32, count(16..=512)),
        ],
        values in Vec::from_iter(Control::all().map(values)),
    ) -> Land {
        let mut recipe = Recipe::new(seed, clamped_region(origin, width, height));
        for (control, value) in Control::all().zip(values) {
            // If the core refuses a legal value, the case goes on with the default.
            recipe.controls.set(control, value).ok();
        }
        Land { recipe: Some(recipe), ..generate(&recipe).into() }
    }
}

prop_compose! {
    fn origins_near_chunk_borders()(origin in origins(), dx in -3..4, dy in -3..4) -> Cell {
        Cell::new(origin.x / CHUNK * CHUNK + dx, origin.y / CHUNK * CHUNK + dy)
    }
}

/// Mostly with close bands and plenty of everything, so that ore meets cliffs even in a small
/// region.
fn values(control: Control) -> BoxedStrategy<i64> {
    const MILLION: u32 = 1_000_000;
    let whole = |value: i64| value * CONTROL_SCALE;
    let anything = magnitude(0..=6_000).prop_map(|value| value as i64);
    match control {
        Control::Elevation0 => {
            let anywhere = signed(MILLION).prop_map(move |value| whole(value.into()));
            prop_oneof![4 => whole(-2_000)..whole(2_000), 1 => anywhere].boxed()
        }
        Control::Interval => {
            let anything = count(1_000..=1_000 * MILLION).prop_map(i64::from);
            prop_oneof![4 => whole(20)..whole(120), 1 => anything].boxed()
        }
        Control::Richness | Control::CraterFrequency | Control::Frequency(_) => {
            prop_oneof![8 => 500..=6_000i64, 1 => (0..=6i64).prop_map(whole), 1 => anything].boxed()
        }
        Control::CraterSize | Control::Size(_) => {
            prop_oneof![1 => Just(0), 7 => 0..3_000i64, 2 => 3_000..=6_000i64, 1 => anything]
                .boxed()
        }
    }
}

/// A generator that panics does so again when the case is checked, and is reported then.
fn generate(recipe: &Recipe) -> Map {
    let plain = |_| Map::new(Grid::filled(recipe.region, Level(0)), |_| Ground::Land);
    caught(|| Terrain::generate(recipe).map()).unwrap_or_else(plain)
}
