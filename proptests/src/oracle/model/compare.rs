//! The first field in which a game's world differs from the model's.

use super::{Model, Prediction, entering};
use crate::oracle::geometry::ends;
use crate::oracle::relief::LevelRange;
use rampcheck_core::{Cell, Courier, Exits, Ground, Map, RampId, World};
use std::fmt::Display;
use std::sync::Arc;

/// How much of a world is compared.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// The counters, and what a step should have changed.
    Changed(&'a Prediction),
    Everything,
}

/// A field that differs.
pub struct Difference {
    /// As in `courier 0's progress is 0, not 3`.
    pub phrase: String,
    /// Where to look.
    pub cells: Vec<Cell>,
}

type Comparison = Result<(), Difference>;

fn same<T: PartialEq + Display>(
    field: impl Display,
    actual: T,
    expected: T,
    cells: &[Cell],
) -> Comparison {
    if actual == expected {
        return Ok(());
    }
    Err(Difference {
        phrase: format!("{field} is {actual}, not {expected}"),
        cells: cells.to_vec(),
    })
}

impl Model {
    /// Passes if the world is as the model's, within the scope.
    pub fn compare(&self, world: &World, scope: Scope) -> Comparison {
        let record = &self.world.record;
        self.compare_map(world.map(), scope)?;
        let ramp_count = record.ramps.len();
        let courier_count = record.couriers.len();
        let last_ramp = record.ramps.last().map(|site| site.a);
        same(
            "the number of ramps",
            world.ramps().len(),
            ramp_count,
            last_ramp.as_slice(),
        )?;
        same(
            "the number of couriers",
            world.couriers().len(),
            courier_count,
            &[],
        )?;
        match scope {
            Scope::Changed(prediction) => {
                for &cell in &prediction.cells {
                    self.compare_road(world, cell)?;
                }
                for ramp in prediction.ramps.iter().filter(|ramp| !ramp.is_preview) {
                    self.compare_ramp(world, ramp.id.0.into())?;
                }
            }
            Scope::Everything => {
                self.compare_roads(world)?;
                (0..ramp_count).try_for_each(|id| self.compare_ramp(world, id))?;
            }
        }
        if world.couriers() != record.couriers {
            for (id, actual) in world.couriers().iter().enumerate() {
                compare_courier(id, actual, &record.couriers[id])?;
            }
        }
        same("the balance", world.funds(), record.funds, &[])?;
        same("the clock", world.ticks(), record.ticks, &[])
    }

    fn compare_map(&self, actual: &Arc<Map>, scope: Scope) -> Comparison {
        let expected = &self.world.record.map;
        let region = expected.region();
        same(
            "the map's first cell",
            actual.region().origin(),
            region.origin(),
            &[],
        )?;
        same(
            "the map's last cell",
            actual.region().last(),
            region.last(),
            &[],
        )?;
        let is_checked = matches!(scope, Scope::Everything) && !Arc::ptr_eq(actual, expected);
        if is_checked && actual != expected {
            for cell in region.cells() {
                let [level, own_level] = [actual, expected].map(|map| map.levels()[cell].0);
                same(
                    format_args!("the level of {cell}"),
                    level,
                    own_level,
                    &[cell],
                )?;
                let [ground, own_ground] = [actual, expected].map(|map| map.grounds()[cell].name());
                same(cell, ground, own_ground, &[cell])?;
            }
        }
        let LevelRange { lowest, highest } = self.level_range;
        same(
            "the map's lowest level",
            actual.lowest().0.into(),
            lowest,
            &[],
        )?;
        same(
            "the map's highest level",
            actual.highest().0.into(),
            highest,
            &[],
        )
    }

    /// Compares row by row with no branch, and looks closer only at a row that differs.
    fn compare_roads(&self, world: &World) -> Comparison {
        let record = &self.world.record;
        let region = record.map.region();
        let width = region.width() as usize;
        for (row, y) in (region.origin().y..=region.last().y).enumerate() {
            let span = row * width..(row + 1) * width;
            let cells = itertools::izip!(
                &world.roads().values()[span.clone()],
                &record.roads.values()[span.clone()],
                &record.map.grounds().values()[span.clone()],
                &self.world.exits().values()[span],
            );
            let mut differs = false;
            for (road, &is_bought, ground, &exits) in cells {
                let is_paved = is_bought | matches!(ground, Ground::Gate);
                differs |= road.exits().is_some() != is_paved;
                differs |= road.exits().map_or(0, Exits::bits) != exits;
            }
            if differs {
                for x in region.origin().x..=region.last().x {
                    self.compare_road(world, Cell::new(x, y))?;
                }
            }
        }
        Ok(())
    }

    fn compare_road(&self, world: &World, cell: Cell) -> Comparison {
        let state = |is_paved| if is_paved { "paved" } else { "bare" };
        let actual = world.roads()[cell].exits();
        same(
            cell,
            state(actual.is_some()),
            state(self.world.is_paved(cell)),
            &[cell],
        )?;
        same(
            format_args!("the tile mask of {cell}"),
            actual.map_or(0, Exits::bits),
            self.world.exits()[cell],
            &[cell],
        )
    }

    fn compare_ramp(&self, world: &World, id: usize) -> Comparison {
        let actual = world.ramps()[id];
        let link = self.world.link(id);
        let cells = ends(link);
        same(
            format_args!("ramp {id}'s id"),
            actual.id,
            RampId(id as u16),
            &cells,
        )?;
        for (end, name) in ["A", "B"].into_iter().enumerate() {
            let cell = cells[end];
            same(
                format_args!("end {name} of ramp {id}"),
                ends(actual.link)[end],
                cell,
                &cells,
            )?;
            same(
                format_args!("the level at end {name} of ramp {id}"),
                actual.link.levels[end].0,
                link.levels[end].0,
                &cells,
            )?;
            let is_found = world.ramp_at(cell) == Some(actual.id);
            same(
                format_args!("whether ramp {id} is found at {cell}"),
                is_found,
                true,
                &cells,
            )?;
        }
        let state = |is_broken| if is_broken { "broken" } else { "whole" };
        let expected = state(self.world.is_broken(link));
        same(
            format_args!("ramp {id}"),
            state(actual.broken),
            expected,
            &cells,
        )
    }
}

fn compare_courier(id: usize, actual: &Courier, expected: &Courier) -> Comparison {
    let cells = [expected.at, actual.at];
    let progress = |courier: &Courier| courier.hop.map_or(0, |hop| hop.progress);
    same(
        format_args!("courier {id}'s cell"),
        actual.at,
        expected.at,
        &cells,
    )?;
    same(
        format_args!("courier {id}'s progress"),
        progress(actual),
        progress(expected),
        &cells,
    )?;
    same(
        format_args!("courier {id}'s next cell"),
        entering(actual),
        entering(expected),
        &cells,
    )?;
    same(
        format_args!("courier {id}'s goal"),
        actual.goal,
        expected.goal,
        &cells,
    )?;
    same(
        format_args!("courier {id}'s home"),
        actual.home,
        expected.home,
        &cells,
    )
}
