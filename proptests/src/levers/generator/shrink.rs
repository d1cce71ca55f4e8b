//! Makes a failing contrast small.

use super::contrast::{Contrast, FailingContrast, Variation};
use super::plan::Treatment;
use super::{ArmRequest, Experiment, Sweep};
use crate::levers::{Counterexample, Rect};

/// Each attempt runs the generator twice, and a generator may be slow.
const MAX_ATTEMPTS: usize = 120;

/// Drops controls, and then trims the region, for as long as the contrast fails.
pub(super) fn shrink(
    mut failing: FailingContrast,
    experiment: &Experiment,
    sweep: &Sweep,
) -> Counterexample {
    let mut candidates = smaller_contrasts(&failing, sweep);
    for _ in 0..MAX_ATTEMPTS {
        let Some(candidate) = candidates.pop() else {
            break;
        };
        match candidate.run(experiment) {
            Ok(Some(found)) if is_smaller(&found.counterexample, &failing.counterexample) => {
                failing = found;
                candidates = smaller_contrasts(&failing, sweep);
            }
            Ok(_) => {}
            // The failure in hand is worth more than an error about an arm that nobody asked for.
            Err(_) => break,
        }
    }
    let mut smallest = failing.counterexample;
    smallest.shrunk_to = Some(ArmRequest {
        seed: failing.contrast.seed,
        region: failing.contrast.region,
        controls: smallest.after.requested.clone(),
    });
    smallest
}

/// A generator may give a larger region than it was asked for, so the arms decide.
fn is_smaller(one: &Counterexample, other: &Counterexample) -> bool {
    let has_fewer_controls = one.after.requested.len() < other.after.requested.len();
    has_fewer_controls || one.before.region.area() < other.before.region.area()
}

/// The one that gives up the most comes last, and is tried first.
fn smaller_contrasts(failing: &FailingContrast, sweep: &Sweep) -> Vec<Contrast> {
    let mut contrasts = Vec::new();
    let can_make_parts = sweep.parts > 0;
    if can_make_parts {
        for region in trimmed(failing.counterexample.before.region) {
            contrasts.push(Contrast {
                region,
                ..failing.contrast.clone()
            });
        }
    }
    let requested = &failing.counterexample.after.requested;
    if requested.len() > 1 {
        for dropped in requested.keys() {
            let mut controls = requested.clone();
            controls.remove(dropped);
            contrasts.push(Contrast {
                variation: Variation::Treatment(Treatment::new(controls)),
                ..failing.contrast
            });
        }
    }
    contrasts
}

/// A region with one side moved in by 1, 2, 4 and so on, up to half way. The smallest comes last.
fn trimmed(region: Rect) -> Vec<Rect> {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = region;
    let mut regions: Vec<Rect> = Vec::new();
    let mut step = 1.0;
    while 2.0 * step <= region.width().max(region.height()) {
        if 2.0 * step <= region.width() {
            regions.push([left + step, top, right, bottom].into());
            regions.push([left, top, right - step, bottom].into());
        }
        if 2.0 * step <= region.height() {
            regions.push([left, top + step, right, bottom].into());
            regions.push([left, top, right, bottom - step].into());
        }
        step *= 2.0;
    }
    regions
}
