//! A frequency, a size or the richness steers one feature: zero is off, and more only adds.

use super::agreement::{same_feature, same_land};
use super::entities::{CLIFFS, cell_of, features, missing, noun};
use super::flaw::forbid;
use super::recipes::{MOST, ONE, with, without_anything};
use super::sample::Sample;
use super::{Flaw, Generate};
use rampcheck_core::terrain::{Control, Feature, Resource};

/// The feature of which a control sets the amount. Those that set the bands have none.
pub fn feature_of(control: Control) -> Option<Feature> {
    match control {
        Control::Elevation0 | Control::Interval => None,
        Control::Richness => Some(Feature::Cliff),
        Control::CraterFrequency | Control::CraterSize => Some(Feature::Crater),
        Control::Frequency(resource) | Control::Size(resource) => Some(Feature::Resource(resource)),
    }
}

/// How many geysers a field has.
pub fn geysers_in_a_field(size: i64) -> i64 {
    (3 * size as u64).div_ceil(ONE as u64) as i64
}

/// Either control of a feature switches it off alone.
pub fn zero_is_off(generate: &Generate, sample: &Sample) -> Result<(), Flaw> {
    let mut never = with(&sample.recipe, Control::Richness, 0);
    never = with(&never, Control::CraterFrequency, 0);
    for resource in Resource::ALL {
        never = with(&never, Control::Frequency(resource), 0);
    }
    let sizeless = without_anything(&sample.recipe);
    for (zeroed, recipe) in [("frequency", never), ("size", sizeless)] {
        let label = format!("the richness and every {zeroed} at 0");
        let empty = Sample::new(generate, &label, &recipe)?;
        for feature in features() {
            let left = empty.placed(feature).into_iter().map(cell_of).collect();
            forbid(left, &[&empty], || {
                format!("There is still {}, with {label}.", noun(feature))
            })?;
        }
        same_land(sample, &empty)?;
    }
    Ok(())
}

/// Moves one control by half of its range, and looks at what else moved.
pub fn steers_its_own(generate: &Generate, sample: &Sample, control: Control) -> Result<(), Flaw> {
    let Some(own) = feature_of(control) else {
        return Ok(());
    };
    let value = sample.recipe.controls.get(control);
    let other_value = (value + MOST / 2) % MOST;
    let other = Sample::at(generate, &sample.recipe, control, other_value)?;
    same_land(sample, &other)?;
    for feature in features() {
        let is_cleared_by_own = CLIFFS.contains(&feature) && !CLIFFS.contains(&own);
        if feature != own && !is_cleared_by_own {
            same_feature(sample, &other, feature)?;
        }
    }
    // A wider crater has no more pieces. They only move.
    if control == Control::CraterSize {
        Ok(())
    } else if value < other_value {
        only_adds(sample, &other, own)
    } else {
        only_adds(&other, sample, own)
    }
}

/// Fails unless the map with the higher value has all that the one with the lower value has.
pub fn only_adds(lower: &Sample, higher: &Sample, feature: Feature) -> Result<(), Flaw> {
    let lost = missing(&lower.placed(feature), &higher.placed(feature));
    forbid(lost, &[lower, higher], || {
        format!(
            "Going up from \"{}\" to \"{}\" removes {}, when it can only add some.",
            lower.label,
            higher.label,
            noun(feature)
        )
    })
}
