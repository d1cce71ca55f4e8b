//! With no preview open, a road, a removal or a ramp changes nothing more than two cells from those
//! that it names. It needs a game that takes such steps.
//!
//! In the core the frame also equals layer `roads` outside the silhouettes of ramps and couriers,
//! and each silhouette keeps its stated bounds. What a bank looks like is left to the golden
//! images.

mod shape;

use super::{Finding, Invariant};
use crate::oracle::geometry::{CellBox, Ends, shown};
use crate::seam::Ability;
use crate::trial::{Focus, Internals, Played, Shot, Stop, Trial, count_where, differing};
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
    if !trial.can_any(&[Ability::Road, Ability::Remove, Ability::Ramp]) {
        return Err(Stop::Inapplicable(
            "a game that can `road`, `remove` or `ramp`",
        ));
    }
    if let Some(played) = trial.played() {
        return stays_local(trial, played);
    }
    let Some(core) = trial.core() else {
        return Ok(0);
    };
    match trial.focus() {
        Some(Focus::Own(shot)) if shot.view.layers == Layers::All => same_outside(&core, shot),
        Some(Focus::Ramp(closeup)) => {
            Ok(same_outside(&core, &closeup.shot)? + shape::check(trial, closeup)?)
        }
        _ => Ok(0),
    }
}

/// A pixel may change only if its ray passes through a box around the cells that the step names.
fn stays_local(trial: &Trial, played: &Played) -> Finding {
    let named = match played.command {
        Some(Step::Road { from, to } | Step::Ramp { from, to }) => Ends { from, to },
        Some(Step::Remove { at }) => Ends::at(at),
        _ => return Ok(0),
    };
    let region = trial.scenario().region();
    let is_on_map = region.contains(named.from) && region.contains(named.to);
    if played.answer.is_err() || played.preview_before.is_some() || !is_on_map {
        return Ok(0);
    }
    let view = trial.play.watch.view;
    let relief = trial.play.relief(&view);
    let CellBox { first, last } = CellBox::around(named).turned(view.turn.quarters());
    let first = Cell::new(first.x - NEAR, first.y - NEAR);
    let last = Cell::new(last.x + NEAR, last.y + NEAR);
    // From the foot of the rim to a cell's length above the highest top.
    let bottom = relief.height_of(relief.lowest - 1);
    let top = relief.height_of(relief.highest) + relief.cell_length();
    let misses_box = |&at: &ScreenPixel| {
        let over = relief.ray(shown(&view, at)).heights_over(first, last);
        over.start.max(bottom) > over.end.min(top)
    };
    let before = &*played.frame_before;
    let after = &*trial.play.watch.frame;
    let mut wrong = differing(before, after);
    wrong.retain(misses_box);
    if wrong.is_empty() {
        return Ok(view.size.area() as u64);
    }
    let step = played.step;
    let violation = trial
        .violation(format!("`{step}` changes pixels more than two cells away."))
        .at_cells(named)
        .marking(view, after, wrong)
        .comparing("before the step", before, after);
    Err(violation.into())
}

/// Outside the ramps and the couriers, the frame is that of layer `roads`.
fn same_outside(core: &Internals, shot: &Shot) -> Finding {
    let colours = shot.colours()?;
    let without_ramps = core.game.paint(&View {
        layers: Layers::Roads,
        ..shot.view
    });
    let owners = &shot.reference(core).owners;
    let is_outside = |owner| !matches!(owner, Owner::Ramp { .. } | Owner::Courier(_));
    let mut wrong = differing(colours, &without_ramps);
    wrong.retain(|&at| is_outside(owners[at]));
    let Some(&first) = wrong.first() else {
        return Ok(count_where(owners, is_outside));
    };
    let sentence = format!(
        "Drawing the ramps changes a pixel of {}, outside their silhouettes.",
        owners[first]
    );
    Err(shot.violation(sentence, wrong)?.into())
}
