//! What the bottom line says of the pixel under the pointer.

use super::picking::{cell_at, owner_at};
use super::timeline::Timeline;
use rampcheck_core::{Cell, Map, Owner, RampId, ScreenPixel, View, WorldPixel};
use rampcheck_proptests::State;
use rampcheck_proptests::report::PlaceOnRamp;

/// All that is known of one pixel.
pub fn describe(timeline: &mut Timeline, view: &View, at: ScreenPixel) -> String {
    let pixel = view.world_pixel(at);
    let what = if let Some(state) = timeline.state()
        && let Some(owner) = owner_at(timeline, view, at)
    {
        match describe_owner(state, view, owner, pixel) {
            Some(details) => format!("{owner}: {details}"),
            None => owner.to_string(),
        }
    } else if let Some(cell) = cell_at(timeline, view, at) {
        let details = describe_cell(timeline.map(), cell);
        format!("{cell}: {}", details.as_deref().unwrap_or("off the map"))
    } else {
        "no cell".into()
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
        Owner::Ramp { id, .. } => describe_ramp(state, view, id, pixel),
    }
}

fn describe_ramp(state: &State, view: &View, id: RampId, pixel: WorldPixel) -> Option<String> {
    // A preview has the id after the last ramp's.
    let built = state.world().ramps().get(usize::from(id.0));
    let link = match built {
        Some(ramp) => ramp.link,
        None => state.preview()?.status.link()?,
    };
    let [first, second] = link.levels.map(|level| level.0);
    let mut text = format!("{} level {first} to {} level {second}", link.a, link.b());
    match built {
        None => text += ", previewed",
        Some(ramp) if ramp.broken => text += ", broken",
        Some(_) => {
            let masks = state.masks(link);
            let committed = masks.committed.bits();
            let effective = masks.effective.bits();
            text += &format!(", mask {committed} committed, {effective} effective");
        }
    }
    if let Some(PlaceOnRamp { t, s }) = PlaceOnRamp::at(link, view, pixel) {
        text += &format!(", t {t:.2}, s {s:+.2}");
    }
    Some(text)
}
