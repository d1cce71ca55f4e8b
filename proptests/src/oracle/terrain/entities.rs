//! The things that a survey lists, and their positions.

use itertools::{EitherOrBoth, Itertools};
use rampcheck_core::terrain::{Feature, Position, Resource};
use rampcheck_core::{Cell, Region};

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
