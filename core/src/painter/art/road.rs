//! The built-in road: packed earth with stray stones, between worn verges.

use super::palette::{EARTH, GRASS, ROCK};
use super::{Tile, stream};
use crate::noise::Stream;
use crate::painter::geometry::{CELL, GroundPoint};
use crate::{Direction, Exits, Rgb, WorldPixel};

/// Earth reaches this far from the road's middle, in ground units: as far as a ramp's tread.
const TRACK: i32 = CELL * 3 / 10;

/// Places for stray stones, from the anchor. None lies in the middle, where joined ramps take their
/// swatches.
const STONES: [WorldPixel; 6] = [
    WorldPixel { x: -15, y: -4 },
    WorldPixel { x: 12, y: 6 },
    WorldPixel { x: 17, y: -6 },
    WorldPixel { x: -9, y: 9 },
    WorldPixel { x: 3, y: -12 },
    WorldPixel { x: -22, y: 4 },
];

/// The tone of bare earth, which also stands in wherever a ramp's tile is transparent.
pub fn earth_tone(grain: Stream, x: i32, y: i32) -> i32 {
    match grain.below(24, x, y) {
        0..4 => 4,
        4..8 => 6,
        _ => match grain.below(18, y, x + 99) {
            0..12 => 5,
            12..14 => 4,
            14..17 => 6,
            _ => 7,
        },
    }
}

pub fn tile(exits: Exits) -> Tile {
    let grain = stream("earth");
    let verge = stream("verge");
    // Each tile has a few stones. The one that fills wide roads has none, or they would form rows.
    let fills_wide_roads = Direction::ALL.into_iter().all(|way| exits.has(way));
    let mut stones = STONES.to_vec();
    stones.retain(|stone| !fills_wide_roads && verge.below(5, stone.x, exits.bits().into()) < 2);
    Tile::from_fn(|x, y| {
        let earth = earth_tone(grain, x, y);
        let past_track = distance(exits, x, y) - TRACK - verge.below(9, x.div_euclid(2), y);
        match past_track {
            ..-12 => stone_colour(&stones, x, y).or(Some(EARTH.colour(earth))),
            -12..0 => Some(EARTH.colour(earth - 1)),
            0..7 => Some(EARTH.colour(earth - 2)),
            7..11 => Some(GRASS.colour(2)),
            _ => None,
        }
    })
}

/// A stone is two pixels wide, with its shadow below.
fn stone_colour(stones: &[WorldPixel], x: i32, y: i32) -> Option<Rgb> {
    for stone in stones {
        match (x - stone.x, y - stone.y) {
            (0, 0) => return Some(ROCK.colour(7)),
            (1, 0) => return Some(ROCK.colour(6)),
            (0..=1, 1) => return Some(EARTH.colour(3)),
            _ => {}
        }
    }
    None
}

/// How far a pixel lies from the middle line of the road, in ground units.
fn distance(exits: Exits, x: i32, y: i32) -> i32 {
    let point = GroundPoint::under(x, y);
    let toward_x = if point.x < 0 {
        Direction::NegX
    } else {
        Direction::PosX
    };
    let toward_y = if point.y < 0 {
        Direction::NegY
    } else {
        Direction::PosY
    };
    match (exits.has(toward_x), exits.has(toward_y)) {
        // Corners between two arms are paved, so that roads side by side form one wide road.
        (true, true) => 0,
        (true, false) => point.y.abs(),
        (false, true) => point.x.abs(),
        (false, false) => (point.x.pow(2) + point.y.pow(2)).isqrt(),
    }
}
