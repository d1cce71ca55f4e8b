//! A rectangle of cells which, unlike a region, may lie anywhere.

use super::cells::turn_cell;
use super::ends::Ends;
use rampcheck_core::{Cell, Region};

#[derive(Clone, Copy, Debug)]
pub struct CellBox {
    /// The corner with the least x and y.
    pub first: Cell,
    /// The corner with the greatest.
    pub last: Cell,
}

impl CellBox {
    pub fn of(region: Region) -> Self {
        Self {
            first: region.origin(),
            last: region.last(),
        }
    }

    /// The smallest box that holds both ends.
    pub fn around(Ends { from, to }: Ends) -> Self {
        Self {
            first: Cell::new(from.x.min(to.x), from.y.min(to.y)),
            last: Cell::new(from.x.max(to.x), from.y.max(to.y)),
        }
    }

    /// The box after some quarter turns.
    pub fn turned(self, quarters: u8) -> Self {
        Self::around(Ends {
            from: turn_cell(self.first, quarters),
            to: turn_cell(self.last, quarters),
        })
    }
}
