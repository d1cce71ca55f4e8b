//! Turning the view gives the same owners as turning the map.

use crate::invariants::Finding;
use crate::oracle::geometry::{
    CellBox, ends, offset, project, turn_axis, turn_cell, turn_direction, undoing,
};
use crate::trial::{Internals, Trial, differing};
use rampcheck_core::{
    Courier, Grid, Hop, Map, Owner, Record, Region, Site, Step, Turn, View, World,
};

pub fn check(trial: &Trial) -> Finding {
    let Some(core) = trial.core() else {
        return Ok(0);
    };
    let view = turned_view(trial, &core);
    let quarters = view.turn.quarters();
    let world = World::from_record(turn_record(core.expected_record(), quarters))
        .map_err(|error| trial.violation(format!("When the map is turned, {error}.")))?;
    let mut state = trial.subject().start(world);
    if let Some(preview) = core.model.shown_preview() {
        let from = turn_cell(ends(preview.link).from, quarters);
        let to = turn_cell(ends(preview.link).to, quarters);
        state.apply(Step::Preview { from, to }).ok();
    }
    let on_turned_map = core.game.with_state(state);
    let unturned = View {
        turn: Turn::default(),
        ..view
    };
    let mut expected = on_turned_map.paint_owners(&unturned);
    for owner in expected.pixels_mut() {
        *owner = turn_back(*owner, quarters);
    }
    let actual = core.game.paint_owners(&view);
    let wrong = differing(&expected, &actual);
    let Some(&first) = wrong.first() else {
        return Ok(view.size.area() as u64);
    };
    let sentence = format!(
        "In turn {quarters} a pixel shows {}, but turning the map instead gives {}.",
        actual[first], expected[first]
    );
    let colours = trial.frame(&view)?;
    let turned_map_colours = on_turned_map.paint(&unturned);
    let violation = trial
        .violation(sentence)
        .blaming(expected[first])
        .marking(view, &colours, wrong)
        .comparing("with the map turned", &turned_map_colours, &colours);
    Err(violation.into())
}

/// The case's own view if that is turned, and otherwise a turned one of its first ramp.
fn turned_view(trial: &Trial, core: &Internals) -> View {
    let own = trial.play.modest_view();
    if own.turn != Turn::default() {
        return own;
    }
    let view = View {
        turn: Turn::ALL[1],
        ..own
    };
    let record = core.expected_record();
    let cell = match record.ramps.first() {
        Some(site) => site.a,
        None => record.map.region().origin(),
    };
    let target = turn_cell(cell, view.turn.quarters());
    let level = trial.play.relief(&view).level(target).unwrap_or_default();
    view.centred_on(project(target, level))
}

fn turn_back(owner: Owner, quarters: u8) -> Owner {
    let back = undoing(quarters);
    match owner {
        Owner::Top(cell) => Owner::Top(turn_cell(cell, back)),
        Owner::Face(cell, axis) => Owner::Face(turn_cell(cell, back), turn_axis(axis, back)),
        other => other,
    }
}

fn turn_record(record: &Record, quarters: u8) -> Record {
    let turned = |cell| turn_cell(cell, quarters);
    let source = |cell| turn_cell(cell, undoing(quarters));
    let map = &record.map;
    let CellBox { first, last } = CellBox::of(map.region()).turned(quarters);
    let width = first.x.abs_diff(last.x) + 1;
    let height = first.y.abs_diff(last.y) + 1;
    let region = Region::new(first, width, height)
        .expect("the limits of a map are the same in every direction");
    let turn_ramp = |&Site { a, axis }| {
        let b = offset(a, axis, 1, 0);
        Site {
            a: turned(a).min(turned(b)),
            axis: turn_axis(axis, quarters),
        }
    };
    let turn_hop = |hop: Hop| Hop {
        direction: turn_direction(hop.direction, quarters),
        ..hop
    };
    let turn_courier = |courier: &Courier| Courier {
        at: turned(courier.at),
        hop: courier.hop.map(turn_hop),
        goal: turned(courier.goal),
        home: turned(courier.home),
    };
    let levels = Grid::from_fn(region, |cell| map.levels()[source(cell)]);
    Record {
        map: Map::new(levels, |cell| map.grounds()[source(cell)]).into(),
        funds: record.funds,
        ticks: record.ticks,
        roads: Grid::from_fn(region, |cell| record.roads[source(cell)]),
        ramps: record.ramps.iter().map(turn_ramp).collect(),
        couriers: record.couriers.iter().map(turn_courier).collect(),
    }
}
