//! The steps that a check adds to a case.
//!
//! No invariant plays a step behind the user's back. What they need is appended to the case as
//! ordinary steps, so a failure in them is spelt out, and shrinks like any other.

use crate::oracle::model::ModelPointer;
use crate::scenario::Scenario;
use crate::seam::Ability;
use crate::subject::Subject;
use rampcheck_core::Step;

const PART_OF_AN_EDGE: Step = Step::Tick { count: 3 };
const A_FEW_EDGES: Step = Step::Tick { count: 38 };
const MANY_ROUNDS: Step = Step::Tick { count: 1_009 };

/// Cancels an open preview and then releases it; saves and loads; and lets time pass.
pub(crate) fn epilogue(subject: &Subject, scenario: &Scenario) -> Vec<Step> {
    let can = |ability| subject.declaration().can(ability);
    let mut epilogue = Vec::new();
    if let Some(preview) = open_preview(&scenario.steps) {
        epilogue.extend([Step::Cancel, preview, Step::Release]);
    }
    if !can(Ability::Save) {
        return epilogue;
    }
    epilogue.extend([Step::Save, Step::Load]);
    if !can(Ability::Tick) {
        return epilogue;
    }
    epilogue.push(PART_OF_AN_EDGE);
    let is_courier = |step: &Step| matches!(step, Step::Courier { .. });
    if scenario.steps.iter().any(is_courier) {
        // Even a new courier is now between two cells, which a save must keep.
        epilogue.extend([Step::Save, Step::Load]);
    }
    epilogue.push(A_FEW_EDGES);
    // Another game may take its time over each tick.
    if subject.has_internals() {
        epilogue.push(MANY_ROUNDS);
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
