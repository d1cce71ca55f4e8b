//! After any unreleased previews and a cancel, masks, face states, pixels and save bytes are what they would be with
//! no preview. Committed masks never move.
//!
//! Each preview of a case is also cancelled in a copy of the game, so the case need not cancel it.

use super::{Finding, Invariant};
use crate::oracle::geometry::{centre, ends, facing_turn};
use crate::oracle::rules::difference;
use crate::{Game, Moment, Trial, Violation};
use itertools::Itertools;
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "cancel-restores",
    unit: "cancels",
    idle: "nothing is previewed",
    check,
};

fn check(trial: &Trial) -> Finding {
    super::total(trial.history(), |moment| match moment.step {
        Step::Cancel if moment.drag.is_some() => {
            restored(trial, moment, &*moment.before, &*moment.after)
        }
        Step::Preview { .. } => {
            same_masks(moment, &*moment.after, "committed", "A preview", |masks| {
                masks.committed
            })?;
            let mut cancelled = moment.after.fork();
            cancelled.apply(Step::Cancel).ok();
            restored(trial, moment, &*moment.after, &*cancelled)
        }
        _ => Ok(0),
    })
}

/// A view of a game's accepted preview and its neighbours, facing the viewer.
pub fn view_of_preview(trial: &Trial, game: &dyn Game) -> Option<View> {
    let (link, like) = (game.preview()?.verdict.link()?, trial.shot().view);
    let turn = facing_turn(link, like.turn);
    let [a, b] = ends(link).map(|cell| centre(game.world().map(), cell, turn));
    let view = View {
        size: Size::clamped(160, 120),
        zoom: Zoom::NATIVE,
        turn,
        ..like
    };
    Some(view.centred_on(WorldPixel {
        x: (a.x + b.x) / 2,
        y: (a.y + b.y) / 2,
    }))
}

fn same_masks(
    moment: &Moment,
    game: &dyn Game,
    which: &str,
    cause: &str,
    of: fn(Masks) -> Mask,
) -> Result<(), Violation> {
    for &Ramp { id, link, .. } in moment.twin.world().ramps() {
        let (actual, expected) = (
            of(game.masks(link)).bits(),
            of(moment.twin.masks(link)).bits(),
        );
        if actual != expected {
            let sentence = format!(
                "{cause} leaves ramp {id} with {which} mask {actual}; with no preview it has {expected}."
            );
            return Err(Violation::new(moment.number, sentence)
                .on_ramps([id])
                .at_cells(ends(link)));
        }
    }
    Ok(())
}

fn restored(
    trial: &Trial,
    moment: &Moment,
    previewing: &dyn Game,
    cancelled: &dyn Game,
) -> Result<u64, Violation> {
    let (twin, step) = (&*moment.twin, moment.number);
    let violation = |sentence| {
        Violation::new(step, sentence)
            .at_cells(previewing.preview().iter().flat_map(|p| [p.from, p.to]))
    };
    if cancelled.save() != twin.save() || cancelled.preview().is_some() {
        let found = difference(&twin.world().record(), &cancelled.world().record());
        return Err(violation(format!(
            "Cancelling the preview leaves a trace: {}.",
            found.as_deref().unwrap_or("it goes on")
        )));
    }
    let view = view_of_preview(trial, previewing).unwrap_or(trial.shot().view);
    Violation::unless_equal(
        step,
        view,
        [&trial.paint(twin, &view), &trial.paint(cancelled, &view)],
        || "Cancelling the preview leaves another picture than never having previewed.".into(),
    )?;
    same_masks(moment, cancelled, "committed", "Cancelling", |masks| {
        masks.committed
    })?;
    same_masks(moment, cancelled, "effective", "Cancelling", |masks| {
        masks.effective
    })?;
    let faces = |game| {
        let listed = |_: &mut dyn crate::Painter, scene: &Scene| scene.sprites.faces.clone();
        trial
            .rig
            .with_scene(game, &trial.scenario.art, &view, listed)
            .into_iter()
            .sorted_by_key(|face| face.link)
    };
    if faces(cancelled).eq(faces(twin)) {
        Ok(1)
    } else {
        Err(violation(
            "Cancelling leaves a cliff face in the wrong state.".into(),
        ))
    }
}
