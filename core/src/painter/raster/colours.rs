//! The ink that writes colours.
//!
//! Terrain goes in three passes, each simple enough to run on vectors. The first chooses two source
//! blocks for each block of the band. Then, line by line, the second merges them along their
//! diagonals, a byte a pixel, and the third turns those bytes into colours.

use super::Band;
use super::ink::{Blend, Brush, Ink};
use super::lanes::Lanes;
use super::sources::Sources;
use crate::painter::art::{Art, Blocks, Chunk, MAX_BATCH, Planes, Shade};
use crate::painter::geometry::{
    BLOCK_WIDTH, Diagonal, GROUP, HALF_WIDTH, MAX_COLUMNS, Sampling, Thinning,
};
use crate::painter::visibility::BandHits;
use crate::{Rgb, View};
use fearless_simd::Simd;

/// The working memory of [`Colours`].
pub struct ColoursMemory {
    /// For each block of a band.
    sources: Vec<Sources>,
    /// One line of a band in whole blocks, and a batch more for vectors to run over into.
    shades: Vec<Shade>,
}

impl ColoursMemory {
    pub fn new() -> Self {
        Self {
            sources: Vec::with_capacity(MAX_COLUMNS),
            shades: Vec::with_capacity(MAX_COLUMNS * BLOCK_WIDTH + MAX_BATCH),
        }
    }
}

pub struct Colours<'a, S, const STEP: usize> {
    lanes: Lanes<S>,
    thinning: Thinning,
    blocks: Blocks<'static>,
    planes: Planes,
    memory: &'a mut ColoursMemory,
}

impl<'a, S: Simd, const STEP: usize> Colours<'a, S, STEP> {
    /// The pixels that a band holds of one line of a block.
    const WIDTH: usize = BLOCK_WIDTH / STEP;

    pub fn new(simd: S, view: &View, memory: &'a mut ColoursMemory) -> Self {
        let thinning = Thinning::of(view, STEP);
        Self {
            lanes: Lanes(simd),
            thinning,
            blocks: Art::shared().atlas.blocks(thinning),
            planes: Planes::new(view.background),
            memory,
        }
    }

    #[inline(always)]
    fn choose_sources(&mut self, hits: BandHits) {
        let triangles = hits.upper.iter().zip(hits.lower);
        let blocks = self.memory.sources.iter_mut().zip(triangles);
        for (offset, (sources, (&upper, &lower))) in blocks.enumerate() {
            *sources = Sources::of(upper, lower, hits.first_column + offset as i32, hits.row);
        }
    }

    /// Fills the shades from the left, so that what one block writes too many the next overwrites.
    #[inline(always)]
    fn merge_line(&mut self, hits: BandHits, line: usize) {
        let cut_in = |column: i32| {
            let pixels_left = Diagonal::of(column, hits.row).pixels_left(line);
            pixels_left.saturating_sub(self.thinning.x).div_ceil(STEP)
        };
        let mut cut = cut_in(hits.first_column);
        let mut next_cut = cut_in(hits.first_column + 1);
        let art = self.blocks.line::<STEP>(line);
        let span = Self::WIDTH.next_power_of_two();
        let shades = &mut self.memory.shades[..];
        for (offset, sources) in self.memory.sources.iter().enumerate() {
            let start = offset * Self::WIDTH;
            let out = &mut shades[start..start + span];
            let left = art.of(sources.left, span);
            let right = art.of(sources.right, span);
            self.lanes.merge(out, left, right, cut);
            std::mem::swap(&mut cut, &mut next_cut);
        }
    }

    #[inline(always)]
    fn shuffle_row<const REACH: usize>(&self, sampling: &Sampling, line: &[Rgb], row: &mut [Rgb]) {
        let (groups, _) = row.as_chunks_mut();
        for (out, shuffle) in groups.iter_mut().zip(sampling.shuffles()) {
            let offset = usize::from(shuffle.offset);
            self.lanes
                .shuffle::<REACH>(out, &line[offset..offset + REACH], &shuffle.picks);
        }
    }
}

impl<S: Simd, const STEP: usize> Ink for Colours<'_, S, STEP> {
    type Pixel = Rgb;
    const DECALS: bool = true;
    const STEP: usize = STEP;

    #[inline(always)]
    fn vectorized(&self, work: impl FnOnce()) {
        self.lanes.0.vectorize(work);
    }

    fn terrain(&mut self, band: &mut Band<Rgb>) {
        let columns = band.hits.upper.len();
        self.memory.sources.resize(columns, Sources::default());
        self.memory
            .shades
            .resize(columns * Self::WIDTH + MAX_BATCH, Shade::BACKGROUND);
        let skipped = band.left.rem_euclid(HALF_WIDTH) as usize / STEP;
        self.lanes.0.vectorize(
            #[inline(always)]
            || {
                self.choose_sources(band.hits);
                for line in band.lines.iter() {
                    self.merge_line(band.hits, line);
                    let shades = &self.memory.shades[skipped..];
                    self.lanes.colour(band.line_mut(line), shades, self.planes);
                }
            },
        );
    }

    #[inline(always)]
    fn stamp(&self, out: &mut [Rgb], chunk: &Chunk, brush: Brush) {
        if let Blend::Plain = brush.blend {
            self.lanes.stamp::<STEP>(out, chunk, self.thinning.x);
        } else {
            let mut blended = *chunk;
            for (x, texel) in blended.iter_mut().enumerate() {
                *texel = brush.blend.apply(*texel, out[x / STEP]);
            }
            self.lanes.stamp::<STEP>(out, &blended, self.thinning.x);
        }
    }

    fn resample(&self, sampling: &Sampling, line: &[Rgb], row: &mut [Rgb]) {
        self.vectorized(
            #[inline(always)]
            || {
                if sampling.magnifies() {
                    self.shuffle_row::<GROUP>(sampling, line, row);
                } else {
                    self.shuffle_row::<{ Sampling::OVERRUN }>(sampling, line, row);
                }
            },
        );
        sampling.resample(line, row, GROUP * sampling.shuffles().len());
    }
}
