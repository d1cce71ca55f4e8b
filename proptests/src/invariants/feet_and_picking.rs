//! Feet lie on the surface, a courier is never hidden by the surface under it, and picking agrees with owners.
//!
//! Each courier is looked at in all four turns. Picking is tried on a spread of pixels, not on all.

use super::{Finding, Invariant};
use crate::oracle::RayCaster;
use crate::oracle::geometry::neighbour;
use crate::trial::sample;
use crate::{Shot, Trial, Violation};
use itertools::{Itertools, iproduct};
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "feet-and-picking",
    unit: "pixels",
    idle: "nothing is in view",
    check,
};

/// Picks along each side of the view.
const PICKS: u32 = 5;

fn check(trial: &Trial) -> Finding {
    let couriers = (0..)
        .map(CourierId)
        .zip(trial.game().world().couriers())
        .collect_vec();
    let feet = super::total(
        iproduct!(sample(&couriers), Turn::ALL),
        |(&(id, courier), turn)| stands(trial, id, courier, turn),
    );
    Ok(feet? + picks(trial)?)
}

fn stands(trial: &Trial, id: CourierId, courier: &Courier, turn: Turn) -> Result<u64, Violation> {
    let (world, figure) = (
        trial.game().world(),
        &trial.rig.subject.silhouettes().courier,
    );
    if figure.ys.end != 0 || figure.xs.is_empty() || figure.xs.start != -figure.xs.end {
        return Err(trial.violation(
            "A courier that stands on a cell does not have its feet on the cell's centre.",
        ));
    }
    let (feet, ..) = RayCaster::feet(world.map(), courier, turn);
    let (left, top) = (figure.xs.start - 1, figure.ys.start - 1);
    let size = Size::clamped(figure.xs.len() as u32 + 2, figure.ys.len() as u32 + 2);
    let shot = Shot::new(View {
        size,
        corner: feet.offset(left, top),
        zoom: Zoom::NATIVE,
        turn,
        ..trial.shot().view
    });
    let under = [
        courier.at,
        courier
            .hop
            .map_or(courier.at, |hop| neighbour(courier.at, hop.direction)),
    ];
    let is_under = |owner| match owner {
        Owner::Top(cell) | Owner::Face(cell, _) => under.contains(&cell),
        Owner::Ramp { id, slot, .. } => {
            slot == Slot::Back && under.iter().all(|&cell| world.ramp_at(cell) == Some(id))
        }
        Owner::Background => true,
        Owner::Courier(_) => false,
    };
    let owners = shot.owners(trial);
    let on_figure = |at: ScreenPixel| figure.at(left + at.x as i32, top + at.y as i32).is_some();
    let astray = owners
        .enumerate()
        .filter(|&(at, owner)| owner == Owner::Courier(id) && !on_figure(at));
    shot.expect_none(trial, astray.map(|(at, _)| at), |_| {
        format!(
            "Courier {id} is not drawn with its feet on the surface, at ({}, {}).",
            feet.x, feet.y
        )
    })?;
    let hidden = owners
        .enumerate()
        .filter(|&(at, owner)| on_figure(at) && is_under(owner));
    shot.expect_none(trial, hidden.map(|(at, _)| at), |at| {
        format!(
            "Courier {id} is hidden by {}, which it stands on.",
            owners[at]
        )
    })?;
    Ok(size.area() as u64)
}

fn picks(trial: &Trial) -> Result<u64, Violation> {
    let shot = trial.shot();
    let (view, owners) = (&shot.view, shot.owners(trial));
    let spread = |side: u32| (0..PICKS).map(move |index| (side - 1) * index / (PICKS - 1));
    let picked = trial
        .rig
        .with_scene(trial.game(), &trial.scenario.art, view, |painter, scene| {
            let places = iproduct!(spread(view.size.height()), spread(view.size.width()))
                .map(|(y, x)| ScreenPixel { x, y });
            places
                .map(|at| (at, painter.pick(scene, view, at)))
                .collect_vec()
        });
    if let Some(&(at, owner)) = picked.iter().find(|&&(at, owner)| owner != owners[at]) {
        let sentence = |_| {
            format!(
                "Picking gives {owner} where the picture shows {}.",
                owners[at]
            )
        };
        shot.expect_none(trial, [at].into_iter(), sentence)?;
    }
    Ok(picked.len() as u64)
}
