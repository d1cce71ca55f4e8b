//! Generated terrain.

use super::bytes::{pick, region};
use super::examine::{Views, examine};
use crate::invariants::Invariant;
use crate::scenario::Scenario;
use arbitrary::{Arbitrary, Result, Unstructured};
use rampcheck_core::terrain::{Control, Recipe, Terrain};
use rampcheck_core::{Size, World};
use std::path::Path;

const TERRAIN_INVARIANTS: [&str; 2] = ["ore-clears-cliffs", "controls-mean-what-they-say"];

/// Reads a region, a seed and then settings of controls, and holds that terrain to its invariants.
/// A finding is written under `out`.
pub fn generate(input: &[u8], out: &Path) {
    let recipe = recipe(&mut Unstructured::new(input)).expect("any bytes are a recipe");
    let map = Terrain::generate(&recipe).map();
    let mut scenario = Scenario::new(World::new(map, 0));
    scenario.recipe = Some(recipe);
    scenario.camera.size = Some(Size::PIXEL);
    let invariants = Invariant::all_named(&TERRAIN_INVARIANTS).expect("the invariants exist");
    examine(&scenario, &invariants, Views::Own, out);
}

fn recipe(input: &mut Unstructured) -> Result<Recipe> {
    let region = region(input)?;
    let mut recipe = Recipe::new(input.arbitrary()?, region);
    let controls: Vec<Control> = Control::all().collect();
    while !input.is_empty() {
        let control = pick(input, &controls)?;
        let value = i32::arbitrary(input)?;
        // A control that refuses the value keeps the one that it has.
        recipe.controls.set(control, value.into()).ok();
    }
    Ok(recipe)
}
