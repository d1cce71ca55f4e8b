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
    runs: Range<usize>,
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
            let first_run = sprite.runs.len();
            for run in pixels.chunk_by(|left, right| (left.0 + 1, left.1) == (right.0, right.1)) {
                let (x, y, _) = run[0];
                sprite.runs.push(Run { x, y, length: run.len() as u8, first_texel: sprite.texels.len() as u16 });
                sprite.texels.extend(run.iter().map(|&(_, _, colour)| colour));
            }
            let slot = if front { Slot::Front } else { Slot::Back };
            sprite.patches.push(Patch { column, row, second, slot, runs: first_run..sprite.runs.len() });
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

    /// The offset from the anchor, and the colours, of each run of a patch.
    #[inline(always)]
    pub fn runs(&self, patch: &Patch) -> impl Iterator<Item = (i32, i32, &[Rgb])> {
        let texels = |run: &Run| &self.texels[run.first_texel.into()..][..run.length.into()];
        self.runs[patch.runs.clone()].iter().map(move |run| (run.x.into(), run.y.into(), texels(run)))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.patches[..]) + size_of_val(&self.runs[..]) + size_of_val(&self.texels[..])
    }
}
