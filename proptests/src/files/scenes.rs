//! The scenes that need no file.

use super::{Memory, Reader};
use crate::scenario::{DEFAULT_FUNDS, Scenario};
use rampcheck_core::{Cell, Grid, Ground, Level, Map, Region, Step, World};
use std::path::Path;

/// One ramp on its own and three side by side, with a courier halfway down the middle one.
pub fn four_ramps() -> Scenario {
    let path = Path::new("four-ramps.toml");
    let mut folder = Memory::default();
    folder.insert(path, include_str!("four-ramps.toml"));
    Reader::new(&folder)
        .scenario(path)
        .expect("the built-in scene is valid")
}

/// A sheet that shows all sixteen road tiles connected, and lone and joined ramps on both axes.
pub fn proof_sheet() -> Scenario {
    /// The last row and column of the plateau in the sheet's top corner.
    const EDGE: i32 = 7;

    let region = Region::new(Cell::default(), 15, 15).expect("the sheet is small");
    let levels = Grid::from_fn(region, |cell| {
        let is_on_plateau = cell.x <= EDGE && cell.y <= EDGE;
        Level(is_on_plateau.into())
    });
    let map = Map::new(levels, |_| Ground::Land);

    // One cell stands alone, and a cross has the four ends.
    let mut steps = vec![
        road([8, 10], [8, 10]),
        road([11, 8], [13, 8]),
        road([12, 7], [12, 9]),
    ];
    // A window frame has every corner, tee and straight.
    for bar in [0, 2, 4] {
        steps.push(road([0, bar], [4, bar]));
        steps.push(road([bar, 0], [bar, 4]));
    }
    for lane in [0, 2, 3, 4] {
        steps.push(road([EDGE - 1, lane], [EDGE + 3, lane]));
        steps.push(ramp([EDGE, lane], [EDGE + 1, lane]));
        steps.push(road([lane, EDGE - 1], [lane, EDGE + 3]));
        steps.push(ramp([lane, EDGE], [lane, EDGE + 1]));
    }

    let mut sheet = Scenario::new(World::new(map, DEFAULT_FUNDS));
    sheet.steps = steps;
    sheet
}

fn road(from: [i32; 2], to: [i32; 2]) -> Step {
    Step::Road {
        from: cell(from),
        to: cell(to),
    }
}

fn ramp(from: [i32; 2], to: [i32; 2]) -> Step {
    Step::Ramp {
        from: cell(from),
        to: cell(to),
    }
}

fn cell([x, y]: [i32; 2]) -> Cell {
    Cell::new(x, y)
}
