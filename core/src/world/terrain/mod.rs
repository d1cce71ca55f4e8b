//! Generated terrain, in which ore clears cliffs and nothing else.
//!
//! Each feature has its own random stream, keyed by seed, name and position. A region made alone
//! therefore equals that region cut from a larger one.

mod controls;
mod craters;
mod relief;
mod resources;
mod scatter;

pub use controls::*;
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
    /// The cliffs in the region, and the resources there or in the cells next to it, which can reach them.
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
        let on_grid = recipe
            .region
            .cells()
            .filter(|&cell| relief.has_cliff(cell))
            .map(|Cell { x, y }| {
                let (x, y) = (
                    x * CELL_SUBTILES + 2 * SUBTILES,
                    y * CELL_SUBTILES + 5 * SUBTILES / 2,
                );
                (Feature::Cliff, Position { x, y })
            });
        let craters = craters::pieces(recipe)
            .into_iter()
            .filter(|piece| !relief.is_lake(piece.cell()));
        let deposits = Deposits::new(recipe, |cell| relief.is_lake(cell));
        let placed = on_grid.chain(craters.map(|piece| (Feature::Crater, piece)));
        let cliffs = placed
            .filter(|&(feature, at)| !is_cleared(feature, at, &deposits))
            .collect();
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
        let mut rock = Grid::filled(region, false);
        for (_, at) in &self.cliffs {
            rock[at.cell()] = true;
        }
        Map::new(
            Grid::from_fn(region, |cell| self.relief.level(cell)),
            |cell| match self.deposits.shown(cell) {
                _ if rock[cell] => Ground::Rock,
                Some(resource) => Ground::Ore(resource),
                None if self.relief.is_lake(cell) => Ground::Water,
                None => Ground::Land,
            },
        )
    }

    /// Every cliff and resource.
    pub fn survey(&self) -> Survey {
        let mut entities = self.cliffs.clone();
        for resource in Resource::ALL {
            for cell in self.recipe.region.grown(1).cells() {
                entities.extend(
                    self.deposits
                        .positions(cell, resource)
                        .map(|at| (Feature::Resource(resource), at)),
                );
            }
        }
        Survey {
            read_back: self.recipe.controls,
            entities,
        }
    }
}

/// Whether a cliff's box strictly overlaps a resource's.
fn is_cleared(cliff: Feature, at: Position, deposits: &Deposits) -> bool {
    Resource::ALL.into_iter().any(|resource| {
        let (own, other) = (cliff.half_box(), Feature::Resource(resource).half_box());
        let (reach_x, reach_y) = (own.0 + other.0, own.1 + other.1);
        let [first, last] = [-1, 1].map(|way| {
            Position {
                x: at.x + way * reach_x,
                y: at.y + way * reach_y,
            }
            .cell()
        });
        let cells =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y)));
        let mut near = cells.flat_map(|cell| deposits.positions(cell, resource));
        near.any(|other| (other.x - at.x).abs() < reach_x && (other.y - at.y).abs() < reach_y)
    })
}
