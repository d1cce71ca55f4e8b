//! The built-in road: packed earth with stray stones, between worn verges.

use super::{EARTH, GRASS, Profile, ROCK, Tile, stream};
use crate::noise::Stream;
use crate::painter::geometry::projection::{CELL, on_ground};
use crate::{Direction, Exits, Rgb};
use std::sync::LazyLock;

/// Earth reaches this far from the road's middle, in ground units: as far as a ramp's tread.
const TRACK: i32 = CELL * 3 / 10;

/// Places for stray stones, from the anchor. None lies in the middle, where joined ramps take their pieces.
const STONES: [(i32, i32); 6] = [(-15, -4), (12, 6), (17, -6), (-9, 9), (3, -12), (-22, 4)];

pub fn built_in() -> &'static Profile {
    static TILES: LazyLock<Profile> = LazyLock::new(|| {
        let (grain, verge) = (stream("earth"), stream("verge"));
        Profile::from_fn(|exits| Some(Tile::from_fn(|x, y| texel(exits, x, y, grain, verge))))
    });
    &TILES
}

/// Bare earth, which also stands in wherever a ramp's tile is transparent.
pub fn earth(grain: Stream, x: i32, y: i32) -> i32 {
    match grain.below(24, x, y) {
        0..=3 => 4,
        4..=7 => 6,
        _ => {
            5 + [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 1, 1, 1, 2]
                [grain.below(18, y, x + 99) as usize]
        }
    }
}

/// How far a point lies from the middle line of the road.
fn distance(exits: Exits, x: i32, y: i32) -> i32 {
    let (along_x, along_y) = on_ground(x, y);
    let arm_x = exits.has(if along_x < 0 {
        Direction::NegX
    } else {
        Direction::PosX
    });
    let arm_y = exits.has(if along_y < 0 {
        Direction::NegY
    } else {
        Direction::PosY
    });
    let (along_x, along_y) = (along_x.abs(), along_y.abs());
    match (arm_x, arm_y) {
        // Corners between two arms are paved, so that roads side by side form one wide road.
        (true, true) => 0,
        (true, false) => along_y,
        (false, true) => along_x,
        (false, false) => (along_x * along_x + along_y * along_y).isqrt(),
    }
}

fn texel(exits: Exits, x: i32, y: i32, grain: Stream, verge: Stream) -> Option<Rgb> {
    let beyond = distance(exits, x, y) - TRACK;
    let ragged = beyond - verge.below(9, x >> 1, y);
    // Each tile has its own few. The one that fills wide roads has none, or they would stand in rows.
    let stones = STONES
        .iter()
        .filter(|&&(left, _)| exits.bits() != 0xf && verge.below(5, left, exits.bits().into()) < 2);
    let stone = { stones }.find_map(|&(left, top)| match (x - left, y - top) {
        (0..=1, 0) => Some(ROCK.shade(7 - (x - left))),
        (0..=1, 1) => Some(EARTH.shade(3)),
        _ => None,
    });
    match ragged {
        ..-12 => Some(stone.unwrap_or(EARTH.shade(earth(grain, x, y)))),
        -12..0 => Some(EARTH.shade(earth(grain, x, y) - 1)),
        0..7 => Some(EARTH.shade(earth(grain, x, y) - 2)),
        7..11 => Some(GRASS.shade(2)),
        _ => None,
    }
}
