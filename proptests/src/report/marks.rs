//! Outlines on a frame. They go around what they mark, so that it can still be seen.

use crate::draw::Pen;
use crate::scenario::centre_of;
use crate::seam::Projection;
use crate::trial::Violation;
use itertools::iproduct;
use rampcheck_core::{Cell, Frame, Map, Rgb, ScreenPixel, View, WorldPixel};
use std::ops::Range;

/// The thickness of an outline, in screen pixels.
pub(super) const THICKNESS: i32 = 2;

/// Outlines things on the frames of one view of a map.
#[derive(Clone, Copy, Debug)]
pub struct Marker<'a> {
    /// The view that the frames show.
    pub view: View,
    /// Where the game draws its cells.
    pub projection: Projection,
    /// The game's map.
    pub map: &'a Map,
}

impl Marker<'_> {
    /// Outlines a violation's pixels, if they were found in this view's turn. One with no pixels
    /// has its cells outlined.
    pub fn outline_violation(&self, frame: &mut Frame, violation: &Violation) {
        if violation.pixels.is_empty() {
            self.outline_cells(frame, &violation.cells, Pen::MARK);
        } else if violation.view.is_some_and(|own| own.turn == self.view.turn) {
            let pixels = violation.pixels.iter().map(|mark| mark.at);
            outline(frame, &self.view, pixels, Pen::MARK);
        }
    }

    /// Outlines the tops of some cells.
    pub fn outline_cells(&self, frame: &mut Frame, cells: &[Cell], colour: Rgb) {
        outline(frame, &self.view, self.tops(cells), colour);
    }

    /// The pixels of the tops of those cells that are in view.
    pub(super) fn tops(&self, cells: &[Cell]) -> Vec<WorldPixel> {
        let Projection { width, height, .. } = self.projection;
        let first = self.view.top_left();
        let last = self.view.bottom_right();
        let near_xs = first.x - width..last.x + width;
        let near_ys = first.y - height..last.y + height;

        let mut pixels = Vec::new();
        for &cell in cells {
            if !self.map.region().contains(cell) {
                continue;
            }
            let centre = self.centre_of(cell);
            if !near_xs.contains(&centre.x) || !near_ys.contains(&centre.y) {
                continue;
            }
            for (y, x) in iproduct!(-height / 2..height / 2, -width / 2..width / 2) {
                if self.is_in_diamond(x, y) {
                    pixels.push(centre.offset(x, y));
                }
            }
        }
        pixels
    }

    pub(super) fn centre_of(&self, cell: Cell) -> WorldPixel {
        centre_of(&self.projection, self.map, &self.view, cell)
    }

    /// Whether the pixel this far from the centre of a cell's top is part of that top.
    fn is_in_diamond(&self, x: i32, y: i32) -> bool {
        let Projection { width, height, .. } = self.projection;
        // Doubled, a pixel's centre is a whole number.
        (2 * x + 1).abs() * height + (2 * y + 1).abs() * width <= width * height
    }
}

/// Draws a line around some world pixels.
pub(super) fn outline(
    frame: &mut Frame,
    view: &View,
    pixels: impl IntoIterator<Item = WorldPixel>,
    colour: Rgb,
) {
    // Each pixel is covered with a box that is a little too large, and is then put back.
    let boxes: Vec<ScreenBox> = pixels
        .into_iter()
        .map(|pixel| ScreenBox::showing(view, pixel))
        .collect();
    if boxes.is_empty() {
        return;
    }
    let plain = frame.clone();
    let widened = |span: &Range<i32>| span.start - THICKNESS..span.end + THICKNESS;
    for ScreenBox { xs, ys } in &boxes {
        Pen(frame).fill(widened(xs), widened(ys), colour);
    }
    for ScreenBox { xs, ys } in boxes {
        for (x, y) in iproduct!(xs, ys) {
            if let Some(pixel) = frame.get_mut(x, y) {
                let x = x as u32;
                let y = y as u32;
                *pixel = plain[ScreenPixel { x, y }];
            }
        }
    }
}

/// Some screen pixels, which may lie off the frame.
pub(super) struct ScreenBox {
    pub xs: Range<i32>,
    pub ys: Range<i32>,
}

impl ScreenBox {
    /// Those that show a world pixel. One that the zoom skips still gets one.
    pub fn showing(view: &View, pixel: WorldPixel) -> Self {
        // The first screen pixel whose centre is at least this far past the corner.
        let first = |world: i32| {
            let hundredths = i64::from(world) * i64::from(view.zoom.percent());
            (hundredths + 49).div_euclid(100) as i32
        };
        let span = |world: i32| first(world)..first(world + 1).max(first(world) + 1);
        Self {
            xs: span(pixel.x - view.corner.x),
            ys: span(pixel.y - view.corner.y),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Pen, ScreenBox, outline};
    use rampcheck_core::{Frame, Rgb, ScreenPixel, Size, View, WorldPixel, Zoom};

    #[test]
    fn a_box_holds_each_screen_pixel_that_shows_its_world_pixel() {
        for percent in 25..=800 {
            let mut view = View::new(Size::clamped(40, 1));
            view.zoom = Zoom::clamped(percent);
            for x in 0..40 {
                let shown = view.world_pixel(ScreenPixel { x, y: 0 });
                let ScreenBox { xs, .. } = ScreenBox::showing(&view, shown);
                assert!(xs.contains(&(x as i32)), "pixel {x} at {percent}%");
            }
        }
    }

    #[test]
    fn an_outline_leaves_what_it_marks_in_sight() {
        let view = View::new(Size::clamped(7, 1));
        let mut frame = Frame::filled(view.size, Rgb(1));
        outline(&mut frame, &view, [WorldPixel { x: 3, y: 0 }], Pen::MARK);
        let plain = Rgb(1);
        assert_eq!(
            frame.pixels(),
            [
                plain,
                Pen::MARK,
                Pen::MARK,
                plain,
                Pen::MARK,
                Pen::MARK,
                plain
            ]
        );
    }
}
