//! Each control does what the manual says, and each feature stands only where it may.

use super::agreement::same_land;
use super::pieces::{check_each, pieces, widened};
use super::recipes::{ONE, with, without_resources};
use super::sample::Sample;
use super::{Flaw, Generate, bands, craters, ground, probes, steering};
use rampcheck_core::terrain::{Control, Controls, Recipe};

/// From this many cells on, trying every control costs about as much as the other checks.
const AREA_FOR_ALL_CONTROLS: usize = 64 * 64;

/// Checks a map against the meaning of its controls, and varies some of them to see that they steer
/// their own feature, by the right amount, and nothing else.
///
/// Returns the number of cells that were checked.
pub fn controls_mean_what_they_say(generate: &Generate, recipe: &Recipe) -> Result<u64, Flaw> {
    let pieces = pieces(recipe);
    let first = Sample::new(generate, "as generated", &pieces[0])?;
    let first_all_cliffs = all_cliffs(generate, &pieces[0])?;
    let cells_in_first = features_stand_right(&first, &first_all_cliffs)?;
    let cells_in_rest = check_each(&pieces[1..], |piece| {
        let sample = Sample::new(generate, "as generated", piece)?;
        features_stand_right(&sample, &all_cliffs(generate, piece)?)
    })?;
    bands::follow_the_elevation(generate, &first, &first_all_cliffs)?;
    steering::zero_is_off(generate, &first)?;
    for control in controls_to_vary(recipe) {
        steering::steers_its_own(generate, &first, control)?;
        probes::probe(generate, recipe, control)?;
    }
    Ok(cells_in_first + cells_in_rest)
}

/// The map with every cliff that it can have, and a margin that holds whole craters.
fn all_cliffs(generate: &Generate, recipe: &Recipe) -> Result<Sample, Flaw> {
    let rich = with(&without_resources(recipe), Control::Richness, 2 * ONE);
    let wide = widened(&rich, craters::span_in_cells(recipe));
    Sample::new(generate, "cliff.richness = 2, no resources", &wide)
}

fn features_stand_right(sample: &Sample, all_cliffs: &Sample) -> Result<u64, Flaw> {
    ground::entities_are_in_place(sample)?;
    ground::map_shows_the_survey(sample)?;
    same_land(sample, all_cliffs)?;
    bands::cliffs_line_every_step(sample, all_cliffs)?;
    craters::are_rings(all_cliffs)?;
    Ok(sample.region().area() as u64)
}

/// Varying a control costs more than all else on a small map. There the seed picks one, from those
/// that the recipe sets if it sets any.
fn controls_to_vary(recipe: &Recipe) -> Vec<Control> {
    let mut controls: Vec<Control> = Control::all().collect();
    controls.retain(|&control| steering::feature_of(control).is_some());
    if recipe.region.area() >= AREA_FOR_ALL_CONTROLS {
        return controls;
    }
    let defaults = Controls::default();
    let is_set = |control: &Control| recipe.controls.get(*control) != defaults.get(*control);
    if controls.iter().any(is_set) {
        controls.retain(is_set);
    }
    let index = recipe.seed % controls.len() as u64;
    vec![controls[index as usize]]
}
