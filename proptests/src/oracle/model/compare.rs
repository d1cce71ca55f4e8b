//! The first field in which a game's world differs from the model's.

use super::world::row;
use super::{Model, Prediction, entering};
use crate::oracle::geometry::ends;
use crate::oracle::relief::LevelRange;
use rampcheck_core::{Cell, Courier, Exits, Ground, Link, Map, RampId, Record, World};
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
pub struct Mismatch {
    /// As in `courier 0's progress is 0, not 3`.
    pub phrase: String,
    /// Where to look.
    pub cells: Vec<Cell>,
}

/// Puts a difference at some cells.
fn at(cells: &[Cell]) -> impl FnOnce(String) -> Mismatch {
    |phrase| Mismatch {
        phrase,
        cells: cells.to_vec(),
    }
}

fn same<T>(field: impl Display, actual: T, expected: T) -> Result<(), String>
where
    T: PartialEq + Display,
{
    if actual == expected {
        return Ok(());
    }
    Err(format!("{field} is {actual}, not {expected}"))
}

impl From<String> for Mismatch {
    fn from(phrase: String) -> Self {
        let cells = Vec::new();
        Self { phrase, cells }
    }
}

impl Model {
    /// Passes if the world is as the model's, within the scope.
    pub fn compare(&self, world: &World, scope: Scope) -> Result<(), Mismatch> {
        self.compare_map(world.map(), scope)?;
        self.compare_counts(world)?;
        match scope {
            Scope::Changed(prediction) => self.compare_changed(world, prediction)?,
            Scope::Everything => {
                self.compare_all_roads(world)?;
                for id in 0..world.ramps().len() {
                    self.compare_ramp(world, id)?;
                }
            }
        }
        let record = &self.world.record;
        compare_couriers(world.couriers(), &record.couriers)?;
        same("the balance", world.funds(), record.funds)?;
        same("the clock", world.ticks(), record.ticks)?;
        Ok(())
    }

    fn compare_map(&self, actual: &Arc<Map>, scope: Scope) -> Result<(), Mismatch> {
        let expected = &self.world.record.map;
        let region = expected.region();
        let actual_region = actual.region();
        same(
            "the map's first cell",
            actual_region.origin(),
            region.origin(),
        )?;
        same("the map's last cell", actual_region.last(), region.last())?;
        // The cells are looked at one by one only when they differ. A shared map is equal at once.
        if matches!(scope, Scope::Everything) && actual != expected {
            for cell in region.cells() {
                same_terrain(actual, expected, cell).map_err(at(&[cell]))?;
            }
        }
        let LevelRange { lowest, highest } = self.level_range;
        same("the map's lowest level", actual.lowest().0.into(), lowest)?;
        same(
            "the map's highest level",
            actual.highest().0.into(),
            highest,
        )?;
        Ok(())
    }

    fn compare_counts(&self, world: &World) -> Result<(), Mismatch> {
        let Record {
            ramps, couriers, ..
        } = &self.world.record;
        let last_ramp = ramps.last().map(|site| site.a);
        same("the number of ramps", world.ramps().len(), ramps.len())
            .map_err(at(last_ramp.as_slice()))?;
        let actual_couriers = world.couriers().len();
        same("the number of couriers", actual_couriers, couriers.len())?;
        Ok(())
    }

    fn compare_changed(&self, world: &World, prediction: &Prediction) -> Result<(), Mismatch> {
        for &cell in &prediction.cells {
            self.same_road(world, cell).map_err(at(&[cell]))?;
        }
        for ramp in &prediction.ramps {
            if !ramp.is_preview {
                self.compare_ramp(world, ramp.id.0.into())?;
            }
        }
        Ok(())
    }

    fn compare_all_roads(&self, world: &World) -> Result<(), Mismatch> {
        let region = self.world.record.map.region();
        for y in region.origin().y..=region.last().y {
            if self.row_differs(world, y) {
                for x in region.origin().x..=region.last().x {
                    let cell = Cell::new(x, y);
                    self.same_road(world, cell).map_err(at(&[cell]))?;
                }
            }
        }
        Ok(())
    }

    /// [`same_road`](Self::same_road) for a whole row, with no branch, which keeps large maps fast.
    fn row_differs(&self, world: &World, y: i32) -> bool {
        let record = &self.world.record;
        let cells = itertools::izip!(
            row(world.roads(), y),
            row(&record.roads, y),
            row(record.map.grounds(), y),
            row(self.world.exits(), y),
        );
        let mut differs = false;
        for (road, &is_bought, ground, &exits) in cells {
            let is_paved = is_bought | matches!(ground, Ground::Gate);
            differs |= road.exits().is_some() != is_paved;
            differs |= road.exits().map_or(0, Exits::bits) != exits;
        }
        differs
    }

    fn same_road(&self, world: &World, cell: Cell) -> Result<(), String> {
        let state = |is_paved| if is_paved { "paved" } else { "bare" };
        let exits = world.roads()[cell].exits();
        let expected = state(self.world.is_paved(cell));
        same(cell, state(exits.is_some()), expected)?;
        let field = format_args!("the tile mask of {cell}");
        same(
            field,
            exits.map_or(0, Exits::bits),
            self.world.exits()[cell],
        )
    }

    fn compare_ramp(&self, world: &World, id: usize) -> Result<(), Mismatch> {
        let link = self.world.link(id);
        self.same_ramp(world, id, link)
            .map_err(at(&ends(link).cells()))
    }

    fn same_ramp(&self, world: &World, id: usize, link: Link) -> Result<(), String> {
        let actual = world.ramps()[id];
        same(format_args!("ramp {id}'s id"), actual.id, RampId(id as u16))?;
        for (end, name) in ["A", "B"].into_iter().enumerate() {
            let cell = ends(link).cells()[end];
            let field = format_args!("end {name} of ramp {id}");
            same(field, ends(actual.link).cells()[end], cell)?;
            let field = format_args!("the level at end {name} of ramp {id}");
            same(field, actual.link.levels[end].0, link.levels[end].0)?;
            let field = format_args!("whether ramp {id} is found at {cell}");
            same(field, world.ramp_at(cell) == Some(actual.id), true)?;
        }
        let state = |is_broken| if is_broken { "broken" } else { "whole" };
        let expected = state(self.world.is_broken(link));
        same(format_args!("ramp {id}"), state(actual.broken), expected)
    }
}

fn same_terrain(actual: &Map, expected: &Map, cell: Cell) -> Result<(), String> {
    let field = format_args!("the level of {cell}");
    same(field, actual.levels()[cell].0, expected.levels()[cell].0)?;
    let ground = |map: &Map| map.grounds()[cell].name();
    same(cell, ground(actual), ground(expected))
}

fn compare_couriers(actual: &[Courier], expected: &[Courier]) -> Result<(), Mismatch> {
    if actual == expected {
        return Ok(());
    }
    for (id, (actual, expected)) in actual.iter().zip(expected).enumerate() {
        if let Err(phrase) = same_courier(actual, expected) {
            return Err(Mismatch {
                phrase: format!("courier {id}'s {phrase}"),
                cells: vec![expected.at, actual.at],
            });
        }
    }
    Ok(())
}

fn same_courier(actual: &Courier, expected: &Courier) -> Result<(), String> {
    let progress = |courier: &Courier| courier.hop.map_or(0, |hop| hop.progress);
    same("cell", actual.at, expected.at)?;
    same("progress", progress(actual), progress(expected))?;
    same("next cell", entering(actual), entering(expected))?;
    same("goal", actual.goal, expected.goal)?;
    same("home", actual.home, expected.home)
}
