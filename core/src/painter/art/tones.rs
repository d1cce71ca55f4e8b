//! What a sheet is drawn from.

use super::{Shade, Sheet};
use crate::Size;
use crate::noise::Extent;

/// Small numbers that tile the plane, most often the tones of some palette.
pub struct Tones<const WIDTH: i32, const HEIGHT: i32>(Vec<i8>);

impl<const WIDTH: i32, const HEIGHT: i32> Tones<WIDTH, HEIGHT> {
    pub const PERIOD: Extent = Extent::new(WIDTH, HEIGHT);

    pub fn from_fn(tone: impl Fn(i32, i32) -> i32) -> Self {
        let mut tones = Vec::with_capacity((WIDTH * HEIGHT) as usize);
        for y in 0..HEIGHT {
            tones.extend((0..WIDTH).map(|x| tone(x, y) as i8));
        }
        Self(tones)
    }

    pub fn get(&self, x: i32, y: i32) -> i32 {
        self.0[Self::index(x, y)].into()
    }

    pub fn set(&mut self, x: i32, y: i32, tone: i32) {
        self.0[Self::index(x, y)] = tone as i8;
    }

    /// The sheet of `shade(x, y)` that has the same period.
    pub fn sheet(shade: impl Fn(i32, i32) -> Shade) -> Sheet {
        let size = Size::clamped(WIDTH as u32, HEIGHT as u32);
        Sheet::from_fn(size, |at| shade(at.x as i32, at.y as i32))
    }

    fn index(x: i32, y: i32) -> usize {
        (y.rem_euclid(HEIGHT) * WIDTH + x.rem_euclid(WIDTH)) as usize
    }
}
