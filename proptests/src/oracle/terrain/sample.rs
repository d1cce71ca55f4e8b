//! A generated map with its recipe, and the ways in which two of them are compared.

use super::{Flaw, Generate};
use itertools::{EitherOrBoth, Itertools};
use rampcheck_core::terrain::{Control, Entity, Feature, Position, Recipe, Resource};
use rampcheck_core::{Cell, Ground, Map, Region};

/// A control's value of 1.
pub const ONE: i64 = 1000;
/// The greatest frequency, size and richness.
pub const MOST: i64 = 6 * ONE;
/// The side of a tile, in the units of a position.
pub const TILE: i32 = 256;
/// The side of a cell, in the units of a position.
pub const CELL: i32 = 4 * TILE;

/// The two kinds of cliff.
pub const CLIFFS: [Feature; 2] = [Feature::Cliff, Feature::Crater];
/// The resources. Where a cell holds several, the map shows the last.
pub const RESOURCES: [Feature; 4] = [
    Feature::Resource(Resource::Tungsten),
    Feature::Resource(Resource::Calcite),
    Feature::Resource(Resource::Coal),
    Feature::Resource(Resource::Geyser),
];

/// Cliffs, then resources.
pub fn features() -> impl Iterator<Item = Feature> {
    CLIFFS.into_iter().chain(RESOURCES)
}

/// What a sentence calls one entity.
pub fn noun(feature: Feature) -> String {
    match feature {
        Feature::Cliff => "a cliff".into(),
        Feature::Crater => "a piece of a crater".into(),
        Feature::Resource(Resource::Geyser) => "a geyser".into(),
        Feature::Resource(ore) => format!("a tile of {}", ore.name()),
    }
}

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

/// The cell that holds a position.
pub fn cell_of(position: Position) -> Cell {
    Cell::new(position.x.div_euclid(CELL), position.y.div_euclid(CELL))
}

/// Whether a survey of `region` lists such an entity. Resources are listed one cell further out,
/// since they can clear a cliff from there.
pub fn is_surveyed(region: Region, feature: Feature, position: Position) -> bool {
    let rim = if CLIFFS.contains(&feature) { 0 } else { 1 };
    let cell = cell_of(position);
    let columns = region.origin().x - rim..=region.last().x + rim;
    let rows = region.origin().y - rim..=region.last().y + rim;
    columns.contains(&cell.x) && rows.contains(&cell.y)
}

/// The cells of the positions that `all` has and `some` lacks. Both are sorted.
pub fn missing(all: &[Position], some: &[Position]) -> Vec<Cell> {
    all.iter()
        .merge_join_by(some, Ord::cmp)
        .filter_map(EitherOrBoth::just_left)
        .map(|&position| cell_of(position))
        .collect()
}

/// The cells of the positions that only one of two sorted lists has.
pub fn differing(first: &[Position], second: &[Position]) -> Vec<Cell> {
    [missing(first, second), missing(second, first)].concat()
}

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

/// A flaw that is at no cell in particular.
pub fn flaw(sentence: String, shown: &[&Sample]) -> Flaw {
    let arm = |sample: &&Sample| (sample.label.clone(), sample.recipe);
    Flaw {
        sentence,
        cells: Vec::new(),
        arms: shown.iter().map(arm).collect(),
    }
}

/// Fails if there are any offending cells.
pub fn forbid(
    mut cells: Vec<Cell>,
    shown: &[&Sample],
    sentence: impl FnOnce() -> String,
) -> Result<(), Flaw> {
    if cells.is_empty() {
        return Ok(());
    }
    cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
    cells.dedup();
    Err(Flaw {
        cells,
        ..flaw(sentence(), shown)
    })
}

/// Fails unless `other` has a feature exactly where `sample` does, within the region of `sample`.
pub fn same_feature(sample: &Sample, other: &Sample, feature: Feature) -> Result<(), Flaw> {
    let theirs = other.placed_for(sample.region(), feature);
    let moved = differing(&sample.placed(feature), &theirs);
    forbid(moved, &[sample, other], || {
        difference(sample, other, &noun(feature))
    })
}

/// Fails unless `other` has the levels and the lakes of `sample`, within the region of `sample`.
pub fn same_land(sample: &Sample, other: &Sample) -> Result<(), Flaw> {
    let raised = sample.cells_where(|cell| sample.map.levels()[cell] != other.map.levels()[cell]);
    forbid(raised, &[sample, other], || {
        difference(sample, other, "the level of a cell")
    })?;
    same_lakes(sample, other)
}

/// Fails unless the same cells show water. A feature in a lake hides the water, and so fails too.
pub fn same_lakes(sample: &Sample, other: &Sample) -> Result<(), Flaw> {
    let flooded = sample.cells_where(|cell| sample.is_lake(cell) != other.is_lake(cell));
    forbid(flooded, &[sample, other], || {
        let difference = difference(sample, other, "the water of a lake");
        format!("{difference} No control moves a lake, and nothing stands in one.")
    })
}

/// Says that something differs which should not.
pub fn difference(first: &Sample, second: &Sample, what: &str) -> String {
    format!(
        "The maps \"{}\" and \"{}\" should agree about {what}, and do not.",
        first.label, second.label
    )
}
