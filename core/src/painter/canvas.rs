//! Writes terrain and sprites into a frame, at any zoom.

use super::Owner;
use super::art::{BLOCK_HEIGHT, BLOCK_WIDTH, Patch, Sprite};
use super::ink::{Ink, Line};
use super::lattice::{Hit, Lattice, MAX_COLUMNS, falls_left};
use super::projection::{HALF_HEIGHT, HALF_WIDTH};
use super::sampling::Sampling;
use crate::{Rgb, WorldPixel};

/// A line of terrain at 100%, as wide as any view. Its length lets any `u16` index it unchecked.
pub(super) type WorldLine<P> = [P; 1 << 16];

pub(super) struct Canvas<'a, I: Ink> {
    pub ink: I,
    pub pixels: &'a mut [I::Pixel],
    pub lattice: &'a Lattice,
    pub across: &'a Sampling,
    pub down: &'a Sampling,
    /// Whether the zoom is 100%, so that lines are copied and not resampled.
    pub native: bool,
}

impl<I: Ink> Canvas<'_, I> {
    /// Writes every pixel once, from the top down.
    pub fn terrain(&mut self, world_line: &mut [I::Pixel]) {
        let (lattice, width) = (self.lattice, self.across.offsets.len());
        let skipped = (self.across.start - lattice.first_column * HALF_WIDTH) as usize;
        let mut sources = [[self.ink.background(); 2]; MAX_COLUMNS];
        let sources = &mut sources[..lattice.columns()];
        for ((row, upper), (_, lower)) in lattice.rows().zip(lattice.rows().skip(1)) {
            for (((column, pair), &upper), &lower) in (lattice.first_column..).zip(&mut *sources).zip(upper).zip(lower)
            {
                let source = |hit, row, below| match hit {
                    Hit::NOTHING => self.ink.background(),
                    _ => self.ink.source(hit, column, row, below),
                };
                let (upper, lower) = (source(upper, row, true), source(lower, row + 1, false));
                *pair = if falls_left(column, row) { [upper, lower] } else { [lower, upper] };
            }
            let slant = falls_left(lattice.first_column, row);
            for line in 0..BLOCK_HEIGHT {
                let shown = self.down.screen(row * HALF_HEIGHT + line as i32, 1);
                if shown.is_empty() {
                    continue;
                }
                let (first, repeats) = self.pixels[shown.start * width..shown.end * width].split_at_mut(width);
                if self.native {
                    merge_cropped::<I>(first, skipped, sources, slant, line);
                } else {
                    merge_line::<I>(world_line.as_chunks_mut().0, sources, slant, line);
                    let world_line: &WorldLine<_> = world_line[skipped..].first_chunk().expect("it has a spare block");
                    resample(first, &self.across.offsets, world_line);
                }
                repeats.chunks_exact_mut(width).for_each(|repeat| repeat.copy_from_slice(first));
            }
        }
    }

    /// Draws each patch of a sprite for which `owner` names one, given its triangle's terrain and column.
    /// `colour` turns the sprite's colour and the one underneath into the result.
    #[inline]
    pub fn sprite(
        &mut self,
        sprite: &Sprite,
        anchor: WorldPixel,
        owner: impl Fn(&Patch, Hit, i32) -> Option<Owner>,
        colour: impl Fn(Rgb, Rgb) -> Rgb,
    ) {
        let width = self.across.offsets.len();
        for patch in sprite.patches() {
            let (column, row) = (anchor.x / HALF_WIDTH + patch.column, anchor.y / HALF_HEIGHT + patch.row);
            let Some(owner) = self.lattice.get(column, row).and_then(|hit| owner(patch, hit, column)) else {
                continue;
            };
            let stamp = |out: &mut I::Pixel, texel: Rgb| *out = I::stamp(*out, owner, |under| colour(texel, under));
            for (x, y, texels) in sprite.runs(patch) {
                let lines = self.down.screen(anchor.y + y, 1);
                if lines.is_empty() {
                    continue;
                }
                let shown = self.across.screen(anchor.x + x, texels.len() as i32);
                let offsets = &self.across.offsets[shown.clone()];
                let texel = |offset: u16| (self.across.start + i32::from(offset) - anchor.x - x) as usize;
                let Some(&first) = offsets.first() else { continue };
                for line in lines {
                    let out = self.pixels[line * width..][shown.clone()].iter_mut();
                    if self.native {
                        out.zip(&texels[texel(first)..]).for_each(|(out, &texel)| stamp(out, texel));
                    } else {
                        out.zip(offsets).for_each(|(out, &offset)| stamp(out, texels[texel(offset)]));
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn merge_line<I: Ink>(out: &mut [Line<I::Pixel>], sources: &[[I::Source; 2]], mut slant: bool, line: usize) {
    for (out, &pair) in out.iter_mut().zip(sources) {
        I::merge(out, pair, slant, line);
        slant = !slant;
    }
}

/// Merges straight into a line of the frame, whose ends cut through blocks.
fn merge_cropped<I: Ink>(out: &mut [I::Pixel], skipped: usize, sources: &[[I::Source; 2]], slant: bool, line: usize) {
    let mut partial = [I::Pixel::default(); BLOCK_WIDTH];
    let (head, rest) = out.split_at_mut(out.len().min(BLOCK_WIDTH - skipped));
    I::merge(&mut partial, sources[0], slant, line);
    head.copy_from_slice(&partial[skipped..][..head.len()]);
    let (whole, tail) = rest.as_chunks_mut();
    merge_line::<I>(whole, &sources[1..], !slant, line);
    if let Some(&pair) = sources.get(whole.len() + 1) {
        I::merge(&mut partial, pair, slant == (whole.len() % 2 == 1), line);
        tail.copy_from_slice(&partial[..tail.len()]);
    }
}

fn resample<P: Copy>(out: &mut [P], offsets: &[u16], world_line: &WorldLine<P>) {
    for (out, &offset) in out.iter_mut().zip(offsets) {
        *out = world_line[usize::from(offset)];
    }
}
