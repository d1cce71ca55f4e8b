//! The cells that steps name.

use rampcheck_core::{Cell, Gesture, Step};

/// The step with each of its cells passed through `place`.
pub(crate) fn moved(mut step: Step, mut place: impl FnMut(Cell) -> Cell) -> Step {
    match &mut step {
        Step::Road { from, to }
        | Step::Ramp { from, to }
        | Step::Preview { from, to }
        | Step::Courier { from, to } => {
            *from = place(*from);
            *to = place(*to);
        }
        Step::Remove { at } | Step::Gesture(Gesture::Press(at) | Gesture::Move(at)) => {
            *at = place(*at);
        }
        _ => {}
    }
    step
}

/// The cells that a step names.
pub(crate) fn cells_of(step: Step) -> Vec<Cell> {
    let mut cells = Vec::new();
    moved(step, |cell| {
        cells.push(cell);
        cell
    });
    cells
}
