//! Sprites, cut along the lattice ahead of time so that visibility is tested once a triangle.

use crate::painter::lattice::triangle_at;
use crate::{Rgb, Slot};
use std::collections::BTreeMap;
use std::ops::Range;

/// The pixels of a sprite that share a triangle, a cell underneath and a slot.
#[derive(Clone)]
pub struct Patch {
    /// The triangle, counted from that of the anchor, which is a cell's centre.
    pub column: i32,
    pub row: i32,
    /// Whether it is above the sprite's second cell.
    pub second: bool,
    pub slot: Slot,
    /// The rows that it spans, counted from the anchor.
    ys: Range<i32>,
    /// Where its first row stands in the sprite's `rows`.
    first_row: usize,
}

/// Opaque pixels side by side.
#[derive(Clone, Copy)]
struct Run {
    x: i8,
    y: i8,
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
    /// For each row of each patch, its runs.
    rows: Vec<Range<u16>>,
    runs: Vec<Run>,
    texels: Vec<Rgb>,
}

impl Sprite {
    /// The sprite of `texel(x, y)` over these offsets from its anchor.
    pub fn from_fn<T: Into<Texel>>(xs: Range<i32>, ys: Range<i32>, texel: impl Fn(i32, i32) -> Option<T>) -> Self {
        let mut patches = BTreeMap::<_, Vec<_>>::new();
        for (x, y) in ys.flat_map(|y| xs.clone().map(move |x| (x, y))) {
            if let Some(Texel { colour, second, slot }) = texel(x, y).map(Into::into) {
                let key = (triangle_at(x, y), second, slot == Slot::Front);
                patches.entry(key).or_default().push((x as i8, y as i8, colour));
            }
        }
        let mut sprite = Self::default();
        for (((column, row), second, front), pixels) in patches {
            let ys = i32::from(pixels[0].1)..i32::from(pixels[pixels.len() - 1].1) + 1;
            let slot = if front { Slot::Front } else { Slot::Back };
            sprite.patches.push(Patch { column, row, second, slot, ys: ys.clone(), first_row: sprite.rows.len() });
            let mut runs = pixels.chunk_by(|left, right| (left.0 + 1, left.1) == (right.0, right.1)).peekable();
            for y in ys.map(|y| y as i8) {
                let first_run = sprite.runs.len() as u16;
                while let Some(run) = runs.next_if(|run| run[0].1 == y) {
                    let first_texel = sprite.texels.len() as u16;
                    sprite.runs.push(Run { x: run[0].0, y, length: run.len() as u8, first_texel });
                    sprite.texels.extend(run.iter().map(|&(_, _, colour)| colour));
                }
                sprite.rows.push(first_run..sprite.runs.len() as u16);
            }
        }
        sprite
    }

    /// The same outline, repainted wherever `colour(x, y)` gives a colour.
    pub fn repainted(&self, colour: impl Fn(i32, i32) -> Option<Rgb>) -> Self {
        let mut sprite = self.clone();
        for run in &self.runs {
            let texels = &mut sprite.texels[run.first_texel.into()..][..run.length.into()];
            for (x, texel) in (run.x.into()..).zip(texels) {
                *texel = colour(x, run.y.into()).unwrap_or(*texel);
            }
        }
        sprite
    }

    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }

    /// The first column, and the colours, of each run of a patch in one row.
    #[inline(always)]
    pub fn runs(&self, patch: &Patch, y: i32) -> impl Iterator<Item = (i32, &[Rgb])> {
        let row =
            if patch.ys.contains(&y) { &self.rows[patch.first_row + (y - patch.ys.start) as usize] } else { &(0..0) };
        let runs = self.runs[row.start.into()..row.end.into()].iter();
        runs.map(|run| (run.x.into(), &self.texels[run.first_texel.into()..][..run.length.into()]))
    }

    pub fn bytes(&self) -> usize {
        let Self { patches, rows, runs, texels } = self;
        size_of_val(&patches[..]) + size_of_val(&rows[..]) + size_of_val(&runs[..]) + size_of_val(&texels[..])
    }
}
