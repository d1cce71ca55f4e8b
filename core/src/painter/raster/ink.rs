//! What the one traversal writes with: colours, or owners.

use super::Band;
use crate::painter::art::{CLEAR, Chunk};
use crate::painter::geometry::Sampling;
use crate::{Owner, Rgb};

/// What is done to a sprite's colours.
#[derive(Clone, Copy)]
pub enum Blend {
    Plain,
    /// Its whole silhouette takes this colour.
    Solid(Rgb),
    Tinted(Rgb),
    /// Tinted, and blended with what lies underneath.
    Translucent(Rgb),
}

impl Blend {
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

/// What a sprite's opaque pixels become. Each ink reads the field that it needs.
#[derive(Clone, Copy)]
pub struct Brush {
    pub blend: Blend,
    pub owner: Owner,
}

pub trait Ink {
    type Pixel: Copy + Default;
    /// Whether things that lie flat on a top, and so change no owner, are drawn.
    const DECALS: bool;
    /// A band holds one world pixel in this many: 1, 2 or 4.
    const STEP: usize;

    /// Runs code with the vector instructions of this ink. They reach only what is inlined into
    /// `work`, which is why so much of this stage is `inline(always)`.
    fn vectorized(&self, work: impl FnOnce()) {
        work();
    }

    /// Writes every pixel of a band once.
    fn terrain(&mut self, band: &mut Band<Self::Pixel>);

    /// Draws a chunk of a sprite.
    fn stamp(&self, out: &mut [Self::Pixel], chunk: &Chunk, brush: Brush);

    /// Fills a row of the screen from a line of a band.
    fn resample(&self, sampling: &Sampling, line: &[Self::Pixel], row: &mut [Self::Pixel]) {
        sampling.resample(line, row, 0);
    }
}
