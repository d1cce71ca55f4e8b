//! Small scenes that tests build on.

use rampcheck_core::{Axis, Cell, Grid, Ground, Level, Map, Region, Size, Step, World};
use rampcheck_proptests::Scenario;
use std::ops::Range;

const AMPLE_FUNDS: u64 = 100_000_000;

/// A map that is all land.
pub fn land(region: Region, level: impl Fn(Cell) -> i32) -> Map {
    let levels = Grid::from_fn(region, |cell| Level(level(cell) as i8));
    Map::new(levels, |_| Ground::Land)
}

/// Two rows of cells one level apart, with a place for a ramp at each sideways coordinate.
#[derive(Clone, Copy)]
pub struct Ledge {
    /// The axis of its ramps.
    pub axis: Axis,
    /// How far they rise: 1 or -1.
    pub gradient: i32,
}

impl Ledge {
    /// The ledge with roads on both sides of these places, seen through one pixel.
    pub fn paved(self, places: Range<i32>) -> Scenario {
        let first = self.cell(0, places.start);
        let size = self.cell(2, places.len() as i32);
        let region = Region::new(first, size.x as u32, size.y as u32).unwrap();
        let map = land(region, |cell| self.gradient * cell.along(self.axis));
        let mut scenario = Scenario::new(World::new(map, AMPLE_FUNDS));
        for along in [0, 1] {
            let from = self.cell(along, places.start);
            let to = self.cell(along, places.end - 1);
            scenario.steps.push(Step::Road { from, to });
        }
        scenario.camera.size = Some(Size::PIXEL);
        scenario
    }

    pub fn ramp(self, place: i32) -> Step {
        let from = self.cell(0, place);
        let to = self.cell(1, place);
        Step::Ramp { from, to }
    }

    pub fn preview(self, place: i32) -> Step {
        let from = self.cell(0, place);
        let to = self.cell(1, place);
        Step::Preview { from, to }
    }

    pub fn cell(self, along: i32, across: i32) -> Cell {
        match self.axis {
            Axis::X => Cell::new(along, across),
            Axis::Y => Cell::new(across, along),
        }
    }
}
