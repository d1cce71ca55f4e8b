//! How the lattice's triangles lie in its blocks.

use super::{HALF_HEIGHT, HALF_WIDTH};

pub const BLOCK_WIDTH: usize = HALF_WIDTH as usize;
pub const BLOCK_HEIGHT: usize = HALF_HEIGHT as usize;

/// The column that holds a world x.
#[inline]
pub fn column_of(x: i32) -> i32 {
    x.div_euclid(HALF_WIDTH)
}

/// The row of blocks that holds a world y.
#[inline]
pub fn row_of(y: i32) -> i32 {
    y.div_euclid(HALF_HEIGHT)
}

/// One of the two triangles that share a block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Triangle {
    /// That of the block's own row.
    Upper,
    /// That of the next row.
    Lower,
}

impl Triangle {
    /// The triangle that holds a world pixel, in that pixel's block.
    pub fn at(x: i32, y: i32) -> Self {
        let diagonal = Diagonal::of(column_of(x), row_of(y));
        let (left, right) = diagonal.left_and_right(Self::Upper, Self::Lower);
        let line = y.rem_euclid(HALF_HEIGHT) as usize;
        let is_left = (x.rem_euclid(HALF_WIDTH) as usize) < diagonal.pixels_left(line);
        if is_left { left } else { right }
    }
}

/// The edge between a block's two triangles. The two kinds alternate like a chessboard's squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Diagonal {
    FallsLeft,
    FallsRight,
}

impl Diagonal {
    #[inline]
    pub fn of(column: i32, row: i32) -> Self {
        if (column - row) & 1 == 0 {
            Self::FallsLeft
        } else {
            Self::FallsRight
        }
    }

    /// How many pixels of a line lie left of it.
    #[inline]
    pub fn pixels_left(self, line: usize) -> usize {
        let run = 2 * line + 1;
        match self {
            Self::FallsLeft => BLOCK_WIDTH - run,
            Self::FallsRight => run,
        }
    }

    /// Puts what belongs to the upper and to the lower triangle in the order left, right.
    #[inline]
    pub fn left_and_right<T>(self, upper: T, lower: T) -> (T, T) {
        match self {
            Self::FallsLeft => (upper, lower),
            Self::FallsRight => (lower, upper),
        }
    }
}
