//! Terrain is kept as one byte a pixel, so that its art stays in cache while a frame streams
//! through.

use super::palette::{EARTH, GRASS, Palette, ROCK};
use crate::Rgb;

const WATER: Palette = Palette(&[
    0x24507e, 0x2b6092, 0x30699c, 0x3673a6, 0x4a8cbb, 0x7db8d6, 0xcfe8ec,
]);
/// Two tones of earth under turf, and sand.
const SOIL: Palette = Palette(&[EARTH.0[0], EARTH.0[1], EARTH.0[7]]);

/// The first shade of each palette. They follow the background's, in this order.
const FIRST_GRASS: usize = 1;
const FIRST_ROCK: usize = FIRST_GRASS + GRASS.0.len();
const FIRST_WATER: usize = FIRST_ROCK + ROCK.0.len();
const FIRST_SOIL: usize = FIRST_WATER + WATER.0.len();

/// The most shades that a vector holds, on any processor.
pub const MAX_BATCH: usize = 64;

/// A colour of the terrain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Shade(u8);

impl Shade {
    /// As many as one vector can look up.
    pub const COUNT: usize = 32;

    /// Whatever colour the view has beyond the map.
    pub const BACKGROUND: Self = Self(0);

    pub fn grass(tone: i32) -> Self {
        Self((FIRST_GRASS + GRASS.nearest(tone)) as u8)
    }

    pub fn rock(tone: i32) -> Self {
        Self((FIRST_ROCK + ROCK.nearest(tone)) as u8)
    }

    pub fn water(tone: i32) -> Self {
        Self((FIRST_WATER + WATER.nearest(tone)) as u8)
    }

    pub fn soil(tone: i32) -> Self {
        Self((FIRST_SOIL + SOIL.nearest(tone)) as u8)
    }

    /// The colour of any shade but the background's.
    pub fn colour(self) -> Rgb {
        let shade = usize::from(self.0);
        Rgb(match shade {
            FIRST_SOIL.. => SOIL.0[shade - FIRST_SOIL],
            FIRST_WATER.. => WATER.0[shade - FIRST_WATER],
            FIRST_ROCK.. => ROCK.0[shade - FIRST_ROCK],
            _ => GRASS.0[shade - FIRST_GRASS],
        })
    }
}

/// The colour of each shade, as a table for each of its parts. Each is padded to fill any vector.
#[derive(Clone, Copy)]
pub struct Planes {
    pub red: [u8; MAX_BATCH],
    pub green: [u8; MAX_BATCH],
    pub blue: [u8; MAX_BATCH],
}

impl Planes {
    pub fn new(background: Rgb) -> Self {
        let mut planes = Self {
            red: [0; _],
            green: [0; _],
            blue: [0; _],
        };
        let colours = [&[background.0], GRASS.0, ROCK.0, WATER.0, SOIL.0];
        for (shade, &colour) in colours.into_iter().flatten().enumerate() {
            let [red, green, blue] = Rgb(colour).channels();
            planes.red[shade] = red;
            planes.green[shade] = green;
            planes.blue[shade] = blue;
        }
        planes
    }
}
