//! Previews aside, a load gives the pixels of the save: after playing on, and for the last load of
//! a play in a second game too. It needs `save`.
//!
//! In the core a load also gives the very world that was saved and ends the preview, and a save has
//! the bytes that the manual lays out. Damaged saves are left to `bad-saves-refused`.

use super::common::rules::{Frames, follows_the_rules};
use super::{Finding, Invariant};
use crate::oracle::model::encode;
use crate::seam::{Ability, GameError};
use crate::trial::{Internals, Played, Role, Stop, Trial};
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
    let core = trial.internals().ok();
    if let Some(core) = &core {
        in_the_core(trial, core, played)?;
    }
    if played.answer.is_err() {
        return Ok(0);
    }
    // Another game may keep its preview through a load.
    let is_previewing = trial.play.preview().is_some();
    let Some(saved) = trial
        .play
        .frame_at_save
        .as_deref()
        .filter(|_| !is_previewing)
    else {
        return Ok(core.is_some().into());
    };
    has_pixels(
        trial,
        saved,
        &trial.play.frame,
        "A save and a load change the picture.",
    )?;
    if is_last_load(trial) {
        let bytes = match &core {
            Some(core) => documented_bytes(trial, core)?,
            None => trial.player().slot().unwrap_or_default().to_vec(),
        };
        loads_elsewhere(trial, &bytes, saved)?;
    }
    Ok(1)
}

fn is_last_load(trial: &Trial) -> bool {
    !trial.scenario().steps[trial.position()..].contains(&Step::Load)
}

fn has_pixels(trial: &Trial, saved: &Frame, loaded: &Frame, sentence: &str) -> Finding {
    let frames = Frames {
        view: trial.play.watched,
        source: "at the save",
        expected: saved,
        actual: loaded,
    };
    Ok(frames.must_match(trial, || sentence.into())?)
}

/// A game that never played the steps has nothing to remember them by but the save.
fn loads_elsewhere(trial: &Trial, bytes: &[u8], saved: &Frame) -> Finding {
    let mut second = trial.play.companion(Role::Unplayed)?;
    match second.load(bytes) {
        Err(GameError::Refused(reason)) => {
            let sentence = format!("A second game refuses to load the save: {reason}.");
            return Err(trial.violation(sentence).into());
        }
        other => other?,
    }
    let loaded = second.frame(&trial.play.watched)?;
    has_pixels(
        trial,
        saved,
        &loaded,
        "Loaded into a second game, the save gives another picture.",
    )
}

fn in_the_core(trial: &Trial, core: &Internals, played: &Played) -> Result<(), Stop> {
    follows_the_rules(trial, core, played)?;
    match core.game.state.preview() {
        Some(preview) if played.answer.is_ok() => {
            let violation = trial.violation("The preview goes on after a load.");
            Err(violation.at_cells([preview.from, preview.to]).into())
        }
        _ => Ok(()),
    }
}

fn documented_bytes(trial: &Trial, core: &Internals) -> Result<Vec<u8>, Stop> {
    /// The length and the checksum come before this, and are wrong if anything after it is.
    const BODY: usize = 16;
    let actual = core.game.state.save();
    let expected = encode(&core.model.world.record);
    if actual == expected {
        return Ok(actual);
    }
    let mut offsets = (BODY..actual.len().max(expected.len())).chain(0..BODY);
    let offset = offsets
        .find(|&at| actual.get(at) != expected.get(at))
        .unwrap_or_default();
    let sentence = format!("The save differs from its documented layout at byte {offset}.");
    Err(trial.violation(sentence).into())
}
