//! The inner loops, many pixels at a time, in the widest instructions that the processor has.
//!
//! The tests at the end say in plain loops what each of them does.

use crate::Rgb;
use crate::painter::art::{CHUNK, CLEAR, Chunk, Planes, Shade};
use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use fearless_simd::{i8x32, u8x32, u16x16, u32x4, u32x8};
use std::hint::select_unpredictable;

/// A vector holds this many shades.
pub const BATCH: usize = 32;

/// Interleaves two vectors as if each of their halves stood alone, and gives the low and the high
/// result. The compiler makes that one instruction a result, where a whole interleave takes two.
macro_rules! zip_halves {
    ($first:expr, $second:expr) => {{
        let (front, back) = $first.interleave($second);
        let (front_low, front_high) = front.split();
        let (back_low, back_high) = back.split();
        (front_low.combine(back_low), front_high.combine(back_high))
    }};
}

/// Proof that the processor has the instructions `S`.
#[derive(Clone, Copy)]
pub struct Lanes<S>(pub S);

/// Where a merge changes sources, in every lane.
#[derive(Clone, Copy)]
pub struct Cut<S: Simd>(i8x32<S>);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn cut(self, at: usize) -> Cut<S> {
        Cut(i8x32::splat(self.0, at as i8))
    }

    /// Fills one or two batches of shades from `left`, and from the cut on from `right`.
    #[inline(always)]
    pub fn merge(self, out: &mut [Shade], left: &[Shade], right: &[Shade], cut: Cut<S>) {
        // A second batch overlaps the first, so that it ends with the slices.
        for batch in 0..out.len().div_ceil(BATCH) {
            let start = batch * (out.len() - BATCH);
            let xs = i8x32::from_fn(self.0, |lane| (start + lane) as i8);
            let left = self.shades(&left[start..]);
            let right = self.shades(&right[start..]);
            let merged = xs.simd_lt(cut.0).select(left, right);
            merged.store_slice(cast_slice_mut(&mut out[start..][..BATCH]));
        }
    }

    /// Looks up the colours of shades: a byte at a time, which one shuffle does for a whole batch.
    #[inline(always)]
    pub fn colour(self, out: &mut [Rgb; BATCH], shades: &[Shade; BATCH], planes: &Planes) {
        // Zipping by halves reorders groups of four pixels, so they are first put where that will
        // leave them in order.
        let fours: u32x8<S> = self.shades(shades).bitcast();
        let (even, odd) = fours.deinterleave(fours);
        let shades: u8x32<S> = even.split().0.combine(odd.split().0).bitcast();

        let mut bytes = [
            u8x32::from_slice(self.0, &planes.blue).swizzle_dyn(shades),
            u8x32::from_slice(self.0, &planes.green).swizzle_dyn(shades),
            u8x32::from_slice(self.0, &planes.red).swizzle_dyn(shades),
            u8x32::splat(self.0, 0),
        ];
        if cfg!(target_endian = "big") {
            bytes.reverse();
        }
        let (front_low, back_low) = zip_halves!(bytes[0], bytes[1]);
        let (front_high, back_high) = zip_halves!(bytes[2], bytes[3]);
        let (front, back) = out.split_at_mut(BATCH / 2);
        self.store_zipped(front, front_low.bitcast(), front_high.bitcast());
        self.store_zipped(back, back_low.bitcast(), back_high.bitcast());
    }

    /// Stores sixteen colours, given the first two and the last two bytes of each.
    #[inline(always)]
    fn store_zipped(self, out: &mut [Rgb], low: u16x16<S>, high: u16x16<S>) {
        let (front, back) = zip_halves!(low, high);
        front.store_slice(cast_slice_mut(&mut out[..8]));
        back.store_slice(cast_slice_mut(&mut out[8..]));
    }

    /// Copies every `STEP`th texel of a chunk from `first` on, unless it is clear.
    #[inline(always)]
    pub fn stamp<const STEP: usize>(self, out: &mut [Rgb], chunk: &Chunk, first: usize) {
        let out: &mut [u32] = cast_slice_mut(&mut out[..CHUNK / STEP]);
        match STEP {
            1 => {
                let texels = self.colours(chunk);
                let under = u32x8::from_slice(self.0, out);
                texels
                    .simd_eq(CLEAR.0)
                    .select(under, texels)
                    .store_slice(out);
            }
            2 => {
                let (front, back) = self.colours(chunk).split();
                let texels = if first == 0 {
                    front.unzip_low(back)
                } else {
                    front.unzip_high(back)
                };
                let under = u32x4::from_slice(self.0, out);
                texels
                    .simd_eq(CLEAR.0)
                    .select(under, texels)
                    .store_slice(out);
            }
            _ => {
                for (x, out) in out.iter_mut().enumerate() {
                    let texel = chunk[x * STEP + first % STEP];
                    *out = select_unpredictable(texel == CLEAR, *out, texel.0);
                }
            }
        }
    }

    /// Eight of the first `REACH` pixels, which is 8 or 16, as `picks` names their bytes.
    #[inline(always)]
    pub fn shuffle<const REACH: usize>(self, out: &mut [Rgb; 8], pixels: &[Rgb], picks: &[u8; 32]) {
        let first = self.colours(pixels);
        let picks = u8x32::from_slice(self.0, picks);
        let picked = match REACH {
            8 => first.swizzle_dyn(picks),
            _ => first.concat_swizzle_dyn(self.colours(&pixels[8..]), picks),
        };
        picked.store_slice(cast_slice_mut(out));
    }

    #[inline(always)]
    fn shades(self, shades: &[Shade]) -> u8x32<S> {
        u8x32::from_slice(self.0, cast_slice(&shades[..BATCH]))
    }

    #[inline(always)]
    fn colours(self, colours: &[Rgb]) -> u32x8<S> {
        u32x8::from_slice(self.0, cast_slice(&colours[..8]))
    }
}

