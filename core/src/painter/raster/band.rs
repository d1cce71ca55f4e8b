//! One row of blocks, and how a sprite is stamped on it.

use super::ink::{Brush, Ink};
use crate::WorldPixel;
use crate::painter::art::{CHUNK, Chunk, Patch, Sprite};
use crate::painter::geometry::{BLOCK_WIDTH, HALF_WIDTH, Lines, column_of, row_of};
use crate::painter::visibility::{BandHits, Hit};

/// The lines of a row of blocks that a strip shows, with one world pixel in every [`Ink::STEP`].
pub struct Band<'a, P> {
    /// The lines, one after another.
    pub pixels: &'a mut [P],
    pub lines: &'a Lines,
    /// The world x of a line's first pixel.
    pub left: i32,
    /// The pixels in a line.
    pub width: usize,
    pub hits: BandHits<'a>,
}

impl<P: Copy + Default> Band<'_, P> {
    /// The pixels of a line that is shown.
    #[inline(always)]
    pub fn line_mut(&mut self, line: usize) -> &mut [P] {
        &mut self.pixels[self.lines.start(line)..][..self.width]
    }

    /// Draws each patch of a sprite for which `brush_for` gives a brush, when it is told the
    /// terrain and the column of the patch's triangle.
    #[inline(always)]
    pub fn sprite<I: Ink<Pixel = P>>(
        &mut self,
        ink: &I,
        sprite: &Sprite,
        anchor: WorldPixel,
        brush_for: impl Fn(&Patch, Hit, i32) -> Option<Brush>,
    ) {
        for patch in sprite.patches(self.hits.row - row_of(anchor.y)) {
            let column = column_of(anchor.x) + patch.column;
            if let Some(hit) = self.hits.get(patch.triangle, column)
                && let Some(brush) = brush_for(patch, hit, column)
            {
                self.patch(ink, sprite, patch, column, brush);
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
        brush: Brush,
    ) {
        let block_start = steps_to_reach(column * HALF_WIDTH - self.left, I::STEP);
        let block_end = block_start + (BLOCK_WIDTH / I::STEP) as isize;
        let chunks = sprite.chunks(patch, self.lines.first(), I::STEP);
        if block_start < 0 || block_end > self.width as isize {
            for (position, chunk) in chunks {
                if self.lines.start(position.line()) != Lines::HIDDEN {
                    let x = block_start + (position.x() / I::STEP) as isize;
                    stamp_cropped(ink, self.line_mut(position.line()), x, chunk, brush);
                }
            }
            return;
        }
        let lines = self.lines;
        let pixels = &mut self.pixels[block_start as usize..];
        for (position, chunk) in chunks {
            // The bounds check doubles as the test for a line that is not shown.
            let start = lines.start(position.line()) + position.x() / I::STEP;
            if let Some(out) = pixels.get_mut(start..start + CHUNK / I::STEP) {
                ink.stamp(out, chunk, brush);
            }
        }
    }
}

/// The first pixel of a line that lies at least `distance` world pixels past the line's start.
#[inline(always)]
fn steps_to_reach(distance: i32, step: usize) -> isize {
    // Divides and rounds up, for either sign.
    (distance as isize + step as isize - 1) >> step.ilog2()
}

/// Draws a chunk at an `x` where an end of the line may cut through it.
#[inline(always)]
fn stamp_cropped<I: Ink>(ink: &I, line: &mut [I::Pixel], x: isize, chunk: &Chunk, brush: Brush) {
    let width = CHUNK / I::STEP;
    let start = x.max(0);
    let end = (x + width as isize).min(line.len() as isize);
    if start >= end {
        return;
    }
    let out = &mut line[start as usize..end as usize];
    if out.len() == width {
        ink.stamp(out, chunk, brush);
        return;
    }
    let whole = &mut [I::Pixel::default(); CHUNK][..width];
    let within = (start - x) as usize..(end - x) as usize;
    whole[within.clone()].copy_from_slice(out);
    ink.stamp(whole, chunk, brush);
    out.copy_from_slice(&whole[within]);
}
