//! Terrain is kept as one byte a pixel, so that all of its art stays in cache while a frame streams through.

use super::{EARTH, GRASS, Palette, ROCK};
use crate::Rgb;

const WATER: Palette = Palette(&[
    0x24507e, 0x2b6092, 0x30699c, 0x3673a6, 0x4a8cbb, 0x7db8d6, 0xcfe8ec,
]);
/// Two shades of earth under turf, and sand.
const SOIL: Palette = Palette(&[EARTH.0[0], EARTH.0[1], EARTH.0[7]]);
/// The palettes whose colours follow the background's, in order.
const PALETTES: [Palette; 4] = [GRASS, ROCK, WATER, SOIL];

/// The blue of each shade, then the green, then the red.
pub type Planes = [[u8; Shade::COUNT]; 3];

/// A colour of the terrain.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Shade(u8);

impl Shade {
    /// As many as one vector can look up.
    pub const COUNT: usize = 32;

    /// Whatever colour the view has beyond the map.
    pub const BACKGROUND: Self = Self(0);

    pub fn grass(index: i32) -> Self {
        Self::of(0, index)
    }

    pub fn rock(index: i32) -> Self {
        Self::of(1, index)
    }

    pub fn water(index: i32) -> Self {
        Self::of(2, index)
    }

    pub fn soil(index: i32) -> Self {
        Self::of(3, index)
    }

    #[inline]
    fn of(palette: usize, index: i32) -> Self {
        let before: usize = PALETTES[..palette]
            .iter()
            .map(|palette| palette.0.len())
            .sum();
        Self((1 + before + PALETTES[palette].nearest(index)) as u8)
    }

    /// The colour of any shade but the background's.
    pub fn colour(self) -> Rgb {
        let mut index = usize::from(self.0) - 1;
        for palette in PALETTES {
            if let Some(&colour) = palette.0.get(index) {
                return Rgb(colour);
            }
            index -= palette.0.len();
        }
        unreachable!("every shade is made from a palette")
    }

    pub fn planes(background: Rgb) -> Planes {
        let mut colours = [background.0; Self::COUNT];
        colours[1..]
            .iter_mut()
            .zip(PALETTES.iter().flat_map(|palette| palette.0))
            .for_each(|(out, &colour)| *out = colour);
        std::array::from_fn(|byte| colours.map(|colour| colour.to_le_bytes()[byte]))
    }
}