#[cfg(test)]
mod tests {
    use super::{BATCH, Lanes};
    use crate::Rgb;
    use crate::painter::art::{CHUNK, CLEAR, Chunk, Planes, Shade};
    use fearless_simd::{Level, Simd, dispatch};
    use proptest::array::{uniform, uniform8};
    use proptest::prelude::{Just, Strategy, any, prop_assert_eq, prop_oneof, proptest};

    /// The narrowest instructions that this processor has, and the widest.
    fn levels() -> [Level; 2] {
        [Level::baseline(), Level::new()]
    }

    fn shades<const N: usize>() -> impl Strategy<Value = [Shade; N]> {
        uniform((0..Shade::COUNT as u8).prop_map(bytemuck::cast))
    }

    fn colours() -> impl Strategy<Value = Rgb> {
        any::<[u8; 3]>().prop_map(Rgb::new)
    }

    fn stamped<S: Simd>(
        lanes: Lanes<S>,
        mut out: Chunk,
        chunk: &Chunk,
        step: usize,
        first: usize,
    ) -> Chunk {
        match step {
            1 => lanes.stamp::<1>(&mut out, chunk, first),
            2 => lanes.stamp::<2>(&mut out, chunk, first),
            _ => lanes.stamp::<4>(&mut out, chunk, first),
        }
        out
    }

    proptest! {
        #[test]
        fn merging(left in shades::<40>(), right in shades::<40>(), cut in 0..=40usize) {
            let expected = [&left[..cut], &right[cut..]].concat();
            for level in levels() {
                for length in [BATCH, 40] {
                    let mut out = vec![Shade::BACKGROUND; length];
                    dispatch!(level, simd => {
                        Lanes(simd).merge(&mut out, &left, &right, Lanes(simd).cut(cut))
                    });
                    prop_assert_eq!(&out[..], &expected[..length]);
                }
            }
        }

        #[test]
        fn colouring(shades in shades::<BATCH>(), [red, green, blue] in any::<[[u8; 32]; 3]>()) {
            let expected = shades.map(|shade| {
                let index = usize::from(bytemuck::cast::<Shade, u8>(shade));
                Rgb::new([red[index], green[index], blue[index]])
            });
            let planes = Planes { red, green, blue };
            for level in levels() {
                let mut out = [Rgb::default(); BATCH];
                dispatch!(level, simd => Lanes(simd).colour(&mut out, &shades, &planes));
                prop_assert_eq!(out, expected);
            }
        }

        #[test]
        fn stamping(
            under in uniform8(colours()),
            chunk in uniform8(prop_oneof![Just(CLEAR), colours()]),
        ) {
            for step in [1, 2, 4] {
                for first in 0..step {
                    let mut expected = under;
                    for x in (first..CHUNK).step_by(step) {
                        if chunk[x] != CLEAR {
                            expected[x / step] = chunk[x];
                        }
                    }
                    for level in levels() {
                        let out = dispatch!(level, simd => {
                            stamped(Lanes(simd), under, &chunk, step, first)
                        });
                        prop_assert_eq!(out, expected);
                    }
                }
            }
        }

        #[test]
        fn shuffling(pixels in uniform::<_, 16>(colours()), wanted in uniform8(0..16usize)) {
            let bytes_of = |pixels: [usize; 8]| {
                std::array::from_fn(|byte| (4 * pixels[byte / 4] + byte % 4) as u8)
            };
            let close = wanted.map(|pixel| pixel % 8);
            for level in levels() {
                let mut out = [Rgb::default(); 8];
                let picks = bytes_of(close);
                dispatch!(level, simd => Lanes(simd).shuffle::<8>(&mut out, &pixels, &picks));
                prop_assert_eq!(out, close.map(|pixel| pixels[pixel]));
                let picks = bytes_of(wanted);
                dispatch!(level, simd => Lanes(simd).shuffle::<16>(&mut out, &pixels, &picks));
                prop_assert_eq!(out, wanted.map(|pixel| pixels[pixel]));
            }
        }
    }
}
