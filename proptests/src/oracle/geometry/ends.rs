//! Two cells, and the steps that go from one to the other.

use super::cells::offset;
use rampcheck_core::{Cell, Link, Site, Step};
use std::array;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        Self::new(site.a, offset(site.a, site.axis, 1, 0))
    }

    pub fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell == self.from || cell == self.to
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

impl IntoIterator for Ends {
    type Item = Cell;
    type IntoIter = array::IntoIter<Cell, 2>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells().into_iter()
    }
}

/// A link's ends, from A to B.
pub fn ends(link: Link) -> Ends {
    Ends::new(link.a, offset(link.a, link.axis, 1, 0))
}
