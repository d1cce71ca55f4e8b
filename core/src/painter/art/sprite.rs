//! Sprites, cut along the lattice ahead of time so that visibility is tested once a triangle.

use crate::painter::geometry::projection::{HALF_HEIGHT, HALF_WIDTH};
use crate::painter::visibility::lattice::{falls_left, split};
use crate::{Half, Rgb, Slot, WorldPixel};
use std::collections::BTreeMap;
use std::ops::Range;

/// A chunk is this many pixels wide.
pub const CHUNK: usize = 8;
/// What a chunk holds where the sprite is transparent. No colour has this bit.
pub const CLEAR: Rgb = Rgb(1 << 31);
/// The rows of blocks, from its anchor, that a sprite can touch.
const ROWS: Range<i32> = -4..4;

/// The pixels of a sprite that share a triangle, a row of blocks, a cell underneath and a slot.
#[derive(Clone)]
pub struct Patch {
    /// The block's column, counted from that of the anchor, which is a cell's centre.
    pub column: i32,
    /// Whether it lies in the lower of the block's two triangles.
    pub lower: bool,
    /// Whether it is above the sprite's second cell.
    pub second: bool,
    pub slot: Slot,
    /// Where its chunks start for each [`rank`] of line, and where they end.
    chunks: [u16; 5],
}

/// Where a chunk lies in its block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub x: u8,
    pub line: u8,
}

/// Orders lines so that every second one, and every fourth, stand together.
fn rank(line: usize) -> usize {
    [0, 2, 1, 3][line % 4]
}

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

/// Chunks of one width are drawn without a branch, which is faster than runs of exact length.
#[derive(Clone, Default)]
pub struct Sprite {
    rows: [Vec<Patch>; (ROWS.end - ROWS.start) as usize],
    places: Vec<Place>,
    texels: Vec<[Rgb; CHUNK]>,
}

impl Sprite {
    /// The sprite of `texel(x, y)` over these offsets from its anchor.
    pub fn from_fn<T: Into<Texel>>(
        xs: Range<i32>,
        ys: Range<i32>,
        texel: impl Fn(i32, i32) -> Option<T>,
    ) -> Self {
        let mut patches = BTreeMap::<_, Vec<_>>::new();
        for (x, y) in ys.flat_map(|y| xs.clone().map(move |x| (x, y))) {
            if let Some(Texel { colour, half, slot }) = texel(x, y).map(Into::into) {
                let second = half == Half::Second;
                let (column, row) = (x.div_euclid(HALF_WIDTH), y.div_euclid(HALF_HEIGHT));
                let (x, line) = (
                    x.rem_euclid(HALF_WIDTH) as usize,
                    y.rem_euclid(HALF_HEIGHT) as usize,
                );
                let lower = (x < split(falls_left(column, row), line)) != falls_left(column, row);
                let chunks = patches
                    .entry((row, column, lower, second, slot == Slot::Front))
                    .or_default();
                let place = Place {
                    x: (x / CHUNK * CHUNK) as u8,
                    line: line as u8,
                };
                if chunks.last().is_none_or(|&(last, _)| last != place) {
                    chunks.push((place, [CLEAR; CHUNK]));
                }
                chunks.last_mut().expect("there is a chunk now").1[x % CHUNK] = colour;
            }
        }
        let mut sprite = Self::default();
        for ((row, column, lower, second, front), mut chunks) in patches {
            chunks.sort_by_key(|(place, _)| rank(place.line.into()));
            let start = |ranked| {
                sprite.places.len() + chunks.partition_point(|it| rank(it.0.line.into()) < ranked)
            };
            let slot = if front { Slot::Front } else { Slot::Back };
            let patch = Patch {
                column,
                lower,
                second,
                slot,
                chunks: std::array::from_fn(|ranked| start(ranked) as u16),
            };
            sprite.rows[(row - ROWS.start) as usize].push(patch);
            sprite.places.extend(chunks.iter().map(|chunk| chunk.0));
            sprite.texels.extend(chunks.iter().map(|chunk| chunk.1));
        }
        sprite
    }

    /// Every opaque pixel, with its offset from the anchor.
    pub fn unpacked(&self) -> Vec<(WorldPixel, Texel)> {
        let mut opaque = Vec::new();
        for (row, patches) in ROWS.zip(&self.rows) {
            for patch in patches {
                let half = if patch.second {
                    Half::Second
                } else {
                    Half::First
                };
                let slot = patch.slot;
                for index in usize::from(patch.chunks[0])..usize::from(patch.chunks[4]) {
                    let place = self.places[index];
                    let left = patch.column * HALF_WIDTH + i32::from(place.x);
                    let y = row * HALF_HEIGHT + i32::from(place.line);
                    for (x, colour) in (left..).zip(self.texels[index]) {
                        if colour != CLEAR {
                            opaque.push((WorldPixel { x, y }, Texel { colour, half, slot }));
                        }
                    }
                }
            }
        }
        opaque
    }

    /// The same outline, repainted wherever `colour(x, y)` gives a colour.
    pub fn repainted(&self, colour: impl Fn(i32, i32) -> Option<Rgb>) -> Self {
        let mut sprite = self.clone();
        for (row, patch) in
            ROWS.flat_map(|row| self.patches(row).iter().map(move |patch| (row, patch)))
        {
            for index in usize::from(patch.chunks[0])..usize::from(patch.chunks[4]) {
                let Place { x, line } = self.places[index];
                let (left, y) = (
                    patch.column * HALF_WIDTH + i32::from(x),
                    row * HALF_HEIGHT + i32::from(line),
                );
                for (x, texel) in (left..)
                    .zip(&mut sprite.texels[index])
                    .filter(|(_, texel)| **texel != CLEAR)
                {
                    *texel = colour(x, y).unwrap_or(*texel);
                }
            }
        }
        sprite
    }

    /// The patches in one row of blocks, counted from the anchor's.
    #[inline(always)]
    pub fn patches(&self, row: i32) -> &[Patch] {
        self.rows
            .get((row - ROWS.start) as usize)
            .map_or(&[], Vec::as_slice)
    }

    /// The chunks of a patch on `line` and on every `step`th line from it, up and down.
    #[inline(always)]
    pub fn chunks(
        &self,
        patch: &Patch,
        line: usize,
        step: usize,
    ) -> impl Iterator<Item = (&Place, &[Rgb; CHUNK])> {
        let first = rank(line % step);
        let chunks = usize::from(patch.chunks[first])..usize::from(patch.chunks[first + 4 / step]);
        self.places[chunks.clone()].iter().zip(&self.texels[chunks])
    }

    pub fn bytes(&self) -> usize {
        self.rows
            .iter()
            .map(|row| size_of_val(&row[..]))
            .sum::<usize>()
            + size_of_val(&self.places[..])
            + size_of_val(&self.texels[..])
    }
}
