//! The core through its public interface. Its pictures are held to the invariants by the suite.

mod arithmetic;
mod frames;
mod gestures;
mod limits;
mod outline;
mod pieces;
mod routes;
mod sandbox;
mod saves;
mod strategies;
mod terrain;
mod worlds;

use rampcheck_core::{Cell, Grid, Ground, Level, Map, Region, World};

fn region(origin: Cell, width: u32, height: u32) -> Region {
    Region::new(origin, width, height).unwrap()
}

/// A world of land, from cell (0, 0) on, with 10,000 to spend.
fn land(width: u32, height: u32, level: impl Fn(Cell) -> i32) -> World {
    let region = region(Cell::new(0, 0), width, height);
    let levels = Grid::from_fn(region, |cell| Level(level(cell) as i8));
    World::new(Map::new(levels, |_| Ground::Land), 10_000)
}
