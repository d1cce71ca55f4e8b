//! A frame is the same whatever was painted before: it equals that of a new game which played the
//! steps and painted nothing. It needs nothing.
//!
//! In the core, idle frames and pointer moves inside a cell also move no revision number and
//! allocate nothing. Allocations are counted only if the executable has given the subject a
//! counter.

use super::common::rules::Frames;
use super::{Finding, Invariant};
use crate::subject::State;
use crate::trial::{Internals, Role, Stage, Stop, Trial};
use itertools::Itertools;
use rampcheck_core::{Frame, Size, Step, View};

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
    let play = trial.play;
    let mut first = first_frame(trial, &play.watched)?;
    same(trial, play.watched, &first, &play.frame)?;
    let view = play.modest_view();
    if view != play.watched {
        first = first_frame(trial, &view)?;
    }
    trial.frame(&detour(trial, view))?;
    for _ in 0..REPEATS {
        same(trial, view, &first, &trial.frame(&view)?)?;
    }
    if let Ok(core) = trial.internals() {
        idles_for_free(trial, &core, &view)?;
    }
    Ok(1 + REPEATS)
}

/// The view as a game paints it that has painted nothing else.
fn first_frame(trial: &Trial, view: &View) -> Result<Frame, Stop> {
    match trial.internals() {
        Ok(core) => Ok(core.game.with_new_painter().paint(view)),
        Err(_) => Ok(trial.play.companion(Role::Unpainted)?.frame(view)?),
    }
}

/// A view that differs in place, size and, if the game has another, zoom.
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

fn same(trial: &Trial, view: View, expected: &Frame, actual: &Frame) -> Result<(), Stop> {
    let frames = Frames {
        view,
        source: "painted first",
        expected,
        actual,
    };
    let sentence = "The same scene gives another frame when other frames were painted before it.";
    match frames.must_match(trial, || sentence.into()) {
        Ok(_) => Ok(()),
        Err(violation) => Err(violation.at_stage(Stage::Purity).into()),
    }
}

fn idles_for_free(trial: &Trial, core: &Internals, view: &View) -> Result<(), Stop> {
    let count = trial.subject().allocations.unwrap_or_else(|| {
        trial.omit("allocations, since the executable has no counter");
        |work| {
            work();
            0
        }
    });
    let mut state = (*core.game.state).clone();
    let mut frame = Frame::filled(view.size, view.background);
    let sentence = core.game.with_painter(|painter, sprites| {
        let before = revisions(&state, painter.art_revision());
        let allocations = count(&mut || {
            // A window that does not coalesce moves sends the same preview again.
            if let Some([from, to]) = core.model.preview {
                state.apply(Step::Preview { from, to }).ok();
            }
            painter.paint(&state.scene(view, sprites), view, &mut frame);
        });
        let after = revisions(&state, painter.art_revision());
        let moved = before
            .iter()
            .zip(&after)
            .filter(|(before, after)| before != after);
        let rebuilt = moved.map(|((name, _), _)| name).join(" and ");
        if !rebuilt.is_empty() {
            return Some(format!(
                "With nothing changed, a frame and a pointer move rebuild the {rebuilt}."
            ));
        }
        (allocations > 0).then(|| "An idle frame allocates memory.".into())
    });
    match sentence {
        Some(sentence) => Err(trial.violation(sentence).at_stage(Stage::Waste).into()),
        None => Ok(()),
    }
}

fn revisions(state: &State, art: u64) -> [(&'static str, u64); 4] {
    let revisions = state.revisions();
    [
        ("world", revisions.world),
        ("routes", revisions.routes),
        ("masks", revisions.topology),
        ("art", art),
    ]
}
