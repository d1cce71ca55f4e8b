//! After every step each mask is what the join rule gives, and so it is in a game that is rebuilt
//! from the world, with its ramps in either order. It needs the core.
//!
//! How a mask is drawn is left to the invariants about pictures.

use super::{Finding, Invariant};
use crate::oracle::geometry::ends;
use crate::oracle::model::ExpectedRamp;
use crate::subject::State;
use crate::trial::{Internals, Stage, Trial};
use rampcheck_core::World;

pub const INVARIANT: Invariant = Invariant {
    name: "join-rule",
    unit: "masks",
    idle: "no ramp is built",
    check,
};

fn check(trial: &Trial) -> Finding {
    if trial.shot().is_some() {
        return Ok(0);
    }
    let core = trial.internals()?;
    let state = &core.game.state;
    match trial.played() {
        Some(played) if played.is_audited => agrees(trial, state, core.model.ramps(), "has"),
        Some(played) => agrees(trial, state, played.prediction.ramps.iter().copied(), "has"),
        None => rebuilt(trial, &core),
    }
}

fn rebuilt(trial: &Trial, core: &Internals) -> Finding {
    if core.model.world.record.ramps.is_empty() {
        return Ok(0);
    }
    // A rebuilt game has no preview.
    let ramps = || {
        core.model.ramps().map(|ramp| ExpectedRamp {
            effective: ramp.committed,
            ..ramp
        })
    };
    let world = core.game.state.world();
    let in_order = trial.subject().start(world.clone());
    let mut record = world.record();
    record.ramps.reverse();
    let reversed = World::from_record(record)
        .map_err(|error| trial.violation(format!("With its ramps in reverse order, {error}.")))?;
    let reversed = trial.subject().start(reversed);
    Ok(agrees(trial, &in_order, ramps(), "is rebuilt with")?
        + agrees(
            trial,
            &reversed,
            ramps(),
            "is rebuilt in reverse order with",
        )?)
}

fn agrees(
    trial: &Trial,
    state: &State,
    ramps: impl Iterator<Item = ExpectedRamp>,
    verb: &str,
) -> Finding {
    let mut checked = 0;
    for ramp in ramps.filter(|ramp| !ramp.is_preview) {
        let masks = state.masks(ramp.link);
        let pairs = [
            ("committed", masks.committed.bits(), ramp.committed),
            ("effective", masks.effective.bits(), ramp.effective),
        ];
        for (which, actual, expected) in pairs {
            if actual != expected {
                let sentence = format!(
                    "Ramp {} {verb} {which} mask {actual} ({}), where the join rule gives {expected} ({}).",
                    ramp.id,
                    meaning(actual),
                    meaning(expected),
                );
                let violation = trial.violation(sentence).at_stage(Stage::Masks);
                return Err(violation
                    .on_ramps([ramp.id])
                    .at_cells(ends(ramp.link))
                    .into());
            }
        }
        checked += 1;
    }
    Ok(checked)
}

fn meaning(mask: u8) -> &'static str {
    match mask {
        0 => "alone",
        1 => "joined on its negative side",
        2 => "joined on its positive side",
        _ => "joined on both sides",
    }
}
