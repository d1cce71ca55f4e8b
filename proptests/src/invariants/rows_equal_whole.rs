//! A frame that is painted in strips of rows equals the frame painted whole. It needs the core, and
//! a painter that paints rows.

use super::common::rules::Frames;
use super::{Finding, Invariant};
use crate::trial::{Focus, Stop, Trial};
use rampcheck_core::{Frame, Rgb};

pub const INVARIANT: Invariant = Invariant {
    name: "rows-equal-whole",
    unit: "strips",
    idle: "no view was painted",
    check,
};

/// No painted colour has this bit, so a row that is left out shows.
const UNPAINTED: Rgb = Rgb(0x01ff_00ff);

fn check(trial: &Trial) -> Finding {
    let Some(shot) = trial.shot().filter(|shot| matches!(shot.focus, Focus::Own)) else {
        return Ok(0);
    };
    let core = trial.internals()?;
    let view = shot.view;
    let width = view.size.width() as usize;
    let height = view.size.height();
    let mut cuts = vec![0, 1, height / 3, height / 2 + 1, height];
    cuts.sort_unstable();
    cuts.dedup();
    let mut frame = Frame::filled(view.size, UNPAINTED);
    // From the bottom up, so that no strip can lean on the one before it.
    for strip in cuts.windows(2).rev() {
        let pixels = &mut frame.pixels_mut()[strip[0] as usize * width..strip[1] as usize * width];
        if !core.game.with_scene(&view, |painter, scene| {
            painter.paint_rows(scene, &view, strip[0], pixels)
        }) {
            return Err(Stop::Inapplicable("a painter that implements `paint_rows`"));
        }
    }
    let frames = Frames {
        view,
        source: "painted whole",
        expected: shot.colours(trial)?,
        actual: &frame,
    };
    frames.must_match(trial, || {
        "Painting the frame in strips of rows changes it.".into()
    })?;
    Ok(cuts.len() as u64 - 1)
}
