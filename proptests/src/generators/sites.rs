//! Where a ramp could go.

use crate::oracle::geometry::offset;
use rampcheck_core::{Axis, Cell, Map, Site};

/// What the generators do with a site.
pub(super) trait SiteExt: Copy {
    /// The cell `along` steps from A toward B.
    fn cell(self, along: i32) -> Cell;
    /// Both ends, from A or from B.
    fn ends(self, is_backward: bool) -> [Cell; 2];
    /// The place `across` cells to the positive side.
    fn beside(self, across: i32) -> Self;
    /// Whether its cells are land, one level apart.
    fn is_on(self, map: &Map) -> bool;
}

impl SiteExt for Site {
    fn cell(self, along: i32) -> Cell {
        offset(self.a, self.axis, along, 0)
    }

    fn ends(self, is_backward: bool) -> [Cell; 2] {
        if is_backward {
            [self.cell(1), self.a]
        } else {
            [self.a, self.cell(1)]
        }
    }

    fn beside(self, across: i32) -> Self {
        Self {
            a: offset(self.a, self.axis, 0, across),
            ..self
        }
    }

    fn is_on(self, map: &Map) -> bool {
        let ends = self.ends(false);
        let is_land = |&cell| {
            map.grounds()
                .get(cell)
                .is_some_and(|ground| ground.is_land())
        };
        if !ends.iter().all(is_land) {
            return false;
        }
        let [a, b] = ends.map(|cell| map.levels()[cell].0);
        a.abs_diff(b) == 1
    }
}

/// Every site of a map.
pub fn sites(map: &Map) -> Vec<Site> {
    let places = map
        .region()
        .cells()
        .flat_map(|a| Axis::ALL.map(|axis| Site { a, axis }));
    places.filter(|site| site.is_on(map)).collect()
}
