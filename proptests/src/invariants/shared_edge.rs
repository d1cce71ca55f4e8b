//! S_r(t, +½) = S_n(t, −½) for every joined pair, and each ramp's ends lie on its endpoints' centres.
//!
//! An edge is found by asking the painter about the exact points just above and below it, a sixteenth of a pixel
//! away. The expected points come from the map's levels, not from the scene's.

use super::{Finding, Invariant};
use crate::oracle::geometry::{HALF, WHOLE};
use crate::{Closeup, Trial, Violation};
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "shared-edge",
    unit: "points",
    idle: "there are no ramps",
    check,
};

fn check(trial: &Trial) -> Finding {
    super::total(trial.closeups(), |closeup| edges(trial, closeup))
}

fn edges(trial: &Trial, closeup: &Closeup) -> Result<u64, Violation> {
    let (seen, view, id) = (closeup.seen, closeup.shot.view, closeup.ramp.id);
    // Each point, with whether the ramp lies below it, and what the edge there is.
    let mut points = vec![
        (0, 0, true, "its far end"),
        (WHOLE, 0, false, "its near end"),
    ];
    for t in (16..WHOLE).step_by(32) {
        points.extend(seen.joined[0].then_some((
            t,
            -HALF,
            true,
            "the edge that it shares with its far neighbour",
        )));
        points.extend(seen.joined[1].then_some((
            t,
            HALF,
            false,
            "the edge that it shares with its near neighbour",
        )));
    }
    let wrong = trial.rig.with_scene(
        trial.game(),
        &trial.scenario.art,
        &view,
        |painter, scene| {
            let ramp = scene.sprites.ramps.iter().find(|ramp| ramp.id == id);
            let covers =
                |point| ramp.is_some_and(|ramp| painter.covers(ramp, view.turn, point).is_some());
            points.iter().copied().find(|&(t, s, lies_below, _)| {
                let ExactPoint { x, y } = seen.surface(t, s);
                covers(ExactPoint { x, y: y - 1 }) == lies_below
                    || covers(ExactPoint { x, y: y + 1 }) != lies_below
            })
        },
    );
    let Some((t, s, _, edge)) = wrong else {
        return Ok(points.len() as u64);
    };
    let point = seen.surface(t, s);
    let [x, y] = [point.x, point.y].map(|part| f64::from(part) / 16.0);
    Err(at_point(
        trial,
        closeup,
        point,
        format!("Ramp {id} should have {edge} at ({x}, {y}), but has no edge there."),
    ))
}

/// A violation that marks the pixel around an exact point of a close-up.
pub fn at_point(
    trial: &Trial,
    closeup: &Closeup,
    point: ExactPoint,
    sentence: String,
) -> Violation {
    let view = closeup.shot.view;
    let (x, y) = (
        point.x.div_euclid(16) - view.corner.x,
        point.y.div_euclid(16) - view.corner.y,
    );
    let pixel = ScreenPixel {
        x: x as u32,
        y: y as u32,
    };
    trial
        .violation(sentence)
        .marking(view, closeup.shot.colours(trial), [pixel])
        .on_ramps([closeup.ramp.id])
}
