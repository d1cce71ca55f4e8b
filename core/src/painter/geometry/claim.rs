//! Points finer than pixels, and the terms in which a ramp claims one.

use crate::WorldPixel;

/// Exact points have this many steps to a pixel.
pub const SUBPIXELS: i32 = 16;

/// A point of the picture in 1/[`SUBPIXELS`] of a world pixel. Unlike a pixel's centre, it can lie
/// on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExactPoint {
    /// Grows to the right.
    pub x: i32,
    /// Grows downward.
    pub y: i32,
}

impl ExactPoint {
    /// The centre of a pixel.
    #[inline]
    pub fn centre_of(pixel: WorldPixel) -> Self {
        Self {
            x: pixel.x * SUBPIXELS + SUBPIXELS / 2,
            y: pixel.y * SUBPIXELS + SUBPIXELS / 2,
        }
    }
}

/// The part of a ramp over one of its two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Half {
    /// Over the far cell: t < ½.
    First,
    /// Over the near cell.
    Second,
}

/// Whether a part of a ramp stands in front of those who walk on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    /// Everything else.
    Back,
    /// The near exterior bank and its cheek.
    Front,
}

/// The half and slot with which a ramp covers a point.
pub type Claim = (Half, Slot);
