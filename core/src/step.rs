//! What is played.

use crate::{Cell, Gesture};

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each variant's line says what its fields are")]
pub enum Step {
    /// Buys road from one cell to another, along x and then y.
    Road { from: Cell, to: Cell },
    /// Buys a ramp between two cells.
    Ramp { from: Cell, to: Cell },
    /// Shows the ramp that a release would buy, in place of any earlier preview.
    Preview { from: Cell, to: Cell },
    /// Hires a courier to shuttle between two cells.
    Courier { from: Cell, to: Cell },
    /// Removes the road at a cell.
    Remove { at: Cell },
    /// Runs the world for `count` ticks.
    Tick { count: u32 },
    /// Ends the preview, and buys it if it is affordable.
    Release,
    /// Ends the preview.
    Cancel,
    /// Saves to the slot in memory.
    Save,
    /// Loads from that slot.
    Load,
    /// Moves the pointer, which plays whichever of the other steps that comes to.
    Gesture(Gesture),
}
