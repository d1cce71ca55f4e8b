//! Where two frames differ, as a picture.

use crate::draw::Pen;
use rampcheck_core::{Frame, Rgb};

/// What is the same in two frames is shown under this light, in 256ths.
const DIMMED: u32 = 100;
/// Colours that differ by no more than this, in 255ths, look the same side by side.
pub(super) const SLIGHT: u8 = 24;
/// Such a difference is marked under this lower light.
const SLIGHT_LIGHT: u32 = 150;

/// The actual frame dimmed, with the pixels that differ in pink: bright where they differ much, so
/// that a change of shape stands out from a change of grain. Both frames have the same size.
pub fn difference(expected: &Frame, actual: &Frame) -> Frame {
    Frame::from_fn(actual.size(), |at| {
        match distance(expected[at], actual[at]) {
            0 => actual[at].lit(DIMMED),
            1..=SLIGHT => Pen::MARK.lit(SLIGHT_LIGHT),
            _ => Pen::MARK,
        }
    })
}

/// The greatest difference between the red, green or blue parts of two colours.
pub(super) fn distance(first: Rgb, second: Rgb) -> u8 {
    let parts = first.channels().into_iter().zip(second.channels());
    let gaps = parts.map(|(first, second)| first.abs_diff(second));
    gaps.max().unwrap_or(0)
}
