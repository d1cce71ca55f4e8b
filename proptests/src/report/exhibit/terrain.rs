//! Illustrates a violation in generated terrain, with each of its arms in a panel of its own.
//! Before the first arm that is wrong comes what the built-in generator makes of it.

use super::page::CLOSEUP_HEIGHT;
use super::top_view::{LabelledTerrain, TopView, middle_cell};
use super::{Illustration, Panel};
use crate::oracle::terrain::{Generated, LabelledRecipe};
use crate::subject::Subject;
use crate::trial::Violation;
use rampcheck_core::Cell;
use rampcheck_core::terrain::{CONTROL_SCALE, Control, Recipe};
use std::collections::BTreeSet;

/// The pixels along a cell's side in a close-up of one cell, and in one of a crater or a patch.
const CELL_SCALE: i32 = 64;
const PATCH_SCALE: i32 = 16;
/// A row has three panels, and one of them is for what was expected.
const MOST_ARMS: usize = 2;
const MOST_OUTLINES: usize = 64;
const LEGEND: &str = "Seen from above. Numbers are levels; cliffs are white, crater rings orange, \
                      resources yellow and water blue.";

pub fn illustrate(subject: &Subject, violation: &Violation) -> Illustration {
    let mut arms = Vec::new();
    let mut notes = Vec::new();
    let mut wrong = None;
    for LabelledRecipe { label, recipe } in violation.recipes.iter().take(MOST_ARMS) {
        let terrain = (subject.generate)(recipe);
        notes.extend(ignored_controls(recipe, &terrain));
        let sound = Generated::by_core(recipe);
        if wrong.is_none()
            && let Some(cell) = wrong_cell(&sound, &terrain)
        {
            wrong = Some(cell);
            arms.push(LabelledTerrain {
                label: format!("expected: {label}"),
                terrain: sound,
            });
        }
        let label = format!("actual: {label}");
        arms.push(LabelledTerrain { label, terrain });
    }
    notes.dedup();
    notes.push(LEGEND.into());

    let cells = &violation.cells[..violation.cells.len().min(MOST_OUTLINES)];
    Illustration {
        notes,
        rows: rows(&arms, cells, wrong),
        view: None,
    }
}

/// An overview, and a close-up of the first cell concerned or else of the one that is wrong.
fn rows(arms: &[LabelledTerrain], concerned: &[Cell], wrong: Option<Cell>) -> Vec<Vec<Panel>> {
    let first = concerned.first().copied();
    let last_arm = arms.last().expect("a violation in terrain has a recipe");
    let overview = TopView::overview(last_arm.terrain.map.region(), first);
    let mut rows = vec![overview.panels(arms, concerned)];
    let scale = if first.is_some() {
        CELL_SCALE
    } else {
        PATCH_SCALE
    };
    if let Some(centre) = first.or(wrong)
        && scale > overview.scale
    {
        let mut row = TopView::new(CLOSEUP_HEIGHT, scale, centre).panels(arms, concerned);
        for panel in &mut row {
            panel.caption = format!("closer, around {centre}");
        }
        rows.push(row);
    }
    rows
}

/// A cell in which two terrains of one region differ. Of many, it is the one nearest the middle.
fn wrong_cell(first: &Generated, second: &Generated) -> Option<Cell> {
    let entities = |terrain: &Generated| BTreeSet::from_iter(terrain.survey.entities.clone());
    let unshared = &entities(first) ^ &entities(second);
    let region = first.map.region();
    let middle = middle_cell(region);
    let distance = |cell: &Cell| cell.x.abs_diff(middle.x) + cell.y.abs_diff(middle.y);
    let has_other_land = |&cell: &Cell| {
        first.map.levels().get(cell) != second.map.levels().get(cell)
            || first.map.grounds().get(cell) != second.map.grounds().get(cell)
    };
    let of_entities = unshared.iter().map(|entity| entity.position.cell());
    let of_land = region.cells().filter(has_other_land);
    of_entities.chain(of_land).min_by_key(distance)
}

/// A note for each control that the generator used with another value than it was given.
fn ignored_controls(recipe: &Recipe, terrain: &Generated) -> Vec<String> {
    let mut notes = Vec::new();
    for control in Control::all() {
        let given = recipe.controls.get(control);
        let used = terrain.survey.read_back.get(control);
        if given != used {
            let [given, used] = [given, used].map(|value| value as f64 / CONTROL_SCALE as f64);
            notes.push(format!("{control}: given {given}; used {used}"));
        }
    }
    notes
}
