//! With no preview open, a road, a removal or a ramp changes nothing more than two cells from those
//! that it names. It needs a game that takes such steps.
//!
//! In the core the frame also equals layer `roads` outside the silhouettes of ramps and couriers,
//! and each silhouette keeps its stated bounds. What a bank looks like is left to the golden
//! images.

mod shape;

use super::common::rules::differing;
use super::{Finding, Invariant};
use crate::files::step_text;
use crate::oracle::geometry::shown;
use crate::oracle::relief::turned_box;
use crate::seam::Ability;
use crate::trial::{Focus, Internals, Played, Shot, Stop, Trial};
use rampcheck_core::{Cell, Layers, Owner, ScreenPixel, Step, View};

pub const INVARIANT: Invariant = Invariant {
    name: "exterior-intact",
    unit: "pixels",
    idle: "nothing was built or removed",
    check,
};

/// How many cells from those that a step names may change.
const NEAR: i32 = 2;

fn check(trial: &Trial) -> Finding {
    let abilities = [Ability::Road, Ability::Remove, Ability::Ramp];
    if abilities
        .into_iter()
        .all(|ability| trial.need(ability).is_err())
    {
        return Err(Stop::Inapplicable(
            "a game that can `road`, `remove` or `ramp`",
        ));
    }
    if let Some(played) = trial.played() {
        return stays_local(trial, played);
    }
    let (Some(shot), Ok(core)) = (trial.shot(), trial.internals()) else {
        return Ok(0);
    };
    match &shot.focus {
        Focus::Own if shot.view.layers == Layers::All => outside(trial, &core, shot),
        Focus::Ramp(closeup) => {
            Ok(outside(trial, &core, shot)? + shape::check(trial, shot, closeup)?)
        }
        _ => Ok(0),
    }
}

fn stays_local(trial: &Trial, played: &Played) -> Finding {
    let named = match played.command {
        Some(Step::Road { from, to } | Step::Ramp { from, to }) => [from, to],
        Some(Step::Remove { at }) => [at, at],
        _ => return Ok(0),
    };
    let region = trial.scenario().region();
    let is_on_map = named.iter().all(|&cell| region.contains(cell));
    if played.answer.is_err() || played.preview_before.is_some() || !is_on_map {
        return Ok(0);
    }
    let view = trial.play.watched;
    let relief = trial.relief(&view);
    let [first, last] = turned_box(named, view.turn.quarters());
    let first = Cell::new(first.x - NEAR, first.y - NEAR);
    let last = Cell::new(last.x + NEAR, last.y + NEAR);
    // From the foot of the rim to a cell's length above the highest top.
    let bottom = relief.height_of(relief.lowest - 1);
    let top = relief.height_of(relief.highest) + relief.cell_length();
    let is_far = |&at: &ScreenPixel| {
        let over = relief.ray(shown(&view, at)).heights_over(first, last);
        over.start.max(bottom) > over.end.min(top)
    };
    let before = &*played.frame_before;
    let after = &*trial.play.frame;
    let mut wrong = differing(before, after);
    wrong.retain(is_far);
    if wrong.is_empty() {
        return Ok(view.size.area() as u64);
    }
    let sentence = format!(
        "`{}` changes pixels more than two cells away.",
        step_text(played.step)
    );
    let violation = trial
        .violation(sentence)
        .at_cells(named)
        .marking(view, after, wrong);
    Err(violation.comparing("before the step", before, after).into())
}

fn outside(trial: &Trial, core: &Internals, shot: &Shot) -> Finding {
    let colours = shot.colours(trial)?;
    let closed = core.game.paint(&View {
        layers: Layers::Roads,
        ..shot.view
    });
    let owners = &shot.reference(core).owners;
    let is_outside = |owner: &Owner| !matches!(owner, Owner::Ramp { .. } | Owner::Courier(_));
    let mut wrong = differing(colours, &closed);
    wrong.retain(|&at| is_outside(&owners[at]));
    let Some(&first) = wrong.first() else {
        return Ok(owners
            .pixels()
            .iter()
            .filter(|owner| is_outside(owner))
            .count() as u64);
    };
    let sentence = format!(
        "Drawing the ramps changes a pixel of {}, outside their silhouettes.",
        owners[first]
    );
    Err(shot.violation(trial, wrong, sentence)?.into())
}
