//! What each pixel belongs to.

use crate::{Axis, Cell, CourierId, Half, RampId, Slot};
use std::fmt;

/// What painted a pixel. Cells and axes are the map's own, however the view is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Owner {
    /// Nothing.
    #[default]
    Background,
    /// A cell's top, with whatever lies flat on it.
    Top(Cell),
    /// The wall of a cell that faces along this axis.
    Face(Cell, Axis),
    /// A ramp or preview.
    Ramp {
        /// Its id; for a preview, the id that it would get.
        id: RampId,
        /// The half, as seen in the view.
        half: Half,
        /// The slot, as seen in the view.
        slot: Slot,
    },
    /// A courier.
    Courier(CourierId),
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Background => write!(f, "the background"),
            Self::Top(cell) => write!(f, "the top of {cell}"),
            Self::Face(cell, axis) => write!(f, "the {axis:?} face of {cell}"),
            Self::Ramp { id, half, slot } => {
                let half = match half {
                    Half::First => "first",
                    Half::Second => "second",
                };
                let slot = match slot {
                    Slot::Back => "back",
                    Slot::Front => "front",
                };
                write!(f, "ramp {id} ({half} half, {slot} slot)")
            }
            Self::Courier(id) => write!(f, "courier {id}"),
        }
    }
}
