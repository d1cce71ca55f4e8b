//! The bounds of a silhouette: joining changes no exterior side, and leaves no inner bank.

use crate::invariants::Finding;
use crate::oracle::geometry::{HALF, OnSlope, TREAD, TurnedRamp, WHOLE};
use crate::oracle::picture::{Outline, Silhouettes, shape_index};
use crate::trial::{Closeup, Shot, Trial};
use itertools::iproduct;
use rampcheck_core::{Axis, ScreenPixel, Slot};

/// No bank reaches this s.
const BANK: i32 = WHOLE * 46 / 100;

/// What is wrong with a shape, and at which offsets from its anchor.
#[derive(Clone)]
struct Flaw {
    phrase: &'static str,
    offsets: Vec<(i32, i32)>,
}

/// A silhouette depends on nothing but its shape, so each is examined once, with its edge-on twin.
pub fn check(trial: &Trial, shot: &Shot, closeup: &Closeup) -> Finding {
    let subject = trial.subject();
    let slope = closeup.slope;
    let Some(flaw) = subject.once(shape_index(slope), || {
        first_flaw(subject.silhouettes(), slope)
    }) else {
        return Ok(1);
    };
    let view = shot.view;
    let on_screen = |&(x, y): &(i32, i32)| {
        let pixel = slope.anchor().offset(x, y);
        let x = u32::try_from(pixel.x - view.corner.x).ok()?;
        let y = u32::try_from(pixel.y - view.corner.y).ok()?;
        (x < view.size.width() && y < view.size.height()).then_some(ScreenPixel { x, y })
    };
    let id = closeup.ramp.id;
    let violation = trial
        .violation(format!("Ramp {id} {}.", flaw.phrase))
        .on_ramps([id]);
    Err(violation
        .marking(
            view,
            shot.colours(trial)?,
            flaw.offsets.iter().filter_map(on_screen),
        )
        .into())
}

fn first_flaw(shapes: &Silhouettes, slope: TurnedRamp) -> Option<Flaw> {
    let mut flaw: Option<Flaw> = None;
    for (y, x) in iproduct!(Outline::REACH, Outline::REACH) {
        if let Some(phrase) = flaw_at(shapes, slope, x, y) {
            let first = flaw.get_or_insert(Flaw {
                phrase,
                offsets: Vec::new(),
            });
            if first.phrase == phrase {
                first.offsets.push((x, y));
            }
        }
    }
    if flaw.is_none() && shapes.measured(edge_on(slope)).is_empty() {
        return Some(Flaw {
            phrase: "has no crest when edge-on",
            offsets: Vec::new(),
        });
    }
    flaw
}

fn edge_on(slope: TurnedRamp) -> TurnedRamp {
    TurnedRamp {
        near_level: slope.far_level + 1,
        ..slope
    }
}

fn flaw_at(shapes: &Silhouettes, slope: TurnedRamp, x: i32, y: i32) -> Option<&'static str> {
    let place = slope.locate(slope.anchor().offset(x, y));
    let claim = shapes.measured(slope).at(x, y);
    let is_front = matches!(claim, Some((_, Slot::Front)));
    let is_tread = slope.is_tread(place);
    let alone = TurnedRamp {
        joins_far: false,
        joins_near: false,
        ..slope
    };
    if slope.is_joined_at(place.s) {
        if is_front || claim.is_some() != is_tread {
            return Some("has a bank on a joined side");
        }
    } else if claim != shapes.measured(alone).at(x, y) {
        return Some("has an exterior side that joining has changed");
    }
    if is_tread && claim.is_none() {
        return Some("has a hole in its tread");
    }
    if claim.is_some() && is_front != (place.s > TREAD && !slope.joins_near) {
        return Some("has the wrong slot");
    }
    if claim.is_some() && !is_tread && !is_within_bank(place) {
        return Some("has a bank that reaches too far");
    }
    if shapes.measured(edge_on(slope)).at(x, y).is_some() && !is_on_crest(slope.axis, x, y) {
        return Some("has a crest that strays when edge-on");
    }
    None
}

/// A cheek is upright, so its bound is where the ray meets the level that it is cut into or stands
/// on.
fn is_within_bank(OnSlope { t, s }: OnSlope) -> bool {
    let s_on_high_level = s + t;
    let s_on_low_level = s + t - WHOLE;
    let is_in_cheek = if s < 0 {
        s_on_high_level > -BANK
    } else {
        s_on_low_level < BANK
    };
    (0..WHOLE).contains(&t) && is_in_cheek
}

/// Whether a pixel is within 4 of the line that an edge-on surface projects to, and not past its
/// ends.
fn is_on_crest(axis: Axis, x: i32, y: i32) -> bool {
    // In half pixels, and mirrored so that the ramp runs along x.
    let x = if axis == Axis::X {
        2 * x + 1
    } else {
        -2 * x - 1
    };
    let y = 2 * y + 1;
    (x + 2 * y).abs() <= 16 && (-HALF..WHOLE + HALF).contains(&(4 * x))
}
