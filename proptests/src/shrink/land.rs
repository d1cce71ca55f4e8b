//! Plainer land: default controls, bare ground and levels near zero.

use super::halving::signed_halvings;
use super::region::FEW_CELLS;
use super::relocation::Relocation::InPlace;
use super::{Candidates, Original};
use crate::scenario::Scenario;
use rampcheck_core::terrain::{Control, Controls, Recipe};
use rampcheck_core::{Cell, Grid, Ground, Level, Map};
use std::iter;

/// The cells that one attempt changes.
#[derive(Clone, Copy)]
enum Selection {
    All,
    One(Cell),
}

impl Selection {
    fn has(self, cell: Cell) -> bool {
        match self {
            Self::All => true,
            Self::One(only) => only == cell,
        }
    }
}

/// All cells at once, and then each alone. A generated map is changed only through its recipe.
fn selections(scenario: &Scenario) -> Vec<Selection> {
    let mut selections = Vec::new();
    if scenario.recipe.is_none() {
        selections.push(Selection::All);
        if scenario.region().area() <= FEW_CELLS {
            selections.extend(scenario.region().cells().map(Selection::One));
        }
    }
    selections
}

/// Spells out a generated map, so that its cells can be changed.
pub fn forget_recipe(Original { scenario, .. }: Original) -> Candidates {
    if scenario.recipe.is_none() {
        return Box::new(iter::empty());
    }
    let mut candidate = scenario.clone();
    candidate.recipe = None;
    Box::new(iter::once(candidate))
}

/// Resets all controls, then each of them, and then the seed.
pub fn plain_recipe(original: Original) -> Candidates {
    let Some(recipe) = original.scenario.recipe else {
        return Box::new(iter::empty());
    };
    let controls = Controls::default();
    let mut recipes = vec![Recipe { controls, ..recipe }];
    for control in Control::all() {
        let mut plainer = recipe;
        if plainer.controls.set(control, controls.get(control)).is_ok() {
            recipes.push(plainer);
        }
    }
    recipes.push(Recipe { seed: 0, ..recipe });
    recipes.retain(|plainer| *plainer != recipe);
    Box::new(
        recipes
            .into_iter()
            .filter_map(move |recipe| original.on_recipe(recipe, InPlace)),
    )
}

/// Turns all ground into land, and then each cell's.
pub fn plain_ground(original: Original) -> Candidates {
    let old = original.scenario.start.map();
    let mut selections = selections(original.scenario);
    selections.retain(|&selection| match selection {
        Selection::All => true,
        Selection::One(cell) => old.grounds()[cell] != Ground::Land,
    });
    Box::new(selections.into_iter().filter_map(move |selection| {
        let ground = |cell| {
            if selection.has(cell) {
                Ground::Land
            } else {
                old.grounds()[cell]
            }
        };
        original.on_map(Map::new(old.levels().clone(), ground), InPlace)
    }))
}

/// Lowers or lifts the whole map toward level 0, and then each cell.
pub fn flatten(original: Original) -> Candidates {
    let selections = selections(original.scenario).into_iter();
    let lowered = selections.flat_map(move |selection| lowered(original, selection));
    let scenario = original.scenario;
    if scenario.recipe.is_some() || scenario.region().area() <= FEW_CELLS {
        return Box::new(lowered);
    }
    Box::new(plains(original).chain(lowered))
}

fn lowered(original: Original, selection: Selection) -> impl Iterator<Item = Scenario> {
    let old = original.scenario.start.map();
    let height = match selection {
        Selection::All => old.lowest(),
        Selection::One(cell) => old.levels()[cell],
    };
    signed_halvings(height.wide()).filter_map(move |drop| {
        with_levels(original, |cell, level| {
            if selection.has(cell) {
                level - drop
            } else {
                level
            }
        })
    })
}

/// A large map is not tried cell by cell, so this is its only way to lose its relief: it is made
/// flat, and then flat but for its last cell, which keeps its height above the first.
fn plains(original: Original) -> impl Iterator<Item = Scenario> {
    let old = original.scenario.start.map();
    let first_level = old.levels()[old.region().origin()].wide();
    let spared_cells = [None, Some(old.region().last())];
    spared_cells.into_iter().filter_map(move |spared| {
        with_levels(original, |cell, level| {
            if spared == Some(cell) {
                level - first_level
            } else {
                0
            }
        })
    })
}

fn with_levels(original: Original, new_level: impl Fn(Cell, i32) -> i32) -> Option<Scenario> {
    let old = original.scenario.start.map();
    let levels = Grid::from_fn(old.region(), |cell| {
        let level = new_level(cell, old.levels()[cell].wide());
        Level(level.clamp(i8::MIN.into(), i8::MAX.into()) as i8)
    });
    original.on_map(Map::new(levels, |cell| old.grounds()[cell]), InPlace)
}
