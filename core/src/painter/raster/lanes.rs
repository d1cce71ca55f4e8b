//! The inner loops, many pixels at a time, in the widest instructions that the processor has.
//!
//! The tests at the end say in plain loops what each of them does.

use crate::Rgb;
use crate::painter::art::{CHUNK, CLEAR, Chunk, MAX_BATCH, Planes, Shade};
use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use fearless_simd::{i8x16, i8x32, i8x64, u8x32, u32x8};
use std::hint::select_unpredictable;

/// A store that straddles two cache lines, of this many bytes each, costs as much as two.
const CACHE_LINE: usize = 64;

/// Proof that the processor has the instructions `S`.
#[derive(Clone, Copy)]
pub struct Lanes<S>(pub S);

impl<S: Simd> Lanes<S> {
    /// A vector holds this many shades.
    const BATCH: usize = S::u8s::LEN;

    /// Fills 16, 32 or 64 shades from `left`, and from the `cut`th on from `right`.
    #[inline(always)]
    pub fn merge(self, out: &mut [Shade], left: &[Shade], right: &[Shade], cut: usize) {
        match out.len() {
            16 => self.merge_as::<i8x16<S>>(out, left, right, cut),
            32 => self.merge_as::<i8x32<S>>(out, left, right, cut),
            _ => self.merge_as::<i8x64<S>>(out, left, right, cut),
        }
    }

    #[inline(always)]
    fn merge_as<V>(self, out: &mut [Shade], left: &[Shade], right: &[Shade], cut: usize)
    where
        V: SimdInt<S, Element = i8>,
    {
        let xs = V::from_fn(self.0, |x| x as i8);
        let left = V::from_slice(self.0, cast_slice(left));
        let right = V::from_slice(self.0, cast_slice(right));
        let merged = xs.simd_lt(cut as i8).select(left, right);
        merged.store_slice(cast_slice_mut(out));
    }

    /// Fills `out` with the colours of `shades`, of which there are at least [`MAX_BATCH`].
    #[inline(always)]
    pub fn colour(self, out: &mut [Rgb], shades: &[Shade], planes: Planes) {
        let Some(last) = out.len().checked_sub(Self::BATCH) else {
            let mut whole = [Rgb::default(); MAX_BATCH];
            self.colour_batch(&mut whole, shades, &planes);
            out.copy_from_slice(&whole[..out.len()]);
            return;
        };
        // The first and the last batch overlap the others, which start on a cache line.
        let first_aligned = out.as_ptr().align_offset(CACHE_LINE).min(Self::BATCH);
        self.colour_batch(out, shades, &planes);
        let outs = out[first_aligned..].chunks_exact_mut(Self::BATCH);
        let batches = shades[first_aligned..].chunks_exact(Self::BATCH);
        for (out, batch) in outs.zip(batches) {
            self.colour_batch(out, batch, &planes);
        }
        self.colour_batch(&mut out[last..], &shades[last..], &planes);
    }

    /// A shuffle looks up one byte of every colour at once. The four bytes are then woven together.
    #[inline(always)]
    fn colour_batch(self, out: &mut [Rgb], shades: &[Shade], planes: &Planes) {
        let shades = self.bytes(cast_slice(shades));
        let mut bytes = [
            self.look_up(&planes.blue, shades),
            self.look_up(&planes.green, shades),
            self.look_up(&planes.red, shades),
            S::u8s::splat(self.0, 0),
        ];
        if cfg!(target_endian = "big") {
            bytes.reverse();
        }
        let (front_low, back_low) = bytes[0].interleave(bytes[1]);
        let (front_high, back_high) = bytes[2].interleave(bytes[3]);
        let (front, back) = out[..Self::BATCH].split_at_mut(Self::BATCH / 2);
        Self::store_woven(front, front_low.bitcast(), front_high.bitcast());
        Self::store_woven(back, back_low.bitcast(), back_high.bitcast());
    }

    #[inline(always)]
    fn look_up(self, table: &[u8], shades: S::u8s) -> S::u8s {
        let first = self.bytes(table);
        if Self::BATCH >= Shade::COUNT {
            first.swizzle_dyn(shades)
        } else {
            first.concat_swizzle_dyn(self.bytes(&table[Self::BATCH..]), shades)
        }
    }

