//! Turning, projection and the ramp surface, straight from their formulas in `docs/geometry.md`.

mod cell_box;
mod cells;
mod ends;
mod joined_sides;
mod projection;
mod ramp;

pub use cell_box::CellBox;
pub use cells::{
    DIRECTIONS, are_neighbours, axis_between, depth, direction_number, exit_bit, link_between,
    neighbour, offset, shifted, turn_axis, turn_cell, turn_direction, undoing,
};
pub use ends::{Ends, ends};
pub use joined_sides::JoinedSides;
pub use projection::{
    HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT, past_corner, project, shown, shown_columns, shown_rows,
};
pub use ramp::{HALF, OnSlope, TREAD, TurnedRamp, WHOLE, facing_turn, half_at};
