//! A refused step, `release` aside, changes no pixel. It needs a game that takes steps.
//!
//! The core is also held to a second copy of its rules: a command is refused just when they say so,
//! for a true reason, and the world and the funds are then what they say. Previews, loads and ticks
//! are left to their own invariants, and the wording of a refusal to the golden reports.

use super::common::rules::{Frames, follows_the_rules};
use super::{Finding, Invariant};
use crate::files::step_text;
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
    let abilities = [
        Ability::Road,
        Ability::Remove,
        Ability::Ramp,
        Ability::Preview,
    ];
    if abilities
        .into_iter()
        .all(|ability| trial.need(ability).is_err())
    {
        return Err(Stop::Inapplicable(
            "a game that can `road`, `remove`, `ramp` or `preview`",
        ));
    }
    let Some(played) = trial.played() else {
        return starts_as_recorded(trial);
    };
    let by_the_rules = by_the_rules(trial, played)?;
    Ok(by_the_rules.max(changes_no_pixel(trial, played)?))
}

/// What a world works out for itself, such as tile masks, is right before any step is played.
fn starts_as_recorded(trial: &Trial) -> Finding {
    if trial.is_whole()
        && trial.position() == 0
        && let Ok(core) = trial.internals()
        && let Err(difference) = core
            .model
            .compare(core.game.state.world(), Scope::Everything)
    {
        let violation = trial.violation(format!("At the start, {}.", difference.phrase));
        return Err(violation.at_cells(difference.cells).into());
    }
    Ok(0)
}

fn by_the_rules(trial: &Trial, played: &Played) -> Finding {
    let is_command = matches!(
        played.command,
        Some(
            Step::Road { .. }
                | Step::Ramp { .. }
                | Step::Remove { .. }
                | Step::Courier { .. }
                | Step::Save
        )
    );
    match trial.internals() {
        Ok(core) if is_command => follows_the_rules(trial, &core, played)?,
        _ => return Ok(0),
    }
    Ok(1)
}

fn changes_no_pixel(trial: &Trial, played: &Played) -> Finding {
    // Both of these end a preview, even when they are refused.
    let ends_preview = match played.command {
        Some(Step::Release) => true,
        Some(Step::Preview { .. }) => played.preview_before.is_some(),
        _ => false,
    };
    if played.answer.is_ok() || ends_preview {
        return Ok(0);
    }
    let frames = Frames {
        view: trial.play.watched,
        source: "before the step",
        expected: &played.frame_before,
        actual: &trial.play.frame,
    };
    let sentence = || {
        format!(
            "`{}` is refused, yet it changes the picture.",
            step_text(played.step)
        )
    };
    let compared = frames.must_match(trial, sentence);
    compared.map_err(|violation| violation.at_cells(cells_of(played.step)))?;
    Ok(1)
}
