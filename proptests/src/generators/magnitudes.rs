//! Numbers across a whole range, where limits, buffers and narrow integers give out.

use proptest::prelude::{Strategy, any};
use std::hash::{BuildHasher, Hash};
use std::ops::RangeInclusive;

/// A number on a log scale. Half are a power of two or next to one, and some are at the limit.
pub fn magnitude(range: RangeInclusive<u64>) -> impl Strategy<Value = u64> {
    let (least, most) = range.into_inner();
    let exponents = least.max(1).ilog2()..=most.ilog2();
    (exponents, 0..16, any::<u64>()).prop_map(move |(exponent, kind, random)| {
        let power = 1u64 << exponent;
        let value = match kind {
            0 => most - random % 2,
            1..3 => power - 1,
            3..5 => power,
            5..9 => power + 1,
            _ => power + random % power,
        };
        value.clamp(least, most)
    })
}

/// A [`magnitude`] for a count or a length.
pub fn count(range: RangeInclusive<u32>) -> impl Strategy<Value = u32> {
    let (least, most) = range.into_inner();
    magnitude(least.into()..=most.into()).prop_map(|value| value as u32)
}

/// A [`magnitude`] of either sign, up to `most` from zero.
pub fn signed(most: u32) -> impl Strategy<Value = i32> {
    (count(0..=most), any::<bool>()).prop_map(|(distance, is_negative)| {
        let distance = distance as i32;
        if is_negative { -distance } else { distance }
    })
}

/// A number below `limit` that depends only on the key. It fills a large map from one drawn salt.
pub fn noise(key: impl Hash, limit: u32) -> u32 {
    let hash = rustc_hash::FxBuildHasher.hash_one(key);
    // The hash alone keeps neighbouring keys too much alike.
    let mixed = (hash ^ (hash >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    ((mixed * u64::from(limit)) >> 32) as u32
}
