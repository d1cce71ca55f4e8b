//! What lies under the pointer.

use super::timeline::Timeline;
use rampcheck_core::{Cell, Half, Layers, Level, Map, Owner, ScreenPixel, View};
use rampcheck_proptests::seam::{Ability, Projection};

/// The cell that a tool acts on. A game is asked, if it can pick.
pub fn cell_at(timeline: &mut Timeline, view: &View, at: ScreenPixel) -> Option<Cell> {
    if timeline.subject().has_internals() {
        return cell_in_the_core(timeline, view, at);
    }
    let declaration = timeline.subject().declaration();
    if declaration.can(Ability::Pick) {
        return timeline.ask(|player| player.pick(view, at)).ok().flatten();
    }
    projected_cell(&declaration.projection, timeline.map(), view, at)
}

/// The cell that a projection puts at a pixel: its ray is followed down, a pixel at a time.
pub fn projected_cell(
    projection: &Projection,
    map: &Map,
    view: &View,
    at: ScreenPixel,
) -> Option<Cell> {
    let pixel = view.world_pixel(at);
    let level_height = match view.layers {
        Layers::Flat => 0,
        _ => projection.level,
    };
    let altitude_of = |level: Level| level.wide() * level_height;
    for altitude in (altitude_of(map.lowest())..=altitude_of(map.highest())).rev() {
        let across = (f64::from(pixel.x) + 0.5) / f64::from(projection.width);
        let down = (f64::from(pixel.y + altitude) + 0.5) / f64::from(projection.height);
        let x = (down + across).round() as i32;
        let y = (down - across).round() as i32;
        let cell = Cell::new(x, y).turned(view.turn.inverse());
        let top = map.levels().get(cell).map(altitude_of);
        if top.is_some_and(|top| top >= altitude) {
            return Some(cell);
        }
    }
    None
}

/// What painted a pixel, if the game is the core.
pub fn owner_at(timeline: &Timeline, view: &View, at: ScreenPixel) -> Option<Owner> {
    timeline
        .player()?
        .with_scene(view, |painter, scene| painter.pick(scene, view, at))
}

/// Previews and couriers are seen through. Otherwise a preview would change the cell under the
/// pointer, and so change itself.
fn cell_in_the_core(timeline: &Timeline, view: &View, at: ScreenPixel) -> Option<Cell> {
    let ramps = timeline.state()?.world().ramps();
    let mut owner = owner_at(timeline, view, at)?;
    if let Owner::Ramp { id, half, .. } = owner
        && let Some(ramp) = ramps.get(usize::from(id.0))
    {
        let link = ramp.link.turned(view.turn);
        let end = match half {
            Half::First => link.a,
            Half::Second => link.b(),
        };
        return Some(end.turned(view.turn.inverse()));
    }
    if matches!(owner, Owner::Ramp { .. } | Owner::Courier(_)) {
        if view.layers == Layers::Flat {
            return projected_cell(&Projection::CORE, timeline.map(), view, at);
        }
        let layers = Layers::Terrain;
        owner = owner_at(timeline, &View { layers, ..*view }, at)?;
    }
    match owner {
        Owner::Top(cell) | Owner::Face(cell, _) => Some(cell),
        _ => None,
    }
}
