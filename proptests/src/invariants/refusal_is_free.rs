//! A refused step, `release` aside, changes no pixel. It needs a game that takes steps.
//!
//! The core is also held to a second copy of its rules: a command is refused just when they say so,
//! for a true reason, and the world and the funds are then what they say. Previews, loads and ticks
//! are left to their own invariants, and the wording of a refusal to the golden reports.

use super::common::frames::FramePair;
use super::common::rules::follows_the_rules;
use super::{Finding, Invariant};
use crate::oracle::model::Scope;
use crate::scenario::cells_of;
use crate::seam::Ability;
use crate::trial::{Played, Stop, Trial};
use rampcheck_core::Step;

pub const INVARIANT: Invariant = Invariant {
    name: "refusal-is-free",
    unit: "commands",
    idle: "no command was refused",
    check,
};

fn check(trial: &Trial) -> Finding {
    if !trial.can_any(&[
        Ability::Road,
        Ability::Remove,
        Ability::Ramp,
        Ability::Preview,
    ]) {
        return Err(Stop::Inapplicable(
            "a game that can `road`, `remove`, `ramp` or `preview`",
        ));
    }
    if trial.is_whole() && trial.position() == 0 {
        starts_as_recorded(trial)?;
    }
    let Some(played) = trial.played() else {
        return Ok(0);
    };
    let mut is_checked = false;
    if played.command.is_some_and(has_no_invariant_of_its_own)
        && let Some(core) = trial.core()
    {
        follows_the_rules(trial, &core, played)?;
        is_checked = true;
    }
    if played.answer.is_err() && !ends_preview(played) {
        changes_no_pixel(trial, played)?;
        is_checked = true;
    }
    Ok(is_checked.into())
}

/// What a world works out for itself, such as tile masks, is right before any step is played.
fn starts_as_recorded(trial: &Trial) -> Result<(), Stop> {
    let Some(core) = trial.core() else {
        return Ok(());
    };
    let Err(difference) = core.model.compare(core.state().world(), Scope::Everything) else {
        return Ok(());
    };
    let violation = trial.violation(format!("At the start, {}.", difference.phrase));
    Err(violation.at_cells(difference.cells).into())
}

fn has_no_invariant_of_its_own(command: Step) -> bool {
    matches!(
        command,
        Step::Road { .. }
            | Step::Ramp { .. }
            | Step::Remove { .. }
            | Step::Courier { .. }
            | Step::Save
    )
}

/// Whether a step takes a preview out of the picture, even when it is refused.
fn ends_preview(played: &Played) -> bool {
    match played.command {
        Some(Step::Release) => true,
        Some(Step::Preview { .. }) => played.preview_before.is_some(),
        _ => false,
    }
}

fn changes_no_pixel(trial: &Trial, played: &Played) -> Result<(), Stop> {
    let frames = FramePair {
        view: trial.play.watch.view,
        source: "before the step",
        expected: &played.frame_before,
        actual: &trial.play.watch.frame,
    };
    let step = played.step;
    let sentence = format!("`{step}` is refused, yet it changes the picture.");
    match frames.mismatch(trial, &sentence) {
        Some(violation) => Err(violation.at_cells(cells_of(played.step)).into()),
        None => Ok(()),
    }
}
