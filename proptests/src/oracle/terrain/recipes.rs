//! Recipes that differ from another in a known way.

use rampcheck_core::terrain::{Control, Recipe, Resource};

/// A control's value of 1.
pub const ONE: i64 = 1000;
/// The greatest frequency, size and richness.
pub const MOST: i64 = 6 * ONE;

/// A control with its value, as in `coal.size = 0.5`.
pub fn setting(control: Control, value: i64) -> String {
    format!("{control} = {}", value as f64 / ONE as f64)
}

/// The recipe with one control changed, to a value in its range.
pub fn with(recipe: &Recipe, control: Control, value: i64) -> Recipe {
    let mut changed = *recipe;
    let result = changed.controls.set(control, value);
    result.expect("the oracle asks only for values in range");
    changed
}

/// The recipe with every resource at size 0.
pub fn without_resources(recipe: &Recipe) -> Recipe {
    let mut barren = *recipe;
    for resource in Resource::ALL {
        barren = with(&barren, Control::Size(resource), 0);
    }
    barren
}

/// The recipe with no resources, craters or cliffs.
pub fn without_anything(recipe: &Recipe) -> Recipe {
    let no_craters = with(&without_resources(recipe), Control::CraterSize, 0);
    with(&no_craters, Control::Richness, 0)
}
