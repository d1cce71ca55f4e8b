//! What the bottom line says of the pixel under the pointer.

use super::picking::{cell_at, owner_at};
use super::timeline::Timeline;
use rampcheck_core::{Cell, Link, Map, Owner, RampId, ScreenPixel, View, WorldPixel};
use rampcheck_proptests::State;
use rampcheck_proptests::report::PlaceOnRamp;

/// All that is known of one pixel.
pub fn describe(timeline: &mut Timeline, view: &View, at: ScreenPixel) -> String {
    let pixel = view.world_pixel(at);
    let what = match timeline.state().zip(owner_at(timeline, view, at)) {
        Some((state, owner)) => match describe_owner(state, view, owner, pixel) {
            Some(details) => format!("{owner}: {details}"),
            None => owner.to_string(),
        },
        None => {
            let cell = cell_at(timeline, view, at);
            let details = cell.and_then(|cell| describe_cell(timeline.map(), cell));
            match cell {
                Some(cell) => format!("{cell}: {}", details.as_deref().unwrap_or("off the map")),
                None => "no cell".into(),
            }
        }
    };
    format!("({}, {}) {what}", pixel.x, pixel.y)
}

fn describe_cell(map: &Map, cell: Cell) -> Option<String> {
    let level = map.levels().get(cell)?.0;
    let ground = map.grounds().get(cell)?.name();
    Some(format!("level {level}, {ground}"))
}

fn describe_owner(state: &State, view: &View, owner: Owner, pixel: WorldPixel) -> Option<String> {
    match owner {
        Owner::Background => None,
        Owner::Top(cell) | Owner::Face(cell, _) => describe_cell(state.world().map(), cell),
        Owner::Courier(id) => {
            let courier = state.world().couriers().get(usize::from(id.0))?;
            let progress = courier.hop.map_or(0, |hop| hop.progress);
            Some(format!(
                "at {}, {progress} ticks into its hop, bound for {}",
                courier.at, courier.goal
            ))
        }
        Owner::Ramp { id, .. } => {
            let (link, condition) = ramp_condition(state, id)?;
            let [first, second] = link.levels.map(|level| level.0);
            let ends = format!("{} level {first} to {} level {second}", link.a, link.b());
            Some(match PlaceOnRamp::at(link, view, pixel) {
                Some(PlaceOnRamp { t, s }) => format!("{ends}, {condition}, t {t:.2}, s {s:+.2}"),
                None => format!("{ends}, {condition}"),
            })
        }
    }
}

fn ramp_condition(state: &State, id: RampId) -> Option<(Link, String)> {
    let Some(ramp) = state.world().ramps().get(usize::from(id.0)) else {
        return Some((state.preview()?.status.link()?, "previewed".into()));
    };
    if ramp.broken {
        return Some((ramp.link, "broken".into()));
    }
    let masks = state.masks(ramp.link);
    let committed = masks.committed.bits();
    let effective = masks.effective.bits();
    let condition = format!("mask {committed} committed, {effective} effective");
    Some((ramp.link, condition))
}
