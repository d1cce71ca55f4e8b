//! Outlines on a frame. They go around what they mark, so that it can still be seen.

use crate::Violation;
use crate::draw::Pen;
use itertools::iproduct;
use rampcheck_core::*;

pub(super) const MARK: Rgb = Rgb(0xff20d0);
/// The width of an outline, in screen pixels.
const WIDTH: i32 = 2;

/// Marks a violation's pixels, if they were found in this view's turn. One with no pixels has its cells marked.
pub fn mark(frame: &mut Frame, view: &View, map: &Map, violation: &Violation) {
    if violation.pixels.is_empty() {
        outline(
            frame,
            view,
            tops(view, map, violation.cells.iter().copied()),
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
    map: &Map,
    cells: impl IntoIterator<Item = Cell>,
) -> impl Iterator<Item = WorldPixel> {
    let diamond = iproduct!(-40..40, -20..20)
        .filter(|(x, y): &(i32, i32)| (2 * x + 1).abs() + 2 * (2 * y + 1).abs() < 80);
    let (first, last) = view.bounds();
    let is_near = move |at: &WorldPixel| {
        (first.x - 40..last.x + 40).contains(&at.x) && (first.y - 20..last.y + 20).contains(&at.y)
    };
    let centres = cells
        .into_iter()
        .filter(|&cell| map.region().contains(cell))
        .map(|cell| view.centre_of(map, cell));
    centres
        .filter(is_near)
        .flat_map(move |centre| diamond.clone().map(move |(x, y)| centre.offset(x, y)))
}

/// Draws a line around some world pixels.
pub fn outline(
    frame: &mut Frame,
    view: &View,
    pixels: impl Iterator<Item = WorldPixel>,
    colour: Rgb,
) {
    // The first screen pixel that looks at least this far. A world pixel that the zoom skips still gets one.
    let screen = |world: i32| {
        (i64::from(world) * i64::from(view.zoom.percent()) + 49).div_euclid(100) as i32
    };
    let span = |world: i32| (screen(world), (screen(world + 1) - screen(world)).max(1));
    let boxes: Vec<_> = pixels
        .map(|at| (span(at.x - view.corner.x), span(at.y - view.corner.y)))
        .collect();
    if boxes.is_empty() {
        return;
    }
    let plain = frame.clone();
    for &((x, width), (y, height)) in &boxes {
        Pen(frame).fill(
            (x - WIDTH, y - WIDTH),
            (width + 2 * WIDTH, height + 2 * WIDTH),
            colour,
        );
    }
    for (x, y) in boxes
        .iter()
        .flat_map(|&((x, width), (y, height))| iproduct!(x..x + width, y..y + height))
    {
        if let Some(pixel) = frame.get_mut(x, y) {
            *pixel = plain[ScreenPixel {
                x: x as u32,
                y: y as u32,
            }];
        }
    }
}
