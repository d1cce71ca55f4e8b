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
    /// Where each line of the blocks starts in them, if it is shown.
    pub starts: [Option<u32>; BLOCK_HEIGHT],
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
        for (line, start) in self.starts.into_iter().enumerate() {
            if let Some(start) = start {
                merge_line::<I>(&mut self.pixels[start as usize..][..self.width], skipped, sources, slant, line);
            }
        }
    }

    /// Draws each patch of a sprite for which `owner` names one, given its triangle's terrain and column.
    #[inline(always)]
    pub fn sprite<I: Ink<Pixel = P>>(
        &mut self,
        sprite: &Sprite,
        anchor: WorldPixel,
        finish: Finish,
        owner: impl Fn(&Patch, Hit, i32) -> Option<Owner>,
    ) {
        let (row, first_column) = (self.row - anchor.y / HALF_HEIGHT, self.first_column());
        for patch in sprite.patches().iter().filter(|patch| patch.row == row) {
            let column = anchor.x / HALF_WIDTH + patch.column;
            let hit = self.hits[usize::from(patch.lower)].get((column - first_column) as usize);
            let Some(owner) = hit.and_then(|&hit| owner(patch, hit, column)) else { continue };
            let left = column * HALF_WIDTH - self.left;
            let is_cropped = left < 0 || left as usize + BLOCK_WIDTH > self.width;
            for (x, line, mut texels) in sprite.runs(patch) {
                let (Some(start), mut x) = (self.starts[line], left + x) else { continue };
                if is_cropped {
                    let within = |edge: i32| (edge - x).clamp(0, texels.len() as i32) as usize;
                    (texels, x) = (&texels[within(0)..within(self.width as i32)], x.clamp(0, self.width as i32));
                }
                I::stamp(&mut self.pixels[start as usize + x as usize..][..texels.len()], texels, finish, owner);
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
