//! The bounds of a silhouette: joining changes no exterior side, and leaves no inner bank.

use crate::invariants::Finding;
use crate::oracle::geometry::{HALF, OnSlope, TREAD, TurnedRamp, WHOLE};
use crate::oracle::picture::{Silhouette, Silhouettes, shape_index};
use crate::subject::ShapeFlaw;
use crate::trial::{Closeup, Trial};
use itertools::iproduct;
use rampcheck_core::{Axis, Slot, WorldPixel};

/// No bank reaches this s.
const BANK: i32 = WHOLE * 46 / 100;

/// A silhouette depends on nothing but its shape, so each is examined once, with its edge-on form.
pub fn check(trial: &Trial, closeup: &Closeup) -> Finding {
    let subject = trial.subject();
    let slope = closeup.slope;
    let examine = || first_flaw(subject.silhouettes(), slope);
    let conclusion = &subject.conclusions().shapes[shape_index(slope)];
    let Some(flaw) = conclusion.get_or_init(examine) else {
        return Ok(1);
    };
    let on_screen =
        |offset: &WorldPixel| closeup.screen_pixel(slope.anchor().offset(offset.x, offset.y));
    let pixels = flaw.offsets.iter().filter_map(on_screen);
    let id = closeup.ramp.id;
    let sentence = format!("Ramp {id} {}.", flaw.phrase);
    let violation = closeup.shot.marked(sentence, pixels)?;
    Err(violation.on_ramps([id]).into())
}

/// The flaw of the first pixel that has one, with every pixel that has the same.
fn first_flaw(shapes: &Silhouettes, slope: TurnedRamp) -> Option<ShapeFlaw> {
    let pixels =
        || iproduct!(Silhouette::REACH, Silhouette::REACH).map(|(y, x)| WorldPixel { x, y });
    let flaw_of = |pixel: WorldPixel| flaw_at(shapes, slope, pixel.x, pixel.y);
    if let Some(phrase) = pixels().find_map(flaw_of) {
        let offsets = pixels().filter(|&pixel| flaw_of(pixel) == Some(phrase));
        return Some(ShapeFlaw {
            phrase,
            offsets: offsets.collect(),
        });
    }
    if shapes.measured(edge_on(slope)).is_empty() {
        return Some(ShapeFlaw {
            phrase: "has no crest when edge-on",
            offsets: Vec::new(),
        });
    }
    None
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

/// Whether a pixel is near the line that an edge-on surface projects to, and not past its ends.
fn is_on_crest(axis: Axis, x: i32, y: i32) -> bool {
    /// How many pixels a crest may lie above or below that line.
    const CREST: i32 = 4;
    // The pixel's centre in half pixels, and mirrored so that the ramp runs along x.
    let x = match axis {
        Axis::X => 2 * x + 1,
        Axis::Y => -(2 * x + 1),
    };
    let y = 2 * y + 1;
    // The line rises by one for every two across, so this is in quarter pixels.
    let below_line = x + 2 * y;
    // A ramp is 80 half pixels long, and its sides reach half a cell past each end.
    let along = x * (WHOLE / 80);
    below_line.abs() <= 4 * CREST && (-HALF..WHOLE + HALF).contains(&along)
}
