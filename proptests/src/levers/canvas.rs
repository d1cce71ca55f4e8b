//! Draws any number of boxes, of any size, in time that follows their number.

use super::Rect;
use crate::draw::Pen;
use rampcheck_core::Rgb;
use std::ops::Range;

/// The longer side of the map, in pixels.
const SIDE: f64 = 1024.0;

/// The pixels of a region.
pub(super) struct Canvas {
    region: Rect,
    pixels_per_unit: f64,
    pub width: usize,
    pub height: usize,
}

impl Canvas {
    pub fn new(region: Rect) -> Self {
        let longer_side = region.width().max(region.height());
        let pixels_per_unit = SIDE / longer_side.max(1e-6);
        let pixels = |units: f64| ((units * pixels_per_unit) as usize).max(2);
        Self {
            region,
            pixels_per_unit,
            width: pixels(region.width()),
            height: pixels(region.height()),
        }
    }

    /// The pixels from `start` to `end` units along a side. Even the smallest box gets two.
    fn span(&self, start: f64, end: f64, side: usize) -> Range<usize> {
        let pixel = |units: f64| (units * self.pixels_per_unit).round() as usize;
        let first = pixel(start).min(side - 2);
        first..pixel(end).clamp(first + 2, side)
    }
}

/// The boxes of one layer. A box only marks its four corners, and a running sum in `paint` then
/// gives the number of boxes over each pixel. So a large box costs no more than a small one.
#[derive(Default)]
pub(super) struct BoxLayer {
    corners: Vec<i32>,
    pub count: usize,
}

impl BoxLayer {
    pub fn add(&mut self, canvas: &Canvas, bounds: Rect) {
        let Rect { left, top, .. } = canvas.region;
        let columns = canvas.span(bounds.left - left, bounds.right - left, canvas.width);
        let rows = canvas.span(bounds.top - top, bounds.bottom - top, canvas.height);
        let stride = canvas.width + 1;
        self.corners.resize(stride * (canvas.height + 1), 0);
        self.corners[rows.start * stride + columns.start] += 1;
        self.corners[rows.start * stride + columns.end] -= 1;
        self.corners[rows.end * stride + columns.start] -= 1;
        self.corners[rows.end * stride + columns.end] += 1;
        self.count += 1;
    }

    /// Paints the layer `margin` pixels from the top left of the frame.
    pub fn paint(&self, canvas: &Canvas, pen: &mut Pen, margin: i32, colour: Rgb) {
        let stride = canvas.width + 1;
        let mut depths = vec![0; stride];
        for (y, row) in (margin..).zip(self.corners.chunks(stride)) {
            let mut sum_along_row = 0;
            for (x, corner) in row.iter().enumerate() {
                sum_along_row += corner;
                depths[x] += sum_along_row;
                if depths[x] > 0 {
                    let x = margin + x as i32;
                    pen.fill(x..x + 1, y..y + 1, colour);
                }
            }
        }
    }
}
