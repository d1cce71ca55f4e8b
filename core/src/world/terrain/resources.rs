//! Ore patches and geysers. Nothing here can see a cliff.

use super::scatter::{scaled, sites, tile_bounds};
use super::{CONTROL_SCALE, Control, Position, Recipe, SUBTILES, TILES_PER_CELL};
use crate::noise::Stream;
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
        ["tungsten", "calcite", "coal", "geyser"][self as usize]
    }
}

/// The largest radius of a patch of size 1, and how far geysers stray from their field's centre, in tiles.
const PATCH_RADIUS: i32 = 11;
const FIELD_RADIUS: i32 = 9;

/// The tiles that hold each resource, in a region and one cell around it: a bit for each tile of a cell.
pub(super) struct Deposits(Grid<[u16; 4]>);

impl Deposits {
    pub fn new(recipe: &Recipe, is_lake: impl Fn(Cell) -> bool) -> Self {
        let region = recipe.region.grown(1);
        let mut deposits = Self(Grid::filled(region, [0; 4]));
        for resource in recipe.order {
            let (stream, size) = (
                recipe.stream(resource.name()),
                recipe.controls.get(Control::Size(resource)),
            );
            let density = recipe.controls.get(Control::Frequency(resource)) / 5;
            let reach = scaled(PATCH_RADIUS, size).max(FIELD_RADIUS) + 1;
            sites(
                stream,
                density,
                region,
                reach,
                |centre, site| match resource {
                    Resource::Geyser => deposits.add_field(centre, site, size),
                    _ => deposits.add_patch(resource, centre, site, size),
                },
            );
        }
        for cell in region.cells() {
            if deposits.0[cell] != [0; 4] && is_lake(cell) {
                deposits.0[cell] = [0; 4];
            }
        }
        deposits
    }

    fn add_patch(&mut self, resource: Resource, centre: [i32; 2], site: Stream, size: i64) {
        let radius = scaled(PATCH_RADIUS - site.below(PATCH_RADIUS / 2, 2, 0), size);
        let (first, last) = tile_bounds(self.0.region());
        let near = |axis: usize| {
            (centre[axis] - radius).max(first[axis])..=(centre[axis] + radius).min(last[axis])
        };
        for (x, y) in near(1).flat_map(|y| near(0).map(move |x| (x, y))) {
            // The squared radius wobbles between a third of its value and all of it.
            let excess = 3 * ((x - centre[0]).pow(2) + (y - centre[1]).pow(2)) - radius * radius;
            if excess < 0 || excess * Stream::ONE < 2 * radius * radius * site.smooth(x, y, (6, 6))
            {
                self.add(resource, x, y);
            }
        }
    }

    fn add_field(&mut self, centre: [i32; 2], site: Stream, size: i64) {
        for index in 0..((3 * size + CONTROL_SCALE - 1) / CONTROL_SCALE) as i32 {
            let stray = |axis: i32| {
                centre[axis as usize] + site.below(2 * FIELD_RADIUS + 1, index, 1 + axis)
                    - FIELD_RADIUS
            };
            self.add(Resource::Geyser, stray(0), stray(1));
        }
    }

    fn add(&mut self, resource: Resource, x: i32, y: i32) {
        let cell = Cell::new(x.div_euclid(TILES_PER_CELL), y.div_euclid(TILES_PER_CELL));
        if self.0.region().contains(cell) {
            let tile = y.rem_euclid(TILES_PER_CELL) * TILES_PER_CELL + x.rem_euclid(TILES_PER_CELL);
            self.0[cell][resource as usize] |= 1 << tile;
        }
    }

    /// The resource that the map shows on a cell.
    pub fn shown(&self, cell: Cell) -> Option<Resource> {
        self.0[cell]
            .iter()
            .rposition(|&tiles| tiles != 0)
            .map(|index| Resource::ALL[index])
    }

    /// The centre of each tile of a cell that holds `resource`.
    pub fn positions(
        &self,
        cell: Cell,
        resource: Resource,
    ) -> impl Iterator<Item = Position> + use<> {
        let tiles = self.0[cell][resource as usize];
        let remaining =
            std::iter::successors(Some(tiles), |rest| Some(rest & rest.wrapping_sub(1)));
        remaining.take_while(|&rest| rest != 0).map(move |rest| {
            let tile = rest.trailing_zeros() as i32;
            let centre =
                |cell: i32, tile: i32| (cell * TILES_PER_CELL + tile) * SUBTILES + SUBTILES / 2;
            Position {
                x: centre(cell.x, tile % TILES_PER_CELL),
                y: centre(cell.y, tile / TILES_PER_CELL),
            }
        })
    }
}
