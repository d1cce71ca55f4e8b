//! A save, a load and n ticks give the pixels of n ticks. It needs `save` and `tick`.
//!
//! In the core every tick also moves the clock and each courier just as the rules say: along a
//! shortest route, with ties broken in the stated order.

use super::common::frames::FramePair;
use super::common::rules::follows_the_rules;
use super::{Finding, Invariant};
use crate::seam::Ability;
use crate::trial::{Trial, Twin};
use rampcheck_core::Step;

pub const INVARIANT: Invariant = Invariant {
    name: "load-continues",
    unit: "runs",
    idle: "no tick followed a save and a load",
    check,
};

fn check(trial: &Trial) -> Finding {
    trial.need(Ability::Save)?;
    trial.need(Ability::Tick)?;
    let Some(played) = trial.played() else {
        return Ok(0);
    };
    if !matches!(played.step, Step::Tick { .. }) {
        return Ok(0);
    }
    let mut is_checked = false;
    if let Some(core) = trial.core() {
        follows_the_rules(trial, &core, played)?;
        is_checked = true;
    }
    if trial.play.twins.only_ticks_since_reload {
        looks_as_with_no_load(trial)?;
        is_checked = true;
    }
    Ok(is_checked.into())
}

fn looks_as_with_no_load(trial: &Trial) -> Finding {
    let watch = &trial.play.watch;
    let frames = FramePair {
        view: watch.view,
        source: "with no load",
        expected: &trial.play.twin(Twin::WithoutReloads)?.frame(&watch.view)?,
        actual: &watch.frame,
    };
    let sentence =
        "After a save and a load, the same ticks give another picture than with no load.";
    frames.must_match(trial, sentence)
}
