//! A generated map with its recipe.

use super::Generate;
use super::entities::is_surveyed;
use super::flaw::{Flaw, flaw};
use super::recipes::{setting, with};
use itertools::Itertools;
use rampcheck_core::terrain::{Control, Entity, Feature, Position, Recipe};
use rampcheck_core::{Cell, Ground, Map, Region};

/// A recipe, and what the generator made of it.
pub struct Sample {
    /// How a picture's caption tells it from another.
    pub label: String,
    pub recipe: Recipe,
    pub map: Map,
    pub entities: Vec<Entity>,
}

impl Sample {
    /// Generates a recipe, and makes sure that the generator used the region and the controls.
    pub fn new(generate: &Generate, label: &str, recipe: &Recipe) -> Result<Self, Flaw> {
        let generated = generate(recipe);
        let sample = Self {
            label: label.into(),
            recipe: *recipe,
            map: generated.map,
            entities: generated.survey.entities,
        };
        if sample.map.region() != recipe.region {
            let sentence = "The map does not cover the region that was asked for.";
            return Err(flaw(sentence.into(), &[&sample]));
        }
        let read_back = generated.survey.read_back;
        if read_back == recipe.controls {
            return Ok(sample);
        }
        let ignored = Control::all()
            .filter(|&control| read_back.get(control) != recipe.controls.get(control))
            .map(|control| setting(control, recipe.controls.get(control)))
            .join(" and ");
        let sentence = format!("The generator was given {ignored}, but used another value.");
        Err(flaw(sentence, &[&sample]))
    }

    /// Generates a recipe with one control changed.
    pub fn at(
        generate: &Generate,
        recipe: &Recipe,
        control: Control,
        value: i64,
    ) -> Result<Self, Flaw> {
        let label = setting(control, value);
        Self::new(generate, &label, &with(recipe, control, value))
    }

    pub fn region(&self) -> Region {
        self.recipe.region
    }

    /// The positions of one feature, sorted.
    pub fn placed(&self, feature: Feature) -> Vec<Position> {
        self.placed_for(self.region(), feature)
    }

    /// The positions of one feature that a survey of `region` would list, sorted.
    pub fn placed_for(&self, region: Region, feature: Feature) -> Vec<Position> {
        let mut positions = Vec::new();
        for entity in &self.entities {
            if entity.feature == feature && is_surveyed(region, feature, entity.position) {
                positions.push(entity.position);
            }
        }
        positions.sort_unstable();
        positions
    }

    pub fn is_lake(&self, cell: Cell) -> bool {
        self.map.grounds()[cell] == Ground::Water
    }

    /// The cells of which something is true.
    pub fn cells_where(&self, is_true: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let cells = self.region().cells();
        cells.filter(|&cell| is_true(cell)).collect()
    }
}
