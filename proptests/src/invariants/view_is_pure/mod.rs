//! A smaller frame is a crop of a larger one, and a pan by whole world and screen pixels shifts the
//! frame. It needs nothing.
//!
//! In the core any zoom is also the picture at 100% resampled, turning the view gives the same
//! owners as turning the map, and hidden ramps leave closed cliffs. Turning may change colours,
//! since the sun stays on the left.

mod turned;

use super::common::rules::{Frames, crop};
use super::{Finding, Invariant};
use crate::oracle::geometry::{shown, shown_columns, shown_rows};
use crate::trial::{Focus, Internals, Shot, Trial, tiles};
use rampcheck_core::{Frame, Layers, Owner, ScreenPixel, Size, View, Zoom};

pub const INVARIANT: Invariant = Invariant {
    name: "view-is-pure",
    unit: "pixels",
    idle: "no view was painted",
    check,
};

/// About how many screen pixels a pan goes. Neither is a whole number of blocks or pieces.
const PAN: [u32; 2] = [47, 23];

fn check(trial: &Trial) -> Finding {
    if trial.is_whole() {
        return Ok(equals_its_tiles(trial)? + turned::check(trial)?);
    }
    let Some(shot) = trial.shot().filter(|shot| matches!(shot.focus, Focus::Own)) else {
        return Ok(0);
    };
    let mut checked = cropped(trial, shot)? + panned(trial, shot)?;
    if let Ok(core) = trial.internals() {
        checked += resampled(trial, shot.view)? + closed(trial, &core, shot.view)?;
    }
    Ok(checked)
}

fn cropped(trial: &Trial, shot: &Shot) -> Finding {
    let whole = shot.view.size;
    let size = Size::clamped(whole.width() * 2 / 3, whole.height() * 2 / 3);
    let view = View { size, ..shot.view };
    let frames = Frames {
        view,
        source: "cut from a larger frame",
        expected: &crop(shot.colours(trial)?, ScreenPixel::default(), size),
        actual: &trial.frame(&view)?,
    };
    Ok(frames.must_match(trial, || {
        "A smaller frame is not a crop of a larger one.".into()
    })?)
}

fn panned(trial: &Trial, shot: &Shot) -> Finding {
    let View {
        size, zoom, corner, ..
    } = shot.view;
    let percent = zoom.percent() as u32;
    // The least number of screen pixels that is a whole number of world pixels too.
    let unit = (1..=percent)
        .find(|screen| (screen * 100).is_multiple_of(percent))
        .unwrap_or(percent);
    let pan = |about: u32, side: u32| about.min(side / 2).next_multiple_of(unit);
    let right = Some(pan(PAN[0], size.width())).filter(|&pan| pan < size.width());
    let down = Some(pan(PAN[1], size.height())).filter(|&pan| pan < size.height());
    let [right, down] = [right, down].map(Option::unwrap_or_default);
    if right == 0 && down == 0 {
        return Ok(0);
    }
    let [dx, dy] = [right, down].map(|screen| (screen * 100 / percent) as i32);
    let moved = View {
        corner: corner.offset(dx, dy),
        ..shot.view
    };
    let overlap = Size::clamped(size.width() - right, size.height() - down);
    let frames = Frames {
        view: View {
            size: overlap,
            ..moved
        },
        source: "before the pan",
        expected: &crop(
            shot.colours(trial)?,
            ScreenPixel { x: right, y: down },
            overlap,
        ),
        actual: &crop(&trial.frame(&moved)?, ScreenPixel::default(), overlap),
    };
    let sentence =
        || format!("Panning by ({dx}, {dy}) changes the picture, and does not just shift it.");
    Ok(frames.must_match(trial, sentence)?)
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
        let frames = Frames {
            view: tile,
            source: "painted on its own",
            expected: &trial.frame(&tile)?,
            actual: &crop(&whole, first, tile.size),
        };
        let sentence = "A part of a large frame differs from that part painted on its own.";
        checked += frames.must_match(trial, || sentence.into())?;
    }
    Ok(checked)
}

fn resampled(trial: &Trial, own: View) -> Finding {
    /// At 25%, a view with sides up to this still fits into a modest frame at 100%.
    const MOST_SIDE: u32 = 512;
    let view = View {
        size: Size::clamped(
            own.size.width().min(MOST_SIDE),
            own.size.height().min(MOST_SIDE),
        ),
        zoom: if own.zoom == Zoom::NATIVE {
            Zoom::clamped(173)
        } else {
            own.zoom
        },
        ..own
    };
    let corner = view.corner;
    let last = shown(
        &view,
        ScreenPixel {
            x: view.size.width(),
            y: view.size.height(),
        },
    );
    let size = Size::clamped(
        (last.x - corner.x + 1) as u32,
        (last.y - corner.y + 1) as u32,
    );
    let native = trial.frame(&View {
        size,
        zoom: Zoom::NATIVE,
        ..view
    })?;
    let xs = shown_columns(&view);
    let ys = shown_rows(&view);
    let expected = Frame::from_fn(view.size, |at| {
        native[ScreenPixel {
            x: (xs[at.x as usize] - corner.x) as u32,
            y: (ys[at.y as usize] - corner.y) as u32,
        }]
    });
    let frames = Frames {
        view,
        source: "resampled from 100%",
        expected: &expected,
        actual: &trial.frame(&view)?,
    };
    let percent = view.zoom.percent();
    let sentence = || format!("The frame at {percent}% is not the picture at 100% resampled.");
    Ok(frames.must_match(trial, sentence)?)
}

/// Layer `roads` has every cliff just as layer `terrain` has it, but where a courier stands.
fn closed(trial: &Trial, core: &Internals, own: View) -> Finding {
    let [roads, terrain] = [Layers::Roads, Layers::Terrain].map(|layers| View { layers, ..own });
    let walls = core.game.paint_owners(&terrain);
    let owners = core.game.paint_owners(&roads);
    let rock = trial.frame(&terrain)?;
    let colours = trial.frame(&roads)?;
    let is_open = |&at: &ScreenPixel| {
        matches!(walls[at], Owner::Face(..)) && !matches!(owners[at], Owner::Courier(_))
    };
    let wrong: Vec<_> = super::common::rules::differing(&rock, &colours)
        .into_iter()
        .filter(is_open)
        .collect();
    let Some(&first) = wrong.first() else {
        return Ok(own.size.area() as u64);
    };
    let violation = trial.violation(format!("With ramps hidden, {} is not whole.", walls[first]));
    let violation = violation
        .blaming(walls[first])
        .marking(roads, &colours, wrong);
    Err(violation
        .comparing("in layer `terrain`", &rock, &colours)
        .into())
}
