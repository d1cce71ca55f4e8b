//! One row of blocks. A frame is painted band by band, so that sprites land on pixels that are still in cache.

use crate::painter::Owner;
use crate::painter::art::{BLOCK_WIDTH, CHUNK, Patch, Sprite};
use crate::painter::geometry::projection::{HALF_HEIGHT, HALF_WIDTH};
use crate::painter::raster::ink::{Finish, Ink};
use crate::painter::visibility::lattice::Hit;
use crate::{Rgb, WorldPixel};

/// The start of a line that is not shown: past the end of any frame.
pub const HIDDEN: u32 = 1 << 30;

/// The lines of a row of blocks that the view shows, with one world pixel of each in every [`Ink::STEP`].
pub struct Band<'a, P> {
    /// The lines, one after another.
    pub pixels: &'a mut [P],
    /// Which lines of the blocks those are.
    pub lines: &'a [usize],
    /// Where each line of the blocks starts in the pixels, or [`HIDDEN`]. A power of two needs no bounds check.
    pub starts: [u32; 32],
    /// The world x of a line's first pixel, and its length.
    pub left: i32,
    pub width: usize,
    /// The row of blocks.
    pub row: i32,
    /// The triangles at that row and at the next, from the column of `left` on.
    pub hits: [&'a [Hit]; 2],
}

impl<P: Copy + Default> Band<'_, P> {
    pub fn first_column(&self) -> i32 {
        self.left.div_euclid(HALF_WIDTH)
    }

    /// Draws each patch of a sprite for which `owner` names one, given its triangle's terrain and column.
    #[inline(always)]
    pub fn sprite<I: Ink<Pixel = P>>(
        &mut self,
        ink: &I,
        sprite: &Sprite,
        anchor: WorldPixel,
        finish: Finish,
        owner: impl Fn(&Patch, Hit, i32) -> Option<Owner>,
    ) {
        for patch in sprite.patches(self.row - anchor.y / HALF_HEIGHT) {
            let column = anchor.x / HALF_WIDTH + patch.column;
            let hit =
                self.hits[usize::from(patch.lower)].get((column - self.first_column()) as usize);
            if let Some(owner) = hit.and_then(|&hit| owner(patch, hit, column)) {
                self.patch(ink, sprite, patch, column, finish, owner);
            }
        }
    }

    /// Draws one patch in a column of the band.
    #[inline(always)]
    pub fn patch<I: Ink<Pixel = P>>(
        &mut self,
        ink: &I,
        sprite: &Sprite,
        patch: &Patch,
        column: i32,
        finish: Finish,
        owner: Owner,
    ) {
        let (pixels, starts, width, length) =
            (&mut *self.pixels, &self.starts, self.width, CHUNK / I::STEP);
        let left = -((self.left - column * HALF_WIDTH) >> I::STEP.ilog2()) as isize;
        let chunks = sprite.chunks(patch, self.lines[0], I::STEP);
        let chunks = chunks.map(|(place, texels)| {
            (
                starts[usize::from(place.line) % 32] as usize,
                usize::from(place.x) / I::STEP,
                texels,
            )
        });
        if left < 0 || left as usize + BLOCK_WIDTH / I::STEP > width {
            for (start, x, texels) in chunks.filter(|&(start, ..)| start != HIDDEN as usize) {
                stamp_cropped(
                    ink,
                    &mut pixels[start..][..width],
                    left + x as isize,
                    texels,
                    finish,
                    owner,
                );
            }
            return;
        }
        let pixels = &mut pixels[left as usize..];
        for (start, x, texels) in chunks {
            if let Some(out) = pixels.get_mut(start + x..start + x + length) {
                ink.stamp(out, texels, finish, owner);
            }
        }
    }
}

/// Draws a chunk at an `x` where an end of the line cuts through it.
#[cold]
fn stamp_cropped<I: Ink>(
    ink: &I,
    line: &mut [I::Pixel],
    x: isize,
    texels: &[Rgb; CHUNK],
    finish: Finish,
    owner: Owner,
) {
    let whole = &mut [I::Pixel::default(); CHUNK][..CHUNK / I::STEP];
    let within = |at: isize, length: usize| at.clamp(0, length as isize) as usize;
    let part = within(-x, whole.len())..within(line.len() as isize - x, whole.len());
    if !part.is_empty() {
        let out = &mut line[x.max(0) as usize..][..part.len()];
        whole[part.clone()].copy_from_slice(out);
        ink.run(
            #[inline(always)]
            || ink.stamp(whole, texels, finish, owner),
        );
        out.copy_from_slice(&whole[part]);
    }
}
