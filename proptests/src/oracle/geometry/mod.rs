//! Turning, projection and the ramp surface, straight from their formulas in `docs/geometry.md`.

mod cells;
mod projection;
mod ramp;

pub use cells::{
    DIRECTIONS, are_neighbours, axis_between, depth, ends, link_between, neighbour, offset,
    shifted, turn_axis, turn_cell, undoing,
};
pub use projection::{
    HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT, past_corner, project, shown, shown_columns, shown_rows,
};
pub use ramp::{HALF, OnSlope, TREAD, TurnedRamp, WHOLE, facing_turn, half_at};
