//! The inner loops, many pixels at a time, in the widest instructions that the processor has.

use crate::Rgb;
use crate::painter::art::{BLOCK_WIDTH, CHUNK, CLEAR, Planes, Shade};
use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::{i8x32, prelude::*, u8x32, u16x16, u32x4, u32x8};

/// Shades are turned into colours this many at a time.
pub const BATCH: usize = 32;

/// Interleaves two vectors as if each of their halves stood alone. The compiler makes that one instruction a result.
macro_rules! zip_halves {
    ($first:expr, $second:expr) => {{
        let (front, back) = $first.interleave($second);
        (
            front.split().0.combine(back.split().0),
            front.split().1.combine(back.split().1),
        )
    }};
}

/// Vector code for lines that keep every `STEP`th world pixel.
#[derive(Clone, Copy)]
pub struct Lanes<S, const STEP: usize>(pub S);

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
    pub fn merge(
        self,
        out: &mut [Shade; BLOCK_WIDTH],
        [left, right]: [&[Shade; BLOCK_WIDTH]; 2],
        cut: usize,
    ) {
        for x in [0, BLOCK_WIDTH - BATCH] {
            let is_left = i8x32::from_fn(self.0, |lane| (x + lane) as i8).simd_lt(cut as i8);
            let merged = is_left.select(self.shades(&left[x..]), self.shades(&right[x..]));
            merged.store_slice(cast_slice_mut(&mut out[x..x + BATCH]));
        }
    }

    /// Colours every `STEP`th shade.
    #[inline(always)]
    pub fn colour(self, out: &mut [Rgb; BATCH], shades: &[Shade], planes: &Planes) {
        let shades = &shades[..STEP * BATCH];
        let kept = match STEP {
            1 => self.shades(shades),
            2 => self.halved(shades),
            _ => self
                .halved(shades)
                .unzip_low(self.halved(&shades[2 * BATCH..])),
        };
        // Zipping within each half of a vector is cheaper, so the shades are first put where that leaves them in order.
        let (even, odd) = kept
            .bitcast::<u32x8<S>>()
            .deinterleave(kept.bitcast::<u32x8<S>>());
        let kept: u8x32<S> = even.split().0.combine(odd.split().0).bitcast();
        let plane = |byte: usize| u8x32::from_slice(self.0, &planes[byte]).swizzle_dyn(kept);
        let mut bytes = [plane(0), plane(1), plane(2), u8x32::splat(self.0, 0)];
        if cfg!(target_endian = "big") {
            bytes.reverse();
        }
        let (low, high) = (
            zip_halves!(bytes[0], bytes[1]),
            zip_halves!(bytes[2], bytes[3]),
        );
        for (out, (low, high)) in cast_slice_mut(out)
            .chunks_exact_mut(32)
            .zip([(low.0, high.0), (low.1, high.1)])
        {
            let (front, back) =
                zip_halves!(low.bitcast::<u16x16<S>>(), high.bitcast::<u16x16<S>>());
            front.store_slice(&mut out[..16]);
            back.store_slice(&mut out[16..]);
        }
    }

    #[inline(always)]
    fn halved(self, shades: &[Shade]) -> u8x32<S> {
        self.shades(shades).unzip_low(self.shades(&shades[BATCH..]))
    }

    /// Copies every `STEP`th texel of a chunk from `first` on, unless it is clear.
    #[inline(always)]
    pub fn stamp(self, out: &mut [Rgb], texels: &[Rgb; CHUNK], first: usize) {
        let (out, all) = (
            &mut cast_slice_mut(out)[..CHUNK / STEP],
            self.colours(texels),
        );
        match STEP {
            1 => all
                .simd_eq(CLEAR.0)
                .select(u32x8::from_slice(self.0, out), all)
                .store_slice(out),
            2 => {
                let (front, back) = all.split();
                let kept = if first == 0 {
                    front.unzip_low(back)
                } else {
                    front.unzip_high(back)
                };
                kept.simd_eq(CLEAR.0)
                    .select(u32x4::from_slice(self.0, out), kept)
                    .store_slice(out);
            }
            _ => {
                for (out, texel) in out
                    .iter_mut()
                    .zip([texels[first % 4], texels[first % 4 + 4]])
                {
                    *out = std::hint::select_unpredictable(texel == CLEAR, *out, texel.0);
                }
            }
        }
    }

    /// Eight of the first `REACH` pixels, which is 8 or 16, as `picks` names their bytes.
    #[inline(always)]
    pub fn pick<const REACH: usize>(self, out: &mut [Rgb; 8], pixels: &[Rgb], picks: &[u8; 32]) {
        let (first, picks) = (self.colours(pixels), u8x32::from_slice(self.0, picks));
        let picked = match REACH {
            8 => first.swizzle_dyn(picks),
            _ => first.concat_swizzle_dyn(self.colours(&pixels[8..]), picks),
        };
        picked.store_slice(cast_slice_mut(out));
    }
}
