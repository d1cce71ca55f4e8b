//! A smaller frame is a crop of a larger one, and a pan by whole world and screen pixels shifts the
//! frame. It needs nothing.
//!
//! In the core any zoom is also the picture at 100% resampled, turning the view gives the same
//! owners as turning the map, and hidden ramps leave closed cliffs. Turning may change colours,
//! since the sun stays on the left.

mod turned;

use super::common::frames::FramePair;
use super::{Finding, Invariant};
use crate::oracle::geometry::{shown, shown_columns, shown_rows};
use crate::trial::{Internals, Shot, Trial, crop, differing, tiles};
use rampcheck_core::{Frame, Layers, Owner, ScreenPixel, Size, View, Zoom};

pub const INVARIANT: Invariant = Invariant {
    name: "view-is-pure",
    unit: "pixels",
    idle: "no view was painted",
    check,
};

/// About how many screen pixels a pan goes. Neither is a whole number of blocks or swatches.
const PAN_RIGHT: u32 = 47;
const PAN_DOWN: u32 = 23;
/// The zoom that is resampled when the case's own is 100%.
const ODD_PERCENT: i32 = 173;

fn check(trial: &Trial) -> Finding {
    if trial.is_whole() {
        return Ok(equals_its_tiles(trial)? + turned::check(trial)?);
    }
    let Some(shot) = trial.own_shot() else {
        return Ok(0);
    };
    let mut checked = smaller_is_crop(trial, shot)? + pan_shifts(trial, shot)?;
    if let Some(core) = trial.core() {
        checked += zoom_resamples(trial, shot.view)?;
        checked += cliffs_are_closed(trial, &core, shot.view)?;
    }
    Ok(checked)
}

fn smaller_is_crop(trial: &Trial, shot: &Shot) -> Finding {
    let whole = shot.view.size;
    let size = Size::clamped(whole.width() * 2 / 3, whole.height() * 2 / 3);
    let view = View { size, ..shot.view };
    let frames = FramePair {
        view,
        source: "cut from a larger frame",
        expected: &crop(shot.colours()?, ScreenPixel::default(), size),
        actual: &trial.frame(&view)?,
    };
    frames.must_match(trial, "A smaller frame is not a crop of a larger one.")
}

fn pan_shifts(trial: &Trial, shot: &Shot) -> Finding {
    let size = shot.view.size;
    let percent = shot.view.zoom.percent() as u32;
    let pan = ScreenPixel {
        x: whole_pan(PAN_RIGHT, size.width(), percent),
        y: whole_pan(PAN_DOWN, size.height(), percent),
    };
    if pan.x == 0 && pan.y == 0 {
        return Ok(0);
    }
    let dx = (pan.x * 100 / percent) as i32;
    let dy = (pan.y * 100 / percent) as i32;
    let moved = View {
        corner: shot.view.corner.offset(dx, dy),
        ..shot.view
    };
    let overlap = Size::clamped(size.width() - pan.x, size.height() - pan.y);
    let frames = FramePair {
        view: View {
            size: overlap,
            ..moved
        },
        source: "before the pan",
        expected: &crop(shot.colours()?, pan, overlap),
        actual: &crop(&trial.frame(&moved)?, ScreenPixel::default(), overlap),
    };
    let sentence =
        format!("Panning by ({dx}, {dy}) changes the picture, and does not just shift it.");
    frames.must_match(trial, &sentence)
}

/// A pan of `about` so many screen pixels that is a whole number of world pixels too, or 0 if a
/// frame with this side is too small for one.
fn whole_pan(about: u32, side: u32, percent: u32) -> u32 {
    let mut pan = about.min(side / 2);
    while !(pan * 100).is_multiple_of(percent) {
        pan += 1;
    }
    if pan < side { pan } else { 0 }
}

/// The other invariants see a huge view only tile by tile, so the whole must be just those tiles.
fn equals_its_tiles(trial: &Trial) -> Finding {
    let view = trial.view();
    let tiles = tiles(view);
    if tiles.len() == 1 {
        return Ok(0);
    }
    let whole = trial.frame(&view)?;
    let on_screen = |world: i32| (world * view.zoom.percent() / 100) as u32;
    let mut checked = 0;
    for tile in tiles {
        let first = ScreenPixel {
            x: on_screen(tile.corner.x - view.corner.x),
            y: on_screen(tile.corner.y - view.corner.y),
        };
        let frames = FramePair {
            view: tile,
            source: "painted on its own",
            expected: &trial.frame(&tile)?,
            actual: &crop(&whole, first, tile.size),
        };
        let sentence = "A part of a large frame differs from that part painted on its own.";
        checked += frames.must_match(trial, sentence)?;
    }
    Ok(checked)
}

fn zoom_resamples(trial: &Trial, own: View) -> Finding {
    /// At 25%, a view with sides up to this still fits into a modest frame at 100%.
    const MOST_SIDE: u32 = 512;
    let width = own.size.width().min(MOST_SIDE);
    let height = own.size.height().min(MOST_SIDE);
    let mut view = View {
        size: Size::clamped(width, height),
        ..own
    };
    if view.zoom == Zoom::NATIVE {
        view.zoom = Zoom::clamped(ODD_PERCENT);
    }
    let corner = view.corner;
    let last = shown(
        &view,
        ScreenPixel {
            x: width,
            y: height,
        },
    );
    let native_width = (last.x - corner.x + 1) as u32;
    let native_height = (last.y - corner.y + 1) as u32;
    let native = trial.frame(&View {
        size: Size::clamped(native_width, native_height),
        zoom: Zoom::NATIVE,
        ..view
    })?;
    let xs = shown_columns(&view);
    let ys = shown_rows(&view);
    let resampled = Frame::from_fn(view.size, |at| {
        native[ScreenPixel {
            x: (xs[at.x as usize] - corner.x) as u32,
            y: (ys[at.y as usize] - corner.y) as u32,
        }]
    });
    let frames = FramePair {
        view,
        source: "resampled from 100%",
        expected: &resampled,
        actual: &trial.frame(&view)?,
    };
    let percent = view.zoom.percent();
    let sentence = format!("The frame at {percent}% is not the picture at 100% resampled.");
    frames.must_match(trial, &sentence)
}

/// Layer `roads` has every cliff just as layer `terrain` has it, except where a courier stands.
fn cliffs_are_closed(trial: &Trial, core: &Internals, own: View) -> Finding {
    let in_layers = |layers| View { layers, ..own };
    let terrain = in_layers(Layers::Terrain);
    let roads = in_layers(Layers::Roads);
    let terrain_owners = core.game.paint_owners(&terrain);
    let roads_owners = core.game.paint_owners(&roads);
    let expected = trial.frame(&terrain)?;
    let actual = trial.frame(&roads)?;
    let is_cliff = |at| matches!(terrain_owners[at], Owner::Face(..));
    let is_courier = |at| matches!(roads_owners[at], Owner::Courier(_));
    let mut wrong = differing(&expected, &actual);
    wrong.retain(|&at| is_cliff(at) && !is_courier(at));
    let Some(&first) = wrong.first() else {
        return Ok(own.size.area() as u64);
    };
    let cliff = terrain_owners[first];
    let violation = trial
        .violation(format!("With ramps hidden, {cliff} is not whole."))
        .blaming(cliff)
        .marking(roads, &actual, wrong)
        .comparing("in layer `terrain`", &expected, &actual);
    Err(violation.into())
}
