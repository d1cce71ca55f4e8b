//! Pictures of what went wrong.

use super::marks::{MARK, mark};
use crate::draw::{LINE_HEIGHT, Pen};
use crate::scenario::middle_of;
use crate::{Rig, Scenario, Violation};
use rampcheck_core::*;

const GAP: u32 = 8;
/// Small pictures are magnified to about this width.
const PANEL_WIDTH: u32 = 560;

/// The actual frame dimmed, with the pixels that differ picked out. Both have the same size.
pub fn difference(expected: &Frame, actual: &Frame) -> Frame {
    Frame::from_fn(actual.size(), |at| {
        if expected[at] == actual[at] {
            actual[at].lit(80)
        } else {
            MARK
        }
    })
}

/// A frame with each pixel made a square of `factor`.
pub fn magnified(frame: &Frame, factor: u32) -> Frame {
    let size = Size::clamped(
        frame.size().width() * factor,
        frame.size().height() * factor,
    );
    Frame::from_fn(size, |at| {
        frame[ScreenPixel {
            x: at.x / factor,
            y: at.y / factor,
        }]
    })
}

/// Pictures of one size in a row, each under its title.
pub fn side_by_side(panels: &[(&str, &Frame)]) -> Frame {
    let size = panels
        .first()
        .map_or(Size::PIXEL, |(_, frame)| frame.size());
    let factor = (PANEL_WIDTH / size.width().max(size.height())).clamp(1, 8);
    let (pitch, top) = (
        (size.width() * factor).max(80) + GAP,
        2 * GAP + LINE_HEIGHT as u32,
    );
    let size = Size::clamped(
        pitch * panels.len() as u32 + GAP,
        size.height() * factor + top + GAP,
    );
    let mut strip = Frame::filled(size, Rgb(0x10141c));
    for ((title, frame), left) in panels.iter().zip((GAP..).step_by(pitch as usize)) {
        Pen(&mut strip).text((left as i32, GAP as i32), title, Rgb(0xffffff));
        Pen(&mut strip).paste((left as i32, top as i32), &magnified(frame, factor));
    }
    strip
}

impl Violation {
    /// `base` turned and panned to the violation, and zoomed in unless the zoom is part of it.
    pub fn focus(&self, base: View, world: &World) -> View {
        let own = self.view.unwrap_or(base);
        let View {
            turn,
            layers,
            style,
            background,
            ..
        } = own;
        let ramps = self
            .ramps
            .iter()
            .filter_map(|id| world.ramps().get(usize::from(id.0)));
        let facing = ramps.clone().next().map_or(turn, |ramp| {
            crate::oracle::geometry::facing_turn(ramp.link, turn)
        });
        let view = View {
            turn: if self.view.is_some() { turn } else { facing },
            layers,
            style,
            background,
            ..base
        };
        let cells = ramps
            .flat_map(|ramp| [ramp.link.a, ramp.link.b()])
            .chain(self.cells.first().copied());
        let cells = cells.filter(|&cell| world.map().region().contains(cell));
        let target = middle_of(self.pixels.iter().map(|mark| mark.at))
            .or_else(|| middle_of(cells.map(|cell| view.centre_of(world.map(), cell))));
        let zoom = self
            .view
            .map(|own| own.zoom)
            .filter(|&zoom| zoom != Zoom::NATIVE);
        let view = View {
            zoom: zoom.unwrap_or(Zoom::clamped(if self.pixels.is_empty() {
                200
            } else {
                400
            })),
            ..view
        };
        view.centred_on(target.unwrap_or(base.world_pixel(base.middle())))
    }
}

/// Expected, difference and actual where two frames were compared; otherwise the scene, plain and
/// marked. There is none if the game can't paint it.
pub(super) fn of_violation(rig: &Rig, scenario: &Scenario, violation: &Violation) -> Option<Frame> {
    if let Some(comparison) = &violation.comparison {
        return Some(side_by_side(&[
            ("expected", &comparison.expected),
            (
                "difference",
                &difference(&comparison.expected, &comparison.actual),
            ),
            ("actual", &comparison.actual),
        ]));
    }
    let mut player = rig.player(scenario).ok()?;
    for &step in scenario.steps.iter().take(violation.step) {
        player.play(step).ok()?.ok();
    }
    let view = violation
        .view
        .unwrap_or_else(|| rig.subject().view_of(scenario));
    let plain = player.frame(&view).ok()?;
    let mut marked = plain.clone();
    mark(
        &mut marked,
        &view,
        &rig.subject().declaration().projection,
        scenario.start.map(),
        violation,
    );
    Some(side_by_side(&[
        ("actual", &plain),
        (violation.invariant, &marked),
    ]))
}
