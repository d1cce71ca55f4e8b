//! Joined ramps share their edge exactly: one's S(t, +½) is the other's S(t, −½). And each ramp's
//! ends lie on its endpoints' centres. It needs the core.
//!
//! An edge is found by asking the painter about the exact points just above and below it, a
//! sixteenth of a pixel away. The expected points come from the map's levels, not from the scene's.
//! The painter is asked with the right mask, since a wrong one is `no-cliff-witness`'s to find.

use super::{Finding, Invariant};
use crate::oracle::geometry::{HALF, OnSlope, TurnedRamp, WHOLE};
use crate::trial::{Closeup, Trial};
use itertools::Itertools;
use rampcheck_core::{ExactPoint, Mask, SUBPIXELS, SceneRamp};

pub const INVARIANT: Invariant = Invariant {
    name: "shared-edge",
    unit: "points",
    idle: "no ramp is in any scene",
    check,
};

/// A joined edge is cut into this many lengths, and tried in the middle of each.
const LENGTHS: i32 = 10;

/// Where a ramp lies in the picture, from one of its edges.
#[derive(Clone, Copy)]
enum Lies {
    Below,
    Above,
}

/// A point on an edge of a ramp.
struct EdgePoint {
    at: ExactPoint,
    ramp: Lies,
    name: &'static str,
}

fn check(trial: &Trial) -> Finding {
    let core = trial.need_core()?;
    let Some(closeup) = trial.closeup() else {
        return Ok(0);
    };
    let Closeup { shot, ramp, .. } = closeup;
    let points = edge_points(closeup.slope);
    let wrong = core.game.with_scene(&shot.view, |painter, scene| {
        let drawn = scene.sprites.ramps.iter().find(|it| it.id == ramp.id)?;
        let mask = Mask::ALL[usize::from(ramp.effective.bits())];
        let drawn = SceneRamp { mask, ..*drawn };
        let covers = |point| painter.covers(&drawn, shot.view.turn, point).is_some();
        let wrong = points.iter().filter(|point| !is_on_edge(point, covers));
        Some(wrong.collect_vec())
    });
    // A ramp that is missing from the scene is `reference-picture`'s to find.
    let Some(wrong) = wrong else {
        return Ok(0);
    };
    let Some(first) = wrong.first() else {
        return Ok(points.len() as u64);
    };
    let x = f64::from(first.at.x) / f64::from(SUBPIXELS);
    let y = f64::from(first.at.y) / f64::from(SUBPIXELS);
    let sentence = format!(
        "Ramp {} should have {} at ({x}, {y}), but has no edge there.",
        ramp.id, first.name
    );
    let places = wrong.iter().map(|point| point.at).collect_vec();
    Err(closeup.violation_at_points(sentence, &places)?.into())
}

fn is_on_edge(point: &EdgePoint, covers: impl Fn(ExactPoint) -> bool) -> bool {
    let ExactPoint { x, y } = point.at;
    let covers_below = covers(ExactPoint { x, y: y + 1 });
    let covers_above = covers(ExactPoint { x, y: y - 1 });
    match point.ramp {
        Lies::Below => covers_below && !covers_above,
        Lies::Above => covers_above && !covers_below,
    }
}

fn edge_points(slope: TurnedRamp) -> Vec<EdgePoint> {
    let point = |t, s, ramp, name| EdgePoint {
        at: slope.surface(OnSlope { t, s }),
        ramp,
        name,
    };
    let mut points = vec![
        point(0, 0, Lies::Below, "its far end"),
        point(WHOLE, 0, Lies::Above, "its near end"),
    ];
    let length = WHOLE / LENGTHS;
    for index in 0..LENGTHS {
        let t = index * length + length / 2;
        if slope.joins_far {
            let name = "the edge that it shares with its far neighbour";
            points.push(point(t, -HALF, Lies::Below, name));
        }
        if slope.joins_near {
            let name = "the edge that it shares with its near neighbour";
            points.push(point(t, HALF, Lies::Above, name));
        }
    }
    points
}
