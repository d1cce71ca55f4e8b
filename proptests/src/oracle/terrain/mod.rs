//! What generated terrain must be like, as `docs/levers.md` states it.
//!
//! The generator is a black box: nothing here knows its noise. A statement is either about one map,
//! or about two whose recipes differ in a known way. Every cell of a recipe is held to the first
//! sort. The second sort tests the generator rather than the map, and uses the recipe's first
//! piece, which is all of it up to 65,536 cells.

mod agreement;
mod bands;
mod clearing;
mod craters;
mod cuts;
mod entities;
mod flaw;
mod ground;
mod meaning;
mod pieces;
mod probes;
mod recipes;
mod sample;
mod steering;

pub use clearing::ore_clears_cliffs;
pub use flaw::{Flaw, LabelledRecipe};
pub use meaning::controls_mean_what_they_say;

use rampcheck_core::Map;
use rampcheck_core::terrain::{Recipe, Survey, Terrain};

/// A terrain generator. Large maps are generated in pieces, on several threads.
pub type Generate<'a> = dyn Fn(&Recipe) -> Generated + Send + Sync + 'a;

/// What a generator makes of a recipe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// The map to play on.
    pub map: Map,
    /// The cliffs and resources, at their exact positions.
    pub survey: Survey,
}

impl Generated {
    /// What the core's own generator makes.
    pub fn by_core(recipe: &Recipe) -> Self {
        let terrain = Terrain::generate(recipe);
        Self {
            map: terrain.map(),
            survey: terrain.survey(),
        }
    }
}

#[cfg(test)]
mod tests;
