//! Outlines on a frame. They go around what they mark, so that it can still be seen.

use crate::Violation;
use crate::draw::Pen;
use crate::oracle::geometry::{TurnedRamp, WHOLE};
use crate::scenario::centre_of;
use crate::seam::Projection;
use itertools::iproduct;
use rampcheck_core::{Cell, Frame, Layers, Link, Map, Rgb, ScreenPixel, View, WorldPixel};
use std::ops::Range;

/// The colour of what is wrong. No art has it.
pub const MARK: Rgb = Rgb(0xff20d0);
/// The width of an outline, in screen pixels.
const WIDTH: i32 = 2;

/// Marks a violation's pixels, if they were found in this view's turn. One with no pixels has its
/// cells marked.
pub fn mark(
    frame: &mut Frame,
    view: &View,
    projection: &Projection,
    map: &Map,
    violation: &Violation,
) {
    if violation.pixels.is_empty() {
        let cells = violation.cells.iter().copied();
        outline(frame, view, tops(view, projection, map, cells), MARK);
    } else if violation.view.is_some_and(|own| own.turn == view.turn) {
        let pixels = violation.pixels.iter().map(|mark| mark.at);
        outline(frame, view, pixels, MARK);
    }
}

/// The pixels of the tops of those cells that are in view.
pub fn tops(
    view: &View,
    projection: &Projection,
    map: &Map,
    cells: impl IntoIterator<Item = Cell>,
) -> Vec<WorldPixel> {
    let Projection { width, height, .. } = *projection;
    let first = view.top_left();
    let last = view.bottom_right();
    let near_xs = first.x - width..last.x + width;
    let near_ys = first.y - height..last.y + height;
    // Doubled, a pixel's centre is a whole number.
    let is_in_diamond =
        |x: i32, y: i32| (2 * x + 1).abs() * height + (2 * y + 1).abs() * width <= width * height;

    let mut pixels = Vec::new();
    for cell in cells {
        if !map.region().contains(cell) {
            continue;
        }
        let centre = centre_of(projection, map, view, cell);
        if !near_xs.contains(&centre.x) || !near_ys.contains(&centre.y) {
            continue;
        }
        for (y, x) in iproduct!(-height / 2..height / 2, -width / 2..width / 2) {
            if is_in_diamond(x, y) {
                pixels.push(centre.offset(x, y));
            }
        }
    }
    pixels
}

/// A place on the surface of one of the core's ramps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlaceOnRamp {
    /// How far along it, from 0 to 1.
    pub t: f64,
    /// How far across it, from −½ to ½.
    pub s: f64,
}

/// Where a pixel lies on one of the core's ramps, if the view shows its slope.
pub fn place_on_ramp(link: Link, view: &View, pixel: WorldPixel) -> Option<PlaceOnRamp> {
    let slope = TurnedRamp::new(link, 0, view.turn);
    if !slope.faces_viewer() || view.layers != Layers::All {
        return None;
    }
    let place = slope.locate(pixel);
    Some(PlaceOnRamp {
        t: f64::from(place.t) / f64::from(WHOLE),
        s: f64::from(place.s) / f64::from(WHOLE),
    })
}

/// Draws a line around some world pixels.
pub fn outline(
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
    for ScreenBox { xs, ys } in &boxes {
        let width = xs.len() as i32 + 2 * WIDTH;
        let height = ys.len() as i32 + 2 * WIDTH;
        Pen(frame).fill(
            (xs.start - WIDTH, ys.start - WIDTH),
            (width, height),
            colour,
        );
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
    use super::{MARK, ScreenBox, outline};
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
        outline(&mut frame, &view, [WorldPixel { x: 3, y: 0 }], MARK);
        let plain = Rgb(1);
        assert_eq!(
            frame.pixels(),
            [plain, MARK, MARK, plain, MARK, MARK, plain]
        );
    }
}
