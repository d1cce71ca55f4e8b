//! Statements that are true of the landscape, but need not be of a small region: "a higher
//! frequency adds a patch", or "there are about so many".
//!
//! A probe walks over strips of land far apart, and stops at the first that bears its statement
//! out. A sound generator therefore costs a strip or two. It fails only if the last strip is
//! reached, which chance does less than once in 10¹² walks.

use super::craters::{radius_at, rings};
use super::sample::{
    MOST, ONE, RESOURCES, Sample, cell_of, flaw, forbid, missing, noun, same_feature, setting,
    with, without_anything,
};
use super::steering::{feature_of, geysers_in_a_field, only_adds};
use super::{Flaw, Generate};
use itertools::iproduct;
use rampcheck_core::terrain::{Control, Feature, Recipe, Resource};
use rampcheck_core::{Cell, Region};
use std::ops::RangeInclusive;

const STRIPS: u64 = 1024;
const STRIP_WIDTH: u32 = 96;
const STRIP_HEIGHT: u32 = 8;

/// A change in a control that always shows somewhere. Two of them span less than 1, so a value that
/// is rounded in any way gives the same map at the two ends of one.
const STEP: i64 = 450;
/// The gate is all but open from here on, so more richness need not show.
const NEARLY_ALL_CLIFFS: i64 = 1500;

/// The tiles of land for each patch or field, and for each crater, at frequency 1.
const TILES_PER_PATCH: f64 = 5.0 * 64.0 * 64.0;
const TILES_PER_CRATER: f64 = 10.0 * 64.0 * 64.0;
/// The tiles of a patch of size 1, on average.
const PATCH_TILES: f64 = 165.0;
/// How far an amount may be from the stated one.
const TOLERANCE: RangeInclusive<f64> = 0.72..=1.35;

/// Probes one control, around the value that a recipe gives it.
pub fn probe(generate: &Generate, recipe: &Recipe, control: Control) -> Result<(), Flaw> {
    let Some(feature) = feature_of(control) else {
        return Ok(());
    };
    let value = recipe.controls.get(control);
    let probe = Probe {
        generate,
        recipe: alone(recipe, feature),
        control,
        feature,
    };
    if control == Control::CraterSize {
        probe.radius_follows_size(value.max(1))?;
    } else {
        let most = match control {
            Control::Richness => NEARLY_ALL_CLIFFS,
            _ => MOST,
        };
        let middle = value.clamp(STEP, most - STEP);
        probe.more_shows(middle - STEP, middle)?;
        probe.more_shows(middle, middle + STEP)?;
    }
    probe.amount_is_as_stated(value)?;
    if control == Control::Size(Resource::Geyser) {
        probe.geysers_are_rounded_up(value.max(1))?;
    }

    // Each feature has its own random stream, and every bit of the seed goes into it.
    let seed = recipe.seed;
    probe.lies_apart_from(feature, seed ^ (1 << (seed % 64)))?;
    if let Some(index) = RESOURCES.iter().position(|&resource| resource == feature) {
        let ores = &RESOURCES[..3];
        probe.lies_apart_from(ores[(index + 1) % ores.len()], seed)?;
    }
    Ok(())
}

/// The recipe's seed, with plenty of one feature and nothing else.
fn alone(recipe: &Recipe, feature: Feature) -> Recipe {
    let empty = without_anything(&Recipe::new(recipe.seed, recipe.region));
    let (frequency, size) = match feature {
        Feature::Cliff => return with(&empty, Control::Richness, ONE),
        Feature::Crater => (Control::CraterFrequency, Control::CraterSize),
        Feature::Resource(resource) => (Control::Frequency(resource), Control::Size(resource)),
    };
    with(&with(&empty, frequency, 4 * ONE), size, ONE)
}

struct Probe<'a> {
    generate: &'a Generate<'a>,
    recipe: Recipe,
    control: Control,
    feature: Feature,
}

