//! Smaller maps, nearer the origin.

use super::{Candidates, Case, halvings, with_record};
use crate::Scenario;
use crate::oracle::geometry::offset;
use crate::scenario::{cells_of, centre_of, moved};
use crate::subject::caught;
use itertools::{Itertools, iproduct};
use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::{Axis, Cell, Courier, Grid, Map, Record, Region, Site};

/// Cells are tried one by one only on a map this small.
pub const FEW_CELLS: usize = 1024;

/// The case on another map. Steps, the view and whatever the start has built follow the cells to
/// their new `place`. What is built is dropped where that is off the map; steps and errands are
/// held at its rim.
pub fn on_map(
    case: Case,
    map: Map,
    recipe: Option<Recipe>,
    place: &dyn Fn(Cell) -> Cell,
) -> Option<Scenario> {
    let scenario = case.scenario;
    let region = map.region();
    let follow = |cell| {
        if scenario.region().contains(cell) {
            held_in(region, place(cell))
        } else {
            place(cell)
        }
    };
    let mut candidate = scenario.with_steps(
        scenario
            .steps
            .iter()
            .map(|&step| moved(step, follow))
            .collect(),
    );
    candidate.recipe = recipe;
    if let Some(corner) = &mut candidate.camera.corner {
        let view = case.subject.view_of(scenario);
        let projection = &case.subject.declaration().projection;
        let landmark = scenario
            .region()
            .cells()
            .find(|&cell| region.contains(place(cell)))?;
        let before = centre_of(projection, scenario.start.map(), &view, landmark);
        let after = centre_of(projection, &map, &view, place(landmark));
        *corner = corner.offset(after.x - before.x, after.y - before.y);
    }
    with_record(
        &candidate,
        moved_record(scenario.start.record(), map, place),
    )
}

pub fn held_in(region: Region, cell: Cell) -> Cell {
    let first = region.origin();
    let last = region.last();
    Cell::new(cell.x.clamp(first.x, last.x), cell.y.clamp(first.y, last.y))
}

fn moved_record(old: Record, map: Map, place: &dyn Fn(Cell) -> Cell) -> Record {
    let region = map.region();
    let mut roads = Grid::filled(region, false);
    for (cell, &is_paved) in old.map.region().cells().zip(old.roads.values()) {
        if is_paved && region.contains(place(cell)) {
            roads[place(cell)] = true;
        }
    }
    let mut ramps = old
        .ramps
        .iter()
        .map(|&Site { a, axis }| Site { a: place(a), axis })
        .collect_vec();
    ramps.retain(|&Site { a, axis }| region.contains(a) && region.contains(offset(a, axis, 1, 0)));
    let relocated = |courier: &Courier| Courier {
        at: place(courier.at),
        hop: courier.hop,
        goal: held_in(region, place(courier.goal)),
        home: held_in(region, place(courier.home)),
    };
    let mut couriers = old.couriers.iter().map(relocated).collect_vec();
    couriers.retain(|courier| {
        let is_inside =
            region.contains(courier.at) && region.contains(crate::oracle::model::entering(courier));
        is_inside && courier.goal != courier.at && courier.goal != courier.home
    });
    Record {
        map: map.into(),
        roads,
        ramps,
        couriers,
        funds: old.funds,
        ticks: old.ticks,
    }
}

/// The case on a region whose cells are copied from `source(cell)`, or generated anew.
fn rearranged(
    case: Case,
    region: Region,
    source: &dyn Fn(Cell) -> Cell,
    place: &dyn Fn(Cell) -> Cell,
) -> Option<Scenario> {
    let old = case.scenario.start.map();
    let recipe = case
        .scenario
        .recipe
        .map(|recipe| Recipe { region, ..recipe });
    let map = match &recipe {
        Some(recipe) => caught(|| Terrain::generate(recipe).map()).ok()?,
        None => {
            let levels = Grid::from_fn(region, |cell| old.levels()[source(cell)]);
            Map::new(levels, |cell| old.grounds()[source(cell)])
        }
    };
    on_map(case, map, recipe, place)
}

fn spanning(first: Cell, last: Cell) -> Option<Region> {
    let side = |first: i32, last: i32| u32::try_from(last - first + 1).ok();
    Region::new(first, side(first.x, last.x)?, side(first.y, last.y)?).ok()
}

fn cropped(case: Case, first: Cell, last: Cell) -> Option<Scenario> {
    let old = case.scenario.region();
    let region =
        spanning(held_in(old, first), held_in(old, last)).filter(|&region| region != old)?;
    rearranged(case, region, &|cell| cell, &|cell| cell)
}

