//! After any previews and a cancel, the pixels are those of a game that never previewed. It needs
//! `preview`.
//!
//! In the core so are the world and the masks, and no preview ever moves a committed mask.

use super::common::frames::looks_as_without_previews;
use super::common::rules::{follows_the_rules, has_no_preview};
use super::{Finding, Invariant};
use crate::oracle::geometry::ends;
use crate::seam::Ability;
use crate::subject::State;
use crate::trial::{Internals, Played, Stage, Stop, Trial, Twin};
use rampcheck_core::{Link, Step};

pub const INVARIANT: Invariant = Invariant {
    name: "cancel-restores",
    unit: "cancels",
    idle: "no preview was cancelled",
    check,
};

/// One of a ramp's two masks.
struct MaskKind {
    name: &'static str,
    bits: fn(&State, Link) -> u8,
}

const COMMITTED: MaskKind = MaskKind {
    name: "committed",
    bits: |state, link| state.masks(link).committed.bits(),
};

const EFFECTIVE: MaskKind = MaskKind {
    name: "effective",
    bits: |state, link| state.masks(link).effective.bits(),
};

fn check(trial: &Trial) -> Finding {
    trial.need(Ability::Preview)?;
    let Some(played) = trial.played() else {
        return Ok(0);
    };
    if let Some(core) = trial.core() {
        in_the_core(trial, &core, played)?;
    }
    let Some(preview) = played.preview_before else {
        return Ok(0);
    };
    if played.command != Some(Step::Cancel) || played.answer.is_err() {
        return Ok(0);
    }
    let sentence = "Cancelling the preview leaves another picture than never having previewed.";
    looks_as_without_previews(trial, preview, "with no preview", sentence)?;
    Ok(1)
}

fn in_the_core(trial: &Trial, core: &Internals, played: &Played) -> Result<(), Stop> {
    match played.command {
        Some(Step::Preview { .. }) => same_masks(trial, core, played, "A preview", COMMITTED),
        Some(Step::Cancel) => {
            follows_the_rules(trial, core, played)?;
            has_no_preview(trial, core, "it is cancelled")?;
            same_masks(trial, core, played, "Cancelling", COMMITTED)?;
            same_masks(trial, core, played, "Cancelling", EFFECTIVE)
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
    kind: MaskKind,
) -> Result<(), Stop> {
    let ramps = &played.prediction.ramps;
    for ramp in ramps.iter().filter(|ramp| !ramp.is_preview) {
        let twin = trial.play.twin(Twin::WithoutPreviews)?;
        let never_previewed = twin.state().expect("the core's twin is the core");
        let actual = (kind.bits)(core.state(), ramp.link);
        let expected = (kind.bits)(never_previewed, ramp.link);
        if actual != expected {
            let sentence = format!(
                "{cause} leaves ramp {} with {} mask {actual}; with no preview it has {expected}.",
                ramp.id, kind.name
            );
            let violation = trial.violation(sentence).at_stage(Stage::Masks);
            return Err(violation
                .on_ramps([ramp.id])
                .at_cells(ends(ramp.link))
                .into());
        }
    }
    Ok(())
}
