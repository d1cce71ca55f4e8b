//! What the one traversal writes with: colours, or owners.

use crate::Rgb;
use crate::painter::Owner;
use crate::painter::art::{CHUNK, CLEAR};
use crate::painter::geometry::sampling::Sampling;
use crate::painter::raster::band::Band;

/// What is done to a sprite's colours.
#[derive(Clone, Copy)]
pub enum Finish {
    Plain,
    /// Only its outline is used.
    Solid(Rgb),
    Tinted(Rgb),
    /// Tinted, and blended with what lies underneath.
    Translucent(Rgb),
}

impl Finish {
    #[inline(always)]
    pub fn apply(self, texel: Rgb, under: Rgb) -> Rgb {
        let colour = match self {
            Self::Plain => texel,
            Self::Solid(colour) => colour,
            Self::Tinted(tint) => texel.blend(tint),
            Self::Translucent(tint) => texel.blend(tint).blend(under),
        };
        std::hint::select_unpredictable(texel == CLEAR, texel, colour)
    }
}

pub trait Ink {
    type Pixel: Copy + Default;
    /// Whether things that lie flat on a top, and so change no owner, are drawn.
    const DECALS: bool;
    /// A band holds one world pixel in this many: 1, 2 or 4.
    const STEP: usize;

    /// Runs code that may be compiled for the same instructions as this ink.
    fn run(&self, work: impl FnOnce()) {
        work();
    }

    /// Writes every pixel of a band once.
    fn terrain(&mut self, band: &mut Band<Self::Pixel>);

    /// Draws a chunk of a sprite.
    fn stamp(&self, out: &mut [Self::Pixel], texels: &[Rgb; CHUNK], finish: Finish, owner: Owner);

    /// Fills a line of the screen from one of a band.
    fn resample(&self, across: &Sampling, world: &[Self::Pixel], screen: &mut [Self::Pixel]) {
        across.resample(world, screen, 0);
    }
}
