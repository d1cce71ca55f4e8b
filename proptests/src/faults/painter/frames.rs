//! Faults in how one frame, or one strip of it, follows another.

use super::{FaultyPainter, PainterBug, SOUND, is_ramp, retouching};
use crate::faults::{Bug, Fault};
use rampcheck_core::{Rgb, Scene, View};
use std::hint::black_box;

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "strips-start-even",
        invariant: "rows-equal-whole",
        story: "A strip that starts on an odd row is painted from the row above.",
        bug: Bug::Painter(PainterBug {
            first_row: |row| row - row % 2,
            ..SOUND
        }),
    },
    Fault {
        name: "shimmer",
        invariant: "pure-frames",
        story: "A ramp's light flickers from frame to frame.",
        bug: retouching(shimmer),
    },
    Fault {
        name: "wide-frame-lingers",
        invariant: "view-is-pure",
        story: "After a frame over 1,024 pixels wide, narrower ones keep its stale top rows.",
        bug: retouching(wide_frame_lingers),
    },
    Fault {
        name: "frame-allocates",
        invariant: "pure-frames",
        story: "Each frame sorts a fresh copy of its ramps.",
        bug: retouching(frame_allocates),
    },
];

fn shimmer(painter: &mut FaultyPainter, _: &Scene, _: &View) {
    if !painter.frames_painted.is_multiple_of(2) {
        painter.recolour(|_, owner| is_ramp(owner), |colour| colour.lit(248));
    }
}

fn wide_frame_lingers(painter: &mut FaultyPainter, _: &Scene, view: &View) {
    let width = view.size.width();
    painter.widest = painter.widest.max(width);
    if painter.widest > 1_024 && width < painter.widest {
        painter.recolour(|at, _| at.y < 2, |_| Rgb(0));
    }
}

fn frame_allocates(_: &mut FaultyPainter, scene: &Scene, _: &View) {
    black_box(scene.sprites.ramps.clone());
}
