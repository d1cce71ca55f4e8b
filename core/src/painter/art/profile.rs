//! Road art that a user supplies.

use super::{Art, RoadArt, road};
use crate::painter::geometry::in_diamond;
use crate::{Exits, Rgb};
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, LazyLock, OnceLock};

/// The art for one road cell: exactly the pixels of a cell's top. Clones share their pixels.
#[derive(Clone, Debug, Eq)]
pub struct Tile(Arc<[Option<Rgb>]>);

impl PartialEq for Tile {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Tile {
    /// The columns of a tile, counted from its anchor at the cell's centre.
    pub const COLUMNS: Range<i32> = -39..39;
    /// The rows of a tile, counted from its anchor.
    pub const ROWS: Range<i32> = -20..20;
    pub(super) const PIXELS: usize = Self::index(Self::COLUMNS.start, Self::ROWS.end);

    /// The tile of `texel(x, y)`, counted from the anchor. `None` is transparent, as is all outside
    /// the diamond.
    pub fn from_fn(texel: impl Fn(i32, i32) -> Option<Rgb>) -> Self {
        let mut texels = vec![None; Self::PIXELS];
        for y in Self::ROWS {
            for x in Self::COLUMNS {
                if in_diamond(x, y) {
                    texels[Self::index(x, y)] = texel(x, y);
                }
            }
        }
        Self(texels.into())
    }

    /// The colour at an offset from the anchor, unless it is transparent.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Option<Rgb> {
        if Self::COLUMNS.contains(&x) && Self::ROWS.contains(&y) {
            self.0[Self::index(x, y)]
        } else {
            None
        }
    }

    /// The place of a pixel among a tile's, row by row.
    #[inline]
    pub(super) const fn index(x: i32, y: i32) -> usize {
        let width = Self::COLUMNS.end - Self::COLUMNS.start;
        ((y - Self::ROWS.start) * width + x - Self::COLUMNS.start) as usize
    }
}

/// Tiles for some or all of the sixteen [`Exits`]. The built-in art stands in for the rest.
///
/// Ramps are made from the tiles when a painter first needs them, and clones share the result.
#[derive(Clone, Default)]
pub struct Profile {
    tiles: [Option<Tile>; 16],
    prepared: Arc<OnceLock<Arc<RoadArt>>>,
}

impl PartialEq for Profile {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.prepared, &other.prepared) || self.tiles == other.tiles
    }
}

impl Eq for Profile {}

impl fmt::Debug for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Profile").field(&self.tiles).finish()
    }
}

impl Profile {
    /// The profile of `tile(exits)`.
    pub fn from_fn(mut tile: impl FnMut(Exits) -> Option<Tile>) -> Self {
        let mut profile = Self::default();
        for exits in Exits::all() {
            profile.tiles[usize::from(exits.bits())] = tile(exits);
        }
        profile
    }

    /// The tiles and ramps of this profile, ready to paint.
    pub(in crate::painter) fn prepared(&self) -> Arc<RoadArt> {
        if self.is_empty() {
            return Arc::clone(&Art::shared().roads);
        }
        Arc::clone(self.prepared.get_or_init(|| RoadArt::new(self).into()))
    }

    /// The built-in tiles.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Profile> =
            LazyLock::new(|| Profile::from_fn(|exits| Some(road::tile(exits))));
        &BUILT_IN
    }

    /// The tile for these exits, if the profile has one.
    pub fn tile(&self, exits: Exits) -> Option<&Tile> {
        self.tiles[usize::from(exits.bits())].as_ref()
    }

    /// The tile that is drawn for these exits: the profile's own, or else the built-in one.
    pub fn drawn(&self, exits: Exits) -> &Tile {
        self.tile(exits)
            .or_else(|| Self::built_in().tile(exits))
            .expect("the built-in art has every tile")
    }

    /// Whether it has no tile at all.
    pub fn is_empty(&self) -> bool {
        self.tiles.iter().all(Option::is_none)
    }
}
