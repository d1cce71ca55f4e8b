//! Inside a top, away from ramps, picking gives that cell. It needs `pick`.
//!
//! In the core picking gives the very owner that the picture has, anywhere; and a courier's feet
//! lie on the surface, which never hides it. Picking is tried on a spread of pixels, not on all.

use super::{Finding, Invariant};
use crate::oracle::geometry::Ends;
use crate::oracle::model::entering;
use crate::oracle::picture::Stance;
use crate::oracle::sketch::{Showing, Sketch};
use crate::seam::Ability;
use crate::trial::{Focus, Internals, Shot, Trial, pixels_where};
use rampcheck_core::{Cell, CourierId, Layers, Owner, ScreenPixel, Size, Slot};

pub const INVARIANT: Invariant = Invariant {
    name: "feet-and-picking",
    unit: "pixels",
    idle: "no top was in view",
    check,
};

/// How many pixels of a view are picked along each side, in the core.
const PICKS_ALONG_A_SIDE: u32 = 5;
/// How many are picked in all, in another game.
const PICKS_OF_TOPS: usize = 24;

fn check(trial: &Trial) -> Finding {
    trial.need(Ability::Pick)?;
    match trial.focus() {
        Some(Focus::Own(shot)) => match shot.sketch() {
            Some(sketch) => picks_cells(trial, shot, sketch),
            None => picks_owners(&trial.need_core()?, shot),
        },
        Some(Focus::Courier(shot, id)) => stands(trial, &trial.need_core()?, shot, *id),
        _ => Ok(0),
    }
}

fn picks_cells(trial: &Trial, shot: &Shot, sketch: &Sketch) -> Finding {
    let tops = sketch.inside(|part| match part {
        Showing::Top(cell) => Some(cell),
        _ => None,
    });
    let inside = pixels_where(&tops, |_, top| top.is_some());
    let stride = inside.len().div_ceil(PICKS_OF_TOPS).max(1);
    let name = |cell: Option<Cell>| cell.map_or("no cell".into(), |cell| cell.to_string());
    let mut checked = 0;
    let mut wrong = Vec::new();
    let mut first_sentence = None;
    for &at in inside.iter().step_by(stride) {
        let picked = trial.play.player().pick(&shot.view, at)?;
        checked += 1;
        if picked != tops[at] {
            wrong.push(at);
            let top = format!("the top of {}", name(tops[at]));
            first_sentence.get_or_insert(mispick(at, &name(picked), &top));
        }
    }
    match first_sentence {
        Some(sentence) => Err(shot.violation(sentence, wrong)?.into()),
        None => Ok(checked),
    }
}

fn picks_owners(core: &Internals, shot: &Shot) -> Finding {
    let owners = shot.owners(core);
    let mut places = evenly_spread(shot.view.size);
    // A courier is too small to be hit by chance.
    let is_courier = |owner| matches!(owner, Owner::Courier(_));
    if let Some((at, _)) = owners.enumerate().find(|&(_, owner)| is_courier(owner)) {
        places.push(at);
    }
    let pick = |at| core.game.pick_owner(&shot.view, at);
    let mut wrong = places.clone();
    wrong.retain(|&at| pick(at) != owners[at]);
    let Some(&first) = wrong.first() else {
        return Ok(places.len() as u64);
    };
    let sentence = mispick(first, &pick(first).to_string(), &owners[first].to_string());
    Err(shot.violation(sentence, wrong)?.into())
}

/// A grid of pixels that has the four corners of a frame.
fn evenly_spread(size: Size) -> Vec<ScreenPixel> {
    let along = |side: u32, index: u32| (side - 1) * index / (PICKS_ALONG_A_SIDE - 1);
    let mut places = Vec::new();
    for row in 0..PICKS_ALONG_A_SIDE {
        for column in 0..PICKS_ALONG_A_SIDE {
            places.push(ScreenPixel {
                x: along(size.width(), column),
                y: along(size.height(), row),
            });
        }
    }
    places
}

fn mispick(ScreenPixel { x, y }: ScreenPixel, picked: &str, shown: &str) -> String {
    format!("Picking at ({x}, {y}) gives {picked}, where the picture has {shown}.")
}

fn stands(trial: &Trial, core: &Internals, shot: &Shot, id: usize) -> Finding {
    let figure = &trial.subject().silhouettes().courier;
    if figure.is_empty() || figure.ys.end != 0 || figure.xs.start != -figure.xs.end {
        let sentence =
            "A courier who stands on a cell does not have its feet on the cell's centre.";
        return Err(shot.violation(sentence, Vec::new())?.into());
    }
    let view = shot.view;
    let courier = &core.expected_record().couriers[id];
    let feet = Stance::of(courier, &shot.relief(), view.turn).feet;
    let is_on_figure = |at: ScreenPixel| {
        let pixel = view.corner.offset(at.x as i32, at.y as i32);
        figure.at(pixel.x - feet.x, pixel.y - feet.y).is_some()
    };
    let owners = shot.owners(core);

    let own = Owner::Courier(CourierId(id as u16));
    let astray = pixels_where(owners, |at, owner| owner == own && !is_on_figure(at));
    if !astray.is_empty() {
        let sentence = format!(
            "Courier {id} is not drawn where it stands, with its feet at ({}, {}).",
            feet.x, feet.y
        );
        return Err(shot.violation(sentence, astray)?.into());
    }

    let under = Ends::new(courier.at, entering(courier));
    // On this layer the background may be an opening in a wall that stands in front.
    let may_be_opening = |owner| view.layers == Layers::Cuts && owner == Owner::Background;
    let cannot_hide = |owner| is_surface(core, under, owner) && !may_be_opening(owner);
    let hidden = pixels_where(owners, |at, owner| is_on_figure(at) && cannot_hide(owner));
    if let Some(&first) = hidden.first() {
        let sentence = format!(
            "Where courier {id} should be, the picture has {}, which can't hide it.",
            owners[first]
        );
        return Err(shot.violation(sentence, hidden)?.into());
    }
    Ok(view.size.area() as u64)
}

/// Whether an owner is what a courier between two cells walks on, or nothing at all.
fn is_surface(core: &Internals, under: Ends, owner: Owner) -> bool {
    match owner {
        Owner::Top(cell) | Owner::Face(cell, _) => under.contains(cell),
        Owner::Ramp { id, slot, .. } => {
            let is_end = |cell| core.model.world.ramp_at(cell) == Some(id.0.into());
            slot == Slot::Back && is_end(under.from) && is_end(under.to)
        }
        Owner::Background => true,
        Owner::Courier(_) => false,
    }
}
