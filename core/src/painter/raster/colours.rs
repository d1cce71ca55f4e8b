//! The ink that writes colours.

use crate::painter::Owner;
use crate::painter::art::{Art, BLOCK_HEIGHT, BLOCK_WIDTH, Block, CHUNK, Edge, Planes, Shade};
use crate::painter::geometry::projection::HALF_WIDTH;
use crate::painter::geometry::sampling::Sampling;
use crate::painter::raster::band::Band;
use crate::painter::raster::ink::{Finish, Ink};
use crate::painter::raster::lanes::{BATCH, Lanes};
use crate::painter::visibility::lattice::{Hit, falls_left, split};
use crate::{Ground, Rgb, View};
use fearless_simd::Simd;
use std::cmp::Ordering;

static BACKGROUND: Block = [[Shade::BACKGROUND; BLOCK_WIDTH]; BLOCK_HEIGHT];

/// A line of one block.
pub type ShadeLine = [Shade; BLOCK_WIDTH];
/// Colouring the end of a line reads up to this many blocks past it.
pub const OVERRUN: usize = (4 * BATCH).div_ceil(BLOCK_WIDTH);

pub struct Colours<'a, S, const STEP: usize> {
    lanes: Lanes<S, STEP>,
    art: &'a Art,
    planes: Planes,
    /// The first x in any chunk that is shown.
    phase: usize,
    /// The terrain of a band in whole blocks, before it is coloured.
    shades: &'a mut Vec<ShadeLine>,
}

impl<'a, S: Simd, const STEP: usize> Colours<'a, S, STEP> {
    pub fn new(simd: S, view: &View, shades: &'a mut Vec<ShadeLine>) -> Self {
        let (planes, phase) = (
            Shade::planes(view.background),
            view.bounds().0.x as usize % STEP,
        );
        Self {
            lanes: Lanes(simd),
            art: Art::shared(),
            planes,
            phase,
            shades,
        }
    }

    /// The sources of the block below `row`, which the triangles at `row` and the next one share.
    #[inline(always)]
    fn sources(&self, [upper, lower]: [Hit; 2], column: i32, row: i32) -> [&'a Block; 2] {
        let (upper_wet, lower_wet) = (upper.is(Ground::Water), lower.is(Ground::Water));
        let top = |hit: Hit, wet, edge| {
            self.art
                .ground
                .block(wet, edge, column, row + 2 * hit.level())
        };
        // Most blocks lie inside one stretch of grass or water.
        if (upper.top(), upper.depth() + 1, upper_wet) == (row, lower.depth(), lower_wet)
            && lower.top() == row + 1
        {
            return [top(upper, upper_wet, Edge::Open); 2];
        }
        let source = |hit: Hit, own_row, wet, edge| match hit {
            Hit::NOTHING => &BACKGROUND,
            _ if hit.top() == own_row => top(hit, wet, edge),
            _ => self
                .art
                .cliffs
                .block(hit.wall(column), !wet && row <= hit.top() + 1, column, row),
        };
        let adjoin = upper.depth() + 1 == lower.depth();
        let near = if adjoin {
            Edge::Open
        } else if lower.depth() > upper.depth() {
            Edge::Shaded
        } else {
            Edge::Drop
        };
        let far = match upper.level().cmp(&lower.level()) {
            Ordering::Equal if adjoin => Edge::Open,
            Ordering::Greater if adjoin => Edge::Shaded,
            _ => Edge::Drop,
        };
        let shore = |wet, edge| if wet { Edge::Drop } else { edge };
        [
            source(
                upper,
                row,
                upper_wet,
                shore(upper_wet && near != Edge::Shaded, near),
            ),
            source(lower, row + 1, lower_wet, shore(lower_wet, far)),
        ]
    }

    #[inline(always)]
    fn merge(&self, shades: &mut [ShadeLine], band: &Band<Rgb>) {
        let (row, [upper, lower]) = (band.row, band.hits);
        for (index, ((column, &above), &below)) in
            (band.first_column()..).zip(upper).zip(lower).enumerate()
        {
            let ([above, below], slant) = (
                self.sources([above, below], column, row),
                falls_left(column, row),
            );
            let [left, right] = if slant {
                [above, below]
            } else {
                [below, above]
            };
            let (lines, stride) = (band.lines.iter().enumerate(), upper.len());
            if std::ptr::eq(left, right) {
                lines.for_each(|(place, &line)| shades[place * stride + index] = left[line]);
                continue;
            }
            for (place, &line) in lines {
                self.lanes.merge(
                    &mut shades[place * stride + index],
                    [&left[line], &right[line]],
                    split(slant, line),
                );
            }
        }
    }

    #[inline(always)]
    fn colour(&self, shades: &[ShadeLine], band: &mut Band<Rgb>) {
        let (skipped, planes) = (band.left.rem_euclid(HALF_WIDTH) as usize, self.planes);
        for (place, out) in band
            .pixels
            .chunks_exact_mut(band.width)
            .take(band.lines.len())
            .enumerate()
        {
            let shades = &shades[place * band.hits[0].len()..].as_flattened()[skipped..];
            let ((whole, rest), mut last) = (out.as_chunks_mut(), [Rgb::default(); BATCH]);
            for (out, shades) in whole.iter_mut().zip(shades.chunks_exact(STEP * BATCH)) {
                self.lanes.colour(out, shades, &planes);
            }
            self.lanes
                .colour(&mut last, &shades[whole.len() * STEP * BATCH..], &planes);
            rest.copy_from_slice(&last[..rest.len()]);
        }
    }

    #[inline(always)]
    fn pick<const REACH: usize>(&self, across: &Sampling, world: &[Rgb], screen: &mut [Rgb]) {
        for (out, (first, picks)) in screen.as_chunks_mut().0.iter_mut().zip(across.eights()) {
            self.lanes
                .pick::<REACH>(out, &world[usize::from(*first)..], picks);
        }
    }
}

impl<S: Simd, const STEP: usize> Ink for Colours<'_, S, STEP> {
    type Pixel = Rgb;
    const DECALS: bool = true;
    const STEP: usize = STEP;

    #[inline(always)]
    fn run(&self, work: impl FnOnce()) {
        self.lanes.0.vectorize(work);
    }

    fn terrain(&mut self, band: &mut Band<Rgb>) {
        let mut shades = std::mem::take(self.shades);
        shades.resize(
            shades
                .len()
                .max(band.lines.len() * band.hits[0].len() + OVERRUN),
            BACKGROUND[0],
        );
        self.run(
            #[inline(always)]
            || self.merge(&mut shades, band),
        );
        self.run(
            #[inline(always)]
            || self.colour(&shades, band),
        );
        *self.shades = shades;
    }

    #[inline(always)]
    fn stamp(&self, out: &mut [Rgb], texels: &[Rgb; CHUNK], finish: Finish, _: Owner) {
        match finish {
            Finish::Plain => self.lanes.stamp(out, texels, self.phase),
            _ => self.lanes.stamp(
                out,
                &std::array::from_fn(|x| finish.apply(texels[x], out[x / STEP])),
                self.phase,
            ),
        }
    }

    fn resample(&self, across: &Sampling, world: &[Rgb], screen: &mut [Rgb]) {
        self.run(
            #[inline(always)]
            || match across.magnifies() {
                true => self.pick::<8>(across, world, screen),
                false => self.pick::<16>(across, world, screen),
            },
        );
        across.resample(world, screen, 8 * across.eights().len());
    }
}
