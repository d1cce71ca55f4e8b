//! Faults in which exact points a ramp says that it covers.

use super::{Covers, PainterBug, SOUND};
use crate::faults::{Bug, Fault};
use rampcheck_core::{Claim, ExactPoint, SUBPIXELS, SceneRamp, Side, Slot};

const fn claiming(covers: fn(&SceneRamp, ExactPoint, Covers) -> Option<Claim>) -> Bug {
    Bug::Painter(PainterBug { covers, ..SOUND })
}

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "closed-interval",
        invariant: "one-owner",
        story: "A ramp claims both ends of its intervals, so two claim the edge between them.",
        bug: claiming(closed_interval),
    },
    Fault {
        name: "middle-in-first-half",
        invariant: "one-owner",
        story: "The first half is t <= 1/2, not t < 1/2.",
        bug: claiming(middle_in_first_half),
    },
    Fault {
        name: "edge-one-pixel-low",
        invariant: "shared-edge",
        story: "A ramp that is joined on its negative side lies one pixel low.",
        bug: claiming(edge_one_pixel_low),
    },
    Fault {
        name: "inner-front-strip",
        invariant: "one-owner",
        story: "A joined near side keeps a front strip.",
        bug: claiming(inner_front_strip),
    },
];

fn above(point: ExactPoint, sixteenths: i32) -> ExactPoint {
    ExactPoint {
        y: point.y - sixteenths,
        ..point
    }
}

fn closed_interval(_: &SceneRamp, point: ExactPoint, real: Covers) -> Option<Claim> {
    real(point).or_else(|| real(above(point, 1)))
}

fn middle_in_first_half(_: &SceneRamp, point: ExactPoint, real: Covers) -> Option<Claim> {
    let (half, slot) = real(point)?;
    let half_above = real(above(point, 1)).map(|(half, _)| half);
    Some((half_above.unwrap_or(half), slot))
}

fn edge_one_pixel_low(ramp: &SceneRamp, point: ExactPoint, real: Covers) -> Option<Claim> {
    if ramp.mask.has(Side::Negative) {
        real(above(point, SUBPIXELS))
    } else {
        real(point)
    }
}

fn inner_front_strip(ramp: &SceneRamp, point: ExactPoint, real: Covers) -> Option<Claim> {
    let (half, slot) = real(point)?;
    let two_pixels_below = above(point, -2 * SUBPIXELS);
    if ramp.mask.has(Side::Positive) && real(two_pixels_below).is_none() {
        return Some((half, Slot::Front));
    }
    Some((half, slot))
}
