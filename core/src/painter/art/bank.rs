//! The parts of a ramp that are not road: banks, cheeks and the crest.

use super::palette::{EARTH, GRASS, ROCK};
use crate::noise::{Extent, Stream};
use crate::painter::geometry::{HALF_WIDTH, SurfacePoint, TREAD, UNIT};
use crate::{Axis, Half, Rgb};

/// A cheek is laid out like brickwork, and some of its bricks hold a pebble.
const BRICK: Extent = Extent::new(7, 5);
/// The length of bank that each curb stone has to itself.
const CURB_PITCH: i32 = UNIT / 11;
/// The same for a crest, in pixels across. It divides a cell's 40, so joined crests keep step.
const CREST_PITCH: i32 = 8;

/// The colour of a pixel of bank: earth, with curb stones.
pub fn bank(point: SurfacePoint, x: i32, y: i32, noise: Stream) -> Rgb {
    curb_stone(point, noise).unwrap_or(EARTH.colour(3 + grain(x, y, noise)))
}

/// The colour of a pixel of cheek: dark earth with pebbles, and turf along its outer edge.
pub fn cheek(axis: Axis, point: SurfacePoint, x: i32, y: i32, noise: Stream) -> Rgb {
    let grain = grain(x, y, noise);
    let turf_depth = 1 + noise.below(3, x, -1);
    if point.pixels_in() < turf_depth {
        return match point.half {
            Half::First => GRASS.colour(3 + grain),
            Half::Second => GRASS.colour(2),
        };
    }
    // The cheeks of a ramp along x face the sun.
    let sun = i32::from(axis == Axis::X);
    pebble(x, y, sun, noise).unwrap_or(EARTH.colour(1 + sun + grain.max(0)))
}

/// The colour of a pixel of crest, unless the road shows there.
///
/// A crest is a row of pale stones. An unbroken line of any colour would look like a seam.
pub fn crest_stone(point: SurfacePoint, noise: Stream) -> Option<Rgb> {
    let column = (point.s + UNIT / 2) * HALF_WIDTH / UNIT;
    let down = point.pixels_in();
    // The top of a stone is the narrower, which rounds it.
    let stone = if down == 0 { 3..6 } else { 2..7 };
    let tone = 8 - noise.below(2, column / CREST_PITCH, 0) - down;
    stone
        .contains(&(column % CREST_PITCH))
        .then(|| ROCK.colour(tone))
}

/// Now and then a tone darker or lighter, in flecks two pixels wide.
fn grain(x: i32, y: i32, noise: Stream) -> i32 {
    match noise.below(6, x.div_euclid(2), y) {
        0 => -1,
        5 => 1,
        _ => 0,
    }
}

fn pebble(x: i32, y: i32, sun: i32, noise: Stream) -> Option<Rgb> {
    let row = y.div_euclid(BRICK.height);
    let staggered = x + BRICK.width / 2 * row.rem_euclid(2);
    let column = staggered.div_euclid(BRICK.width);
    let has_pebble = noise.below(5, column, row + 50) < 2;
    if !has_pebble {
        return None;
    }
    let across = staggered.rem_euclid(BRICK.width) - noise.below(3, row, column);
    let down = y.rem_euclid(BRICK.height);
    match (across, down) {
        (1..=2, 1) => Some(ROCK.colour(5 + sun)),
        (0..=3, 2) => Some(ROCK.colour(4 + sun)),
        (1..=3, 3) => Some(EARTH.colour(0)),
        _ => None,
    }
}

/// Uneven stones set along the bank, each lit on its upper end.
fn curb_stone(point: SurfacePoint, noise: Stream) -> Option<Rgb> {
    let dice = noise.at(point.t / CURB_PITCH, point.s.signum());
    // These three are in twelfths of the pitch.
    let along = point.t % CURB_PITCH * 12 / CURB_PITCH;
    let start = dice.below(3, 0, 0);
    let end = 9 + dice.below(3, 1, 0);
    let is_missing = dice.below(5, 2, 0) == 0;
    let is_clear_of_tread = point.s.abs() > TREAD + UNIT / 80;
    if is_missing || !is_clear_of_tread || !(start..end).contains(&along) {
        return None;
    }
    let mut tone = 5 + dice.below(2, 3, 0);
    if along < start + 3 {
        tone += 1;
    }
    if along >= end - 2 {
        tone -= 2;
    }
    Some(ROCK.colour(tone))
}
