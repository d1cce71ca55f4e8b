//! Land to build on: terraces, rugged land, generated landscapes, or windows of a user's map.

mod landscapes;
mod plot;
mod rugged;
mod terraces;
mod windows;

pub use landscapes::landscapes;
pub use plot::{Offset, Plot};
pub use rugged::rugged;
pub use terraces::terraces;
pub use windows::{GivenMap, windows};

use super::magnitudes::signed;
use proptest::prelude::{Just, Strategy, prop_oneof};
use proptest::sample::select;
use rampcheck_core::terrain::Recipe;
use rampcheck_core::{Axis, Cell, Level, MAX_COORDINATE, Map, Region, Site};

/// A map, and what a case must know of where it came from.
#[derive(Clone, Debug)]
pub struct Land {
    pub map: Map,
    pub recipe: Option<Recipe>,
    /// A site that must be built on.
    pub target: Option<Site>,
}

impl From<Map> for Land {
    fn from(map: Map) -> Self {
        Self {
            map,
            recipe: None,
            target: None,
        }
    }
}

/// A small map from any of these straddles zero, a power of two or a limit.
pub fn origins() -> impl Strategy<Value = Cell> {
    (coordinates(), coordinates()).prop_map(|(x, y)| Cell::new(x, y))
}

fn coordinates() -> impl Strategy<Value = i32> {
    let far = (signed(MAX_COORDINATE as u32), 0..6).prop_map(|(mark, before)| mark - before);
    prop_oneof![5 => -8..4, 4 => far, 1 => select(vec![-MAX_COORDINATE, MAX_COORDINATE])]
}

pub fn axes() -> impl Strategy<Value = Axis> {
    select(&Axis::ALL[..])
}

/// The level at the foot of a cliff.
pub fn low_levels() -> impl Strategy<Value = i32> {
    let anywhere = signed(126).prop_map(|level| level - 1);
    prop_oneof![4 => -2..2, 1 => Just(-128), 1 => Just(126), 2 => anywhere]
}

/// The region nearest to the one asked for that stays within a map's limits.
pub fn clamped_region(origin: Cell, width: u32, height: u32) -> Region {
    let x = origin
        .x
        .clamp(-MAX_COORDINATE, MAX_COORDINATE + 1 - width as i32);
    let y = origin
        .y
        .clamp(-MAX_COORDINATE, MAX_COORDINATE + 1 - height as i32);
    Region::new(Cell::new(x, y), width, height).expect("it was clamped to the limits")
}

pub fn clamped_level(level: i32) -> Level {
    Level(level.clamp(i8::MIN.into(), i8::MAX.into()) as i8)
}
