//! The picture of a snapshot that has changed: expected, difference and actual, side by side.

use rampcheck_core::{Frame, ScreenPixel, Size};
use rampcheck_proptests::draw::Pen;
use rampcheck_proptests::report::difference;

const GAP: u32 = 8;
/// Small frames are magnified to about this size, but by no more than this factor.
const PANEL_SIDE: u32 = 560;
const MAX_FACTOR: u32 = 8;
const TITLE_WIDTH: u32 = "difference".len() as u32 * Pen::GLYPH_WIDTH as u32;

/// Two frames of one size and their difference in a row, each under its title.
pub fn comparison(expected: &Frame, actual: &Frame) -> Frame {
    let panels = [
        ("expected", expected),
        ("difference", &difference(expected, actual)),
        ("actual", actual),
    ];
    let size = actual.size();
    let factor = (PANEL_SIDE / size.width().max(size.height())).clamp(1, MAX_FACTOR);
    let pitch = TITLE_WIDTH.max(size.width() * factor) + GAP;
    let top = 2 * GAP + Pen::LINE_HEIGHT as u32;
    let width = pitch * panels.len() as u32 + GAP;
    let height = top + size.height() * factor + GAP;

    let mut picture = Frame::filled(Size::clamped(width, height), Pen::PAPER);
    let mut pen = Pen(&mut picture);
    for ((title, frame), column) in panels.iter().zip(0..) {
        let left = (GAP + column * pitch) as i32;
        pen.text(left, GAP as i32, title, Pen::INK);
        pen.paste(left, top as i32, &magnified(frame, factor));
    }
    picture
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
