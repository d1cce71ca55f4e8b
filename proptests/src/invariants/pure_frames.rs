//! A frame is the same whatever was painted before: it equals that of a new game which played the
//! steps and painted nothing. It needs nothing.
//!
//! In the core, idle frames and pointer moves inside a cell also move no revision number and
//! allocate nothing. Allocations are counted only if the executable has given the subject a
//! counter.

use super::common::frames::FramePair;
use super::{Finding, Invariant};
use crate::subject::{Painter, State};
use crate::trial::{Internals, Stage, Stop, Trial, Twin};
use rampcheck_core::{Frame, Size, View};

pub const INVARIANT: Invariant = Invariant {
    name: "pure-frames",
    unit: "frames",
    idle: "no frame was painted again",
    check,
};

/// Something that alternates is wrong in one of two frames.
const REPEATS: u64 = 2;

fn check(trial: &Trial) -> Finding {
    if !trial.is_whole() {
        return Ok(0);
    }
    let watch = &trial.play.watch;
    let mut first = first_frame(trial, &watch.view)?;
    equals_first(trial, watch.view, &first, &watch.frame)?;
    let view = trial.play.modest_view();
    if view != watch.view {
        first = first_frame(trial, &view)?;
    }
    trial.frame(&detour(trial, view))?;
    for _ in 0..REPEATS {
        equals_first(trial, view, &first, &trial.frame(&view)?)?;
    }
    if let Some(core) = trial.core() {
        idles_for_free(trial, &core, &view)?;
    }
    Ok(1 + REPEATS)
}

/// The view as a game paints it that has painted nothing else.
fn first_frame(trial: &Trial, view: &View) -> Result<Frame, Stop> {
    match trial.core() {
        Some(core) => Ok(core.game.with_new_painter().paint(view)),
        None => Ok(trial.play.twin(Twin::Unpainted)?.frame(view)?),
    }
}

/// A view that differs in place, size and, if the game has another, zoom. Its odd numbers line up
/// with nothing that a painter may have kept.
fn detour(trial: &Trial, view: View) -> View {
    let zooms = &trial.subject().declaration().zooms;
    let other_zoom = zooms.iter().rev().find(|&&zoom| zoom != view.zoom);
    View {
        corner: view.corner.offset(-13, 29),
        size: Size::clamped(37, 23),
        zoom: other_zoom.copied().unwrap_or(view.zoom),
        ..view
    }
}

fn equals_first(trial: &Trial, view: View, first: &Frame, later: &Frame) -> Result<(), Stop> {
    let frames = FramePair {
        view,
        source: "painted first",
        expected: first,
        actual: later,
    };
    let sentence = "The same scene gives another frame when other frames were painted before it.";
    match frames.mismatch(trial, sentence) {
        Some(violation) => Err(violation.at_stage(Stage::Purity).into()),
        None => Ok(()),
    }
}

fn idles_for_free(trial: &Trial, core: &Internals, view: &View) -> Result<(), Stop> {
    let mut state = core.state().clone();
    let mut frame = Frame::filled(view.size, view.background);
    let waste = core.game.with_painter(|painter, sprites| {
        let before = revisions(&state, painter);
        let allocations = count_allocations(trial, &mut || {
            // A window that does not coalesce moves sends the same preview again.
            if let Some(ends) = core.model.preview {
                state.apply(ends.preview()).ok();
            }
            painter.paint(&state.scene(view, sprites), view, &mut frame);
        });
        waste(&before, &revisions(&state, painter), allocations)
    });
    match waste {
        Some(sentence) => Err(trial.violation(sentence).at_stage(Stage::Waste).into()),
        None => Ok(()),
    }
}

/// Runs `work`. With no counter, its allocations count as none.
fn count_allocations(trial: &Trial, work: &mut dyn FnMut()) -> u64 {
    if let Some(counter) = trial.subject().allocations {
        return counter(work);
    }
    trial.omit("allocations, since the executable has no counter");
    work();
    0
}

/// A number that moves whenever something is rebuilt.
struct Revision {
    of: &'static str,
    number: u64,
}

fn revisions(state: &State, painter: &dyn Painter) -> [Revision; 4] {
    let revision = |of, number| Revision { of, number };
    let game = state.revisions();
    [
        revision("world", game.world),
        revision("routes", game.routes),
        revision("masks", game.topology),
        revision("art", painter.art_revision()),
    ]
}

/// The sentence for an idle frame that did any work.
fn waste(before: &[Revision], after: &[Revision], allocations: u64) -> Option<String> {
    let mut rebuilt = Vec::new();
    for (before, after) in before.iter().zip(after) {
        if before.number != after.number {
            rebuilt.push(before.of);
        }
    }
    if !rebuilt.is_empty() {
        let rebuilt = rebuilt.join(" and ");
        return Some(format!(
            "With nothing changed, a frame and a pointer move rebuild the {rebuilt}."
        ));
    }
    (allocations > 0).then(|| "An idle frame allocates memory.".into())
}
