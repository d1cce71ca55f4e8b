//! What the one traversal writes: colours, or owners.

use super::Owner;
use super::art::{Art, BLOCK_HEIGHT, BLOCK_WIDTH, Block, Edge};
use super::lattice::{Hit, TurnedMap, split};
use crate::{Axis, Direction, Ground, Rgb};

/// One line of a block.
pub(super) type Line<P> = [P; BLOCK_WIDTH];

pub(super) trait Ink {
    type Pixel: Copy + Default;
    /// What fills one triangle's part of a block.
    type Source: Copy;
    /// Whether things that lie flat on a top, and so change no owner, are drawn.
    const DECALS: bool;

    fn background(&self) -> Self::Source;

    /// The source for the triangle at `row`, in the block above its middle or the one below.
    fn source(&self, hit: Hit, column: i32, row: i32, below: bool) -> Self::Source;

    /// Fills one line of a block from its left and right sources.
    fn merge(out: &mut Line<Self::Pixel>, sources: [Self::Source; 2], falls_left: bool, line: usize);

    /// What a sprite's pixel leaves in the frame. `colour` is given the colour underneath.
    fn stamp(under: Self::Pixel, owner: Owner, colour: impl Fn(Rgb) -> Rgb) -> Self::Pixel;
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

    #[inline]
    fn source(&self, hit: Hit, column: i32, row: i32, below: bool) -> &'a Block {
        let (cell, wall) = (hit.cell(column), hit.wall(column));
        let grounds = self.map.map.grounds().values();
        let wet = grounds[self.map.index(cell)] == Ground::Water;
        let block_row = row - 1 + i32::from(below);
        if row > hit.top {
            return self.art.cliffs.block(wall, !wet && block_row <= hit.top + 1, column, block_row);
        }
        // The half diamond has one far edge, in its upper block, and one near edge, in its lower.
        let beyond: Direction = if below { wall.forward() } else { wall.lateral().forward().opposite() };
        let neighbour = cell.step(beyond);
        let edge = if self.map.contains(neighbour) {
            let index = self.map.index(neighbour);
            Edge::between(wet, grounds[index] == Ground::Water, self.map.level(index) - hit.level(), below)
        } else {
            Edge::Drop
        };
        self.art.ground.block(wet, edge, column, block_row + 2 * hit.level())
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
    fn stamp(under: Rgb, _: Owner, colour: impl Fn(Rgb) -> Rgb) -> Rgb {
        colour(under)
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

    fn source(&self, hit: Hit, column: i32, row: i32, _: bool) -> Owner {
        let back = self.map.turn.inverse();
        let cell = hit.cell(column).turned(back);
        let axis: Axis = hit.wall(column).forward().turned(back).axis();
        if row == hit.top { Owner::Top(cell) } else { Owner::Face(cell, axis) }
    }

    #[inline(always)]
    fn merge(out: &mut Line<Owner>, [left, right]: [Owner; 2], falls_left: bool, line: usize) {
        let (before, after) = out.split_at_mut(split(falls_left, line));
        before.fill(left);
        after.fill(right);
    }

    #[inline(always)]
    fn stamp(_: Owner, owner: Owner, _: impl Fn(Rgb) -> Rgb) -> Owner {
        owner
    }
}