fn around(case: Case, mut cells: Vec<Cell>) -> Candidates {
    cells.retain(|&cell| case.scenario.region().contains(cell));
    let span = |axis| {
        cells
            .iter()
            .map(|cell| cell.along(axis))
            .minmax()
            .into_option()
    };
    let boxes = iproduct!(span(Axis::X), span(Axis::Y), [0, 2, 16]);
    Box::new(
        boxes.filter_map(move |((left, right), (top, bottom), margin)| {
            cropped(
                case,
                Cell::new(left - margin, top - margin),
                Cell::new(right + margin, bottom + margin),
            )
        }),
    )
}

pub fn around_hints(case: Case, mut hints: Vec<Cell>) -> Candidates {
    hints.retain(|_| case.scenario.region().area() > FEW_CELLS);
    hints.truncate(2);
    around(case, hints)
}

pub fn around_steps(case: Case) -> Candidates {
    around(
        case,
        case.scenario
            .steps
            .iter()
            .flat_map(|&step| cells_of(step))
            .collect(),
    )
}

/// Takes rows or columns from either edge, and then from the middle.
pub fn crop(case: Case) -> Candidates {
    let region = case.scenario.region();
    let first = region.origin();
    let last = region.last();
    let side = move |axis| (last.along(axis) - first.along(axis) + 1) as u64;
    let cuts = Axis::ALL
        .into_iter()
        .flat_map(move |axis| halvings(side(axis) - 1).map(move |cut| (cut as i32, axis)));
    let cuts = cuts.sorted_by_key(|&(cut, _)| -cut);
    let edges = cuts.clone().flat_map(move |(cut, axis)| {
        [
            (offset(first, axis, cut, 0), last),
            (first, offset(last, axis, -cut, 0)),
        ]
    });
    // A generated map has no middle to lose, and a large one has too many.
    let middles = cuts
        .filter(move |_| case.scenario.recipe.is_none())
        .flat_map(move |(cut, axis)| {
            let starts = (first.along(axis) + 1..=last.along(axis) - cut).step_by(cut as usize);
            let most = if region.area() <= FEW_CELLS {
                usize::MAX
            } else {
                2
            };
            starts.take(most).map(move |start| (axis, start, cut))
        });
    let edges = edges.filter_map(move |(first, last)| cropped(case, first, last));
    Box::new(
        edges.chain(
            middles.filter_map(move |(axis, start, cut)| without_lines(case, axis, start, cut)),
        ),
    )
}

/// The case without the `cut` rows or columns from `start` on.
fn without_lines(case: Case, axis: Axis, start: i32, cut: i32) -> Option<Scenario> {
    let old = case.scenario.region();
    let region = spanning(old.origin(), offset(old.last(), axis, -cut, 0))?;
    let source = |cell: Cell| {
        offset(
            cell,
            axis,
            if cell.along(axis) >= start { cut } else { 0 },
            0,
        )
    };
    let place = |cell: Cell| {
        offset(
            cell,
            axis,
            -cell.along(axis).saturating_sub(start).clamp(0, cut),
            0,
        )
    };
    rearranged(case, region, &source, &place)
}

/// Moves the map toward the origin.
pub fn recentre(case: Case) -> Candidates {
    let Cell { x, y } = case.scenario.region().origin();
    let toward_zero =
        |at: i32| halvings(at.unsigned_abs().into()).map(move |by| -(by as i32) * at.signum());
    let along_x = toward_zero(x).map(|dx| Cell::new(dx, 0));
    let along_y = toward_zero(y).map(|dy| Cell::new(0, dy));
    let shifts = [Cell::new(-x, -y)]
        .into_iter()
        .chain(along_x)
        .chain(along_y);
    Box::new(shifts.filter_map(move |shift| shifted(case, shift)))
}

fn shifted(case: Case, by: Cell) -> Option<Scenario> {
    let old = case.scenario.region();
    let place = |cell: Cell| Cell::new(cell.x.saturating_add(by.x), cell.y.saturating_add(by.y));
    let region = Region::new(place(old.origin()), old.width(), old.height()).ok()?;
    rearranged(
        case,
        region,
        &|cell| Cell::new(cell.x - by.x, cell.y - by.y),
        &place,
    )
}

/// A crop moves the origin, which some games must have at zero.
pub fn where_the_game_takes_it(case: Case) -> Option<Scenario> {
    let origin = case.scenario.region().origin();
    if case.subject.declaration().any_origin || origin == Cell::default() {
        return Some(case.scenario.clone());
    }
    shifted(case, Cell::new(-origin.x, -origin.y))
}
