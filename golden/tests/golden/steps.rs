//! Steps that fit on one line of a script.

use rampcheck_core::{Cell, Step};

pub fn road(from: Cell, to: Cell) -> Step {
    Step::Road { from, to }
}

pub fn ramp(from: Cell, to: Cell) -> Step {
    Step::Ramp { from, to }
}

pub fn preview(from: Cell, to: Cell) -> Step {
    Step::Preview { from, to }
}

pub fn courier(from: Cell, to: Cell) -> Step {
    Step::Courier { from, to }
}
