//! Previews aside, a load gives the pixels of the save: after playing on, and for the last load of
//! a play in a second game too. It needs `save`.
//!
//! In the core a load also gives the very world that was saved and ends the preview, and a save has
//! the bytes that the manual lays out. Damaged saves are left to `bad-saves-refused`.

use super::common::frames::FramePair;
use super::common::rules::{follows_the_rules, has_no_preview};
use super::{Finding, Invariant};
use crate::oracle::model::encode;
use crate::seam::{Ability, GameError};
use crate::trial::{Internals, Stop, Trial, Twin};
use rampcheck_core::{Frame, Step};

pub const INVARIANT: Invariant = Invariant {
    name: "save-round-trip",
    unit: "loads",
    idle: "no save was loaded",
    check,
};

fn check(trial: &Trial) -> Finding {
    trial.need(Ability::Save)?;
    let Some(played) = trial.played().filter(|played| played.step == Step::Load) else {
        return Ok(0);
    };
    let core = trial.core();
    if let Some(core) = &core {
        follows_the_rules(trial, core, played)?;
    }
    if played.answer.is_err() {
        return Ok(0);
    }
    let mut is_checked = false;
    if let Some(core) = &core {
        has_no_preview(trial, core, "a load")?;
        is_checked = true;
    }
    let watch = &trial.play.watch;
    // Another game may keep its preview through a load.
    if let Some(saved) = &watch.frame_at_save
        && trial.play.preview().is_none()
    {
        looks_as_saved(
            trial,
            saved,
            &watch.frame,
            "A save and a load change the picture.",
        )?;
        if is_last_load(trial) {
            loads_elsewhere(trial, saved)?;
        }
        is_checked = true;
    }
    Ok(is_checked.into())
}

fn is_last_load(trial: &Trial) -> bool {
    !trial.scenario().steps[trial.position()..].contains(&Step::Load)
}

fn looks_as_saved(trial: &Trial, saved: &Frame, loaded: &Frame, sentence: &str) -> Finding {
    let frames = FramePair {
        view: trial.play.watch.view,
        source: "at the save",
        expected: saved,
        actual: loaded,
    };
    frames.must_match(trial, sentence)
}

/// A game that never played the steps has nothing to remember them by but the save.
fn loads_elsewhere(trial: &Trial, saved: &Frame) -> Finding {
    let bytes = match trial.core() {
        Some(core) => documented_bytes(trial, &core)?,
        None => trial.play.player().slot().unwrap_or_default().to_vec(),
    };
    let mut twin = trial.play.twin(Twin::Unplayed)?;
    match twin.load(&bytes) {
        Err(GameError::Refused(reason)) => {
            let sentence = format!("A second game refuses to load the save: {reason}.");
            return Err(trial.violation(sentence).into());
        }
        other => other?,
    }
    let loaded = twin.frame(&trial.play.watch.view)?;
    let sentence = "Loaded into a second game, the save gives another picture.";
    looks_as_saved(trial, saved, &loaded, sentence)
}

/// The core's save, if it has the bytes that the manual lays out.
fn documented_bytes(trial: &Trial, core: &Internals) -> Result<Vec<u8>, Stop> {
    /// The length and the checksum come before this, and are wrong if anything after it is.
    const BODY: usize = 16;
    let actual = core.state().save();
    let expected = encode(core.expected_record());
    let end = actual.len().max(expected.len());
    let mut body_then_header = (BODY..end).chain(0..BODY);
    if actual != expected
        && let Some(offset) = body_then_header.find(|&at| actual.get(at) != expected.get(at))
    {
        let sentence = format!("The save differs from its documented layout at byte {offset}.");
        return Err(trial.violation(sentence).into());
    }
    Ok(actual)
}
