//! The land itself, which never changes.

use super::Refusal;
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
        // As two matches, this can be done for many cells at a time.
        let kind = match self {
            Self::Land => 0,
            Self::Water => 1,
            Self::Rock => 2,
            Self::Protected => 3,
            Self::Gate => 4,
            Self::Ore(_) => 5,
        };
        let resource = match self {
            Self::Ore(resource) => resource as u8,
            _ => 0,
        };
        kind + resource
    }

    /// The ground with a [`code`](Self::code), or land if there is none.
    #[inline]
    pub(super) fn from_code(code: u8) -> Self {
        // Unlike an index into `ALL`, this can be done for many cells at a time.
        let mut found = Self::Land;
        for ground in Self::ALL {
            found = std::hint::select_unpredictable(ground.code() == code, ground, found);
        }
        found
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
#[derive(Clone, Debug, Eq)]
pub struct Map {
    levels: Grid<Level>,
    grounds: Grid<Ground>,
    lowest: Level,
    highest: Level,
}

/// Codes are compared many at a time, which grounds are not.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |own: &Ground, other: &Ground| own.code() == other.code();
        self.levels == other.levels && self.grounds.matches(&other.grounds, is_same)
    }
}

impl Map {
    /// A map with these levels. `ground` is asked for each cell, in rows of y.
    pub fn new(levels: Grid<Level>, ground: impl FnMut(Cell) -> Ground) -> Self {
        let grounds = Grid::from_fn(levels.region(), ground);
        Self::from_grids(levels, grounds)
    }

    /// The map of two grids of one region.
    pub(super) fn from_grids(levels: Grid<Level>, grounds: Grid<Ground>) -> Self {
        let mut lowest = i8::MAX;
        let mut highest = i8::MIN;
        for level in levels.values() {
            lowest = lowest.min(level.0);
            highest = highest.max(level.0);
        }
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

    pub(super) fn require_ground(&self, cell: Cell) -> Result<Ground, Refusal> {
        self.grounds.get(cell).ok_or(Refusal::OffMap(cell))
    }

    pub(super) fn require_land(&self, cell: Cell) -> Result<(), Refusal> {
        let ground = self.require_ground(cell)?;
        if !ground.is_land() {
            return Err(Refusal::NotLand(cell, ground));
        }
        Ok(())
    }
}
