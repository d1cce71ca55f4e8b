//! Frames on two backgrounds agree inside the map's outline: every opening is covered, under previews too.
//!
//! In layer `cuts` it also holds each ramp's opening to its stated size, so that a face which never opens can't pass.

use super::{Finding, Invariant};
use crate::oracle::geometry::{HALF, TREAD, turn_axis, turn_cell};
use crate::{Closeup, Shot, Trial, Violation};
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "opaque-tread",
    unit: "pixels",
    idle: "the map is not in view",
    check,
};

fn check(trial: &Trial) -> Finding {
    let covered = super::total(trial.shots(), |shot| covered(trial, shot))?;
    Ok(covered + super::total(trial.closeups(), |closeup| cut(trial, closeup))?)
}

/// The view on a background whose every channel is far from the first's.
fn on_other_background(view: View) -> View {
    View {
        background: Rgb(view.background.0 ^ 0x80_8080),
        ..view
    }
}

fn covered(trial: &Trial, shot: &Shot) -> Result<u64, Violation> {
    let other_view = on_other_background(shot.view);
    let (colours, other, reference) = (
        shot.colours(trial),
        trial.paint(trial.game(), &other_view),
        shot.reference(trial),
    );
    let wrong = reference.enumerate().filter(|&(at, owner)| match owner {
        Owner::Background => {
            (colours[at], other[at]) != (shot.view.background, other_view.background)
        }
        _ => colours[at] != other[at],
    });
    shot.expect_none(trial, wrong.map(|(at, _)| at), |at| match reference[at] {
        Owner::Background => "A pixel beyond the map is not the background's colour.".into(),
        owner => format!("The background shows through {owner}."),
    })
    .map_err(|violation| {
        // The backgrounds are meant to differ, so the comparison leaves that out.
        let expected = |at| {
            if reference[at] == Owner::Background {
                shot.view.background
            } else {
                other[at]
            }
        };
        violation.comparing(Frame::from_fn(shot.view.size, expected), colours.clone())
    })?;
    Ok(reference
        .pixels()
        .iter()
        .filter(|&&owner| owner != Owner::Background)
        .count() as u64)
}

fn cut(trial: &Trial, closeup: &Closeup) -> Result<u64, Violation> {
    let (seen, shot) = (closeup.seen, &closeup.shot);
    let view = View {
        layers: Layers::Cuts,
        ..shot.view
    };
    let [first, second] =
        [view, on_other_background(view)].map(|view| trial.paint(trial.game(), &view));
    let back = (4 - view.turn.quarters()) % 4;
    let (face, terrain) = (
        Owner::Face(turn_cell(seen.far, back), turn_axis(seen.axis, back)),
        shot.terrain(trial),
    );
    let on_face: Vec<_> = terrain
        .enumerate()
        .filter(|&(_, owner)| owner == face)
        .map(|(at, _)| at)
        .collect();
    let should_open = |at| {
        // The ray meets the wall, at t = ½, this far across it and this many eighths of a pixel below the brink.
        let (t, s) = closeup.coordinates(at);
        let (across, depth) = (s - t + HALF, 2 * t - HALF);
        let reach = if seen.is_joined_at(across) {
            HALF
        } else {
            TREAD
        };
        (0..8 * 20).contains(&depth) && across.abs() < reach
    };
    // A courier in front of the face hides it in both frames.
    let owners = std::cell::LazyCell::new(|| trial.paint_owners(trial.game(), &view));
    let is_wrong = |&at: &ScreenPixel| {
        (first[at] != second[at]) != should_open(at) && !matches!(owners[at], Owner::Courier(_))
    };
    let wrong: Vec<_> = on_face.iter().copied().filter(is_wrong).collect();
    let Some(&at) = wrong.first() else {
        return Ok(on_face.len() as u64);
    };
    let (id, state) = (
        closeup.ramp.id,
        if should_open(at) {
            "closed inside"
        } else {
            "open outside"
        },
    );
    let sentence =
        format!("The cliff face behind ramp {id} is {state} the opening that its mask calls for.");
    Err(trial
        .violation(sentence)
        .marking(view, &first, wrong)
        .blaming(face)
        .on_ramps([id]))
}
