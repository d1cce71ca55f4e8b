//! Sprites, cut along the lattice ahead of time so that visibility is tested once a triangle.

use crate::painter::lattice::{falls_left, split};
use crate::painter::projection::{HALF_HEIGHT, HALF_WIDTH};
use crate::{Rgb, Slot};
use std::collections::BTreeMap;
use std::ops::Range;

/// The pixels of a sprite that share a triangle, a row of blocks, a cell underneath and a slot.
#[derive(Clone)]
pub struct Patch {
    /// The block, counted from that of the anchor, which is a cell's centre.
    pub column: i32,
    pub row: i32,
    /// Whether it lies in the lower of the block's two triangles.
    pub lower: bool,
    /// Whether it is above the sprite's second cell.
    pub second: bool,
    pub slot: Slot,
    runs: Range<usize>,
}

/// Opaque pixels side by side, placed from their block's top left.
#[derive(Clone, Copy)]
struct Run {
    x: u8,
    line: u8,
    length: u8,
    first_texel: u16,
}

/// One opaque pixel of a sprite that is being made.
pub struct Texel {
    pub colour: Rgb,
    pub second: bool,
    pub slot: Slot,
}

impl From<Rgb> for Texel {
    fn from(colour: Rgb) -> Self {
        Self { colour, second: false, slot: Slot::Back }
    }
}

#[derive(Clone, Default)]
pub struct Sprite {
    patches: Vec<Patch>,
    runs: Vec<Run>,
    texels: Vec<Rgb>,
}

impl Sprite {
    /// The sprite of `texel(x, y)` over these offsets from its anchor.
    pub fn from_fn<T: Into<Texel>>(xs: Range<i32>, ys: Range<i32>, texel: impl Fn(i32, i32) -> Option<T>) -> Self {
        let mut patches = BTreeMap::<_, Vec<_>>::new();
        for (x, y) in ys.flat_map(|y| xs.clone().map(move |x| (x, y))) {
            if let Some(Texel { colour, second, slot }) = texel(x, y).map(Into::into) {
                let (column, row) = (x.div_euclid(HALF_WIDTH), y.div_euclid(HALF_HEIGHT));
                let (x, line) = (x.rem_euclid(HALF_WIDTH) as u8, y.rem_euclid(HALF_HEIGHT) as u8);
                let lower = (usize::from(x) < split(falls_left(column, row), line.into())) != falls_left(column, row);
                patches.entry((row, column, lower, second, slot == Slot::Front)).or_default().push((x, line, colour));
            }
        }
        let mut sprite = Self::default();
        for ((row, column, lower, second, front), pixels) in patches {
            let first_run = sprite.runs.len();
            for run in pixels.chunk_by(|left, right| (left.0 + 1, left.1) == (right.0, right.1)) {
                let (x, line, _) = run[0];
                sprite.runs.push(Run { x, line, length: run.len() as u8, first_texel: sprite.texels.len() as u16 });
                sprite.texels.extend(run.iter().map(|&(_, _, colour)| colour));
            }
            let slot = if front { Slot::Front } else { Slot::Back };
            sprite.patches.push(Patch { column, row, lower, second, slot, runs: first_run..sprite.runs.len() });
        }
        sprite
    }

    /// The same outline, repainted wherever `colour(x, y)` gives a colour.
    pub fn repainted(&self, colour: impl Fn(i32, i32) -> Option<Rgb>) -> Self {
        let mut sprite = self.clone();
        for (patch, run) in
            self.patches.iter().flat_map(|patch| self.runs[patch.runs.clone()].iter().map(move |run| (patch, run)))
        {
            let texels = &mut sprite.texels[run.first_texel.into()..][..run.length.into()];
            let (left, y) =
                (patch.column * HALF_WIDTH + i32::from(run.x), patch.row * HALF_HEIGHT + i32::from(run.line));
            for (x, texel) in (left..).zip(texels) {
                *texel = colour(x, y).unwrap_or(*texel);
            }
        }
        sprite
    }

    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }

    /// The column and line in its block, and the colours, of each run of a patch.
    #[inline(always)]
    pub fn runs(&self, patch: &Patch) -> impl Iterator<Item = (i32, usize, &[Rgb])> {
        let texels = |run: &Run| &self.texels[run.first_texel.into()..][..run.length.into()];
        self.runs[patch.runs.clone()].iter().map(move |run| (run.x.into(), run.line.into(), texels(run)))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.patches[..]) + size_of_val(&self.runs[..]) + size_of_val(&self.texels[..])
    }
}
