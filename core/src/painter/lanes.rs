//! The inner loops, many pixels at a time, in the widest instructions that the processor has.

use super::art::{BLOCK_WIDTH, CHUNK, CLEAR, Shade};
use crate::Rgb;
use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::{i8x32, prelude::*, u8x32, u16x16, u32x4, u32x8};

/// Shades are turned into colours this many at a time.
pub(super) const BATCH: usize = 32;

/// Vector code for lines that keep every `STEP`th world pixel.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S, const STEP: usize>(pub S);

impl<S: Simd, const STEP: usize> Lanes<S, STEP> {
    #[inline(always)]
    fn shades(self, shades: &[Shade]) -> u8x32<S> {
        u8x32::from_slice(self.0, cast_slice(&shades[..BATCH]))
    }

    #[inline(always)]
    fn colours(self, colours: &[Rgb]) -> u32x8<S> {
        u32x8::from_slice(self.0, cast_slice(&colours[..8]))
    }

    /// Fills one line of a block from its left source, and from pixel `cut` on from its right one.
    #[inline(always)]
    pub fn merge(self, out: &mut [Shade; BLOCK_WIDTH], [left, right]: [&[Shade; BLOCK_WIDTH]; 2], cut: usize) {
        for x in [0, BLOCK_WIDTH - BATCH] {
            let is_left = i8x32::from_fn(self.0, |lane| (x + lane) as i8).simd_lt(cut as i8);
            let merged = is_left.select(self.shades(&left[x..]), self.shades(&right[x..]));
            merged.store_slice(cast_slice_mut(&mut out[x..x + BATCH]));
        }
    }

    /// Colours every `STEP`th shade. `planes` holds the first byte of each shade's colour, then the second, and so on.
    #[inline(always)]
    pub fn colour(self, out: &mut [Rgb; BATCH], shades: &[Shade], planes: &[[u8; Shade::COUNT]; 4]) {
        let shades = &shades[..STEP * BATCH];
        let kept = match STEP {
            1 => self.shades(shades),
            2 => self.halved(shades),
            _ => self.halved(shades).unzip_low(self.halved(&shades[2 * BATCH..])),
        };
        let (low, high) = (self.two_bytes(kept, &planes[..2]), self.two_bytes(kept, &planes[2..]));
        for (out, (low, high)) in cast_slice_mut(out).chunks_exact_mut(32).zip([(low.0, high.0), (low.1, high.1)]) {
            let (first, second) = low.interleave(high);
            first.store_slice(&mut out[..16]);
            second.store_slice(&mut out[16..]);
        }
    }

    #[inline(always)]
    fn halved(self, shades: &[Shade]) -> u8x32<S> {
        self.shades(shades).unzip_low(self.shades(&shades[BATCH..]))
    }

    #[inline(always)]
    fn two_bytes(self, shades: u8x32<S>, planes: &[[u8; Shade::COUNT]]) -> (u16x16<S>, u16x16<S>) {
        let first = u8x32::from_slice(self.0, &planes[0]).swizzle_dyn(shades);
        let (front, back) = first.interleave(u8x32::from_slice(self.0, &planes[1]).swizzle_dyn(shades));
        (front.bitcast(), back.bitcast())
    }

    /// Copies every `STEP`th texel of a chunk from `first` on, unless it is clear.
    #[inline(always)]
    pub fn stamp(self, out: &mut [Rgb], texels: &[Rgb; CHUNK], first: usize) {
        let (out, all) = (&mut cast_slice_mut(out)[..CHUNK / STEP], self.colours(texels));
        match STEP {
            1 => all.simd_eq(CLEAR.0).select(u32x8::from_slice(self.0, out), all).store_slice(out),
            2 => {
                let (front, back) = all.split();
                let kept = if first == 0 { front.unzip_low(back) } else { front.unzip_high(back) };
                kept.simd_eq(CLEAR.0).select(u32x4::from_slice(self.0, out), kept).store_slice(out);
            }
            _ => {
                for (out, texel) in out.iter_mut().zip([texels[first % 4], texels[first % 4 + 4]]) {
                    *out = std::hint::select_unpredictable(texel == CLEAR, *out, texel.0);
                }
            }
        }
    }

    /// Eight of the first sixteen pixels, as `picks` names their bytes.
    #[inline(always)]
    pub fn pick(self, out: &mut [Rgb; 8], pixels: &[Rgb], picks: &[u8; 32]) {
        let picks = u8x32::from_slice(self.0, picks);
        self.colours(pixels).concat_swizzle_dyn(self.colours(&pixels[8..]), picks).store_slice(cast_slice_mut(out));
    }
}
