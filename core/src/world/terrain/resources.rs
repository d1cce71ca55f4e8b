//! Ore patches and geysers. Nothing here can see a cliff.

use super::scatter::{Cluster, Purpose, TileCoord, clusters, scaled};
use super::{CONTROL_SCALE, Control, Position, Recipe, SUBTILES, TILES_PER_CELL};
use crate::noise::{Extent, Stream};
use crate::{Cell, Grid};

/// Something worth mining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Resource {
    /// An ore.
    Tungsten,
    /// An ore.
    Calcite,
    /// An ore.
    Coal,
    /// Sparse, and far larger than a tile of ore.
    Geyser,
}

impl Resource {
    /// All four. Where a cell holds several, the map shows the last.
    pub const ALL: [Self; 4] = [Self::Tungsten, Self::Calcite, Self::Coal, Self::Geyser];

    /// Its name in files and controls.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tungsten => "tungsten",
            Self::Calcite => "calcite",
            Self::Coal => "coal",
            Self::Geyser => "geyser",
        }
    }
}

/// The largest radius of a patch of size 1, in tiles.
const PATCH_RADIUS: i32 = 11;
/// The size of the bumps in a patch's outline, in tiles.
const WOBBLE: Extent = Extent::square(6);
/// How far geysers stray from their field's centre, in tiles.
const FIELD_RADIUS: i32 = 9;
/// The geysers in a field of size 1.
const FIELD_GEYSERS: i64 = 3;
/// At a frequency of 1, one chunk in this many has a patch or field of each resource.
const RARITY: i64 = 5;

/// For each resource, a bit for each tile of a cell that holds it.
type Holdings = [u16; Resource::ALL.len()];
const NOTHING: Holdings = [0; _];

/// The tiles that hold each resource, in a region and one cell around it.
pub(super) struct Deposits {
    holdings: Grid<Holdings>,
    /// The cells that hold anything, in rows of y. They are few.
    pub cells: Vec<Cell>,
}

impl Deposits {
    pub fn new(recipe: &Recipe, is_lake: impl Fn(Cell) -> bool) -> Self {
        let region = recipe.region.grown(1);
        let mut deposits = Self {
            holdings: Grid::filled(region, NOTHING),
            cells: Vec::new(),
        };
        for resource in recipe.order {
            let size = recipe.controls.get(Control::Size(resource));
            let density = recipe.controls.get(Control::Frequency(resource)) / RARITY;
            let reach = scaled(PATCH_RADIUS, size).max(FIELD_RADIUS) + 1;
            for cluster in clusters(recipe.stream(resource.name()), density, region, reach) {
                match resource {
                    Resource::Geyser => deposits.add_field(cluster, size),
                    _ => deposits.add_patch(resource, cluster, size),
                }
            }
        }
        for &cell in &deposits.cells {
            if is_lake(cell) {
                deposits.holdings[cell] = NOTHING;
            }
        }
        deposits.cells.retain(|&cell| !is_lake(cell));
        deposits
            .cells
            .sort_unstable_by_key(|&cell| region.index(cell));
        deposits
    }

    fn add_patch(&mut self, resource: Resource, Cluster { centre, stream }: Cluster, size: i64) {
        let radius = scaled(
            PATCH_RADIUS - Purpose::Radius.below(PATCH_RADIUS / 2, stream),
            size,
        );
        let squared_radius = radius * radius;
        let first = TileCoord::first_of(self.holdings.region());
        let last = TileCoord::last_of(self.holdings.region());
        for y in first.y.max(centre.y - radius)..=last.y.min(centre.y + radius) {
            for x in first.x.max(centre.x - radius)..=last.x.min(centre.x + radius) {
                // The outline's squared radius wobbles between a third of its value and all of it.
                let squared_distance = (x - centre.x).pow(2) + (y - centre.y).pow(2);
                let past_core = 3 * squared_distance - squared_radius;
                let fringe = || 2 * squared_radius * stream.smooth(x, y, WOBBLE);
                if past_core < 0 || past_core * Stream::ONE < fringe() {
                    self.add(resource, TileCoord { x, y });
                }
            }
        }
    }

    fn add_field(&mut self, Cluster { centre, stream }: Cluster, size: i64) {
        let geysers = ((FIELD_GEYSERS * size) as u64).div_ceil(CONTROL_SCALE as u64);
        for index in 0..geysers as i32 {
            // Row 0 of the stream holds the cluster's own draws, so the geysers take the next two.
            let stray = |row| stream.below(2 * FIELD_RADIUS + 1, index, row) - FIELD_RADIUS;
            let tile = TileCoord {
                x: centre.x + stray(1),
                y: centre.y + stray(2),
            };
            self.add(Resource::Geyser, tile);
        }
    }

    fn add(&mut self, resource: Resource, TileCoord { x, y }: TileCoord) {
        let cell = Cell::new(x.div_euclid(TILES_PER_CELL), y.div_euclid(TILES_PER_CELL));
        let Some(before) = self.holdings.get(cell) else {
            return;
        };
        if before == NOTHING {
            self.cells.push(cell);
        }
        let bit = y.rem_euclid(TILES_PER_CELL) * TILES_PER_CELL + x.rem_euclid(TILES_PER_CELL);
        self.holdings[cell][resource as usize] |= 1 << bit;
    }

    /// The resource that the map shows on a cell.
    pub fn shown(&self, cell: Cell) -> Option<Resource> {
        let is_held = |&resource: &Resource| self.holdings[cell][resource as usize] != 0;
        Resource::ALL.into_iter().rfind(is_held)
    }

    /// The centre of each tile of a cell that holds `resource`.
    pub fn positions(
        &self,
        cell: Cell,
        resource: Resource,
    ) -> impl Iterator<Item = Position> + use<> {
        let bits = self.holdings[cell][resource as usize];
        // Going no further than the highest bit makes an empty cell cost nothing.
        let end = (u16::BITS - bits.leading_zeros()) as i32;
        let held = (0..end).filter(move |bit| bits & (1 << bit) != 0);
        held.map(move |bit| {
            let dx = bit % TILES_PER_CELL * SUBTILES + SUBTILES / 2;
            let dy = bit / TILES_PER_CELL * SUBTILES + SUBTILES / 2;
            Position::corner_of(cell).offset(dx, dy)
        })
    }
}
