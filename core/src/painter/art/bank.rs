//! The parts of a ramp that are not road: banks, cheeks and the crest.

use super::{EARTH, GRASS, ROCK};
use crate::noise::Stream;
use crate::painter::geometry::surface::{Part, Spot, TREAD, UNIT};
use crate::{Axis, Half, Rgb};

/// One pixel, measured straight down, in the units of a [`Spot`]'s inset on a level edge.
const PIXEL: i32 = UNIT / 40;

/// The colour of a pixel of bank or cheek.
pub fn earthwork(axis: Axis, spot: Spot, x: i32, y: i32, noise: Stream) -> Rgb {
    let grain = [-1, 0, 0, 0, 0, 1][noise.below(6, x >> 1, y) as usize];
    // The cheeks of a ramp along x face the sun.
    let sun = i32::from(axis == Axis::X);
    if spot.part == Part::Bank {
        return curb_stone(spot, noise).unwrap_or(EARTH.shade(3 + grain));
    }
    let turf = PIXEL * (1 + noise.below(3, x, -1));
    if spot.inset < turf {
        return GRASS.shade(if spot.half == Half::First {
            3 + grain
        } else {
            2
        });
    }
    let (column, row) = (
        (x + 3 * (y.div_euclid(5) & 1)).div_euclid(7),
        y.div_euclid(5),
    );
    let (across, down) = (
        (x + 3 * (row & 1)).rem_euclid(7) - noise.below(3, row, column),
        y.rem_euclid(5),
    );
    match (noise.below(5, column, row + 50) < 2, across, down) {
        (true, 1..=2, 1) => ROCK.shade(5 + sun),
        (true, 0..=3, 2) => ROCK.shade(4 + sun),
        (true, 1..=3, 3) => EARTH.shade(0),
        _ => EARTH.shade(1 + sun + grain.max(0)),
    }
}

/// Uneven stones set along the bank, each lit on its upper end.
fn curb_stone(spot: Spot, noise: Stream) -> Option<Rgb> {
    let pitch = UNIT / 11;
    let (stone, along) = (spot.t / pitch, spot.t % pitch * 12 / pitch);
    let place = noise.at(stone, spot.s.signum());
    let (start, end) = (place.below(3, 0, 0), 9 + place.below(3, 1, 0));
    let set = place.below(5, 2, 0) > 0
        && (start..end).contains(&along)
        && spot.s.abs() > TREAD + UNIT / 80;
    let light = i32::from(along < start + 3) - 2 * i32::from(along >= end - 2);
    set.then(|| ROCK.shade(5 + place.below(2, 3, 0) + light))
}

/// The colour of a pixel of crest, on a road of colour `road`: lit along its top, shaded at its foot.
pub fn crest(spot: Spot, road: Rgb) -> Rgb {
    road.lit([320, 256, 200][(spot.inset / PIXEL) as usize])
}
