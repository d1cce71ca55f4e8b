//! Carries a scenario over to another map. Its steps, its view and what it has built follow their
//! cells.

use super::{Original, with_start};
use crate::oracle::geometry::offset;
use crate::oracle::model::entering;
use crate::scenario::{Scenario, centre_of, moved};
use crate::subject::caught;
use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::{Axis, Cell, Courier, Grid, Map, Record, Region};

/// Where the cells of the old map go on the new one.
#[derive(Clone, Copy)]
pub enum Relocation {
    /// They keep their coordinates.
    InPlace,
    Shift {
        dx: i32,
        dy: i32,
    },
    /// `count` rows or columns are taken out from `start` on, and those beyond close the gap.
    Cut {
        axis: Axis,
        start: i32,
        count: i32,
    },
}

impl Relocation {
    /// Where an old cell goes. A step may name any cell at all.
    pub fn destination(self, cell: Cell) -> Cell {
        match self {
            Self::InPlace => cell,
            Self::Shift { dx, dy } => {
                Cell::new(cell.x.saturating_add(dx), cell.y.saturating_add(dy))
            }
            Self::Cut { axis, start, count } => {
                let lines_gone = cell.along(axis).saturating_sub(start).clamp(0, count);
                offset(cell, axis, -lines_gone, 0)
            }
        }
    }

    /// Where a new cell came from.
    fn source(self, cell: Cell) -> Cell {
        match self {
            Self::Shift { dx, dy } => Cell::new(cell.x - dx, cell.y - dy),
            Self::Cut { axis, start, count } if cell.along(axis) >= start => {
                offset(cell, axis, count, 0)
            }
            Self::InPlace | Self::Cut { .. } => cell,
        }
    }
}

impl Original<'_> {
    /// The scenario on another region, whose land is copied from the old map or generated anew.
    pub fn on_region(self, region: Region, relocation: Relocation) -> Option<Scenario> {
        if let Some(recipe) = self.scenario.recipe {
            return self.on_recipe(Recipe { region, ..recipe }, relocation);
        }
        let old = self.scenario.start.map();
        let levels = Grid::from_fn(region, |cell| old.levels()[relocation.source(cell)]);
        let map = Map::new(levels, |cell| old.grounds()[relocation.source(cell)]);
        self.on_map(map, relocation)
    }

    /// The scenario on the map that a recipe gives.
    pub fn on_recipe(self, recipe: Recipe, relocation: Relocation) -> Option<Scenario> {
        let map = caught(|| Terrain::generate(&recipe).map()).ok()?;
        let mut candidate = self.on_map(map, relocation)?;
        candidate.recipe = Some(recipe);
        Some(candidate)
    }

    /// The scenario on a map that has no recipe. What is built is dropped where it falls off the
    /// map, while steps and errands are held at its rim.
    pub fn on_map(self, map: Map, relocation: Relocation) -> Option<Scenario> {
        let Self { scenario, subject } = self;
        let region = map.region();
        let follow = |cell| {
            let destination = relocation.destination(cell);
            if scenario.region().contains(cell) {
                held_in(region, destination)
            } else {
                destination
            }
        };
        let steps = scenario.steps.iter().map(|&step| moved(step, follow));
        let mut candidate = scenario.with_steps(steps.collect());
        candidate.recipe = None;

        if let Some(corner) = &mut candidate.camera.corner {
            // The view moves as far as the first cell that is kept does.
            let is_kept = |&cell: &Cell| region.contains(relocation.destination(cell));
            let landmark = scenario.region().cells().find(is_kept)?;
            let view = subject.view_of(scenario);
            let projection = &subject.declaration().projection;
            let before = centre_of(projection, scenario.start.map(), &view, landmark);
            let after = centre_of(projection, &map, &view, relocation.destination(landmark));
            *corner = corner.offset(after.x - before.x, after.y - before.y);
        }
        with_start(&candidate, |start| relocate(start, map, relocation))
    }
}

/// The cell of a region that is nearest to a cell.
pub fn held_in(region: Region, cell: Cell) -> Cell {
    let first = region.origin();
    let last = region.last();
    Cell::new(cell.x.clamp(first.x, last.x), cell.y.clamp(first.y, last.y))
}

fn relocate(record: &mut Record, map: Map, relocation: Relocation) {
    let region = map.region();
    let mut roads = Grid::filled(region, false);
    for (cell, &is_paved) in record.map.region().cells().zip(record.roads.values()) {
        if is_paved && region.contains(relocation.destination(cell)) {
            roads[relocation.destination(cell)] = true;
        }
    }
    record.roads = roads;
    record.map = map.into();

    for site in &mut record.ramps {
        site.a = relocation.destination(site.a);
    }
    record
        .ramps
        .retain(|site| region.contains(site.a) && region.contains(site.b()));

    for courier in &mut record.couriers {
        courier.at = relocation.destination(courier.at);
        courier.goal = held_in(region, relocation.destination(courier.goal));
        courier.home = held_in(region, relocation.destination(courier.home));
    }
    record
        .couriers
        .retain(|courier| has_errand_in(region, courier));
}

fn has_errand_in(region: Region, courier: &Courier) -> bool {
    let is_inside = region.contains(courier.at) && region.contains(entering(courier));
    is_inside && courier.goal != courier.at && courier.goal != courier.home
}
