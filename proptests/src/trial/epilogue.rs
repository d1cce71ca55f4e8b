//! The steps that a check adds to a case.
//!
//! No invariant plays a step behind the user's back. What they need is appended to the case as
//! ordinary steps, so a failure in them is spelt out, and shrinks like any other.

use crate::Subject;
use crate::oracle::model::ModelPointer;
use crate::seam::Ability;
use rampcheck_core::Step;

/// Part of an edge, a few edges, and many rounds.
const TICKS: [u32; 3] = [3, 38, 1_009];

/// Cancels an open preview and then releases it; saves and loads; and lets time pass.
pub(crate) fn epilogue(subject: &Subject, steps: &[Step]) -> Vec<Step> {
    let can = |ability| subject.declaration().can(ability);
    let mut epilogue = Vec::new();
    if let Some(preview) = open_preview(steps) {
        epilogue.extend([Step::Cancel, preview, Step::Release]);
    }
    if can(Ability::Save) {
        epilogue.extend([Step::Save, Step::Load]);
    }
    if can(Ability::Save) && can(Ability::Tick) {
        // Another game may take its time over each tick.
        let runs = if subject.has_internals() {
            &TICKS[..]
        } else {
            &TICKS[..2]
        };
        epilogue.extend(runs.iter().map(|&count| Step::Tick { count }));
    }
    epilogue
}

/// The last preview, unless a release or a cancel follows it.
fn open_preview(steps: &[Step]) -> Option<Step> {
    let mut pointer = ModelPointer::new();
    let mut open = None;
    for &step in steps {
        match pointer.command(step) {
            Some(preview @ Step::Preview { .. }) => open = Some(preview),
            Some(Step::Release | Step::Cancel) => open = None,
            _ => {}
        }
    }
    open
}
