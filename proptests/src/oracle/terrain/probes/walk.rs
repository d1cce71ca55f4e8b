//! The walk over strips of land that every probe makes.

use crate::oracle::terrain::Generate;
use crate::oracle::terrain::flaw::{Flaw, flaw};
use crate::oracle::terrain::sample::Sample;
use rampcheck_core::terrain::{Control, Feature, Recipe};
use rampcheck_core::{Cell, Region};

// The strips lie on a square grid that spans all coordinates.
const GRID_SIDE: u64 = 32;
const FIRST_COORDINATE: i32 = -32_000;
const SPACING: i32 = 2_001;

const STRIPS: u64 = GRID_SIDE * GRID_SIDE;
const STRIP_WIDTH: u32 = 96;
const STRIP_HEIGHT: u32 = 8;

/// One control of one feature, on land that has nothing else.
pub struct Probe<'a> {
    pub generate: &'a Generate<'a>,
    pub recipe: Recipe,
    pub control: Control,
    pub feature: Feature,
}

impl Probe<'_> {
    /// Walks until `look` sees what it looks for. Failing that, it gives the complaint, with the
    /// maps of the control at `values`.
    pub fn walk(
        &self,
        values: &[i64],
        mut look: impl FnMut(&Recipe) -> Result<bool, Flaw>,
        complaint: impl FnOnce() -> String,
    ) -> Result<(), Flaw> {
        for index in 0..STRIPS {
            if look(&self.strip(index))? {
                return Ok(());
            }
        }
        let region =
            Region::new(Cell::new(0, 0), STRIP_WIDTH, STRIP_WIDTH).expect("it is a small square");
        let square = Recipe {
            region,
            ..self.recipe
        };
        let mut shown = Vec::new();
        for &value in values {
            shown.push(self.at(&square, value)?);
        }
        Err(flaw(complaint(), &Vec::from_iter(&shown)))
    }

    /// The seed picks the strip at which a walk begins.
    fn strip(&self, index: u64) -> Recipe {
        let place = (self.recipe.seed % STRIPS + index) % STRIPS;
        let coordinate = |step: u64| FIRST_COORDINATE + step as i32 * SPACING;
        let origin = Cell::new(coordinate(place % GRID_SIDE), coordinate(place / GRID_SIDE));
        let region = Region::new(origin, STRIP_WIDTH, STRIP_HEIGHT).expect("it is in the limits");
        Recipe {
            region,
            ..self.recipe
        }
    }

    /// Generates a strip with the control at a value.
    pub fn at(&self, strip: &Recipe, value: i64) -> Result<Sample, Flaw> {
        Sample::at(self.generate, strip, self.control, value)
    }
}
