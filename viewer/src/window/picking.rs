//! What lies under the pointer.

use super::play::Play;
use rampcheck_core::{
    Cell, Half, Layers, Level, Link, Map, Owner, RampId, ScreenPixel, View, WorldPixel,
};
use rampcheck_proptests::State;
use rampcheck_proptests::report::PlaceOnRamp;
use rampcheck_proptests::seam::{Ability, Projection};

/// The cell that a tool acts on. A game is asked, if it can pick.
pub fn cell_at(play: &mut Play, view: &View, at: ScreenPixel) -> Option<Cell> {
    if play.subject().has_internals() {
        return cell_in_the_core(play, view, at);
    }
    let declaration = play.subject().declaration();
    if declaration.can(Ability::Pick) {
        return play.ask(|player| player.pick(view, at)).ok().flatten();
    }
    projected_cell(&declaration.projection, play.map(), view, at)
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

fn owner_at(play: &Play, view: &View, at: ScreenPixel) -> Option<Owner> {
    play.player()?
        .with_scene(view, |painter, scene| painter.pick(scene, view, at))
}

/// Previews and couriers are seen through, or one would move the cell that it is dragged to.
fn cell_in_the_core(play: &Play, view: &View, at: ScreenPixel) -> Option<Cell> {
    let ramps = play.state()?.world().ramps();
    let mut owner = owner_at(play, view, at)?;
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
            return projected_cell(&Projection::CORE, play.map(), view, at);
        }
        let layers = Layers::Terrain;
        owner = owner_at(play, &View { layers, ..*view }, at)?;
    }
    match owner {
        Owner::Top(cell) | Owner::Face(cell, _) => Some(cell),
        _ => None,
    }
}

/// All that is known of one pixel.
pub fn describe(play: &mut Play, view: &View, at: ScreenPixel) -> String {
    let pixel = view.world_pixel(at);
    let what = match play.state().zip(owner_at(play, view, at)) {
        Some((state, owner)) => match describe_owner(state, view, owner, pixel) {
            Some(details) => format!("{owner}: {details}"),
            None => owner.to_string(),
        },
        None => {
            let cell = cell_at(play, view, at);
            let details = cell.and_then(|cell| describe_cell(play.map(), cell));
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
