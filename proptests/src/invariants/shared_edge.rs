//! S_r(t, +½) = S_n(t, −½) for every joined pair, and each ramp's ends lie on its endpoints'
//! centres. It needs the core.
//!
//! An edge is found by asking the painter about the exact points just above and below it, a
//! sixteenth of a pixel away. The expected points come from the map's levels, not from the scene's.
//! The painter is asked with the right mask, since a wrong one is `no-cliff-witness`'s to find.

use super::{Finding, Invariant};
use crate::oracle::geometry::{HALF, OnSlope, TurnedRamp, WHOLE};
use crate::trial::{Closeup, Focus, Shot, Stop, Trial, Violation};
use rampcheck_core::{ExactPoint, Mask, SceneRamp, ScreenPixel};

pub const INVARIANT: Invariant = Invariant {
    name: "shared-edge",
    unit: "points",
    idle: "no ramp is in any scene",
    check,
};

/// A point on an edge of a ramp.
struct EdgePoint {
    place: OnSlope,
    /// Whether the ramp lies below it in the picture, and not above.
    has_ramp_below: bool,
    name: &'static str,
}

fn check(trial: &Trial) -> Finding {
    let core = trial.internals()?;
    let Some(
        shot @ Shot {
            focus: Focus::Ramp(closeup),
            ..
        },
    ) = trial.shot()
    else {
        return Ok(0);
    };
    let Closeup { ramp, slope, .. } = *closeup;
    let points = edge_points(slope);
    let wrong = core.game.with_scene(&shot.view, |painter, scene| {
        let drawn = scene
            .sprites
            .ramps
            .iter()
            .find(|drawn| drawn.id == ramp.id)?;
        let mask = Mask::ALL[usize::from(ramp.effective)];
        let drawn = SceneRamp { mask, ..*drawn };
        let covers = |x, y| {
            painter
                .covers(&drawn, shot.view.turn, ExactPoint { x, y })
                .is_some()
        };
        let is_wrong = |point: &&EdgePoint| {
            let ExactPoint { x, y } = slope.surface(point.place);
            covers(x, y + 1) != point.has_ramp_below || covers(x, y - 1) == point.has_ramp_below
        };
        Some(points.iter().filter(is_wrong).collect::<Vec<_>>())
    });
    // A ramp that is missing from the scene is `reference-picture`'s to find.
    let Some(wrong) = wrong else {
        return Ok(0);
    };
    let Some(first) = wrong.first() else {
        return Ok(points.len() as u64);
    };
    let point = slope.surface(first.place);
    let [x, y] = [point.x, point.y].map(|sixteenths| f64::from(sixteenths) / 16.0);
    let sentence = format!(
        "Ramp {} should have {} at ({x}, {y}), but has no edge there.",
        ramp.id, first.name
    );
    let places = wrong.iter().map(|point| slope.surface(point.place));
    Err(at_points(trial, shot, places, sentence)?
        .on_ramps([ramp.id])
        .into())
}

fn edge_points(slope: TurnedRamp) -> Vec<EdgePoint> {
    let point = |t, s, has_ramp_below, name| EdgePoint {
        place: OnSlope { t, s },
        has_ramp_below,
        name,
    };
    let mut points = vec![
        point(0, 0, true, "its far end"),
        point(WHOLE, 0, false, "its near end"),
    ];
    for t in (16..WHOLE).step_by(32) {
        if slope.joins_far {
            points.push(point(
                t,
                -HALF,
                true,
                "the edge that it shares with its far neighbour",
            ));
        }
        if slope.joins_near {
            points.push(point(
                t,
                HALF,
                false,
                "the edge that it shares with its near neighbour",
            ));
        }
    }
    points
}

/// A violation that marks the pixels around some exact points of a close-up.
pub fn at_points(
    trial: &Trial,
    shot: &Shot,
    points: impl Iterator<Item = ExactPoint>,
    sentence: String,
) -> Result<Violation, Stop> {
    let view = shot.view;
    let pixels = points.map(|point| ScreenPixel {
        x: (point.x.div_euclid(16) - view.corner.x) as u32,
        y: (point.y.div_euclid(16) - view.corner.y) as u32,
    });
    Ok(trial
        .violation(sentence)
        .marking(view, shot.colours(trial)?, pixels))
}
