//! Tread pixels come from the right tile, and the middle half of a joined interior only from its
//! 12×8 rectangle, in unstretched swatches. Flat roads show the tile for their mask, pixel for
//! pixel. It needs the core.
//!
//! The check paints art whose colours are addresses, so it is about the painter and not about a
//! user's art. Previews are tinted and gates are framed, so neither is read.

mod grain;

use super::common::test_art::{ADDRESSES, Address, Decoder, PLAIN};
use super::{Finding, Invariant};
use crate::oracle::geometry::{JoinedSides, WHOLE, project, shown_columns, shown_rows, turn_cell};
use crate::trial::{Closeup, Focus, Internals, Shot, Stage, Stop, Trial, tile_of};
use grain::Grain;
use rampcheck_core::{Layers, Owner, ScreenPixel, Size, View};

pub const INVARIANT: Invariant = Invariant {
    name: "native-grain",
    unit: "pixels",
    idle: "no road was in view",
    check,
};

fn check(trial: &Trial) -> Finding {
    let core = trial.need_core()?;
    match trial.focus() {
        Some(Focus::Ramp(closeup)) if !closeup.ramp.is_preview => on_tread(&core, closeup),
        Some(Focus::Own(shot)) if shot.view.layers != Layers::Terrain => on_roads(&core, shot),
        _ => Ok(0),
    }
}

fn on_tread(core: &Internals, closeup: &Closeup) -> Finding {
    let shot = &closeup.shot;
    let tread = closeup.tread(core);
    let Some(middle) = tread.get(tread.len() / 2) else {
        return Ok(0);
    };
    let decoder = decoder_at(core, closeup, middle.at);
    let frame = core.paint_in(&ADDRESSES, shot.view);
    let mask = tile_of(closeup.slope);
    let is_joined = closeup.ramp.effective != JoinedSides::NEITHER;
    let middle_half = WHOLE / 4..3 * WHOLE / 4;
    let mut from_elsewhere = Vec::new();
    let mut grain = Grain::new(shot.view.size);
    for pixel in tread {
        let is_interior =
            closeup.slope.is_joined_at(pixel.place.s) && middle_half.contains(&pixel.place.t);
        match decoder.address(frame[pixel.at]) {
            Some(address) if address.mask == mask => {
                if is_interior || !is_joined {
                    grain.add(pixel.at, address);
                }
            }
            _ => from_elsewhere.push(pixel.at),
        }
    }

    let id = closeup.ramp.id;
    must_be_none(shot, from_elsewhere, |_| {
        format!("The tread of ramp {id} has pixels that do not come from tile {mask:#x}.")
    })?;
    if is_joined {
        let interior = "The joined interior of ramp";
        must_be_none(shot, grain.outside_rectangle(), |_| {
            format!("{interior} {id} has pixels from outside its tile's 12×8 rectangle.")
        })?;
        must_be_none(shot, grain.before_short_swatches(), |_| {
            format!("{interior} {id} is not made of whole 6×4 swatches.")
        })?;
    } else {
        must_be_none(shot, grain.doubled(), |_| {
            format!("Ramp {id} stretches its tile.")
        })?;
    }
    Ok(tread.len() as u64)
}

/// A decoder for the light on a tread, which is measured at one of its pixels.
fn decoder_at(core: &Internals, closeup: &Closeup, at: ScreenPixel) -> Decoder {
    let one_pixel = View {
        size: Size::PIXEL,
        corner: closeup.world_pixel(at),
        ..closeup.shot.view
    };
    Decoder::new(core.paint_in(&PLAIN, one_pixel).pixels()[0])
}

fn on_roads(core: &Internals, shot: &Shot) -> Finding {
    let view = shot.view;
    let quarters = view.turn.quarters();
    let world = &core.model.world;
    let relief = shot.relief();
    let frame = core.paint_in(&ADDRESSES, view);
    let owners = &shot.reference(core).owners;
    let xs = shown_columns(&view);
    let ys = shown_rows(&view);
    let mut checked = 0;
    let mut wrong = Vec::new();
    for (row, y) in owners.pixels().chunks(xs.len()).zip(0..) {
        // A run of pixels with one owner shares the work of finding its tile.
        let mut columns = 0..0;
        for run in row.chunk_by(PartialEq::eq) {
            columns = columns.end..columns.end + run.len();
            let cell = match run[0] {
                Owner::Top(cell) if world.record.roads[cell] => cell,
                _ => continue,
            };
            let turned = turn_cell(cell, quarters);
            let anchor = project(turned, relief.level(turned).unwrap_or_default());
            let mask = world.tile_mask(cell, quarters);
            for x in columns.clone() {
                let at = ScreenPixel { x: x as u32, y };
                let expected = Address {
                    mask,
                    x: (xs[x] - anchor.x) as i8,
                    y: (ys[y as usize] - anchor.y) as i8,
                };
                if frame[at] != expected.colour() {
                    wrong.push(at);
                }
                checked += 1;
            }
        }
    }
    must_be_none(shot, wrong, |first| {
        format!("The road on {} is not its mask's tile.", owners[first])
    })?;
    Ok(checked)
}

/// Fails if any pixel is wrong, with a sentence about the first.
fn must_be_none(
    shot: &Shot,
    wrong: Vec<ScreenPixel>,
    sentence: impl FnOnce(ScreenPixel) -> String,
) -> Result<(), Stop> {
    let Some(&first) = wrong.first() else {
        return Ok(());
    };
    let violation = shot.violation(sentence(first), wrong)?;
    Err(violation.at_stage(Stage::Colours).into())
}
