//! One row of blocks, at 100%. A frame is painted band by band, so that sprites land on pixels that are still in cache.

use super::Owner;
use super::art::{BLOCK_HEIGHT, BLOCK_WIDTH, Patch, Sprite};
use super::ink::{Finish, Ink};
use super::lattice::{Hit, MAX_COLUMNS, falls_left};
use super::projection::{HALF_HEIGHT, HALF_WIDTH};
use crate::WorldPixel;

/// The lines of a row of blocks that the view shows.
pub(super) struct Band<'a, P> {
    /// The lines, one after another.
    pub pixels: &'a mut [P],
    /// Which line of the blocks each of them is, in order.
    pub lines: &'a [u8],
    /// The world x of a line's first pixel, and its length.
    pub left: i32,
    pub width: usize,
    /// The row of blocks.
    pub row: i32,
    /// The triangles at that row and at the next, from the column of `left` on.
    pub hits: [&'a [Hit]; 2],
}

/// The left and right source of each block of a band.
pub(super) type Sources<I> = [[<I as Ink>::Source; 2]; MAX_COLUMNS];

impl<P: Copy + Default> Band<'_, P> {
    pub fn first_column(&self) -> i32 {
        self.left.div_euclid(HALF_WIDTH)
    }

    /// Writes every pixel once.
    pub fn terrain<I: Ink<Pixel = P>>(&mut self, ink: &I, sources: &mut Sources<I>) {
        let (first_column, [upper, lower]) = (self.first_column(), self.hits);
        let sources = &mut sources[..upper.len()];
        for (((column, pair), &upper), &lower) in (first_column..).zip(&mut *sources).zip(upper).zip(lower) {
            let [upper, lower] = ink.sources([upper, lower], column, self.row);
            *pair = if falls_left(column, self.row) { [upper, lower] } else { [lower, upper] };
        }
        let (skipped, slant) = (self.left.rem_euclid(HALF_WIDTH) as usize, falls_left(first_column, self.row));
        for (out, &line) in self.pixels.chunks_exact_mut(self.width).zip(self.lines) {
            merge_line::<I>(out, skipped, sources, slant, usize::from(line) % BLOCK_HEIGHT);
        }
    }

    /// Draws each patch of a sprite for which `owner` names one, given its triangle's terrain and column.
    #[inline]
    pub fn sprite<I: Ink<Pixel = P>>(
        &mut self,
        sprite: &Sprite,
        anchor: WorldPixel,
        finish: Finish,
        owner: impl Fn(&Patch, Hit, i32) -> Option<Owner>,
    ) {
        let (top, left) = (self.row * HALF_HEIGHT - anchor.y, anchor.x - self.left);
        for patch in sprite.patches() {
            let column = anchor.x / HALF_WIDTH + patch.column;
            let hits = self.hits.get((patch.row - top / HALF_HEIGHT) as usize);
            let hit = hits.and_then(|hits| hits.get((column - self.first_column()) as usize));
            let Some(owner) = hit.and_then(|&hit| owner(patch, hit, column)) else { continue };
            for (index, &line) in self.lines.iter().enumerate() {
                let out = &mut self.pixels[index * self.width..][..self.width];
                for (x, texels) in sprite.runs(patch, top + i32::from(line)) {
                    let (start, skipped) = ((left + x).max(0) as usize, (-left - x).max(0) as usize);
                    if let Some((out, texels)) = out.get_mut(start..).zip(texels.get(skipped..)) {
                        let length = out.len().min(texels.len());
                        I::stamp(&mut out[..length], &texels[..length], finish, owner);
                    }
                }
            }
        }
    }
}

/// Merges one line, whose ends cut through blocks.
#[inline(always)]
fn merge_line<I: Ink>(out: &mut [I::Pixel], skipped: usize, sources: &[[I::Source; 2]], mut slant: bool, line: usize) {
    let mut partial = [I::Pixel::default(); BLOCK_WIDTH];
    let (head, rest) = out.split_at_mut(out.len().min(BLOCK_WIDTH - skipped));
    I::merge(&mut partial, sources[0], slant, line);
    head.copy_from_slice(&partial[skipped..][..head.len()]);
    let (whole, tail) = rest.as_chunks_mut();
    for (out, &pair) in whole.iter_mut().zip(&sources[1..]) {
        slant = !slant;
        I::merge(out, pair, slant, line);
    }
    if let Some(&pair) = sources.get(whole.len() + 1) {
        I::merge(&mut partial, pair, !slant, line);
        tail.copy_from_slice(&partial[..tail.len()]);
    }
}
