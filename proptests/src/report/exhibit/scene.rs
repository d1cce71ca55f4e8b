//! The figure of a violation in a game that is being played.

use super::panels::Contrast;
use super::places::Places;
use super::reenactment::{Frames, Reenactment};
use super::{Figure, fields};
use crate::report::frames::distance;
use crate::scenario::middle_of;
use crate::seam::GameError;
use crate::text::counted;
use crate::trial::Stage;
use crate::{Player, Rig, Scenario, Violation};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Frame, ScreenPixel, View, WorldPixel};

/// Colours that differ by no more than this, in 255ths, look the same side by side.
const UNSEEN: u8 = 24;
/// A picture that has moved further than this is seen to have moved.
const LONGEST_SHIFT: i32 = 2;
/// A shift is tried on this many pixels, and fewer than the least could agree by chance.
const MOST_TRIED: usize = 2_000;
const LEAST_TRIED: usize = 100;

pub fn figure(rig: &Rig, scenario: &Scenario, violation: &Violation) -> Figure {
    let count = match (violation.stage, violation.step) {
        (Stage::Crash, 0) => return Figure::missing("fails as soon as it is started."),
        // To play the step again might be to wait for a silent game again.
        (Stage::Crash, step) => step - 1,
        (_, step) => step,
    };
    let played = scenario.with_steps(scenario.steps.iter().copied().take(count).collect());
    let figure = figure_at_end(rig, &played, violation);
    figure.unwrap_or_else(|error| Figure::missing(&error.to_string()))
}

fn figure_at_end(rig: &Rig, played: &Scenario, violation: &Violation) -> Result<Figure, GameError> {
    let mut games = Reenactment::new(rig, played, violation.stage)?;
    let declaration = rig.subject().declaration();
    let places = Places::new(declaration, played, violation, games.player.state());
    let mut frames = games.frames(violation, &places)?;
    let differing = frames.differing();
    let offending = offending(violation, &frames, &differing);

    let sound = games.sound.as_ref().and_then(Player::state);
    let mut notes = match sound.zip(games.player.state()) {
        Some((expected, actual)) => fields::differences(expected, actual),
        None => Vec::new(),
    };
    if let Some(expected) = &frames.expected {
        notes.extend(subtlety(&expected.frame, &frames.actual.frame, &differing));
    } else if games.can_compare() && violation.frame.is_none() {
        notes.push("Every pixel below is as expected.".into());
    }

    if violation.stage == Stage::Crash {
        frames.actual.caption = format!("before step {}", violation.step);
    }
    let mut contrast = Contrast {
        expected: frames.expected,
        actual: frames.actual,
        offending: offending.iter().map(|&at| in_lens(at)).collect(),
        concerned: Vec::new(),
        tags: Vec::new(),
    };
    if let Some(view) = &frames.view {
        contrast.actual.caption += &particulars(view);
        contrast.concerned = places.tops(view);
        contrast.tags = places.tags(view);
    }
    let view = frames.view.map(|view| {
        let shown = offending.iter().map(|&at| view.world_pixel(at));
        middle_of(shown).map_or(view, |middle| view.centred_on(middle))
    });
    Ok(Figure {
        notes,
        rows: contrast.rows(),
        view,
    })
}

/// The pixels to look at closely: the violation's own, as far as they can be seen to be wrong.
fn offending(
    violation: &Violation,
    frames: &Frames,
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

/// Says in words a difference that the eye would miss: a small shift, or a faint change.
fn subtlety(expected: &Frame, actual: &Frame, differing: &[ScreenPixel]) -> Option<String> {
    let pixels = counted(differing.len() as u64, "pixel");
    let tried = &differing[..differing.len().min(MOST_TRIED)];
    let shifts = -LONGEST_SHIFT..=LONGEST_SHIFT;
    for (dx, dy) in iproduct!(shifts.clone(), shifts) {
        let has_moved = |&&at: &&ScreenPixel| {
            let x = at.x.wrapping_add_signed(-dx);
            let y = at.y.wrapping_add_signed(-dy);
            let is_inside = x < actual.size().width() && y < actual.size().height();
            is_inside && actual[at] == expected[ScreenPixel { x, y }]
        };
        let moved = tried.iter().filter(has_moved).count();
        if tried.len() >= LEAST_TRIED && 10 * moved >= 9 * tried.len() {
            return Some(format!("What differs has moved {}.", shift_text(dx, dy)));
        }
    }
    let distances = differing
        .iter()
        .map(|&at| distance(expected[at], actual[at]));
    let greatest = distances.max().filter(|&greatest| greatest <= UNSEEN)?;
    Some(format!(
        "The difference is faint: at most {greatest} in 255, in {pixels}."
    ))
}

fn shift_text(dx: i32, dy: i32) -> String {
    let ways = [(dx, "right"), (-dx, "left"), (dy, "down"), (-dy, "up")];
    let taken = ways.into_iter().filter(|&(pixels, _)| pixels > 0);
    taken
        .map(|(pixels, way)| format!("{} {way}", counted(pixels as u64, "pixel")))
        .join(" and ")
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
