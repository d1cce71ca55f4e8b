//! Save and load, and F5, play on, F9, give back the same world and, previews aside, the same map pixels.
//!
//! The last state of every case is saved and loaded into a new game, whether or not the case itself saves.

use super::{Finding, Invariant};
use crate::oracle::rules::difference;
use crate::{Game, Trial, Violation};
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "save-round-trip",
    unit: "loads",
    idle: "nothing is loaded",
    check,
};

fn check(trial: &Trial) -> Finding {
    let loads = super::total(trial.history(), |moment| {
        match (&moment.saved, moment.step) {
            (Some(saved), Step::Load) => same(trial, moment.number, &**saved, &*moment.after),
            _ => Ok(0),
        }
    })?;
    let step = trial.scenario.steps.len();
    Ok(loads
        + same(
            trial,
            step,
            trial.game(),
            &*reloaded(trial, step, trial.game())?,
        )?)
}

/// A new game that has loaded a save of this one.
pub fn reloaded(trial: &Trial, step: usize, game: &dyn Game) -> Result<Box<dyn Game>, Violation> {
    let mut fresh = trial.rig.subject.game(trial.scenario.start.clone());
    let refused = |error| {
        Violation::new(
            step,
            format!("A save of this world does not load: {error}."),
        )
    };
    fresh.load(&game.save()).map_err(refused).map(|()| fresh)
}

fn same(trial: &Trial, step: usize, saved: &dyn Game, loaded: &dyn Game) -> Result<u64, Violation> {
    if saved.world() != loaded.world() {
        let found = difference(&saved.world().record(), &loaded.world().record());
        let sentence = format!(
            "After a save and a load, {}.",
            found.as_deref().unwrap_or("the roads connect differently")
        );
        return Err(Violation::new(step, sentence)
            .at_cells(saved.world().couriers().first().map(|courier| courier.at)));
    }
    let mut saved = saved.fork();
    saved.apply(Step::Cancel).ok();
    let view = trial.scenario.camera.view(saved.world());
    let frames = [&*saved, loaded].map(|game| trial.paint(game, &view));
    Violation::unless_equal(step, view, frames.each_ref(), || {
        "A save and a load change the picture.".into()
    })
    .map(|_| 1)
}
