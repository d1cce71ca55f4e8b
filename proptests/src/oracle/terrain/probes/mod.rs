//! Statements that are true of the landscape, but need not be of a small region: "a higher
//! frequency adds a patch", or "there are about so many".
//!
//! A probe walks over strips of land far apart, and stops at the first that bears its statement
//! out. A sound generator therefore costs a strip or two. It fails only if the last strip is
//! reached, which chance does less than once in 10¹² walks.

mod amounts;
mod sizes;
mod walk;

use super::entities::{RESOURCES, missing, noun};
use super::recipes::{MOST, ONE, setting, with, without_anything};
use super::sample::Sample;
use super::steering::{feature_of, only_adds};
use super::{Flaw, Generate};
use rampcheck_core::terrain::{Control, Feature, Recipe, Resource};
use walk::Probe;

/// A change in a control that always shows somewhere. Two of them span less than 1, so a value that
/// is rounded in any way gives the same map at the two ends of one.
const STEP: i64 = 450;
/// From this richness on nearly every possible cliff stands, so more need not show.
const NEARLY_ALL_CLIFFS: i64 = 1500;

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
    let one_bit_away = seed ^ (1 << (seed % 64));
    probe.lies_apart_from(feature, one_bit_away)?;
    if let Some(index) = RESOURCES.iter().position(|&resource| resource == feature) {
        let ores = &RESOURCES[..3];
        probe.lies_apart_from(ores[(index + 1) % ores.len()], seed)?;
    }
    Ok(())
}

/// The recipe's seed, with plenty of one feature and nothing else.
fn alone(recipe: &Recipe, feature: Feature) -> Recipe {
    let empty = without_anything(&Recipe::new(recipe.seed, recipe.region));
    let plenty = |frequency, size| with(&with(&empty, frequency, 4 * ONE), size, ONE);
    match feature {
        Feature::Cliff => with(&empty, Control::Richness, ONE),
        Feature::Crater => plenty(Control::CraterFrequency, Control::CraterSize),
        Feature::Resource(resource) => {
            plenty(Control::Frequency(resource), Control::Size(resource))
        }
    }
}

impl Probe<'_> {
    /// Somewhere, the higher value adds something.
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
