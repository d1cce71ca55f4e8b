//! The scenes that need no file.

use super::{Memory, Reader};
use crate::{DEFAULT_FUNDS, Scenario};
use rampcheck_core::*;
use std::path::Path;

/// One ramp on its own and three side by side, with a courier halfway down the middle one.
pub fn four_ramps() -> Scenario {
    let path = Path::new("four-ramps.toml");
    let folder = Memory([(path.into(), include_bytes!("four-ramps.toml").into())].into());
    Reader::new(&folder)
        .scenario(path)
        .expect("the built-in scene is valid")
}

/// A sheet that shows all sixteen road tiles connected, and lone and joined ramps on both axes.
pub fn proof_sheet() -> Scenario {
    let region = Region::new(Cell::default(), 15, 15).expect("the sheet is small");
    let levels = Grid::from_fn(region, |cell| Level((cell.x < 8 && cell.y < 8).into()));
    let road = |[x0, y0, x1, y1]: [i32; 4]| Step::Road {
        from: Cell::new(x0, y0),
        to: Cell::new(x1, y1),
    };
    // A window frame has every corner, tee and straight; a cross has the ends; one cell stands alone.
    let mut steps = vec![
        road([8, 10, 8, 10]),
        road([11, 8, 13, 8]),
        road([12, 7, 12, 9]),
    ];
    steps.extend(
        [0, 2, 4]
            .into_iter()
            .flat_map(|at| [road([0, at, 4, at]), road([at, 0, at, 4])]),
    );
    for at in [0, 2, 3, 4] {
        steps.extend([
            road([6, at, 10, at]),
            Step::Ramp {
                from: Cell::new(7, at),
                to: Cell::new(8, at),
            },
        ]);
        steps.extend([
            road([at, 6, at, 10]),
            Step::Ramp {
                from: Cell::new(at, 7),
                to: Cell::new(at, 8),
            },
        ]);
    }
    Scenario {
        steps,
        ..Scenario::new(World::new(
            Map::new(levels, |_| Ground::Land),
            DEFAULT_FUNDS,
        ))
    }
}
