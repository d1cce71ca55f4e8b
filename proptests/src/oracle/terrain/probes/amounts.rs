//! There is about as much of a feature as the manual says.

use super::walk::Probe;
use crate::oracle::terrain::Flaw;
use crate::oracle::terrain::entities::{cell_of, noun};
use crate::oracle::terrain::recipes::{ONE, setting, with};
use crate::oracle::terrain::steering::geysers_in_a_field;
use rampcheck_core::terrain::{Control, Feature, Recipe, Resource};
use std::ops::RangeInclusive;

const TILES_IN_A_CELL: usize = 16;
const PIECES_OF_A_CRATER: f64 = 8.0;
/// The tiles of land for each patch or field, and for each crater, at frequency 1.
const TILES_PER_PATCH: f64 = 5.0 * 64.0 * 64.0;
const TILES_PER_CRATER: f64 = 10.0 * 64.0 * 64.0;
/// The tiles of a patch of size 1, on average.
const PATCH_TILES: f64 = 165.0;
/// How far an amount may be from the stated one.
const TOLERANCE: RangeInclusive<f64> = 0.72..=1.35;

impl Probe<'_> {
    /// The count so far must come near the stated amount at some point of the walk.
    pub fn amount_is_as_stated(&self, value: i64) -> Result<(), Flaw> {
        // Below these, the walk would meet too few, or the tiles would be too coarse a measure.
        let value = match self.control {
            Control::Frequency(_) | Control::CraterFrequency => value.max(3 * ONE),
            _ => value.max(ONE / 2),
        };
        let recipe = with(&self.recipe, self.control, value);
        let Some(per_tile) = stated_amount(&recipe, self.feature) else {
            return Ok(());
        };
        let mut found = 0;
        let mut land_tiles = 0;
        let look = |strip: &Recipe| {
            let sample = self.at(strip, value)?;
            let cells = sample
                .entities
                .iter()
                .map(|entity| cell_of(entity.position));
            found += cells.filter(|&cell| strip.region.contains(cell)).count();
            land_tiles += TILES_IN_A_CELL * sample.cells_where(|cell| !sample.is_lake(cell)).len();
            let expected = per_tile * land_tiles as f64;
            Ok(TOLERANCE.contains(&(found as f64 / expected)))
        };
        self.walk(&[value], look, || {
            let setting = setting(self.control, value);
            let one_in = (1.0 / per_tile).round();
            let noun = noun(self.feature);
            format!("With {setting}, there is far from {noun} for each {one_in} tiles of land.")
        })
    }
}

/// How many entities the manual gives a tile of land, on average. For cliffs it depends on the
/// hills.
fn stated_amount(recipe: &Recipe, feature: Feature) -> Option<f64> {
    let value = |control| recipe.controls.get(control) as f64 / ONE as f64;
    let resource = match feature {
        Feature::Cliff => return None,
        Feature::Crater => {
            return Some(PIECES_OF_A_CRATER * value(Control::CraterFrequency) / TILES_PER_CRATER);
        }
        Feature::Resource(resource) => resource,
    };
    let size = Control::Size(resource);
    let tiles_each = match resource {
        Resource::Geyser => geysers_in_a_field(recipe.controls.get(size)) as f64,
        _ => PATCH_TILES * value(size),
    };
    let layers = tiles_each * value(Control::Frequency(resource)) / TILES_PER_PATCH;
    // Patches fall independently, and a tile under several counts once.
    Some(1.0 - (-layers).exp())
}
