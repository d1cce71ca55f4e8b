//! Generated terrain, in which ore clears cliffs and nothing else.
//!
//! Each feature has its own random stream, keyed by seed, name and position. A region made alone
//! therefore equals that region cut from a larger one.

mod controls;
mod craters;
mod entity;
mod landform;
mod resources;
mod scatter;

pub use controls::{BadControl, CONTROL_SCALE, Control, Controls};
pub use entity::{Entity, Feature, Position, SUBTILES, TILES_PER_CELL};
pub use resources::Resource;

use super::{Ground, Map};
use crate::noise::Stream;
use crate::{Cell, Grid, Region};
use landform::Landform;
use resources::Deposits;

/// Where a cliff stands, from the corner of its cell: at (2, 2.5) tiles.
const CLIFF_X: i32 = 2 * SUBTILES;
const CLIFF_Y: i32 = 5 * SUBTILES / 2;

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

/// What the generator did, for a lever experiment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// The controls as the generator used them.
    pub read_back: Controls,
    /// The cliffs in the region, and the resources that can reach them: those in the region and in
    /// the cells next to it.
    pub entities: Vec<Entity>,
}

/// A generated region.
pub struct Terrain {
    recipe: Recipe,
    landform: Landform,
    deposits: Deposits,
    cliffs: Vec<Entity>,
}

impl Terrain {
    /// Generates a region, in time and memory that follow its area.
    pub fn generate(recipe: &Recipe) -> Self {
        let landform = Landform::new(recipe);
        let deposits = Deposits::new(recipe, |cell| landform.is_lake(cell));
        let mut cliffs = Vec::new();
        for &cell in &landform.cliffs {
            let position = Position::corner_of(cell).offset(CLIFF_X, CLIFF_Y);
            cliffs.push(Entity {
                feature: Feature::Cliff,
                position,
            });
        }
        for position in craters::pieces(recipe) {
            if !landform.is_lake(position.cell()) {
                cliffs.push(Entity {
                    feature: Feature::Crater,
                    position,
                });
            }
        }
        // This is the only place where one feature meets another.
        cliffs.retain(|&cliff| {
            let clears = |resource| overlaps(cliff, resource, &deposits);
            !Resource::ALL.into_iter().any(clears)
        });
        Self {
            recipe: *recipe,
            landform,
            deposits,
            cliffs,
        }
    }

    /// The map to play on. Cliffs are rock.
    pub fn map(&self) -> Map {
        let region = self.recipe.region;
        let levels = Grid::from_fn(region, |cell| self.landform.level(cell));
        let mut grounds = Grid::from_fn(region, |cell| {
            if self.landform.is_lake(cell) {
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
        for cliff in &self.cliffs {
            grounds[cliff.position.cell()] = Ground::Rock;
        }
        Map::from_grids(levels, grounds)
    }

    /// Every cliff and resource.
    pub fn survey(&self) -> Survey {
        let mut entities = self.cliffs.clone();
        for resource in Resource::ALL {
            let feature = Feature::Resource(resource);
            for &cell in &self.deposits.cells {
                for position in self.deposits.positions(cell, resource) {
                    entities.push(Entity { feature, position });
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
fn overlaps(cliff: Entity, resource: Resource, deposits: &Deposits) -> bool {
    let at = cliff.position;
    let reach_x = cliff.feature.half_width() + Feature::Resource(resource).half_width();
    let reach_y = cliff.feature.half_height() + Feature::Resource(resource).half_height();
    let is_in_reach =
        |other: Position| (other.x - at.x).abs() < reach_x && (other.y - at.y).abs() < reach_y;
    let first = at.offset(-reach_x, -reach_y).cell();
    let last = at.offset(reach_x, reach_y).cell();
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let mut tiles = deposits.positions(Cell::new(x, y), resource);
            if tiles.any(is_in_reach) {
                return true;
            }
        }
    }
    false
}
