//! What is played.

use crate::{Cell, Gesture};
use std::fmt;

/// One thing that a player does. It prints in a few words, as in `ramp [0, 0] to [1, 0]`.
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

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Road { from, to } => write!(f, "road {from} to {to}"),
            Self::Ramp { from, to } => write!(f, "ramp {from} to {to}"),
            Self::Preview { from, to } => write!(f, "preview {from} to {to}"),
            Self::Courier { from, to } => write!(f, "courier {from} to {to}"),
            Self::Remove { at } => write!(f, "remove {at}"),
            Self::Tick { count } => write!(f, "tick {count}"),
            Self::Release => f.write_str("release"),
            Self::Cancel => f.write_str("cancel"),
            Self::Save => f.write_str("save"),
            Self::Load => f.write_str("load"),
            Self::Gesture(Gesture::Select(tool)) => write!(f, "tool {}", tool.name()),
            Self::Gesture(Gesture::Press(at)) => write!(f, "press {at}"),
            Self::Gesture(Gesture::Move(at)) => write!(f, "move {at}"),
            Self::Gesture(Gesture::LetGo) => f.write_str("let-go"),
            Self::Gesture(Gesture::CancelDrag) => f.write_str("cancel-drag"),
        }
    }
}
