//! A frame that is painted in strips of rows equals the frame painted whole. It needs the core, and
//! a painter that paints rows.

use super::common::frames::FramePair;
use super::{Finding, Invariant};
use crate::trial::{Stop, Trial};
use itertools::Itertools;
use rampcheck_core::{Frame, Rgb};
use std::ops::Range;

pub const INVARIANT: Invariant = Invariant {
    name: "rows-equal-whole",
    unit: "strips",
    idle: "no view was painted",
    check,
};

/// No painted colour has this top bit, so a row that is left out shows.
const UNPAINTED: Rgb = Rgb(0x01ff_00ff);

fn check(trial: &Trial) -> Finding {
    let Some(shot) = trial.own_shot() else {
        return Ok(0);
    };
    let core = trial.need_core()?;
    let view = shot.view;
    let row_start = |row: u32| row as usize * view.size.width() as usize;
    let strips = uneven_strips(view.size.height());
    let mut frame = Frame::filled(view.size, UNPAINTED);
    // From the bottom up, so that no strip can rely on the one above it.
    for rows in strips.iter().rev() {
        let pixels = &mut frame.pixels_mut()[row_start(rows.start)..row_start(rows.end)];
        let is_painted = core.game.with_scene(&view, |painter, scene| {
            painter.paint_rows(scene, &view, rows.start, pixels)
        });
        if !is_painted {
            return Err(Stop::Inapplicable("a painter that implements `paint_rows`"));
        }
    }
    let frames = FramePair {
        view,
        source: "painted whole",
        expected: shot.colours()?,
        actual: &frame,
    };
    frames.must_match(trial, "Painting the frame in strips of rows changes it.")?;
    Ok(strips.len() as u64)
}

fn uneven_strips(height: u32) -> Vec<Range<u32>> {
    let cuts = [0, 1, height / 3, height / 2 + 1, height];
    let distinct = cuts.into_iter().sorted().dedup();
    distinct
        .tuple_windows()
        .map(|(top, end)| top..end)
        .collect()
}
