//! The ways in which two samples must agree.

use super::entities::{missing, noun};
use super::flaw::{Flaw, forbid};
use super::sample::Sample;
use rampcheck_core::terrain::Feature;

/// Fails unless `other` has a feature exactly where `sample` does, within the region of `sample`.
pub fn same_feature(sample: &Sample, other: &Sample, feature: Feature) -> Result<(), Flaw> {
    let ours = sample.placed(feature);
    let theirs = other.placed_for(sample.region(), feature);
    let moved = [missing(&ours, &theirs), missing(&theirs, &ours)].concat();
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
