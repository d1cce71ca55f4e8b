//! Outside the silhouettes of ramps and couriers the frame equals the `roads` layer. Joining changes the shape of no
//! exterior side. No internal side has a bank or front strip.
//!
//! It also holds each silhouette to its stated bounds. What a bank looks like is left to the golden images.

use super::{Finding, Invariant};
use crate::oracle::geometry::{HALF, Seen, TREAD, WHOLE};
use crate::oracle::{Outline, Silhouettes};
use crate::{Closeup, Shot, Trial, Violation};
use itertools::iproduct;
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "exterior-intact",
    unit: "pixels",
    idle: "nothing is in view",
    check,
};

/// No bank reaches this s.
const BANK: i32 = WHOLE * 46 / 100;

fn check(trial: &Trial) -> Finding {
    let frames = super::total(trial.shots(), |shot| outside(trial, shot))?;
    Ok(frames + super::total(trial.closeups(), |closeup| shape(trial, closeup))?)
}

fn outside(trial: &Trial, shot: &Shot) -> Result<u64, Violation> {
    let (colours, closed, reference) = (
        shot.colours(trial),
        shot.closed(trial),
        shot.reference(trial),
    );
    let is_outside = |owner: &Owner| !matches!(owner, Owner::Ramp { .. } | Owner::Courier(_));
    let wrong = colours
        .enumerate()
        .filter(|&(at, colour)| colour != closed[at] && is_outside(&reference[at]));
    shot.expect_none(trial, wrong.map(|(at, _)| at), |at| {
        format!(
            "Drawing the ramps changed a pixel of {}, outside their silhouettes.",
            reference[at]
        )
    })
    .map_err(|violation| violation.comparing(closed.clone(), colours.clone()))?;
    Ok(reference
        .pixels()
        .iter()
        .filter(|owner| is_outside(owner))
        .count() as u64)
}

/// A silhouette depends on nothing but its shape, so each is examined once, with its edge-on twin.
fn shape(trial: &Trial, closeup: &Closeup) -> Result<u64, Violation> {
    let shapes = trial.rig.subject.silhouettes();
    let Some((flaw, pixels)) = shapes
        .ramp(closeup.seen)
        .flaw
        .get_or_init(|| flaw(shapes, closeup.seen))
    else {
        return Ok(1);
    };
    let (view, anchor) = (closeup.shot.view, closeup.seen.anchor());
    let on_screen = |&(x, y): &(i32, i32)| {
        let [x, y] =
            [anchor.x + x - view.corner.x, anchor.y + y - view.corner.y].map(|at| at as u32);
        (x < view.size.width() && y < view.size.height()).then_some(ScreenPixel { x, y })
    };
    let violation = trial
        .violation(format!("Ramp {} {flaw}.", closeup.ramp.id))
        .on_ramps([closeup.ramp.id]);
    Err(violation.marking(
        view,
        closeup.shot.colours(trial),
        pixels.iter().filter_map(on_screen),
    ))
}

fn flaw(shapes: &Silhouettes, seen: Seen) -> Option<(&'static str, Vec<(i32, i32)>)> {
    let (outline, alone) = (
        shapes.ramp(seen),
        shapes.ramp(Seen {
            joined: [false; 2],
            ..seen
        }),
    );
    let crest = shapes.ramp(Seen {
        levels: [0, 1],
        ..seen
    });
    let flaw_at = |(y, x)| {
        let (t, s) = seen.coordinates(seen.anchor().offset(x, y));
        let (claim, on_slope) = (outline.at(x, y), (0..WHOLE).contains(&t));
        let front = matches!(claim, Some((_, Slot::Front)));
        // Where the ray meets the levels of the high and the low end.
        let (on_top, on_floor) = (s + t, s + t - WHOLE);
        let in_cheek = if s < 0 {
            on_top > -BANK
        } else {
            on_floor < BANK
        };
        let flaw = match () {
            () if seen.is_joined_at(s) && (front || claim.is_some() != seen.is_tread(t, s)) => {
                "has a bank on a joined side"
            }
            () if !seen.is_joined_at(s) && claim != alone.at(x, y) => {
                "has an exterior side that joining has changed"
            }
            () if seen.is_tread(t, s) && claim.is_none() => "has a hole in its tread",
            () if claim.is_some() && front != (s > TREAD && !seen.joined[1]) => {
                "has the wrong slot"
            }
            () if claim.is_some() && !seen.is_tread(t, s) && !(on_slope && in_cheek) => {
                "has a bank that reaches too far"
            }
            () if crest.at(x, y).is_some() && !is_on_crest(seen.axis, x, y) => {
                "has a crest that strays when edge-on"
            }
            () => return None,
        };
        Some((flaw, (x, y)))
    };
    let flaws: Vec<_> = iproduct!(Outline::REACH, Outline::REACH)
        .filter_map(flaw_at)
        .collect();
    let Some(&(first, _)) = flaws.first() else {
        return crest
            .pixels()
            .next()
            .is_none()
            .then_some(("has no crest when edge-on", Vec::new()));
    };
    Some((
        first,
        flaws
            .into_iter()
            .filter(|&(flaw, _)| flaw == first)
            .map(|(_, at)| at)
            .collect(),
    ))
}

/// Whether a pixel is within 4 of the line that an edge-on surface projects to, and not past its ends.
fn is_on_crest(axis: Axis, x: i32, y: i32) -> bool {
    let x = if axis == Axis::X {
        2 * x + 1
    } else {
        -2 * x - 1
    };
    (x + 2 * (2 * y + 1)).abs() <= 16 && (-HALF..WHOLE + HALF).contains(&(4 * x))
}
