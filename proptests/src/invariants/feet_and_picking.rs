//! Inside a top, away from ramps, picking gives that cell. It needs `pick`.
//!
//! In the core picking gives the very owner that the picture has, anywhere; and a courier's feet
//! lie on the surface, which never hides it. Picking is tried on a spread of pixels, not on all.

use super::{Finding, Invariant};
use crate::oracle::model::entering;
use crate::oracle::picture::Stance;
use crate::oracle::sketch::{Part, Sketch};
use crate::seam::Ability;
use crate::trial::{Focus, Internals, Shot, Trial};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Cell, CourierId, Layers, Owner, ScreenPixel, Slot};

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
    let Some(shot) = trial.shot() else {
        return Ok(0);
    };
    match (&shot.focus, shot.sketch(trial)) {
        (Focus::Own, Some(sketch)) => picks_cells(trial, shot, sketch),
        (Focus::Own, None) => picks_owners(trial, &trial.internals()?, shot),
        (&Focus::Courier(id), _) => stands(trial, &trial.internals()?, shot, id),
        _ => Ok(0),
    }
}

fn picks_cells(trial: &Trial, shot: &Shot, sketch: &Sketch) -> Finding {
    let tops = sketch.inside(|part| match part {
        Part::Top(cell) => Some(cell),
        _ => None,
    });
    let inside = tops
        .enumerate()
        .filter_map(|(at, cell)| Some((at, cell?)))
        .collect_vec();
    let stride = inside.len().div_ceil(PICKS_OF_TOPS).max(1);
    let mut wrong = Vec::new();
    let mut checked = 0;
    for &(at, cell) in inside.iter().step_by(stride) {
        let picked = trial.player().pick(&shot.view, at)?;
        if picked != Some(cell) {
            wrong.push((at, cell, picked));
        }
        checked += 1;
    }
    shot.expect_none(trial, wrong.iter().map(|&(at, ..)| at), |at| {
        let (_, cell, picked) = wrong[0];
        let picked = picked.map_or("no cell".into(), |picked| picked.to_string());
        format!(
            "Picking at ({}, {}) gives {picked}, where the picture has the top of {cell}.",
            at.x, at.y
        )
    })?;
    Ok(checked)
}

fn picks_owners(trial: &Trial, core: &Internals, shot: &Shot) -> Finding {
    let view = &shot.view;
    let owners = shot.owners(core);
    let spread = |side: u32| {
        (0..PICKS_ALONG_A_SIDE).map(move |index| (side - 1) * index / (PICKS_ALONG_A_SIDE - 1))
    };
    let places = iproduct!(spread(view.size.height()), spread(view.size.width()));
    let mut places = places.map(|(y, x)| ScreenPixel { x, y }).collect_vec();
    // A courier is too small to be hit by chance.
    let courier = owners
        .enumerate()
        .find(|(_, owner)| matches!(owner, Owner::Courier(_)));
    places.extend(courier.map(|(at, _)| at));
    let pick = |at| core.game.pick_owner(view, at);
    let wrong = places.iter().copied().filter(|&at| pick(at) != owners[at]);
    shot.expect_none(trial, wrong, |at| {
        format!(
            "Picking at ({}, {}) gives {}, where the picture has {}.",
            at.x,
            at.y,
            pick(at),
            owners[at]
        )
    })?;
    Ok(places.len() as u64)
}

fn stands(trial: &Trial, core: &Internals, shot: &Shot, id: usize) -> Finding {
    let figure = &trial.subject().silhouettes().courier;
    if figure.is_empty() || figure.ys.end != 0 || figure.xs.start != -figure.xs.end {
        let sentence =
            "A courier who stands on a cell does not have its feet on the cell's centre.";
        return Err(shot.violation(trial, Vec::new(), sentence)?.into());
    }
    let view = shot.view;
    let courier = &core.model.world.record.couriers[id];
    let feet = Stance::of(courier, core.model, &trial.relief(&view), view.turn).feet;
    let is_on_figure = |at: ScreenPixel| {
        let pixel = view.corner.offset(at.x as i32, at.y as i32);
        figure.at(pixel.x - feet.x, pixel.y - feet.y).is_some()
    };
    let owners = shot.owners(core);
    let own = Owner::Courier(CourierId(id as u16));
    let astray = owners
        .enumerate()
        .filter(|&(at, owner)| owner == own && !is_on_figure(at));
    shot.expect_none(trial, astray.map(|(at, _)| at), |_| {
        format!(
            "Courier {id} is not drawn where it stands, with its feet at ({}, {}).",
            feet.x, feet.y
        )
    })?;
    let under = [courier.at, entering(courier)];
    // On this layer the background may be an opening in a wall that stands in front.
    let may_be_opening = |owner| view.layers == Layers::Cuts && owner == Owner::Background;
    let cannot_hide = |owner| is_surface(core, under, owner) && !may_be_opening(owner);
    let hidden = owners
        .enumerate()
        .filter(|&(at, owner)| is_on_figure(at) && cannot_hide(owner));
    shot.expect_none(trial, hidden.map(|(at, _)| at), |at| {
        format!(
            "Where courier {id} should be, the picture has {}, which can't hide it.",
            owners[at]
        )
    })?;
    Ok(view.size.area() as u64)
}

/// Whether an owner is what a courier between two cells walks on, or nothing at all.
fn is_surface(core: &Internals, under: [Cell; 2], owner: Owner) -> bool {
    match owner {
        Owner::Top(cell) | Owner::Face(cell, _) => under.contains(&cell),
        Owner::Ramp { id, slot, .. } => {
            let is_end = |&cell| core.model.world.ramp_at(cell) == Some(id.0.into());
            slot == Slot::Back && under.iter().all(is_end)
        }
        Owner::Background => true,
        Owner::Courier(_) => false,
    }
}
