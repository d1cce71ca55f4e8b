//! The limits on steps, and the cells that they name.

use rampcheck_core::{Cell, Gesture, Step};

/// The most steps in a scenario: enough to build the most ramps one cell at a time.
pub const MAX_STEPS: usize = 250_000;
/// The most ticks in one step.
pub const MAX_TICKS: u32 = 1_000_000_000;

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
