//! The interior RGB strips of joined neighbours differ, compared at equal (t, s).
//!
//! A match is confirmed in other road art, since a strip that is mostly hidden may match by chance. Art whose 35
//! pieces are not all different can't be told apart, and is skipped.

use super::{Finding, Invariant, Stop, probes};
use crate::oracle::geometry::WHOLE;
use crate::{Closeup, Trial, Violation};
use itertools::{Itertools, iproduct};
use rampcheck_core::*;

pub const INVARIANT: Invariant = Invariant {
    name: "strips-differ",
    unit: "pairs",
    idle: "no two joined ramps show their interiors",
    check,
};

const NO_GRAIN: &str =
    "the road art has no grain: the 35 pieces around its tiles' anchors are not all different";

fn check(trial: &Trial) -> Finding {
    let built_in = trial.shot().view.style == Style::BuiltIn;
    let (mut checked, mut grainless) = (0, false);
    for far in trial
        .closeups()
        .iter()
        .filter(|closeup| !closeup.ramp.previewed)
    {
        let Some(&ramp) = far.neighbour(trial, 1).filter(|ramp| !ramp.previewed) else {
            continue;
        };
        let unsampled = Closeup::new(ramp, trial.shot().view);
        let near = trial
            .closeups()
            .iter()
            .find(|closeup| closeup.ramp == ramp)
            .unwrap_or(&unsampled);
        let tile = |closeup: &Closeup| {
            trial
                .scenario
                .art
                .tile(super::native_grain::tile_of(closeup.seen))
        };
        if built_in || [far, near].into_iter().filter_map(tile).all(has_grain) {
            checked += compare(trial, far, near)?;
        } else {
            grainless = true;
        }
    }
    if checked == 0 && grainless {
        Err(Stop::Skip(NO_GRAIN))
    } else {
        Ok(checked)
    }
}

fn has_grain(tile: &Tile) -> bool {
    let piece = |(left, top)| -> [_; 24] {
        std::array::from_fn(|at| tile.get(left + at as i32 % 6, top + at as i32 / 6))
    };
    let pieces = iproduct!(-6..=0, -4..=0).map(piece).collect_vec();
    pieces
        .iter()
        .enumerate()
        .all(|(index, piece)| !pieces[..index].contains(piece))
}

fn compare(trial: &Trial, far: &Closeup, near: &Closeup) -> Result<u64, Violation> {
    let interior = far
        .tread(trial)
        .iter()
        .filter(|spot| (WHOLE / 4..3 * WHOLE / 4).contains(&spot.t));
    let shows_near =
        |at| matches!(near.shot.reference(trial)[at], Owner::Ramp { id, .. } if id == near.ramp.id);
    let strip = interior
        .filter(|spot| spot.s.abs() < WHOLE / 5 && shows_near(spot.at))
        .map(|spot| spot.at)
        .collect_vec();
    let same = |first: &Frame, second: &Frame| strip.iter().all(|&at| first[at] == second[at]);
    let vivid = |closeup: &Closeup| probes::repaint(trial, &closeup.shot, &probes::VIVID);
    if strip.is_empty()
        || !same(far.shot.colours(trial), near.shot.colours(trial))
        || !same(&vivid(far), &vivid(near))
    {
        return Ok((!strip.is_empty()).into());
    }
    let ids = [far.ramp.id, near.ramp.id];
    let sentence = format!(
        "Ramps {} and {} are joined, but repeat the very same strip of road.",
        ids[0], ids[1]
    );
    let marked = |violation: Violation, closeup: &Closeup| {
        violation.marking(
            closeup.shot.view,
            closeup.shot.colours(trial),
            strip.iter().copied(),
        )
    };
    Err([near, far]
        .into_iter()
        .fold(trial.violation(sentence).on_ramps(ids), marked))
}