impl Probe<'_> {
    /// Walks until `look` sees what it looks for. Failing that, it gives the complaint, with the
    /// maps of the control at `values`.
    fn walk(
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
        let region = Region::new(Cell::new(0, 0), 96, 96).expect("it is a small square");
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

    /// The strips lie on a grid of 32 by 32 over all coordinates. The seed picks the first.
    fn strip(&self, index: u64) -> Recipe {
        let place = (self.recipe.seed % STRIPS + index) % STRIPS;
        let coordinate = |step: u64| step as i32 * 2001 - 32_000;
        let origin = Cell::new(coordinate(place % 32), coordinate(place / 32));
        let region = Region::new(origin, STRIP_WIDTH, STRIP_HEIGHT).expect("it is in the limits");
        Recipe {
            region,
            ..self.recipe
        }
    }

    fn at(&self, strip: &Recipe, value: i64) -> Result<Sample, Flaw> {
        Sample::at(self.generate, strip, self.control, value)
    }

    fn more_shows(&self, lower_value: i64, higher_value: i64) -> Result<(), Flaw> {
        let look = |strip: &Recipe| {
            let lower = self.at(strip, lower_value)?;
            let higher = self.at(strip, higher_value)?;
            only_adds(&lower, &higher, self.feature)?;
            Ok(higher.entities.len() > lower.entities.len())
        };
        self.walk(&[lower_value, higher_value], look, || {
            let lower = setting(self.control, lower_value);
            let higher = setting(self.control, higher_value);
            format!("Going up from {lower} to {higher} adds nothing, however far one looks.")
        })
    }

    /// Finds a field, which must be the same at the largest size that rounds up to as many geysers.
    fn geysers_are_rounded_up(&self, size: i64) -> Result<(), Flaw> {
        let largest_alike = geysers_in_a_field(size) * ONE / 3;
        let mut geysers = 0;
        let look = |strip: &Recipe| {
            let alike = self.at(strip, largest_alike)?;
            same_feature(&self.at(strip, size)?, &alike, self.feature)?;
            geysers += alike.entities.len() as i64;
            // Some of a field may lie off the strip, or in a lake.
            Ok(geysers >= 4 * geysers_in_a_field(size))
        };
        self.walk(&[size], look, || {
            format!(
                "With {}, there are hardly any geysers.",
                setting(self.control, size)
            )
        })
    }

    /// Finds a crater that is whole both at size 1 and at another size, and compares its radii.
    fn radius_follows_size(&self, size: i64) -> Result<(), Flaw> {
        let look = |strip: &Recipe| {
            // A strip is too narrow for a wide ring.
            let region = Region::new(strip.region.origin(), 32, 32).expect("it is in the limits");
            let square = Recipe { region, ..*strip };
            let unit = self.at(&square, ONE)?;
            let sized = self.at(&square, size)?;
            let mut is_compared = false;
            for (before, after) in iproduct!(rings(&unit), rings(&sized)) {
                if before.centre != after.centre {
                    continue;
                }
                is_compared = true;
                if after.radius != radius_at(size, before.radius) {
                    forbid(vec![cell_of(after.centre)], &[&unit, &sized], || {
                        "The area inside a crater does not follow crater.size.".into()
                    })?;
                }
            }
            Ok(is_compared)
        };
        self.walk(&[ONE, size], look, || {
            let size = setting(self.control, size);
            format!("With {size}, no crater is a ring of that size around its centre at size 1.")
        })
    }

    /// The count so far must come near the stated amount at some point of the walk.
    fn amount_is_as_stated(&self, value: i64) -> Result<(), Flaw> {
        // Below these, the walk would meet too few, or the tiles would be too coarse a measure.
        let value = match self.control {
            Control::Frequency(_) | Control::CraterFrequency => value.max(3 * ONE),
            _ => value.max(ONE / 2),
        };
        let Some(per_tile) = stated_amount(&with(&self.recipe, self.control, value), self.feature)
        else {
            return Ok(());
        };
        let mut found = 0;
        let mut land_tiles = 0;
        let look = |strip: &Recipe| {
            let sample = self.at(strip, value)?;
            let cells = sample.entities.iter().map(|it| cell_of(it.position));
            found += cells.filter(|&cell| strip.region.contains(cell)).count();
            land_tiles += 16 * sample.cells_where(|cell| !sample.is_lake(cell)).len();
            Ok(TOLERANCE.contains(&(found as f64 / (per_tile * land_tiles as f64))))
        };
        self.walk(&[value], look, || {
            let setting = setting(self.control, value);
            let one_in = (1.0 / per_tile).round();
            let noun = noun(self.feature);
            format!("With {setting}, there is far from {noun} for each {one_in} tiles of land.")
        })
    }

    /// Somewhere, a rival recipe has dry land without its feature where this one has its own.
    fn lies_apart_from(&self, rival: Feature, rival_seed: u64) -> Result<(), Flaw> {
        let value = self.recipe.controls.get(self.control);
        let look = |strip: &Recipe| {
            let mut recipe = alone(strip, rival);
            recipe.seed = rival_seed;
            let ours = self.at(strip, value)?;
            let theirs = Sample::new(self.generate, "another seed or resource", &recipe)?;
            let only_ours = missing(&ours.placed(self.feature), &theirs.placed(rival));
            let is_dry = |cell| strip.region.contains(cell) && !theirs.is_lake(cell);
            Ok(only_ours.into_iter().any(is_dry))
        };
        self.walk(&[value], look, || {
            let seed = self.recipe.seed;
            let ours = noun(self.feature);
            let theirs = noun(rival);
            format!("Wherever seed {seed} has {ours}, seed {rival_seed} has {theirs}.")
        })
    }
}

/// How many entities the manual gives a tile of land, on average. For cliffs it depends on the
/// hills.
fn stated_amount(recipe: &Recipe, feature: Feature) -> Option<f64> {
    let value = |control| recipe.controls.get(control) as f64 / ONE as f64;
    let resource = match feature {
        Feature::Cliff => return None,
        Feature::Crater => return Some(8.0 * value(Control::CraterFrequency) / TILES_PER_CRATER),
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
