//! The ink that writes each pixel's owner.

use super::Band;
use super::ink::{Brush, Ink};
use crate::painter::art::{CLEAR, Chunk};
use crate::painter::geometry::{BLOCK_WIDTH, Diagonal, HALF_WIDTH};
use crate::painter::visibility::Hit;
use crate::{Owner, Turn};

pub struct Owners {
    /// The view's turn, which owners are given without.
    pub turn: Turn,
}

impl Owners {
    fn of_triangle(&self, hit: Hit, column: i32, row: i32) -> Owner {
        if hit == Hit::NOTHING {
            return Owner::Background;
        }
        let back = self.turn.inverse();
        let cell = hit.cell(column).turned(back);
        if row == hit.top_row() {
            return Owner::Top(cell);
        }
        let facing = hit.wall(column).forward().turned(back);
        Owner::Face(cell, facing.axis())
    }
}

impl Ink for Owners {
    type Pixel = Owner;
    const DECALS: bool = false;
    const STEP: usize = 1;

    fn terrain(&mut self, band: &mut Band<Owner>) {
        let hits = band.hits;
        let width = band.width as i32;
        let triangles = hits.upper.iter().zip(hits.lower);
        for (column, (&upper, &lower)) in (hits.first_column..).zip(triangles) {
            let upper = self.of_triangle(upper, column, hits.row);
            let lower = self.of_triangle(lower, column, hits.row + 1);
            let diagonal = Diagonal::of(column, hits.row);
            let (left, right) = diagonal.left_and_right(upper, lower);
            let block_start = column * HALF_WIDTH - band.left;
            let in_line = |x: usize| (block_start + x as i32).clamp(0, width) as usize;
            for line in band.lines.iter() {
                let cut = in_line(diagonal.pixels_left(line));
                let out = band.line_mut(line);
                out[in_line(0)..cut].fill(left);
                out[cut..in_line(BLOCK_WIDTH)].fill(right);
            }
        }
    }

    fn stamp(&self, out: &mut [Owner], chunk: &Chunk, brush: Brush) {
        for (out, &texel) in out.iter_mut().zip(chunk) {
            if texel != CLEAR {
                *out = brush.owner;
            }
        }
    }
}