    /// Stores colours, given the first two and the last two bytes of each.
    #[inline(always)]
    fn store_woven(out: &mut [Rgb], low: S::u16s, high: S::u16s) {
        let (front, back) = low.interleave(high);
        let (out_front, out_back) = out.split_at_mut(out.len() / 2);
        front.store_slice(cast_slice_mut(out_front));
        back.store_slice(cast_slice_mut(out_back));
    }

    /// Copies every `STEP`th texel of a chunk from `first` on, unless it is clear.
    #[inline(always)]
    pub fn stamp<const STEP: usize>(self, out: &mut [Rgb], chunk: &Chunk, first: usize) {
        let out: &mut [u32] = cast_slice_mut(&mut out[..CHUNK / STEP]);
        let texels = self.colours(chunk);
        let (front, back) = texels.split();
        match STEP {
            1 => self.overlay(out, texels),
            2 if first == 0 => self.overlay(out, front.unzip_low(back)),
            2 => self.overlay(out, front.unzip_high(back)),
            _ => {
                for (x, out) in out.iter_mut().enumerate() {
                    let texel = chunk[x * STEP + first % STEP];
                    *out = select_unpredictable(texel == CLEAR, *out, texel.0);
                }
            }
        }
    }

    #[inline(always)]
    fn overlay<V: SimdInt<S, Element = u32>>(self, out: &mut [u32], texels: V) {
        let under = V::from_slice(self.0, out);
        let is_clear = texels.simd_eq(CLEAR.0);
        is_clear.select(under, texels).store_slice(out);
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
    fn bytes(self, bytes: &[u8]) -> S::u8s {
        S::u8s::from_slice(self.0, &bytes[..Self::BATCH])
    }

    #[inline(always)]
    fn colours(self, colours: &[Rgb]) -> u32x8<S> {
        u32x8::from_slice(self.0, cast_slice(&colours[..8]))
    }
}

#[cfg(test)]
mod tests {
    use super::Lanes;
    use crate::Rgb;
    use crate::painter::art::{CHUNK, CLEAR, Chunk, MAX_BATCH, Planes, Shade};
    use fearless_simd::{Level, Simd, dispatch};
    use proptest::array::{uniform, uniform8};
    use proptest::prelude::{Just, Strategy, any, prop_assert_eq, prop_oneof, proptest};

    /// Every set of instructions that this processor has.
    fn levels() -> Vec<Level> {
        let widest = Level::new();
        let levels = [
            Some(Level::baseline()),
            #[cfg(target_arch = "x86_64")]
            widest.as_sse4_2().map(Level::Sse4_2),
            #[cfg(target_arch = "x86_64")]
            widest.as_avx2().map(Level::Avx2),
            Some(widest),
        ];
        levels.into_iter().flatten().collect()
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
        fn merging(left in shades::<64>(), right in shades::<64>(), cut in 0..=40usize) {
            let expected = [&left[..cut], &right[cut..]].concat();
            for level in levels() {
                for length in [16, 32, 64] {
                    let mut out = vec![Shade::BACKGROUND; length];
                    dispatch!(level, simd => {
                        Lanes(simd).merge(&mut out, &left[..length], &right[..length], cut)
                    });
                    prop_assert_eq!(&out[..], &expected[..length]);
                }
            }
        }

        #[test]
        fn colouring(
            shades in shades::<200>(),
            [red, green, blue] in any::<[[u8; MAX_BATCH]; 3]>(),
            start in 0..16usize,
            length in 1..200usize,
        ) {
            let expected = shades.map(|shade| {
                let index = usize::from(bytemuck::cast::<Shade, u8>(shade));
                Rgb::new([red[index], green[index], blue[index]])
            });
            let planes = Planes { red, green, blue };
            for level in levels() {
                let mut buffer = vec![Rgb::default(); start + length];
                let out = &mut buffer[start..];
                dispatch!(level, simd => Lanes(simd).colour(out, &shades, planes));
                prop_assert_eq!(&*out, &expected[..length]);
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
