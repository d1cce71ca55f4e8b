//! Repeated frames and pointer moves inside a cell change no pixel, no revision number of the world, routes, topology
//! or art, and allocate nothing.
//!
//! Allocations are counted only if the executable has given the subject a counter.

use super::{Finding, Invariant};
use crate::{Game, Painter, Trial, Violation};
use itertools::Itertools;
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "pure-frames",
    unit: "frames",
    idle: "no frame was repeated",
    check,
};

fn check(trial: &Trial) -> Finding {
    let view = trial.scenario.camera.view(trial.game().world());
    let (mut game, step) = (trial.game().fork(), trial.scenario.steps.len());
    let (first, mut frame) = (
        trial.paint(&*game, &view),
        Frame::filled(view.size, Rgb::default()),
    );
    let count = trial.rig.subject.allocations.unwrap_or(|work| {
        work();
        0
    });
    trial
        .rig
        .with_painter(&trial.scenario.art, |painter, sprites| {
            let revisions = |game: &dyn Game, painter: &dyn Painter| {
                let Revisions {
                    world,
                    routes,
                    topology,
                } = game.revisions();
                [world, routes, topology, painter.art_revision()]
            };
            let before = revisions(&*game, painter);
            for _ in 0..trial.rig.repeats {
                let allocations = count(&mut || {
                    // A window that does not coalesce moves sends the same preview again.
                    if let Some(&Preview { from, to, .. }) = game.preview() {
                        game.apply(Step::Preview { from, to }).ok();
                    }
                    painter.paint(&game.scene(&view, sprites), &view, &mut frame);
                });
                Violation::unless_equal(step, view, [&first, &frame], || {
                    "Painting a frame again changes it.".into()
                })?;
                let after = revisions(&*game, painter);
                if after != before {
                    let moved = ["world", "routes", "topology", "art"]
                        .into_iter()
                        .zip(before.into_iter().zip(after));
                    let moved = moved
                        .filter(|(_, (before, after))| before != after)
                        .map(|(name, _)| name)
                        .join(" and ");
                    let sentence =
                        format!("An idle frame moves the revision number of the {moved}.");
                    return Err(trial.violation(sentence).into());
                }
                if allocations > 0 {
                    return Err(trial.violation("An idle frame allocates memory.").into());
                }
            }
            Ok(trial.rig.repeats.into())
        })
}
