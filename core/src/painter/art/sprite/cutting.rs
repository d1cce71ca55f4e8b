//! Cuts a picture into patches and chunks.

use super::{CHUNK, CLEAR, Chunk, ChunkPosition, Patch, RANKS, ROWS, Sprite, Texel};
use crate::painter::geometry::{HALF_HEIGHT, HALF_WIDTH, Triangle, column_of, row_of};
use crate::{Half, Rgb, Slot};
use std::ops::Range;

/// What the pixels of one patch have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
struct PatchKey {
    row: i32,
    column: i32,
    triangle: Triangle,
    half: Half,
    slot: Slot,
}

/// A patch that is still collecting its pixels, line by line.
struct OpenPatch {
    key: PatchKey,
    chunks: Vec<(ChunkPosition, Chunk)>,
}

impl OpenPatch {
    /// The patch with this key, which is added if there is none.
    fn among(patches: &mut Vec<Self>, key: PatchKey) -> &mut Self {
        match patches.iter().rposition(|patch| patch.key == key) {
            Some(index) => &mut patches[index],
            None => patches.push_mut(Self {
                key,
                chunks: Vec::new(),
            }),
        }
    }

    fn set(&mut self, x: i32, y: i32, colour: Rgb) {
        let x = x.rem_euclid(HALF_WIDTH) as usize;
        let position = ChunkPosition {
            x: (x - x % CHUNK) as u8,
            line: y.rem_euclid(HALF_HEIGHT) as u8,
        };
        let chunk = match self.chunks.last_mut() {
            Some((last, chunk)) if *last == position => chunk,
            _ => &mut self.chunks.push_mut((position, [CLEAR; CHUNK])).1,
        };
        chunk[x % CHUNK] = colour;
    }
}

impl Sprite {
    /// The sprite of `texel(x, y)` over these offsets from its anchor.
    pub fn from_fn<T: Into<Texel>>(
        xs: Range<i32>,
        ys: Range<i32>,
        texel: impl Fn(i32, i32) -> Option<T>,
    ) -> Self {
        let mut patches = Vec::new();
        for y in ys {
            for x in xs.clone() {
                let Some(Texel { colour, half, slot }) = texel(x, y).map(Into::into) else {
                    continue;
                };
                let key = PatchKey {
                    row: row_of(y),
                    column: column_of(x),
                    triangle: Triangle::at(x, y),
                    half,
                    slot,
                };
                OpenPatch::among(&mut patches, key).set(x, y, colour);
            }
        }
        let mut sprite = Self::default();
        for patch in patches {
            sprite.pack(patch);
        }
        sprite
    }

    /// Adds a patch, with its chunks in the order of [`RANKS`].
    fn pack(&mut self, OpenPatch { key, chunks }: OpenPatch) {
        let mut bounds = [self.chunks.len() as u16; _];
        for (rank, remainder) in RANKS.into_iter().enumerate() {
            for &(position, chunk) in &chunks {
                if position.line() % RANKS.len() == remainder {
                    self.positions.push(position);
                    self.chunks.push(chunk);
                }
            }
            bounds[rank + 1] = self.chunks.len() as u16;
        }
        self.rows[(key.row - ROWS.start) as usize].push(Patch {
            column: key.column,
            triangle: key.triangle,
            half: key.half,
            slot: key.slot,
            bounds,
        });
    }
}
