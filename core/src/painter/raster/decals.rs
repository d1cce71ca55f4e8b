//! Draws what lies flat on the tops: boulders, ore and roads.
//!
//! Two triangles side by side make the diamond of a top. A row of diamonds has its far halves in
//! one band and its near halves in the next, so it is searched once and drawn twice.

use super::Band;
use super::ink::{Blend, Brush, Ink};
use crate::painter::art::{DecalArt, DecalId, RoadArt, Sprite};
use crate::painter::geometry::MAX_COLUMNS;
use crate::painter::visibility::{Hit, TurnedMap};
use crate::{Grid, Ground, Owner, Road};

/// Decals change no owner, so the ink that writes owners never sees this.
const BRUSH: Brush = Brush {
    blend: Blend::Plain,
    owner: Owner::Background,
};

/// A top that shows, at least in half, and has something on it.
#[derive(Clone, Copy)]
struct Decorated {
    /// The column of its right half.
    column: i32,
    top: Hit,
    decal: DecalId,
    road: Road,
}

impl Decorated {
    const BLANK: Self = Self {
        column: 0,
        top: Hit::NOTHING,
        decal: DecalId::NONE,
        road: Road::NONE,
    };
}

/// The decorated tops among a band's upper and lower triangles.
pub struct DecalRows {
    upper: Vec<Decorated>,
    lower: Vec<Decorated>,
    /// Whether they are those of the band above.
    follows: bool,
}

impl DecalRows {
    pub fn new() -> Self {
        Self {
            upper: Vec::with_capacity(MAX_COLUMNS),
            lower: Vec::with_capacity(MAX_COLUMNS),
            follows: false,
        }
    }

    /// Makes ready for a strip's first band.
    pub fn forget(&mut self) {
        self.follows = false;
    }
}

pub struct Decals<'a> {
    map: TurnedMap<'a>,
    /// Empty if roads are hidden.
    roads: &'a [Road],
    tiles: &'a RoadArt,
    art: &'a DecalArt,
}

impl<'a> Decals<'a> {
    pub fn new(
        map: TurnedMap<'a>,
        roads: Option<&'a Grid<Road>>,
        tiles: &'a RoadArt,
        art: &'a DecalArt,
    ) -> Self {
        let roads = roads.map(Grid::values).unwrap_or_default();
        Self {
            map,
            roads,
            tiles,
            art,
        }
    }

    /// Draws the decals of a band. Bands must come from the top down.
    pub fn draw<I: Ink>(&self, ink: &I, band: &mut Band<I::Pixel>, rows: &mut DecalRows) {
        let hits = band.hits;
        if rows.follows {
            std::mem::swap(&mut rows.upper, &mut rows.lower);
        } else {
            self.find(hits.upper, hits.first_column, hits.row, &mut rows.upper);
        }
        self.find(hits.lower, hits.first_column, hits.row + 1, &mut rows.lower);
        rows.follows = true;
        ink.vectorized(
            #[inline(always)]
            || {
                // A sprite's row 0 lies below its anchor, and its row −1 above.
                for (tops, sprite_row) in [(&rows.upper, 0), (&rows.lower, -1)] {
                    for decorated in tops {
                        self.stamp(ink, band, decorated, sprite_row);
                    }
                }
            },
        );
    }

    /// Lists the decorated tops in a row of triangles. Most tops are bare, and which is a matter of
    /// chance, so each is written to the list and then kept or not, with no branch.
    fn find(&self, hits: &[Hit], first_column: i32, row: i32, found: &mut Vec<Decorated>) {
        found.resize(hits.len() / 2 + 1, Decorated::BLANK);
        let mut count = 0;
        // The first and last diamond may have only one half in the row.
        let mut right = ((first_column - row) & 1) as usize;
        while right <= hits.len() {
            // A top lies in both triangles, so if it shows in one, nothing farther shows in the
            // other.
            let left_half = hits[right.saturating_sub(1)];
            let right_half = hits[right.min(hits.len() - 1)];
            let top = left_half.min(right_half);
            let column = first_column + right as i32;
            let cell = top.cell(column);
            let decal = self.art.on(top.ground_code(), cell);
            let road = self
                .roads
                .get(self.map.index(cell))
                .copied()
                .unwrap_or_default();
            found[count] = Decorated {
                column,
                top,
                decal,
                road,
            };
            let is_decorated = road.is_paved() | (decal != DecalId::NONE);
            count += usize::from((top.top_row() == row) & is_decorated);
            right += 2;
        }
        found.truncate(count);
    }

    #[inline(always)]
    fn stamp<I: Ink>(
        &self,
        ink: &I,
        band: &mut Band<I::Pixel>,
        decorated: &Decorated,
        sprite_row: i32,
    ) {
        let decal = self.art.sprite(decorated.decal);
        let exits = decorated.road.exits();
        let tile = exits.map(|exits| self.tiles.tile(exits.turned(self.map.turn)));
        // A road is laid over stones and ore, but a gate's curb stays on top of it.
        let coats: [Option<&Sprite>; 2] = if decorated.top.is(Ground::Gate) {
            [tile, decal]
        } else {
            [decal, tile]
        };
        for sprite in coats {
            let Some(sprite) = sprite else { continue };
            for patch in sprite.patches(sprite_row) {
                let column = decorated.column + patch.column;
                if band.hits.get(patch.triangle, column) == Some(decorated.top) {
                    band.patch(ink, sprite, patch, column, BRUSH);
                }
            }
        }
    }
}
