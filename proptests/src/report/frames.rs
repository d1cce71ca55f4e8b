//! Whole frames, compared.

use super::marks::MARK;
use crate::draw::{GLYPH_WIDTH, LINE_HEIGHT, Pen};
use rampcheck_core::{Frame, Rgb, ScreenPixel, Size};

/// The colour behind text and between pictures.
pub const PAPER: Rgb = Rgb(0x10141c);
/// The colour of plain text.
pub const INK: Rgb = Rgb(0xdfe3ea);
/// The colour of text that matters less.
pub const FAINT_INK: Rgb = Rgb(0x8d96a6);

const GAP: u32 = 8;
/// Small pictures are magnified to about this size.
const PANEL_SIDE: u32 = 560;
/// What is the same in two frames is shown under this light, in 256ths.
const DIMMED: u32 = 100;
/// A difference of up to this many 255ths is marked under a lower light.
const SLIGHT: u8 = 24;
const SLIGHT_LIGHT: u32 = 150;

/// The actual frame dimmed, with the pixels that differ in pink: bright where they differ much, so
/// that a change of shape stands out from a change of grain. Both frames have the same size.
pub fn difference(expected: &Frame, actual: &Frame) -> Frame {
    Frame::from_fn(actual.size(), |at| {
        match distance(expected[at], actual[at]) {
            0 => actual[at].lit(DIMMED),
            1..=SLIGHT => MARK.lit(SLIGHT_LIGHT),
            _ => MARK,
        }
    })
}

/// The greatest difference between the red, green or blue parts of two colours.
pub(super) fn distance(first: Rgb, second: Rgb) -> u8 {
    let parts = first.channels().into_iter().zip(second.channels());
    let gaps = parts.map(|(first, second)| first.abs_diff(second));
    gaps.max().unwrap_or(0)
}

/// Whole pictures of one size in a row, each under its title.
pub fn side_by_side(panels: &[(&str, &Frame)]) -> Frame {
    let size = panels
        .first()
        .map_or(Size::PIXEL, |(_, frame)| frame.size());
    let factor = (PANEL_SIDE / size.width().max(size.height())).clamp(1, 8);
    let longest_title = panels.iter().map(|(title, _)| title.len()).max();
    let title_width = longest_title.unwrap_or(0) as u32 * GLYPH_WIDTH as u32;
    let pitch = title_width.max(size.width() * factor) + GAP;
    let top = 2 * GAP + LINE_HEIGHT as u32;
    let width = pitch * panels.len() as u32 + GAP;
    let height = top + size.height() * factor + GAP;

    let mut strip = Frame::filled(Size::clamped(width, height), PAPER);
    let mut pen = Pen(&mut strip);
    for ((title, frame), column) in panels.iter().zip(0..) {
        let left = (GAP + column * pitch) as i32;
        pen.text((left, GAP as i32), title, INK);
        pen.paste((left, top as i32), &magnified(frame, factor));
    }
    strip
}

/// A frame with each pixel made a square of `factor`.
fn magnified(frame: &Frame, factor: u32) -> Frame {
    let width = frame.size().width() * factor;
    let height = frame.size().height() * factor;
    Frame::from_fn(Size::clamped(width, height), |at| {
        let x = at.x / factor;
        let y = at.y / factor;
        frame[ScreenPixel { x, y }]
    })
}
