//! The land itself, which never changes.

use super::terrain::Resource;
use crate::{Cell, Grid, Level, Region};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ground {
    /// Takes roads.
    #[default]
    Land,
    /// Takes nothing.
    Water,
    /// Takes nothing.
    Rock,
    /// Takes nothing.
    Protected,
    /// A fixed road.
    Gate,
    /// Land that shows a resource.
    Ore(Resource),
}

impl Ground {
    /// Every ground. A save stores the index in this list.
    pub const ALL: [Self; 9] = [
        Self::Land,
        Self::Water,
        Self::Rock,
        Self::Protected,
        Self::Gate,
        Self::Ore(Resource::Tungsten),
        Self::Ore(Resource::Calcite),
        Self::Ore(Resource::Coal),
        Self::Ore(Resource::Geyser),
    ];

    /// The index in [`ALL`](Self::ALL).
    #[inline]
    pub fn code(self) -> u8 {
        match self {
            Self::Land => 0,
            Self::Water => 1,
            Self::Rock => 2,
            Self::Protected => 3,
            Self::Gate => 4,
            Self::Ore(resource) => 5 + resource as u8,
        }
    }

    /// Whether a road can be built here.
    #[inline]
    pub fn is_land(self) -> bool {
        matches!(self, Self::Land | Self::Ore(_))
    }

    /// Its name in files and messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Land => "land",
            Self::Water => "water",
            Self::Rock => "rock",
            Self::Protected => "protected",
            Self::Gate => "gate",
            Self::Ore(resource) => resource.name(),
        }
    }
}

/// A rectangle of cells, each with a level and a ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    levels: Grid<Level>,
    grounds: Grid<Ground>,
    lowest: Level,
    highest: Level,
}

impl Map {
    /// A map with these levels. `ground` is asked for each cell, in rows of y.
    pub fn new(levels: Grid<Level>, ground: impl FnMut(Cell) -> Ground) -> Self {
        let each = || levels.values().iter().map(|level| level.0);
        let (lowest, highest) = (each().fold(i8::MAX, i8::min), each().fold(i8::MIN, i8::max));
        let grounds = Grid::from_fn(levels.region(), ground);
        Self {
            levels,
            grounds,
            lowest: Level(lowest),
            highest: Level(highest),
        }
    }

    /// The cells that it covers.
    #[inline]
    pub fn region(&self) -> Region {
        self.levels.region()
    }

    /// The level of each cell.
    #[inline]
    pub fn levels(&self) -> &Grid<Level> {
        &self.levels
    }

    /// The ground of each cell.
    #[inline]
    pub fn grounds(&self) -> &Grid<Ground> {
        &self.grounds
    }

    /// The level of the lowest cell.
    #[inline]
    pub fn lowest(&self) -> Level {
        self.lowest
    }

    /// The level of the highest cell.
    #[inline]
    pub fn highest(&self) -> Level {
        self.highest
    }
}
