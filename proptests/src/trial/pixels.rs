//! Cutting and searching frames, of colours or of owners.

use rampcheck_core::{Frame, ScreenPixel, Size};
use std::slice::Chunks;

/// The part of a frame that starts at a pixel.
pub fn crop<P: Copy + Default>(frame: &Frame<P>, first: ScreenPixel, size: Size) -> Frame<P> {
    let left = first.x as usize;
    let width = size.width() as usize;
    let mut part = Frame::filled(size, P::default());
    let sources = rows(frame).skip(first.y as usize);
    for (row, source) in part.pixels_mut().chunks_mut(width).zip(sources) {
        row.copy_from_slice(&source[left..left + width]);
    }
    part
}

/// The pixels at which two frames of one size differ, row by row.
pub fn differing<P: Copy + Default + PartialEq>(
    first: &Frame<P>,
    second: &Frame<P>,
) -> Vec<ScreenPixel> {
    let mut pixels = Vec::new();
    for ((first, second), y) in rows(first).zip(rows(second)).zip(0..) {
        if first != second {
            let columns = (0..first.len()).filter(|&x| first[x] != second[x]);
            pixels.extend(columns.map(|x| ScreenPixel { x: x as u32, y }));
        }
    }
    pixels
}

/// The pixels that pass a test of their place and value, row by row.
pub fn pixels_where<P: Copy + Default>(
    frame: &Frame<P>,
    test: impl Fn(ScreenPixel, P) -> bool,
) -> Vec<ScreenPixel> {
    let mut pixels = Vec::new();
    for (row, y) in rows(frame).zip(0..) {
        for (&value, x) in row.iter().zip(0..) {
            let at = ScreenPixel { x, y };
            if test(at, value) {
                pixels.push(at);
            }
        }
    }
    pixels
}

/// How many pixels pass a test of their value.
pub fn count_where<P: Copy + Default>(frame: &Frame<P>, test: impl Fn(P) -> bool) -> u64 {
    frame.pixels().iter().filter(|&&value| test(value)).count() as u64
}

fn rows<P: Copy + Default>(frame: &Frame<P>) -> Chunks<'_, P> {
    frame.pixels().chunks(frame.size().width() as usize)
}
