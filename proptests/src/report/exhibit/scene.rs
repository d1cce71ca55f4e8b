//! The illustration of a violation in a game that is being played.

use super::panels::MarkedFrames;
use super::places::Places;
use super::reenactment::Reenactment;
use super::subtlety::subtlety;
use super::view_frames::ViewFrames;
use super::{Illustration, fields};
use crate::scenario::{Scenario, middle_of};
use crate::seam::GameError;
use crate::subject::{Player, Rig};
use crate::trial::{Stage, Violation};
use rampcheck_core::{ScreenPixel, View, WorldPixel};

pub fn illustrate(rig: &Rig, scenario: &Scenario, violation: &Violation) -> Illustration {
    let count = match (violation.stage, violation.step) {
        (Stage::Crash, 0) => return Illustration::missing("fails as soon as it is started."),
        // To play the step again might be to wait for a silent game again.
        (Stage::Crash, step) => step - 1,
        (_, step) => step,
    };
    let played = scenario.with_steps(scenario.steps.iter().copied().take(count).collect());
    let illustration = illustrate_end(rig, &played, violation);
    illustration.unwrap_or_else(|error| Illustration::missing(&error.to_string()))
}

fn illustrate_end(
    rig: &Rig,
    played: &Scenario,
    violation: &Violation,
) -> Result<Illustration, GameError> {
    let mut games = Reenactment::new(rig, played, violation.stage)?;
    let declaration = rig.subject().declaration();
    let places = Places::new(declaration, played, violation, games.player.state());
    let mut frames = games.frames(violation, &places)?;
    let differing = frames.differing();
    let offending = offending(violation, &frames, &differing);

    let notes = notes(&games, violation, &frames, &differing);

    if violation.stage == Stage::Crash {
        frames.actual.caption = format!("before step {}", violation.step);
    }
    let view = frames.view;
    let mut marked = MarkedFrames {
        frames,
        offending: offending.iter().map(|&at| in_lens(at)).collect(),
        concerned: Vec::new(),
        tags: Vec::new(),
    };
    if let Some(view) = &view {
        marked.frames.actual.caption += &particulars(view);
        marked.concerned = places.tops(view);
        marked.tags = places.tags(view);
    }
    let view = view.map(|view| {
        let shown = offending.iter().map(|&at| view.world_pixel(at));
        middle_of(shown).map_or(view, |middle| view.centred_on(middle))
    });
    Ok(Illustration {
        notes,
        rows: marked.rows(),
        view,
    })
}

/// What the panels can't show, or not clearly.
fn notes(
    games: &Reenactment,
    violation: &Violation,
    frames: &ViewFrames,
    differing: &[ScreenPixel],
) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(expected) = games.sound.as_ref().and_then(Player::state)
        && let Some(actual) = games.player.state()
    {
        notes.extend(fields::differences(expected, actual));
    }
    if let Some(expected) = &frames.expected {
        notes.extend(subtlety(&expected.frame, &frames.actual.frame, differing));
    } else if games.can_compare() && violation.frame.is_none() {
        notes.push("Every pixel below is as expected.".into());
    }
    notes
}

/// The pixels to look at closely: the violation's own, as far as they can be seen to be wrong.
fn offending(
    violation: &Violation,
    frames: &ViewFrames,
    differing: &[ScreenPixel],
) -> Vec<ScreenPixel> {
    let size = frames.actual.frame.size();
    let mut pixels = Vec::new();
    for mark in &violation.pixels {
        let x = mark.on_screen.x + frames.inset.x;
        let y = mark.on_screen.y + frames.inset.y;
        if x < size.width() && y < size.height() {
            pixels.push(ScreenPixel { x, y });
        }
    }
    if let Some(expected) = &frames.expected {
        pixels.retain(|&at| expected.frame[at] != frames.actual.frame[at]);
    }
    if pixels.is_empty() {
        pixels = differing.to_vec();
    }
    pixels
}

fn particulars(view: &View) -> String {
    let width = view.size.width();
    let height = view.size.height();
    let percent = view.zoom.percent();
    let turn = view.turn.quarters();
    format!(" ({width}×{height} at {percent}%, turn {turn})")
}

/// A pixel of a frame, as a lens on that frame knows it.
fn in_lens(at: ScreenPixel) -> WorldPixel {
    WorldPixel {
        x: at.x as i32,
        y: at.y as i32,
    }
}
