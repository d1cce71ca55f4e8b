//! Smaller and plainer maps.

use super::{Candidates, halvings};
use crate::scenario::{cells_of, moved};
use crate::{Camera, Scenario, Violation};
use itertools::{Itertools, iproduct};
use rampcheck_core::terrain::{Control, Controls, Recipe, Terrain};
use rampcheck_core::*;

/// Cells are tried one by one only on a map this small.
const FEW_CELLS: usize = 1024;

/// The scenario on another map. Steps, the view and whatever the start has built follow the cells to their new
/// `place`. What is built is dropped where `place` leaves the map, and steps are held at its rim.
fn replaced(
    scenario: &Scenario,
    map: Map,
    recipe: Option<Recipe>,
    place: impl Fn(Cell) -> Cell,
) -> Option<Scenario> {
    let (old, region) = (scenario.start.record(), map.region());
    let (first, last) = (region.origin(), region.last());
    let held = |Cell { x, y }| Cell::new(x.clamp(first.x, last.x), y.clamp(first.y, last.y));
    let follow = |cell| {
        if scenario.region().contains(cell) {
            held(place(cell))
        } else {
            place(cell)
        }
    };
    let steps = scenario
        .steps
        .iter()
        .map(|&step| moved(step, follow))
        .collect();

    let view = scenario.camera.view(&scenario.start);
    let landmark = scenario
        .region()
        .cells()
        .find(|&cell| region.contains(place(cell)))?;
    let (before, after) = (
        view.centre_of(&old.map, landmark),
        view.centre_of(&map, place(landmark)),
    );
    let corner = scenario
        .camera
        .corner
        .map(|corner| corner.offset(after.x - before.x, after.y - before.y));

    let mut roads = Grid::filled(region, false);
    let paved = scenario
        .region()
        .cells()
        .filter(|&cell| old.roads[cell])
        .map(&place);
    paved
        .filter(|&cell| region.contains(cell))
        .for_each(|cell| roads[cell] = true);
    let ramps = old.ramps.iter().map(|&(a, axis)| (place(a), axis));
    let ramps = ramps
        .filter(|&(a, axis)| region.contains(a) && region.contains(a.step(axis.forward())))
        .collect();
    let couriers = old.couriers.iter().map(|it| Courier {
        at: place(it.at),
        goal: place(it.goal),
        home: place(it.home),
        ..*it
    });
    let couriers = couriers
        .filter(|it| {
            [it.at, it.goal, it.home]
                .iter()
                .all(|&cell| region.contains(cell))
        })
        .collect();
    let start = World::from_record(Record {
        map: map.into(),
        roads,
        ramps,
        couriers,
        ..old
    })
    .ok()?;
    Some(Scenario {
        earlier: Vec::new(),
        foreign: false,
        start,
        recipe,
        steps,
        art: scenario.art.clone(),
        camera: Camera {
            corner,
            ..scenario.camera
        },
    })
}

/// The scenario on a region whose cells are copied from `source(cell)`.
fn rearranged(
    scenario: &Scenario,
    region: Region,
    source: impl Fn(Cell) -> Cell,
    place: impl Fn(Cell) -> Cell,
) -> Option<Scenario> {
    let old = scenario.start.map();
    let recipe = scenario.recipe.map(|recipe| Recipe { region, ..recipe });
    let copied = || {
        Map::new(
            Grid::from_fn(region, |cell| old.levels()[source(cell)]),
            |cell| old.grounds()[source(cell)],
        )
    };
    replaced(
        scenario,
        recipe.map_or_else(copied, |recipe| Terrain::generate(&recipe).map()),
        recipe,
        place,
    )
}

fn cropped(scenario: &Scenario, first: Cell, last: Cell) -> Option<Scenario> {
    let (least, most) = (scenario.region().origin(), scenario.region().last());
    let first = Cell::new(first.x.max(least.x), first.y.max(least.y));
    let side = |first: i32, last: i32| u32::try_from(last.checked_sub(first)? + 1).ok();
    let region = Region::new(
        first,
        side(first.x, last.x.min(most.x))?,
        side(first.y, last.y.min(most.y))?,
    )
    .ok()?;
    rearranged(scenario, region, |cell| cell, |cell| cell)
}

fn around(scenario: &Scenario, cells: Vec<Cell>) -> impl Iterator<Item = Scenario> {
    let cells = cells
        .into_iter()
        .filter(|&cell| scenario.region().contains(cell))
        .collect_vec();
    let span = |axis| {
        cells
            .iter()
            .map(|cell| cell.along(axis))
            .minmax()
            .into_option()
    };
    iproduct!(span(Axis::X).zip(span(Axis::Y)), [0, 2, 16]).filter_map(
        |(((left, right), (top, bottom)), margin)| {
            cropped(
                scenario,
                Cell::new(left - margin, top - margin),
                Cell::new(right + margin, bottom + margin),
            )
        },
    )
}

/// On a large map every attempt is costly, so the first jumps straight to where the trouble is.
pub fn around_violation<'a>(
    scenario: &'a Scenario,
    violation: &Violation,
) -> impl Iterator<Item = Scenario> + use<'a> {
    let mut cells = Vec::new();
    if scenario.region().area() > FEW_CELLS {
        let (game, _) = scenario.play(&crate::Subject::default(), violation.step);
        let ramps = violation
            .ramps
            .iter()
            .filter_map(|id| game.world().ramps().get(usize::from(id.0)));
        cells.extend(
            ramps
                .flat_map(|ramp| [ramp.link.a, ramp.link.b()])
                .chain(violation.cells.first().copied()),
        );
    }
    around(scenario, cells)
}

