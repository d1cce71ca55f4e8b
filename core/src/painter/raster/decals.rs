//! Draws what lies flat on the tops: boulders, ore and roads.

use crate::painter::Owner;
use crate::painter::art::{Props, RoadArt};
use crate::painter::raster::band::Band;
use crate::painter::raster::ink::{Finish, Ink};
use crate::painter::visibility::lattice::{Hit, MAX_COLUMNS, TurnedMap};
use crate::{Ground, Road};

/// Which triangles have decals, in the upper and the lower row of the current band.
pub struct Decorated([Vec<u16>; 2]);

impl Decorated {
    pub fn new() -> Self {
        Self([(); 2].map(|()| Vec::with_capacity(MAX_COLUMNS)))
    }
}

pub struct Decals<'a> {
    pub map: TurnedMap<'a>,
    /// Empty if roads are hidden.
    pub roads: &'a [Road],
    pub tiles: &'a RoadArt,
    pub props: &'a Props,
}

impl Decals<'_> {
    /// Draws the decals of a band. Bands must come from the top down: one's lower row is the next one's upper row.
    pub fn draw<I: Ink>(
        &self,
        ink: &I,
        band: &mut Band<I::Pixel>,
        Decorated(found): &mut Decorated,
        is_first: bool,
    ) {
        for half in usize::from(!is_first)..2 {
            found.swap(0, 1);
            ink.run(
                #[inline(always)]
                || {
                    self.find(
                        band.row + half as i32,
                        band.first_column(),
                        band.hits[half],
                        &mut found[1],
                    )
                },
            );
        }
        ink.run(
            #[inline(always)]
            || self.stamp(ink, band, found),
        );
    }

    /// Lists the triangles of a row that are tops with something on them. Most are bare, and which is a matter of
    /// chance, so this takes no branch.
    #[inline(always)]
    fn find(&self, row: i32, first_column: i32, hits: &[Hit], found: &mut Vec<u16>) {
        found.resize(hits.len(), 0);
        let mut count = 0;
        for (offset, (column, &hit)) in (first_column..).zip(hits).enumerate() {
            let cell = hit.cell(column);
            let is_paved = self
                .roads
                .get(self.map.index(cell))
                .is_some_and(|road| road.exits().is_some());
            found[count] = offset as u16;
            count += usize::from(
                (hit.top() == row) & (is_paved | self.props.variant(hit.ground(), cell).is_some()),
            );
        }
        found.truncate(count);
    }

    #[inline(always)]
    fn stamp<I: Ink>(&self, ink: &I, band: &mut Band<I::Pixel>, found: &[Vec<u16>; 2]) {
        for (half, (found, hits)) in found.iter().zip(band.hits).enumerate() {
            for &offset in found {
                let (hit, column) = (
                    hits[usize::from(offset)],
                    band.first_column() + i32::from(offset),
                );
                let cell = hit.cell(column);
                let exits = self
                    .roads
                    .get(self.map.index(cell))
                    .and_then(|road| road.exits());
                let tile = exits.map(|exits| self.tiles.tile(exits.turned(self.map.turn)));
                let prop = self
                    .props
                    .variant(hit.ground(), cell)
                    .map(|variant| self.props.sprite(variant));
                let side = column - (cell.x - cell.y);
                let layers = if hit.is(Ground::Gate) {
                    [tile, prop]
                } else {
                    [prop, tile]
                };
                for sprite in layers {
                    let Some(sprite) = sprite else { continue };
                    for patch in sprite
                        .patches(-(half as i32))
                        .iter()
                        .filter(|patch| patch.column == side)
                    {
                        band.patch(ink, sprite, patch, column, Finish::Plain, Owner::Background);
                    }
                }
            }
        }
    }
}
