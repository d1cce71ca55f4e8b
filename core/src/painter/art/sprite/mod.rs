//! Sprites, cut along the lattice ahead of time so that visibility is tested once a triangle.
//!
//! A sprite's anchor is a cell's centre, which is a corner of the lattice, so it is cut the same
//! way wherever it stands. Each *patch* lies in one triangle of one block, and is a list of
//! *chunks* of eight pixels. Chunks of one width are drawn without a branch, which is faster than
//! runs of exact length.

mod cutting;

use crate::painter::geometry::{HALF_HEIGHT, HALF_WIDTH, Triangle};
use crate::{Half, Rgb, Slot, WorldPixel};
use std::ops::Range;

/// A chunk is this many pixels wide.
pub const CHUNK: usize = 8;
pub type Chunk = [Rgb; CHUNK];
/// What a chunk holds where the sprite is transparent. No colour has this bit.
pub const CLEAR: Rgb = Rgb(1 << 31);
/// The rows of blocks, from its anchor, that a sprite can touch.
const ROWS: Range<i32> = -4..4;
/// A patch's chunks are sorted by their line's remainder of four, in this order. Those on every
/// second line then stand together, and so do those on every fourth.
const RANKS: [usize; 4] = [0, 2, 1, 3];

/// One opaque pixel of a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Texel {
    /// Its colour.
    pub colour: Rgb,
    /// Which of a ramp's or deck's two cells it lies above. Other pieces lie above their first.
    pub half: Half,
    /// Whether it stands in front of couriers. Only parts of ramps and decks do.
    pub slot: Slot,
}

impl From<Rgb> for Texel {
    fn from(colour: Rgb) -> Self {
        Self {
            colour,
            half: Half::First,
            slot: Slot::Back,
        }
    }
}

/// The pixels of a sprite that share a block, a triangle, a cell underneath and a slot.
#[derive(Clone, Copy)]
pub struct Patch {
    /// The block's column, counted from that of the anchor.
    pub column: i32,
    pub triangle: Triangle,
    pub half: Half,
    pub slot: Slot,
    /// Where its chunks start for each rank of line, and where they end.
    bounds: [u16; RANKS.len() + 1],
}

/// Where a chunk lies in its block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ChunkPosition {
    x: u8,
    line: u8,
}

impl ChunkPosition {
    #[inline(always)]
    pub fn x(self) -> usize {
        self.x.into()
    }

    #[inline(always)]
    pub fn line(self) -> usize {
        self.line.into()
    }
}

#[derive(Clone, Default)]
pub struct Sprite {
    /// The patches in each of [`ROWS`].
    rows: [Vec<Patch>; (ROWS.end - ROWS.start) as usize],
    /// The position of each chunk.
    positions: Vec<ChunkPosition>,
    chunks: Vec<Chunk>,
}

impl Sprite {
    /// The same outline, repainted wherever `colour(x, y)` gives a colour.
    pub fn repainted(&self, colour: impl Fn(i32, i32) -> Option<Rgb>) -> Self {
        let mut sprite = self.clone();
        self.for_each_chunk(|_, index, start| {
            for (x, texel) in (start.x..).zip(&mut sprite.chunks[index]) {
                if *texel != CLEAR
                    && let Some(colour) = colour(x, start.y)
                {
                    *texel = colour;
                }
            }
        });
        sprite
    }

    /// Every opaque pixel, with its offset from the anchor.
    pub fn unpacked(&self) -> Vec<(WorldPixel, Texel)> {
        let mut opaque = Vec::new();
        self.for_each_chunk(|&Patch { half, slot, .. }, index, start| {
            for (dx, colour) in (0..).zip(self.chunks[index]) {
                if colour != CLEAR {
                    opaque.push((start.offset(dx, 0), Texel { colour, half, slot }));
                }
            }
        });
        opaque
    }

    /// Visits each chunk with its patch, its index, and its first pixel's offset from the anchor.
    fn for_each_chunk(&self, mut visit: impl FnMut(&Patch, usize, WorldPixel)) {
        for (row, patches) in ROWS.zip(&self.rows) {
            for patch in patches {
                let [first, .., end] = patch.bounds.map(usize::from);
                for index in first..end {
                    let position = self.positions[index];
                    let start = WorldPixel {
                        x: patch.column * HALF_WIDTH + i32::from(position.x),
                        y: row * HALF_HEIGHT + i32::from(position.line),
                    };
                    visit(patch, index, start);
                }
            }
        }
    }

    /// The patches in one row of blocks, counted from the anchor's.
    #[inline(always)]
    pub fn patches(&self, row: i32) -> &[Patch] {
        let patches = self.rows.get((row - ROWS.start) as usize);
        patches.map_or(&[], Vec::as_slice)
    }

    /// The chunks of a patch on `line` and on every `step`th line from it, up and down.
    #[inline(always)]
    pub fn chunks(
        &self,
        patch: &Patch,
        line: usize,
        step: usize,
    ) -> impl Iterator<Item = (&ChunkPosition, &Chunk)> {
        // The order of the ranks is its own inverse.
        let first_rank = RANKS[line % step];
        let start = usize::from(patch.bounds[first_rank]);
        let end = usize::from(patch.bounds[first_rank + RANKS.len() / step]);
        self.positions[start..end]
            .iter()
            .zip(&self.chunks[start..end])
    }

    pub fn bytes(&self) -> usize {
        let patches: usize = self.rows.iter().map(|row| size_of_val(&row[..])).sum();
        patches + size_of_val(&self.positions[..]) + size_of_val(&self.chunks[..])
    }
}

#[cfg(test)]
mod tests {
    use super::{ROWS, Sprite, Texel};
    use crate::{Half, Rgb, Slot, WorldPixel};
    use std::collections::HashMap;

    /// A picture with holes, in which halves and slots change within a chunk.
    fn texel(x: i32, y: i32) -> Option<Texel> {
        ((x * y) % 5 != 0).then_some(Texel {
            colour: Rgb::new([x as u8, y as u8, 0]),
            half: if x + y < 3 { Half::First } else { Half::Second },
            slot: if x % 3 == 0 { Slot::Front } else { Slot::Back },
        })
    }

    #[test]
    fn a_sprite_unpacks_to_the_pixels_that_it_was_made_of() {
        let unpacked = Sprite::from_fn(-50..50, -30..30, texel).unpacked();
        let found: HashMap<_, _> = unpacked.iter().copied().collect();
        assert_eq!(found.len(), unpacked.len());
        for y in -30..30 {
            for x in -50..50 {
                assert_eq!(found.get(&WorldPixel { x, y }).copied(), texel(x, y));
            }
        }
    }

    #[test]
    fn a_thinned_patch_has_just_the_chunks_on_its_lines() {
        let sprite = Sprite::from_fn(-50..50, -30..30, texel);
        for patch in ROWS.flat_map(|row| sprite.patches(row)) {
            let lines = |line, step| {
                sprite
                    .chunks(patch, line, step)
                    .map(|(position, _)| position.line())
            };
            for step in [2, 4] {
                for line in 0..8 {
                    let expected = lines(0, 1).filter(|other| other % step == line % step);
                    assert!(lines(line, step).eq(expected));
                }
            }
        }
    }
}
