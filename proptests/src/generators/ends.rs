//! Two cells, and the steps that go from one to the other.

use super::sites::cell_along;
use rampcheck_core::{Cell, Site, Step};

#[derive(Clone, Copy, Debug)]
pub struct Ends {
    pub from: Cell,
    pub to: Cell,
}

impl Ends {
    pub fn new(from: Cell, to: Cell) -> Self {
        Self { from, to }
    }

    /// One cell as both ends.
    pub fn at(cell: Cell) -> Self {
        Self::new(cell, cell)
    }

    /// From A to B.
    pub fn of(site: Site) -> Self {
        Self::new(site.a, cell_along(site, 1))
    }

    pub fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }

    pub fn reversed_if(self, is_backward: bool) -> Self {
        if is_backward { self.reversed() } else { self }
    }

    pub fn cells(self) -> [Cell; 2] {
        [self.from, self.to]
    }

    pub fn road(self) -> Step {
        let Self { from, to } = self;
        Step::Road { from, to }
    }

    pub fn ramp(self) -> Step {
        let Self { from, to } = self;
        Step::Ramp { from, to }
    }

    pub fn preview(self) -> Step {
        let Self { from, to } = self;
        Step::Preview { from, to }
    }

    pub fn courier(self) -> Step {
        let Self { from, to } = self;
        Step::Courier { from, to }
    }
}
