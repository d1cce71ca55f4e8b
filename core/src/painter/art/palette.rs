//! The colours that several kinds of art share.

use crate::Rgb;

/// Colours from dark to light. A *tone* is a place in such a list.
#[derive(Clone, Copy)]
pub struct Palette(pub &'static [u32]);

impl Palette {
    /// The colour of the nearest tone that there is.
    pub fn colour(self, tone: i32) -> Rgb {
        Rgb(self.0[self.nearest(tone)])
    }

    pub fn nearest(self, tone: i32) -> usize {
        tone.clamp(0, self.0.len() as i32 - 1) as usize
    }
}

pub const GRASS: Palette = Palette(&[
    0x27472a, 0x36602f, 0x467535, 0x518239, 0x588b3c, 0x609340, 0x6ea248, 0x8dbb5a, 0xb9d97c,
]);
pub const EARTH: Palette = Palette(&[
    0x3f2e22, 0x5a412c, 0x755638, 0x8d6c45, 0xa17f53, 0xad8b5c, 0xb69565, 0xc2a373, 0xd6bb8c,
]);
pub const ROCK: Palette = Palette(&[
    0x25232b, 0x37343c, 0x4a464b, 0x5c5658, 0x6f6866, 0x837b74, 0x988f84, 0xafa696, 0xcbc3b0,
]);
