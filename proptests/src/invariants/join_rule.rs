//! After every step each mask is what the join rule gives, and so it is in a game that is rebuilt
//! from the world, with its ramps in either order. It needs the core.
//!
//! How a mask is drawn is left to the invariants about pictures.

use super::{Finding, Invariant};
use crate::oracle::geometry::{JoinedSides, ends};
use crate::oracle::model::ExpectedRamp;
use crate::subject::State;
use crate::trial::{Internals, Stage, Stop, Trial};
use rampcheck_core::{Mask, World};

pub const INVARIANT: Invariant = Invariant {
    name: "join-rule",
    unit: "masks",
    idle: "no ramp is built",
    check,
};

fn check(trial: &Trial) -> Finding {
    if trial.focus().is_some() {
        return Ok(0);
    }
    let core = trial.need_core()?;
    let Some(played) = trial.played() else {
        return rebuilt(trial, &core);
    };
    if played.is_audited {
        return has_masks(trial, core.state(), core.model.ramps(), "has");
    }
    let changed = played.prediction.ramps.iter().copied();
    has_masks(trial, core.state(), changed, "has")
}

fn rebuilt(trial: &Trial, core: &Internals) -> Finding {
    if core.expected_record().ramps.is_empty() {
        return Ok(0);
    }
    // A rebuilt game has no preview.
    let without_preview = |ramp: ExpectedRamp| ExpectedRamp {
        effective: ramp.committed,
        ..ramp
    };
    let ramps = || core.model.ramps().map(without_preview);
    let world = core.state().world();
    let in_order = trial.subject().start(world.clone());
    let mut record = world.record();
    record.ramps.reverse();
    let reversed = World::from_record(record)
        .map_err(|error| trial.violation(format!("With its ramps in reverse order, {error}.")))?;
    let reversed = trial.subject().start(reversed);
    let forwards = has_masks(trial, &in_order, ramps(), "is rebuilt with")?;
    let backwards = has_masks(
        trial,
        &reversed,
        ramps(),
        "is rebuilt in reverse order with",
    )?;
    Ok(forwards + backwards)
}

fn has_masks(
    trial: &Trial,
    state: &State,
    ramps: impl Iterator<Item = ExpectedRamp>,
    verb: &str,
) -> Finding {
    let mut checked = 0;
    for ramp in ramps.filter(|ramp| !ramp.is_preview) {
        let compare = |kind: &str, actual: Mask, expected: JoinedSides| -> Result<(), Stop> {
            let actual = JoinedSides::of(actual);
            if actual == expected {
                return Ok(());
            }
            let sentence = format!(
                "Ramp {} {verb} {kind} mask {}, where the join rule gives {}.",
                ramp.id,
                described(actual),
                described(expected),
            );
            let violation = trial.violation(sentence).at_stage(Stage::Masks);
            Err(violation
                .on_ramps([ramp.id])
                .at_cells(ends(ramp.link))
                .into())
        };
        let masks = state.masks(ramp.link);
        compare("committed", masks.committed, ramp.committed)?;
        compare("effective", masks.effective, ramp.effective)?;
        checked += 1;
    }
    Ok(checked)
}

fn described(joined: JoinedSides) -> String {
    let meaning = match (joined.negative, joined.positive) {
        (false, false) => "alone",
        (true, false) => "joined on its negative side",
        (false, true) => "joined on its positive side",
        (true, true) => "joined on both sides",
    };
    format!("{} ({meaning})", joined.bits())
}
