//! Generated terrain, in which ore clears cliffs and nothing else.
//!
//! Each feature has its own random stream, keyed by seed, name and position. A region made alone
//! therefore equals that region cut from a larger one.

mod controls;
mod craters;
mod relief;
mod resources;
mod scatter;

pub use controls::{BadControl, CONTROL_SCALE, Control, Controls};
pub use resources::Resource;

use super::{Ground, Map};
use crate::noise::Stream;
use crate::{Cell, Grid, Region};
use relief::Relief;
use resources::Deposits;

/// The side of a cell, in the generator's tiles.
pub const TILES_PER_CELL: i32 = 4;
/// Positions are fixed-point, with this many steps to a tile.
pub const SUBTILES: i32 = 256;
const CELL_SUBTILES: i32 = TILES_PER_CELL * SUBTILES;

/// All that decides a piece of terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Picks one of the endless landscapes.
    pub seed: u64,
    /// The part of it to make.
    pub region: Region,
    /// The settings.
    pub controls: Controls,
    /// The order in which the resources are placed. It changes nothing.
    pub order: [Resource; 4],
}

impl Recipe {
    /// A recipe with the default controls.
    pub fn new(seed: u64, region: Region) -> Self {
        Self {
            seed,
            region,
            controls: Controls::default(),
            order: Resource::ALL,
        }
    }

    fn stream(&self, name: &str) -> Stream {
        Stream::new(self.seed, name)
    }
}

/// A point in 1/[`SUBTILES`] of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// Along x.
    pub x: i32,
    /// Along y.
    pub y: i32,
}

impl Position {
    /// The cell that holds it.
    pub fn cell(self) -> Cell {
        Cell::new(
            self.x.div_euclid(CELL_SUBTILES),
            self.y.div_euclid(CELL_SUBTILES),
        )
    }

    /// A cell's corner toward −x and −y.
    fn corner_of(cell: Cell) -> Self {
        Self {
            x: cell.x * CELL_SUBTILES,
            y: cell.y * CELL_SUBTILES,
        }
    }

    fn offset(self, dx: i32, dy: i32) -> Self {
        Self {
            x: self.x + dx,
            y: self.y + dy,
        }
    }
}

/// A kind of thing that the generator places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    /// A cliff on the grid, at (2, 2.5) tiles in its cell.
    Cliff,
    /// One piece of a crater's ring.
    Crater,
    /// A tile of ore, or a geyser.
    Resource(Resource),
}

impl Feature {
    /// Half the width and half the height of its box, in 1/[`SUBTILES`] of a tile.
    pub fn half_box(self) -> (i32, i32) {
        match self {
            Self::Cliff | Self::Crater => (253, 125),
            Self::Resource(Resource::Geyser) => (358, 358),
            Self::Resource(_) => (25, 25),
        }
    }
}

/// What the generator did, for a lever experiment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// The controls as the generator used them.
    pub read_back: Controls,
    /// The cliffs in the region, and the resources that can reach them: those in the region and in
    /// the cells next to it.
    pub entities: Vec<(Feature, Position)>,
}

/// A generated region.
pub struct Terrain {
    recipe: Recipe,
    relief: Relief,
    deposits: Deposits,
    cliffs: Vec<(Feature, Position)>,
}

impl Terrain {
    /// Generates a region, in time and memory that follow its area.
    pub fn generate(recipe: &Recipe) -> Self {
        let relief = Relief::new(recipe);
        let deposits = Deposits::new(recipe, |cell| relief.is_lake(cell));
        let mut cliffs = Vec::new();
        for &cell in &relief.cliffs {
            let at = Position::corner_of(cell).offset(2 * SUBTILES, 5 * SUBTILES / 2);
            cliffs.push((Feature::Cliff, at));
        }
        for at in craters::pieces(recipe) {
            if !relief.is_lake(at.cell()) {
                cliffs.push((Feature::Crater, at));
            }
        }
        // This is the only place where one feature meets another.
        cliffs.retain(|&(cliff, at)| {
            let clears = |resource| overlaps(cliff, at, resource, &deposits);
            !Resource::ALL.into_iter().any(clears)
        });
        Self {
            recipe: *recipe,
            relief,
            deposits,
            cliffs,
        }
    }

    /// The map to play on. Cliffs are rock.
    pub fn map(&self) -> Map {
        let region = self.recipe.region;
        let levels = Grid::from_fn(region, |cell| self.relief.level(cell));
        let mut grounds = Grid::from_fn(region, |cell| {
            if self.relief.is_lake(cell) {
                Ground::Water
            } else {
                Ground::Land
            }
        });
        for &cell in &self.deposits.cells {
            if region.contains(cell)
                && let Some(resource) = self.deposits.shown(cell)
            {
                grounds[cell] = Ground::Ore(resource);
            }
        }
        for (_, at) in &self.cliffs {
            grounds[at.cell()] = Ground::Rock;
        }
        Map::from_grids(levels, grounds)
    }

    /// Every cliff and resource.
    pub fn survey(&self) -> Survey {
        let mut entities = self.cliffs.clone();
        for resource in Resource::ALL {
            for &cell in &self.deposits.cells {
                for at in self.deposits.positions(cell, resource) {
                    entities.push((Feature::Resource(resource), at));
                }
            }
        }
        Survey {
            read_back: self.recipe.controls,
            entities,
        }
    }
}

/// Whether a cliff's box strictly overlaps that of any tile of a resource.
fn overlaps(cliff: Feature, at: Position, resource: Resource, deposits: &Deposits) -> bool {
    let (cliff_x, cliff_y) = cliff.half_box();
    let (resource_x, resource_y) = Feature::Resource(resource).half_box();
    let reach_x = cliff_x + resource_x;
    let reach_y = cliff_y + resource_y;
    let is_in_reach =
        |other: Position| (other.x - at.x).abs() < reach_x && (other.y - at.y).abs() < reach_y;
    let first = at.offset(-reach_x, -reach_y).cell();
    let last = at.offset(reach_x, reach_y).cell();
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            if deposits
                .positions(Cell::new(x, y), resource)
                .any(is_in_reach)
            {
                return true;
            }
        }
    }
    false
}
