//! Save, load and n ticks equal n ticks.
//!
//! The loaded game takes the ticks in two parts and the other all at once. Couriers must also get as far as shortest
//! routes would take them; which of two equal routes they take is left to the golden saves.

use super::save_round_trip::reloaded;
use super::{Finding, Invariant};
use crate::oracle::rules::{Network, difference};
use crate::{Game, Trial, Violation};
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "load-continues",
    unit: "runs",
    idle: "there are no couriers",
    check,
};

/// Part of an edge, a few edges, and many rounds.
const TICKS: [u32; 3] = [3, 38, 1_009];
/// Each courier's route is searched for again, so only this many are followed.
const FOLLOWED: usize = 8;

fn check(trial: &Trial) -> Finding {
    let history = super::total(trial.history(), |moment| match moment.step {
        Step::Save => continues(trial, moment.number, &*moment.after),
        Step::Tick { count } => walked(
            moment.number,
            moment.before.world(),
            moment.after.world(),
            count,
        ),
        _ => Ok(0),
    })?;
    Ok(history + continues(trial, trial.scenario.steps.len(), trial.game())?)
}

fn continues(trial: &Trial, step: usize, game: &dyn Game) -> Result<u64, Violation> {
    if game.world().couriers().is_empty() {
        return Ok(0);
    }
    let (mut kept, mut loaded) = (game.fork(), reloaded(trial, step, game)?);
    let mut total = 0;
    for count in TICKS {
        total += count;
        kept.apply(Step::Tick { count }).ok();
        for count in [count / 2, count - count / 2] {
            loaded.apply(Step::Tick { count }).ok();
        }
        if let Some(found) = difference(&kept.world().record(), &loaded.world().record()) {
            let sentence = format!(
                "{total} ticks after a load, play has diverged from the game that was saved: {found}."
            );
            return Err(Violation::new(step, sentence)
                .at_cells(game.world().couriers().first().map(|courier| courier.at)));
        }
    }
    walked(step, game.world(), kept.world(), total)
}

fn walked(step: usize, before: &World, after: &World, ticks: u32) -> Result<u64, Violation> {
    if after.ticks() != before.ticks().wrapping_add(ticks.into()) {
        return Err(Violation::new(
            step,
            format!(
                "{ticks} ticks move the clock from {} to {}.",
                before.ticks(),
                after.ticks()
            ),
        ));
    }
    let record = before.record();
    let (network, couriers) = (
        Network::new(&record),
        before.couriers().iter().zip(after.couriers()),
    );
    match couriers
        .take(FOLLOWED)
        .enumerate()
        .find(|(_, (before, after))| !network.walked(before, after, ticks.into()))
    {
        None => Ok((!record.couriers.is_empty()).into()),
        Some((id, (before, after))) => {
            let sentence = format!(
                "In {ticks} ticks, courier {id} does not get where a shortest route would take it."
            );
            Err(Violation::new(step, sentence).at_cells([after.at, before.at]))
        }
    }
}
