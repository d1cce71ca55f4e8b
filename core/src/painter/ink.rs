//! What the one traversal writes: colours, or owners.

use super::Owner;
use super::art::{Art, BLOCK_HEIGHT, BLOCK_WIDTH, Block, Edge};
use super::lattice::{Hit, TurnedMap, split};
use crate::{Ground, Rgb};
use std::cmp::Ordering;

/// One line of a block.
pub(super) type Line<P> = [P; BLOCK_WIDTH];

/// What is done to a sprite's colours.
#[derive(Clone, Copy)]
pub(super) enum Finish {
    Plain,
    /// Only its outline is used.
    Solid(Rgb),
    Tinted(Rgb),
    /// Tinted, and blended with what lies underneath.
    Translucent(Rgb),
}

pub(super) trait Ink {
    type Pixel: Copy + Default;
    /// What fills one triangle's part of a block.
    type Source: Copy;
    /// Whether things that lie flat on a top, and so change no owner, are drawn.
    const DECALS: bool;

    fn background(&self) -> Self::Source;

    /// The sources of the block below `row`, which the triangles at `row` and the next one share.
    fn sources(&self, hits: [Hit; 2], column: i32, row: i32) -> [Self::Source; 2];

    /// Fills one line of a block from its left and right sources.
    fn merge(out: &mut Line<Self::Pixel>, sources: [Self::Source; 2], falls_left: bool, line: usize);

    /// Draws a run of a sprite over as many pixels.
    fn stamp(out: &mut [Self::Pixel], texels: &[Rgb], finish: Finish, owner: Owner);
}

pub(super) struct Colours<'a> {
    pub map: TurnedMap<'a>,
    pub art: &'a Art,
    pub background: &'a Block,
}

/// All ones left of the diagonal, for each slant and line.
static LEFT_OF_SPLIT: [[Line<u32>; BLOCK_HEIGHT]; 2] = {
    let mut masks = [[[0; BLOCK_WIDTH]; BLOCK_HEIGHT]; 2];
    let mut index = 0;
    while index < 2 * BLOCK_HEIGHT * BLOCK_WIDTH {
        let (slant, line, x) = (index % 2, index / 2 % BLOCK_HEIGHT, index / 2 / BLOCK_HEIGHT);
        masks[slant][line][x] = if x < split(slant == 1, line) { u32::MAX } else { 0 };
        index += 1;
    }
    masks
};

impl<'a> Ink for Colours<'a> {
    type Pixel = Rgb;
    type Source = &'a Block;
    const DECALS: bool = true;

    fn background(&self) -> &'a Block {
        self.background
    }

    #[inline(always)]
    fn sources(&self, [upper, lower]: [Hit; 2], column: i32, row: i32) -> [&'a Block; 2] {
        let grounds = self.map.map.grounds().values();
        let is_wet = |hit: Hit| hit != Hit::NOTHING && grounds[self.map.index(hit.cell(column))] == Ground::Water;
        let (upper_wet, lower_wet) = (is_wet(upper), is_wet(lower));
        let top = |hit: Hit, wet, edge| self.art.ground.block(wet, edge, column, row + 2 * hit.level());
        // Most blocks lie inside one stretch of grass or water.
        if (upper.top, upper.depth + 1, upper_wet) == (row, lower.depth, lower_wet) && lower.top == row + 1 {
            return [top(upper, upper_wet, Edge::Open); 2];
        }
        let source = |hit: Hit, own_row, wet, edge| match hit {
            Hit::NOTHING => self.background,
            _ if hit.top == own_row => top(hit, wet, edge),
            _ => self.art.cliffs.block(hit.wall(column), !wet && row <= hit.top + 1, column, row),
        };
        let adjoin = upper.depth + 1 == lower.depth;
        let near = if adjoin {
            Edge::Open
        } else if lower.depth > upper.depth {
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
            source(upper, row, upper_wet, shore(upper_wet && near != Edge::Shaded, near)),
            source(lower, row + 1, lower_wet, shore(lower_wet, far)),
        ]
    }

    #[inline(always)]
    fn merge(out: &mut Line<Rgb>, [left, right]: [&Block; 2], falls_left: bool, line: usize) {
        if std::ptr::eq(left, right) {
            *out = left[line];
        } else {
            let (left, right, mask) = (&left[line], &right[line], &LEFT_OF_SPLIT[usize::from(falls_left)][line]);
            for x in 0..BLOCK_WIDTH {
                out[x] = Rgb(right[x].0 ^ ((left[x].0 ^ right[x].0) & mask[x]));
            }
        }
    }

    #[inline(always)]
    fn stamp(out: &mut [Rgb], texels: &[Rgb], finish: Finish, _: Owner) {
        match finish {
            Finish::Plain => out.copy_from_slice(texels),
            Finish::Solid(colour) => out.fill(colour),
            Finish::Tinted(tint) => out.iter_mut().zip(texels).for_each(|(out, texel)| *out = texel.blend(tint)),
            Finish::Translucent(tint) => {
                out.iter_mut().zip(texels).for_each(|(out, texel)| *out = texel.blend(tint).blend(*out))
            }
        }
    }
}

pub(super) struct Owners<'a> {
    pub map: TurnedMap<'a>,
}

impl Ink for Owners<'_> {
    type Pixel = Owner;
    type Source = Owner;
    const DECALS: bool = false;

    fn background(&self) -> Owner {
        Owner::Background
    }

    fn sources(&self, [upper, lower]: [Hit; 2], column: i32, row: i32) -> [Owner; 2] {
        let back = self.map.turn.inverse();
        [(upper, row), (lower, row + 1)].map(|(hit, row)| match hit {
            Hit::NOTHING => Owner::Background,
            _ if row == hit.top => Owner::Top(hit.cell(column).turned(back)),
            _ => Owner::Face(hit.cell(column).turned(back), hit.wall(column).forward().turned(back).axis()),
        })
    }

    #[inline(always)]
    fn merge(out: &mut Line<Owner>, [left, right]: [Owner; 2], falls_left: bool, line: usize) {
        let (before, after) = out.split_at_mut(split(falls_left, line));
        before.fill(left);
        after.fill(right);
    }

    #[inline(always)]
    fn stamp(out: &mut [Owner], _: &[Rgb], _: Finish, owner: Owner) {
        out.fill(owner);
    }
}
