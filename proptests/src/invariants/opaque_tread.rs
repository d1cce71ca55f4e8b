//! Frames on two backgrounds agree inside the outline of the tops, the cliffs between them and the
//! treads. It needs `background`.
//!
//! In the core that holds to the last pixel, under previews too, and beyond the map there is only
//! the background. Layer `cuts` holds each opening to its stated size, so that a face which never
//! opens can't pass.

use super::{Finding, Invariant};
use crate::oracle::geometry::{shown, shown_columns, shown_rows};
use crate::oracle::picture::is_in_opening;
use crate::oracle::relief::Hit;
use crate::oracle::sketch::Showing;
use crate::seam::Ability;
use crate::trial::{
    Closeup, Focus, Internals, Shot, Stage, Stop, Trial, count_where, differing, pixels_where,
};
use rampcheck_core::{Frame, Layers, Owner, Rgb, ScreenPixel, View};

pub const INVARIANT: Invariant = Invariant {
    name: "opaque-tread",
    unit: "pixels",
    idle: "the map was never in view",
    check,
};

fn check(trial: &Trial) -> Finding {
    trial.need(Ability::Background)?;
    match (trial.focus(), trial.core()) {
        (Some(Focus::Own(shot)), _) => hides_background(trial, shot),
        (Some(Focus::Pair(pair)), None) => hides_background(trial, &pair.shot),
        (Some(Focus::Ramp(closeup)), Some(core)) => {
            Ok(hides_background(trial, &closeup.shot)? + opens_its_face(trial, &core, closeup)?)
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

fn hides_background(trial: &Trial, shot: &Shot) -> Finding {
    let is_solid = solid_pixels(trial, shot)?;
    let colours = shot.colours()?;
    let other = trial.frame(&on_other_background(shot.view))?;
    let mut wrong = differing(colours, &other);
    wrong.retain(|&at| is_solid[at]);
    if let Some(&first) = wrong.first() {
        let owner = shot.expected_owner(first);
        let sentence = format!("The background shows through the map, at {owner}.");
        // The backgrounds are meant to differ, so the comparison leaves that out.
        let expected = Frame::from_fn(shot.view.size, |at| {
            if is_solid[at] { other[at] } else { colours[at] }
        });
        let violation =
            shot.violation(sentence, wrong)?
                .comparing("on another background", &expected, colours);
        return Err(violation.into());
    }
    if let Some(core) = trial.core() {
        is_clear_beyond_map(&core, shot, &other)?;
    }
    Ok(count_where(&is_solid, |is_solid| is_solid))
}

/// `other` is the shot on the other background.
fn is_clear_beyond_map(core: &Internals, shot: &Shot, other: &Frame) -> Result<(), Stop> {
    let colours = shot.colours()?;
    let other_background = on_other_background(shot.view).background;
    let is_clear = |at| colours[at] == shot.view.background && other[at] == other_background;
    let owners = &shot.reference(core).owners;
    let stained = pixels_where(owners, |at, owner| {
        owner == Owner::Background && !is_clear(at)
    });
    if stained.is_empty() {
        return Ok(());
    }
    let sentence = "A pixel beyond the map is not the background's colour.";
    let violation = shot.violation(sentence, stained)?;
    // Whatever has strayed there has an invariant that says more about it, and should come first.
    Err(violation.at_stage(Stage::Colours).into())
}

/// The pixels that must not depend on the background.
fn solid_pixels(trial: &Trial, shot: &Shot) -> Result<Frame<bool>, Stop> {
    let size = shot.view.size;
    if let Some(sketch) = shot.sketch() {
        let inside = sketch.inside(|part| (part != Showing::Unknown).then_some(()));
        return Ok(Frame::from_fn(size, |at| inside[at].is_some()));
    }
    let core = trial.need_core()?;
    let owners = &shot.reference(&core).owners;
    let relief = shot.relief();
    let has_map_behind = |at| relief.hit(shown(&shot.view, at)).is_some();
    Ok(Frame::from_fn(size, |at| match owners[at] {
        Owner::Background => false,
        // A courier's head may stand out against the background, and is no part of the map.
        Owner::Courier(_) => has_map_behind(at),
        // On this layer a preview is translucent, and its deck may overhang the map.
        Owner::Ramp { id, .. } if shot.view.layers == Layers::Flat => {
            let is_built = usize::from(id.0) < core.expected_record().ramps.len();
            is_built || has_map_behind(at)
        }
        _ => true,
    }))
}

/// In layer `cuts`, the wall behind a ramp shows the background in its opening and nowhere else.
fn opens_its_face(trial: &Trial, core: &Internals, closeup: &Closeup) -> Finding {
    let view = View {
        layers: Layers::Cuts,
        ..closeup.shot.view
    };
    let face = face_behind(closeup);
    if face.is_empty() {
        return Ok(0);
    }
    let colours = core.game.paint(&view);
    let other = core.game.paint(&on_other_background(view));
    let is_open = |at| colours[at] != other[at];
    let should_be_open = |at| is_in_opening(closeup.slope, closeup.world_pixel(at));
    let mut wrong = face.clone();
    wrong.retain(|&at| is_open(at) != should_be_open(at));
    if !wrong.is_empty() {
        // A courier in front of the face hides it in both frames.
        let owners = core.game.paint_owners(&view);
        wrong.retain(|&at| !matches!(owners[at], Owner::Courier(_)));
    }
    let Some(&first) = wrong.first() else {
        return Ok(face.len() as u64);
    };
    let id = closeup.ramp.id;
    let state = if should_be_open(first) {
        "closed inside"
    } else {
        "open outside"
    };
    let sentence =
        format!("The cliff face behind ramp {id} is {state} the opening that its mask calls for.");
    let violation = trial.violation(sentence).marking(view, &colours, wrong);
    Err(violation.on_ramps([id]).into())
}

/// The pixels of the wall that a ramp crosses, as far as no other terrain hides it.
fn face_behind(closeup: &Closeup) -> Vec<ScreenPixel> {
    /// An opening ends well within this many pixels below the centre of its cell.
    const DEPTH: i32 = 48;
    let Closeup { shot, slope, .. } = closeup;
    let relief = shot.relief();
    let xs = shown_columns(&shot.view);
    let top = slope.anchor().y;
    let is_on_face = |hit: Hit| hit.cell == slope.far && hit.wall == Some(slope.axis);
    let mut face = Vec::new();
    for (world_y, y) in shown_rows(&shot.view).into_iter().zip(0..) {
        if !(top..top + DEPTH).contains(&world_y) {
            continue;
        }
        for run in relief.runs(&xs, world_y) {
            if run.hit.is_some_and(is_on_face) {
                face.extend(run.columns.map(|x| ScreenPixel { x: x as u32, y }));
            }
        }
    }
    face
}
