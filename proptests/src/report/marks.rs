//! Outlines on a frame. They go around what they mark, so that it can still be seen.

use crate::Violation;
use crate::draw::Pen;
use crate::oracle::geometry::{TurnedRamp, WHOLE};
use crate::scenario::centre_of;
use crate::seam::Projection;
use itertools::iproduct;
use rampcheck_core::{Cell, Frame, Layers, Link, Map, Rgb, ScreenPixel, View, WorldPixel};
use std::ops::Range;

pub(super) const MARK: Rgb = Rgb(0xff20d0);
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
        outline(
            frame,
            view,
            tops(view, projection, map, violation.cells.iter().copied()),
            MARK,
        );
    } else if violation.view.is_some_and(|own| own.turn == view.turn) {
        outline(
            frame,
            view,
            violation.pixels.iter().map(|mark| mark.at),
            MARK,
        );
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
    let (first, last) = view.bounds();
    let mut pixels = Vec::new();
    for cell in cells
        .into_iter()
        .filter(|&cell| map.region().contains(cell))
    {
        let centre = centre_of(projection, map, view, cell);
        let is_near = (first.x - width..last.x + width).contains(&centre.x)
            && (first.y - height..last.y + height).contains(&centre.y);
        if !is_near {
            continue;
        }
        for (y, x) in iproduct!(-height / 2..height / 2, -width / 2..width / 2) {
            if (2 * x + 1).abs() * height + (2 * y + 1).abs() * width < width * height {
                pixels.push(centre.offset(x, y));
            }
        }
    }
    pixels
}

/// The t and s of a pixel on one of the core's ramps, if the view shows its slope.
pub fn place_on_ramp(link: Link, view: &View, pixel: WorldPixel) -> Option<[f64; 2]> {
    let slope = TurnedRamp::new(link, 0, view.turn);
    let place = slope.locate(pixel);
    let is_shown = slope.faces_viewer() && view.layers == Layers::All;
    is_shown.then(|| [place.t, place.s].map(|part| f64::from(part) / f64::from(WHOLE)))
}

/// Draws a line around some world pixels.
pub fn outline(
    frame: &mut Frame,
    view: &View,
    pixels: impl IntoIterator<Item = WorldPixel>,
    colour: Rgb,
) {
    let on_screen = |at: WorldPixel| {
        [
            span(view, at.x - view.corner.x),
            span(view, at.y - view.corner.y),
        ]
    };
    let boxes: Vec<_> = pixels.into_iter().map(on_screen).collect();
    if boxes.is_empty() {
        return;
    }
    let plain = frame.clone();
    for [xs, ys] in &boxes {
        let size = (xs.len() as i32 + 2 * WIDTH, ys.len() as i32 + 2 * WIDTH);
        Pen(frame).fill((xs.start - WIDTH, ys.start - WIDTH), size, colour);
    }
    for (x, y) in boxes.into_iter().flat_map(|[xs, ys]| iproduct!(xs, ys)) {
        if let Some(pixel) = frame.get_mut(x, y) {
            *pixel = plain[ScreenPixel {
                x: x as u32,
                y: y as u32,
            }];
        }
    }
}

/// The screen pixels that show a world pixel this far past the corner. One that the zoom skips still
/// gets one.
fn span(view: &View, world: i32) -> Range<i32> {
    let first = |world: i32| {
        (i64::from(world) * i64::from(view.zoom.percent()) + 49).div_euclid(100) as i32
    };
    first(world)..first(world + 1).max(first(world) + 1)
}
