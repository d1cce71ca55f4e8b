//! Textures that tile the plane, stored block by block as the lattice reads them.

use super::Shade;
use crate::painter::geometry::projection::{HALF_HEIGHT, HALF_WIDTH};
use crate::{Frame, Size};

pub const BLOCK_WIDTH: usize = HALF_WIDTH as usize;
pub const BLOCK_HEIGHT: usize = HALF_HEIGHT as usize;

/// The pixels of one block of the lattice.
pub type Block = [[Shade; BLOCK_WIDTH]; BLOCK_HEIGHT];

/// A texture of `COLUMNS` by `ROWS` blocks. Both are even, so that it repeats in step with the cells.
pub struct Sheet<const COLUMNS: usize, const ROWS: usize>(Vec<Block>);

impl<const COLUMNS: usize, const ROWS: usize> Sheet<COLUMNS, ROWS> {
    /// The width and height in pixels.
    pub const PERIOD: (i32, i32) = (COLUMNS as i32 * HALF_WIDTH, ROWS as i32 * HALF_HEIGHT);

    pub fn from_fn(texel: impl Fn(i32, i32) -> Shade) -> Self {
        let block = |index: usize| {
            let (left, top) = (
                index % COLUMNS * BLOCK_WIDTH,
                index / COLUMNS * BLOCK_HEIGHT,
            );
            std::array::from_fn(|y| {
                std::array::from_fn(|x| texel((left + x) as i32, (top + y) as i32))
            })
        };
        Self((0..COLUMNS * ROWS).map(block).collect())
    }

    #[inline]
    pub fn block(&self, column: i32, row: i32) -> &Block {
        &self.0[row.rem_euclid(ROWS as i32) as usize * COLUMNS
            + column.rem_euclid(COLUMNS as i32) as usize]
    }

    /// One period, in colours.
    pub fn unpacked(&self) -> Frame {
        let size = Size::clamped(Self::PERIOD.0 as u32, Self::PERIOD.1 as u32);
        Frame::from_fn(size, |at| {
            let x = at.x as usize;
            let y = at.y as usize;
            let block = &self.0[y / BLOCK_HEIGHT * COLUMNS + x / BLOCK_WIDTH];
            block[y % BLOCK_HEIGHT][x % BLOCK_WIDTH].colour()
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

/// Palette indices that tile the plane: what a sheet is drawn from.
pub struct Tones<const WIDTH: i32, const HEIGHT: i32>(Vec<i8>);

impl<const WIDTH: i32, const HEIGHT: i32> Tones<WIDTH, HEIGHT> {
    pub fn from_fn(shade: impl Fn(i32, i32) -> i32) -> Self {
        Self(
            (0..WIDTH * HEIGHT)
                .map(|index| shade(index % WIDTH, index / WIDTH) as i8)
                .collect(),
        )
    }

    fn index(x: i32, y: i32) -> usize {
        (y.rem_euclid(HEIGHT) * WIDTH + x.rem_euclid(WIDTH)) as usize
    }

    pub fn get(&self, x: i32, y: i32) -> i32 {
        self.0[Self::index(x, y)].into()
    }

    pub fn set(&mut self, x: i32, y: i32, shade: i32) {
        self.0[Self::index(x, y)] = shade as i8;
    }
}
