//! The ink that writes each pixel's owner.

use crate::Rgb;
use crate::painter::Owner;
use crate::painter::art::{BLOCK_WIDTH, CHUNK, CLEAR};
use crate::painter::geometry::projection::HALF_WIDTH;
use crate::painter::raster::band::Band;
use crate::painter::raster::ink::{Finish, Ink};
use crate::painter::visibility::lattice::{Hit, TurnedMap, falls_left, split};

pub struct Owners<'a>(pub TurnedMap<'a>);

impl Owners<'_> {
    fn of(&self, hit: Hit, column: i32, row: i32) -> Owner {
        let back = self.0.turn.inverse();
        match hit {
            Hit::NOTHING => Owner::Background,
            _ if row == hit.top() => Owner::Top(hit.cell(column).turned(back)),
            _ => Owner::Face(
                hit.cell(column).turned(back),
                hit.wall(column).forward().turned(back).axis(),
            ),
        }
    }
}

impl Ink for Owners<'_> {
    type Pixel = Owner;
    const DECALS: bool = false;
    const STEP: usize = 1;

    fn terrain(&mut self, band: &mut Band<Owner>) {
        let (row, [upper, lower]) = (band.row, band.hits);
        for ((column, &upper), &lower) in (band.first_column()..).zip(upper).zip(lower) {
            let (upper, lower, slant) = (
                self.of(upper, column, row),
                self.of(lower, column, row + 1),
                falls_left(column, row),
            );
            let (left, right) = if slant {
                (upper, lower)
            } else {
                (lower, upper)
            };
            let place = |x: usize| {
                (column * HALF_WIDTH + x as i32 - band.left).clamp(0, band.width as i32) as usize
            };
            for (out, &line) in band.pixels.chunks_exact_mut(band.width).zip(band.lines) {
                let cut = place(split(slant, line));
                out[place(0)..cut].fill(left);
                out[cut..place(BLOCK_WIDTH)].fill(right);
            }
        }
    }

    fn stamp(&self, out: &mut [Owner], texels: &[Rgb; CHUNK], _: Finish, owner: Owner) {
        out.iter_mut()
            .zip(texels)
            .filter(|(_, texel)| **texel != CLEAR)
            .for_each(|(out, _)| *out = owner);
    }
}
