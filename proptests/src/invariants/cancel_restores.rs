//! After any previews and a cancel, the pixels are those of a game that never previewed. It needs
//! `preview`.
//!
//! In the core so are the world and the masks, and no preview ever moves a committed mask.

use super::common::rules::{follows_the_rules, looks_as_without_previews};
use super::{Finding, Invariant};
use crate::oracle::geometry::ends;
use crate::seam::Ability;
use crate::trial::{Internals, Played, Role, Stage, Stop, Trial};
use rampcheck_core::{Mask, Masks, Step};

pub const INVARIANT: Invariant = Invariant {
    name: "cancel-restores",
    unit: "cancels",
    idle: "no preview was cancelled",
    check,
};

fn check(trial: &Trial) -> Finding {
    trial.need(Ability::Preview)?;
    let Some(played) = trial.played() else {
        return Ok(0);
    };
    if let Ok(core) = trial.internals() {
        in_the_core(trial, &core, played)?;
    }
    match (played.command, played.preview_before) {
        (Some(Step::Cancel), Some(preview)) if played.answer.is_ok() => {
            let sentence =
                "Cancelling the preview leaves another picture than never having previewed.";
            looks_as_without_previews(trial, preview, "with no preview", sentence)
        }
        _ => Ok(0),
    }
}

fn in_the_core(trial: &Trial, core: &Internals, played: &Played) -> Result<(), Stop> {
    match played.command {
        Some(Step::Preview { .. }) => {
            same_masks(trial, core, played, "A preview", "committed", |masks| {
                masks.committed
            })
        }
        Some(Step::Cancel) => {
            follows_the_rules(trial, core, played)?;
            if let Some(preview) = core.game.state.preview() {
                let violation = trial.violation("The preview goes on after it is cancelled.");
                return Err(violation.at_cells([preview.from, preview.to]).into());
            }
            same_masks(trial, core, played, "Cancelling", "committed", |masks| {
                masks.committed
            })?;
            same_masks(trial, core, played, "Cancelling", "effective", |masks| {
                masks.effective
            })
        }
        _ => Ok(()),
    }
}

/// The ramps beside the preview have one of their masks as in a game that never previewed.
fn same_masks(
    trial: &Trial,
    core: &Internals,
    played: &Played,
    cause: &str,
    which: &str,
    mask_of: fn(Masks) -> Mask,
) -> Result<(), Stop> {
    for ramp in played
        .prediction
        .ramps
        .iter()
        .filter(|ramp| !ramp.is_preview)
    {
        let twin = trial.play.companion(Role::WithoutPreviews)?;
        let actual = mask_of(core.game.state.masks(ramp.link)).bits();
        let expected = twin
            .state()
            .map_or(actual, |twin| mask_of(twin.masks(ramp.link)).bits());
        if actual != expected {
            let id = ramp.id;
            let sentence = format!(
                "{cause} leaves ramp {id} with {which} mask {actual}; with no preview it has {expected}."
            );
            let violation = trial.violation(sentence).at_stage(Stage::Masks);
            return Err(violation.on_ramps([id]).at_cells(ends(ramp.link)).into());
        }
    }
    Ok(())
}
