//! A save, a load and n ticks give the pixels of n ticks. It needs `save` and `tick`.
//!
//! In the core every tick also moves the clock and each courier just as the rules say: along a
//! shortest route, with ties broken in the stated order.

use super::common::rules::{Frames, follows_the_rules};
use super::{Finding, Invariant};
use crate::seam::Ability;
use crate::trial::{Role, Trial};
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
    let Some(played) = trial
        .played()
        .filter(|it| matches!(it.step, Step::Tick { .. }))
    else {
        return Ok(0);
    };
    let core = trial.internals().ok();
    if let Some(core) = &core {
        follows_the_rules(trial, core, played)?;
    }
    let play = trial.play;
    if !play.is_running_on_from_a_reload() {
        return Ok(core.is_some().into());
    }
    let frames = Frames {
        view: play.watched,
        source: "with no load",
        expected: &play.companion(Role::WithoutReloads)?.frame(&play.watched)?,
        actual: &play.frame,
    };
    let sentence =
        "After a save and a load, the same ticks give another picture than with no load.";
    frames.must_match(trial, || sentence.into())?;
    Ok(1)
}
