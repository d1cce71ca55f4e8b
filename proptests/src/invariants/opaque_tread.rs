//! Frames on two backgrounds agree inside the outline of the tops, the cliffs between them and the
//! treads. It needs `background`.
//!
//! In the core that holds to the last pixel, under previews too, and beyond the map there is only
//! the background. Layer `cuts` holds each opening to its stated size, so that a face which never
//! opens can't pass.

use super::common::rules::differing;
use super::{Finding, Invariant};
use crate::oracle::geometry::{shown, shown_columns, shown_rows};
use crate::oracle::picture::is_in_opening;
use crate::oracle::sketch::Part;
use crate::seam::Ability;
use crate::trial::{Closeup, Focus, Internals, Shot, Stage, Stop, Trial};
use rampcheck_core::{Frame, Layers, Owner, Rgb, ScreenPixel, View};

pub const INVARIANT: Invariant = Invariant {
    name: "opaque-tread",
    unit: "pixels",
    idle: "the map was never in view",
    check,
};

fn check(trial: &Trial) -> Finding {
    trial.need(Ability::Background)?;
    let Some(shot) = trial.shot() else {
        return Ok(0);
    };
    match (&shot.focus, trial.internals()) {
        (Focus::Own, _) | (Focus::Seam(_), Err(_)) => covered(trial, shot),
        (Focus::Ramp(closeup), Ok(core)) => {
            Ok(covered(trial, shot)? + cut(trial, &core, shot, closeup)?)
        }
        _ => Ok(0),
    }
}

/// The view on a background whose every channel is far from the first's.
fn on_other_background(view: View) -> View {
    View {
        background: Rgb(view.background.0 ^ 0x80_8080),
        ..view
    }
}

fn covered(trial: &Trial, shot: &Shot) -> Finding {
    let is_solid = solid(trial, shot)?;
    let other_view = on_other_background(shot.view);
    let colours = shot.colours(trial)?;
    let other = trial.frame(&other_view)?;
    let mut wrong = differing(colours, &other);
    wrong.retain(|&at| is_solid[at]);
    if let Some(&first) = wrong.first() {
        let relief = trial.relief(&shot.view);
        let owner = match trial.internals() {
            Ok(core) => shot.reference(&core).owners[first],
            Err(_) => relief.owner(relief.hit(shown(&shot.view, first))),
        };
        let sentence = format!("The background shows through the map, at {owner}.");
        let violation = shot.violation(trial, wrong, sentence)?;
        // The backgrounds are meant to differ, so the comparison leaves that out.
        let expected = Frame::from_fn(shot.view.size, |at| {
            if is_solid[at] { other[at] } else { colours[at] }
        });
        return Err(violation
            .comparing("on another background", &expected, colours)
            .into());
    }
    if let Ok(core) = trial.internals() {
        let is_clear =
            |at| colours[at] == shot.view.background && other[at] == other_view.background;
        let owners = shot.reference(&core).owners.enumerate();
        let stained = owners.filter(|&(at, owner)| owner == Owner::Background && !is_clear(at));
        let stained: Vec<_> = stained.map(|(at, _)| at).collect();
        if !stained.is_empty() {
            // Whatever has strayed there has an invariant that says more about it.
            let sentence = "A pixel beyond the map is not the background's colour.";
            let violation = shot.violation(trial, stained, sentence)?;
            return Err(violation.at_stage(Stage::Colours).into());
        }
    }
    Ok(is_solid
        .pixels()
        .iter()
        .filter(|&&is_solid| is_solid)
        .count() as u64)
}

/// The pixels that must not depend on the background.
fn solid(trial: &Trial, shot: &Shot) -> Result<Frame<bool>, Stop> {
    let size = shot.view.size;
    if let Some(sketch) = shot.sketch(trial) {
        let inside = sketch.inside(|part| (part != Part::Unknown).then_some(()));
        return Ok(Frame::from_fn(size, |at| inside[at].is_some()));
    }
    let core = trial.internals()?;
    let owners = &shot.reference(&core).owners;
    let relief = trial.relief(&shot.view);
    Ok(Frame::from_fn(size, |at| match owners[at] {
        Owner::Background => false,
        // A courier's head may stand out against the background, and is no part of the map.
        Owner::Courier(_) => relief.hit(shown(&shot.view, at)).is_some(),
        // On this layer a preview is translucent, and its deck may overhang the map.
        Owner::Ramp { id, .. } if shot.view.layers == Layers::Flat => {
            let is_preview = usize::from(id.0) >= core.model.world.record.ramps.len();
            !is_preview || relief.hit(shown(&shot.view, at)).is_some()
        }
        _ => true,
    }))
}

fn cut(trial: &Trial, core: &Internals, shot: &Shot, closeup: &Closeup) -> Finding {
    let view = View {
        layers: Layers::Cuts,
        ..shot.view
    };
    let face = face_behind(trial, shot, closeup);
    if face.is_empty() {
        return Ok(0);
    }
    let first = core.game.paint(&view);
    let second = core.game.paint(&on_other_background(view));
    let should_be_open = |at| is_in_opening(closeup.slope, shown(&view, at));
    let mut wrong = face.clone();
    wrong.retain(|&at| (first[at] != second[at]) != should_be_open(at));
    if !wrong.is_empty() {
        // A courier in front of the face hides it in both frames.
        let owners = core.game.paint_owners(&view);
        wrong.retain(|&at| !matches!(owners[at], Owner::Courier(_)));
    }
    let Some(&at) = wrong.first() else {
        return Ok(face.len() as u64);
    };
    let id = closeup.ramp.id;
    let state = if should_be_open(at) {
        "closed inside"
    } else {
        "open outside"
    };
    let sentence =
        format!("The cliff face behind ramp {id} is {state} the opening that its mask calls for.");
    Err(trial
        .violation(sentence)
        .marking(view, &first, wrong)
        .on_ramps([id])
        .into())
}

/// The pixels of the wall that a ramp crosses, as far as no other terrain hides it.
fn face_behind(trial: &Trial, shot: &Shot, closeup: &Closeup) -> Vec<ScreenPixel> {
    let relief = trial.relief(&shot.view);
    let slope = closeup.slope;
    let xs = shown_columns(&shot.view);
    let anchor = slope.anchor();
    let mut face = Vec::new();
    // An opening ends well within this many pixels below the centre of its cell.
    let rows = shown_rows(&shot.view)
        .into_iter()
        .zip(0..)
        .filter(|(y, _)| (0..48).contains(&(y - anchor.y)));
    for (world_y, y) in rows {
        for run in relief.runs(&xs, world_y) {
            if run
                .hit
                .is_some_and(|hit| hit.cell == slope.far && hit.wall == Some(slope.axis))
            {
                face.extend(run.columns.map(|x| ScreenPixel { x: x as u32, y }));
            }
        }
    }
    face
}
