//! Along the seam between joined ramps, no pixel is that of the same play without ramps, and there
//! is no line of colours that neither tread has. It needs `ramp`.
//!
//! A colour that the treads' interiors have proves nothing. Another game is judged along the middle
//! half of the seam. The core is judged along all of it, and in road art of one colour too, where a
//! single pixel of any other colour fails. The painter's owners are used only to leave out
//! couriers.

mod tread_colours;

use super::common::test_art::{PLAIN, VIVID};
use super::{Finding, Invariant};
use crate::oracle::geometry::shown;
use crate::seam::Ability;
use crate::trial::{Internals, JoinedPair, Shot, Stop, Trial, Twin};
use itertools::Itertools;
use rampcheck_core::{Frame, Layers, Owner, ScreenPixel, View};
use tread_colours::TreadColours;

pub const INVARIANT: Invariant = Invariant {
    name: "no-cliff-witness",
    unit: "pixels",
    idle: "no seam between joined ramps was in sight",
    check,
};

/// The pixels of two joined treads that are compared, each row by row.
#[derive(Default)]
struct Strips {
    /// Along the seam.
    band: Vec<ScreenPixel>,
    far_interior: Vec<ScreenPixel>,
    near_interior: Vec<ScreenPixel>,
}

impl Strips {
    fn tread_colours(&self, frame: &Frame) -> TreadColours {
        let interiors = self.far_interior.iter().chain(&self.near_interior);
        TreadColours::of(interiors.map(|&at| frame[at]))
    }
}

fn check(trial: &Trial) -> Finding {
    trial.need(Ability::Ramp)?;
    let Some(pair) = trial.joined_pair() else {
        return Ok(0);
    };
    let core = trial.core();
    let strips = strips(core.as_ref(), pair);
    let shows_far = !strips.far_interior.is_empty();
    let shows_near = !strips.near_interior.is_empty();
    if strips.band.is_empty() || !(shows_far || shows_near) {
        return Ok(0);
    }
    shows_nothing_behind(trial, core.as_ref(), pair, &strips)?;
    if shows_far && shows_near {
        has_no_line(core.as_ref(), pair, &strips)?;
    }
    Ok(strips.band.len() as u64)
}

fn strips(core: Option<&Internals>, pair: &JoinedPair) -> Strips {
    let owners = match core {
        Some(core) if !core.expected_record().couriers.is_empty() => Some(pair.shot.owners(core)),
        _ => None,
    };
    let is_courier = |at| owners.is_some_and(|owners| matches!(owners[at], Owner::Courier(_)));
    let mut strips = Strips::default();
    for pixel in pair.treads() {
        if is_courier(pixel.at) {
            continue;
        }
        if pixel.is_in_far_interior() {
            strips.far_interior.push(pixel.at);
        } else if pixel.is_in_near_interior() {
            strips.near_interior.push(pixel.at);
        } else if pixel.is_in_band() && (core.is_some() || pixel.is_in_middle_half()) {
            strips.band.push(pixel.at);
        }
    }
    strips
}

/// A witness is a pixel of the band that is the same with the ramps as without them.
fn shows_nothing_behind(
    trial: &Trial,
    core: Option<&Internals>,
    pair: &JoinedPair,
    strips: &Strips,
) -> Result<(), Stop> {
    let view = pair.shot.view;
    let colours = pair.shot.colours()?;
    let without_ramps = match core {
        Some(core) => core.game.paint(&View {
            layers: Layers::Roads,
            ..view
        }),
        None => trial.play.twin(Twin::WithoutRamps)?.frame(&view)?,
    };
    let mut witnesses = strips.band.clone();
    witnesses.retain(|&at| colours[at] == without_ramps[at]);
    if witnesses.is_empty() {
        return Ok(());
    }
    // The user's road art may have the cliff's colours, so the core is asked again in vivid art.
    let confirming = match core {
        Some(core) => &core.paint_in(&VIVID, view),
        None => colours,
    };
    let tread_colours = strips.tread_colours(confirming);
    witnesses
        .retain(|&at| confirming[at] == without_ramps[at] && !tread_colours.has(confirming[at]));
    if witnesses.is_empty() {
        return Ok(());
    }
    let trouble = if is_any_on_a_wall(&pair.shot, &witnesses) {
        "the cliff behind them shows through the seam"
    } else {
        "the ground under them shows through the seam"
    };
    Err(pair.violation(trouble, witnesses)?.into())
}

fn is_any_on_a_wall(shot: &Shot, pixels: &[ScreenPixel]) -> bool {
    let relief = shot.relief();
    let hit = |&at| relief.hit(shown(&shot.view, at));
    pixels.iter().filter_map(hit).any(|hit| hit.wall.is_some())
}

fn has_no_line(core: Option<&Internals>, pair: &JoinedPair, strips: &Strips) -> Result<(), Stop> {
    /// A line has a pixel in at least this many rows, and in nine of ten rows of the band.
    const LEAST_ROWS: usize = 6;
    /// Plain art has one colour, and a preview's tint makes a second.
    const PLAIN_COLOURS: usize = 2;
    let frame = match core {
        Some(core) => &core.paint_in(&PLAIN, pair.shot.view),
        None => pair.shot.colours()?,
    };
    let tread_colours = strips.tread_colours(frame);
    let mut off_colour = strips.band.clone();
    off_colour.retain(|&at| !tread_colours.has(frame[at]));
    if off_colour.is_empty() {
        return Ok(());
    }
    let rows = |pixels: &[ScreenPixel]| pixels.iter().map(|at| at.y).dedup().count();
    let is_plain = core.is_some() && tread_colours.colour_count() <= PLAIN_COLOURS;
    let is_line =
        rows(&off_colour) >= LEAST_ROWS && 10 * rows(&off_colour) >= 9 * rows(&strips.band);
    if is_plain || is_line {
        let trouble = "their seam has a colour that neither tread has";
        return Err(pair.violation(trouble, off_colour)?.into());
    }
    Ok(())
}
