//! Plainer land: default controls, bare ground and levels near zero.

use super::region::{FEW_CELLS, on_map};
use super::{Candidates, Case, halvings};
use crate::Scenario;
use crate::subject::caught;
use rampcheck_core::terrain::{Control, Controls, Recipe, Terrain};
use rampcheck_core::{Cell, Grid, Ground, Level, Map};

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

pub fn forget_recipe(Case { scenario, .. }: Case) -> Candidates {
    Box::new(scenario.recipe.into_iter().map(|_| Scenario {
        recipe: None,
        ..scenario.clone()
    }))
}

pub fn plain_recipe(case: Case) -> Candidates {
    let mut recipes = Vec::new();
    if let Some(recipe) = case.scenario.recipe {
        recipes.push(Recipe {
            controls: Controls::default(),
            ..recipe
        });
        for control in Control::all() {
            let mut plainer = recipe;
            plainer
                .controls
                .set(control, Controls::default().get(control))
                .ok();
            recipes.push(plainer);
        }
        recipes.push(Recipe { seed: 0, ..recipe });
        recipes.retain(|plainer| *plainer != recipe);
    }
    Box::new(recipes.into_iter().filter_map(move |recipe| {
        let map = caught(|| Terrain::generate(&recipe).map()).ok()?;
        on_map(case, map, Some(recipe), &|cell| cell)
    }))
}

pub fn plain_ground(case: Case) -> Candidates {
    let old = case.scenario.start.map();
    let mut selections = selections(case.scenario);
    selections.retain(|&selection| !matches!(selection, Selection::One(cell) if old.grounds()[cell] == Ground::Land));
    Box::new(selections.into_iter().filter_map(move |selection| {
        let ground = |cell| {
            if selection.has(cell) {
                Ground::Land
            } else {
                old.grounds()[cell]
            }
        };
        on_map(
            case,
            Map::new(old.levels().clone(), ground),
            None,
            &|cell| cell,
        )
    }))
}

/// Lowers or lifts the whole map toward level 0, and then each cell.
pub fn flatten(case: Case) -> Candidates {
    let old = case.scenario.start.map();
    let drops = selections(case.scenario)
        .into_iter()
        .flat_map(move |selection| {
            let level = match selection {
                Selection::All => old.lowest().wide(),
                Selection::One(cell) => old.levels()[cell].wide(),
            };
            halvings(level.unsigned_abs().into())
                .map(move |by| (selection, by as i32 * level.signum()))
        });
    let dropped = drops.filter_map(move |(selection, drop)| {
        with_levels(case, |cell, level| {
            if selection.has(cell) {
                level - drop
            } else {
                level
            }
        })
    });
    // A large map is not tried cell by cell, so this is its only way to lose its relief.
    let first = old.levels().values()[0].wide();
    let last = old.region().last();
    let is_large = case.scenario.recipe.is_none() && old.region().area() > FEW_CELLS;
    let plains = [false, true]
        .into_iter()
        .filter(move |_| is_large)
        .filter_map(move |keeps_last| {
            with_levels(case, |cell, level| {
                if keeps_last && cell == last {
                    level - first
                } else {
                    0
                }
            })
        });
    Box::new(plains.chain(dropped))
}

fn with_levels(case: Case, level: impl Fn(Cell, i32) -> i32) -> Option<Scenario> {
    let old = case.scenario.start.map();
    let levels = Grid::from_fn(old.region(), |cell| {
        Level(level(cell, old.levels()[cell].wide()).clamp(-128, 127) as i8)
    });
    on_map(
        case,
        Map::new(levels, |cell| old.grounds()[cell]),
        None,
        &|cell| cell,
    )
}