pub fn around_steps(scenario: &Scenario) -> Candidates<'_> {
    Box::new(around(
        scenario,
        scenario
            .steps
            .iter()
            .flat_map(|&step| cells_of(step))
            .collect(),
    ))
}

/// Takes rows or columns from either edge, and then single ones from the middle.
pub fn crop(scenario: &Scenario) -> Candidates<'_> {
    let region = scenario.region();
    let (first, last) = (region.origin(), region.last());
    let shifted = |cell: Cell, axis, by: i32| {
        if axis == Axis::X {
            Cell::new(cell.x.saturating_add(by), cell.y)
        } else {
            Cell::new(cell.x, cell.y.saturating_add(by))
        }
    };
    let edges = iproduct!(
        halvings(region.width().max(region.height()) as usize),
        Axis::ALL
    )
    .flat_map(move |(cut, axis)| {
        [
            (shifted(first, axis, cut as i32), last),
            (first, shifted(last, axis, -(cut as i32))),
        ]
    });
    let inner = Axis::ALL.into_iter().flat_map(move |axis| {
        (first.along(axis) + 1..last.along(axis)).map(move |line| (axis, line))
    });
    let inner = inner
        .filter(move |_| scenario.recipe.is_none() && region.area() <= FEW_CELLS)
        .filter_map(move |(axis, line)| {
            let end = shifted(last, axis, -1);
            let smaller = Region::new(
                first,
                (end.x - first.x + 1) as u32,
                (end.y - first.y + 1) as u32,
            )
            .ok()?;
            let source = |cell: Cell| shifted(cell, axis, (cell.along(axis) >= line).into());
            rearranged(scenario, smaller, source, |cell| {
                shifted(cell, axis, -i32::from(cell.along(axis) > line))
            })
        });
    Box::new(
        edges
            .filter_map(|(first, last)| cropped(scenario, first, last))
            .chain(inner),
    )
}

/// Moves the map toward the origin.
pub fn recentre(scenario: &Scenario) -> Candidates<'_> {
    let region = scenario.region();
    let Cell { x, y } = region.origin();
    let toward_zero =
        |at: i32| halvings(at.unsigned_abs() as usize).map(move |by| by as i32 * at.signum());
    let shifts = [(x, y)]
        .into_iter()
        .chain(toward_zero(x).map(|dx| (dx, 0)))
        .chain(toward_zero(y).map(|dy| (0, dy)));
    Box::new(shifts.filter_map(move |(dx, dy)| {
        let place = |cell: Cell| Cell::new(cell.x.saturating_sub(dx), cell.y.saturating_sub(dy));
        let moved = Region::new(place(region.origin()), region.width(), region.height()).ok()?;
        rearranged(
            scenario,
            moved,
            |cell| Cell::new(cell.x + dx, cell.y + dy),
            place,
        )
    }))
}

pub fn forget_recipe(scenario: &Scenario) -> Candidates<'_> {
    Box::new(scenario.recipe.into_iter().map(|_| Scenario {
        recipe: None,
        ..scenario.clone()
    }))
}

pub fn plain_recipe(scenario: &Scenario) -> Candidates<'_> {
    let recipes = scenario.recipe.into_iter().flat_map(|recipe| {
        let defaults = Control::all().filter_map(move |control| {
            let mut plainer = recipe;
            plainer
                .controls
                .set(control, Controls::default().get(control))
                .ok()
                .map(|()| plainer)
        });
        defaults
            .chain([Recipe { seed: 0, ..recipe }])
            .filter(move |plainer| *plainer != recipe)
    });
    Box::new(recipes.filter_map(|recipe| {
        replaced(
            scenario,
            Terrain::generate(&recipe).map(),
            Some(recipe),
            |cell| cell,
        )
    }))
}

/// All cells at once, and then each alone. A generated map is changed only through its recipe.
fn selections(scenario: &Scenario) -> impl Iterator<Item = Option<Cell>> {
    let each = scenario
        .region()
        .cells()
        .filter(|_| scenario.region().area() <= FEW_CELLS)
        .map(Some);
    [None]
        .into_iter()
        .chain(each)
        .filter(|_| scenario.recipe.is_none())
}

pub fn plain_ground(scenario: &Scenario) -> Candidates<'_> {
    let old = scenario.start.map();
    let marked = selections(scenario)
        .filter(|only| only.is_none_or(|cell| old.grounds()[cell] != Ground::Land));
    Box::new(marked.filter_map(|only| {
        let ground = |cell| {
            if only.is_none_or(|only| only == cell) {
                Ground::Land
            } else {
                old.grounds()[cell]
            }
        };
        replaced(
            scenario,
            Map::new(old.levels().clone(), ground),
            None,
            |cell| cell,
        )
    }))
}

/// Lowers or lifts the whole map toward level 0, and then each cell.
pub fn flatten(scenario: &Scenario) -> Candidates<'_> {
    let old = scenario.start.map();
    let shifts = selections(scenario).flat_map(|only| {
        let level = only.map_or(old.lowest(), |cell| old.levels()[cell]).wide();
        halvings(level.unsigned_abs() as usize).map(move |by| (only, by as i32 * level.signum()))
    });
    Box::new(shifts.filter_map(|(only, drop)| {
        let level = |cell| {
            old.levels()[cell].wide()
                - if only.is_none_or(|only| only == cell) {
                    drop
                } else {
                    0
                }
        };
        let levels = Grid::from_fn(old.region(), |cell| {
            Level(level(cell).clamp(-128, 127) as i8)
        });
        replaced(
            scenario,
            Map::new(levels, |cell| old.grounds()[cell]),
            None,
            |cell| cell,
        )
    }))
}
