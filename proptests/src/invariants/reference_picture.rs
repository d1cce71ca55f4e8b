//! Every pixel's owner equals that of a slow painter which casts a ray for each pixel.
//!
//! The two share only the silhouettes, as data, so their shape is left to `one-owner` and `exterior-intact`.

use super::{Finding, Invariant};
use crate::report::owner_colours;
use crate::{Shot, Trial, Violation};
use rampcheck_core::{Frame, Owner};

pub const INVARIANT: Invariant = Invariant {
    name: "reference-picture",
    unit: "pixels",
    idle: "nothing is in view",
    check,
};

fn check(trial: &Trial) -> Finding {
    super::total(trial.shots(), |shot| {
        same_owners(
            trial,
            shot,
            [shot.reference(trial), shot.owners(trial)],
            |expected, actual| {
                format!("A pixel shows {actual}, where its ray meets {expected} first.")
            },
        )
    })
}

/// Compares two frames of owners. The sentence is about the first pixel that differs.
pub fn same_owners(
    trial: &Trial,
    shot: &Shot,
    [expected, actual]: [&Frame<Owner>; 2],
    sentence: impl FnOnce(Owner, Owner) -> String,
) -> Result<u64, Violation> {
    if expected != actual {
        let wrong = actual
            .enumerate()
            .filter(|&(at, owner)| owner != expected[at])
            .map(|(at, _)| at);
        shot.expect_none(trial, wrong, |at| sentence(expected[at], actual[at]))
            .map_err(|violation| {
                violation.comparing(owner_colours(expected), owner_colours(actual))
            })?;
    }
    Ok(shot.view.size.area() as u64)
}
