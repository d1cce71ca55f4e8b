//! Pictures.

use crate::{Rgb, ScreenPixel, Size};
use std::ops::{Index, IndexMut};

/// A picture whose pixels are colours, or [`Owner`](crate::Owner)s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame<P = Rgb> {
    size: Size,
    pixels: Vec<P>,
}

impl<P: Copy + Default> Default for Frame<P> {
    fn default() -> Self {
        Self::filled(Size::PIXEL, P::default())
    }
}

impl<P: Copy + Default> Frame<P> {
    /// A frame of one value.
    pub fn filled(size: Size, value: P) -> Self {
        Self {
            size,
            pixels: vec![value; size.area()],
        }
    }

    /// A frame of `pixel(at)`.
    pub fn from_fn(size: Size, mut pixel: impl FnMut(ScreenPixel) -> P) -> Self {
        let mut pixels = Vec::with_capacity(size.area());
        for y in 0..size.height() {
            pixels.extend((0..size.width()).map(|x| pixel(ScreenPixel { x, y })));
        }
        Self { size, pixels }
    }

    /// Changes the size, leaving the pixels unspecified. It allocates only to grow.
    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.pixels.resize(size.area(), P::default());
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// All pixels, row by row.
    #[inline]
    pub fn pixels(&self) -> &[P] {
        &self.pixels
    }

    /// All pixels, row by row.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [P] {
        &mut self.pixels
    }

    /// Each pixel with its place.
    pub fn enumerate(&self) -> impl Iterator<Item = (ScreenPixel, P)> {
        let rows = self.pixels.chunks_exact(self.size.width() as usize);
        rows.zip(0..).flat_map(|(row, y)| {
            let placed = move |(&pixel, x)| (ScreenPixel { x, y }, pixel);
            row.iter().zip(0..).map(placed)
        })
    }

    /// The pixel at `(x, y)`, if that lies inside.
    #[inline]
    pub fn get_mut(&mut self, x: i32, y: i32) -> Option<&mut P> {
        // A negative coordinate wraps round to one that is far too large.
        let at = ScreenPixel {
            x: x as u32,
            y: y as u32,
        };
        if at.x < self.size.width() && at.y < self.size.height() {
            Some(&mut self[at])
        } else {
            None
        }
    }
}

impl Frame<Rgb> {
    /// The pixels as `0x00RRGGBB`, which is what most windows take.
    #[inline]
    pub fn words(&self) -> &[u32] {
        bytemuck::cast_slice(&self.pixels)
    }
}

impl<P> Index<ScreenPixel> for Frame<P> {
    type Output = P;

    #[inline]
    fn index(&self, at: ScreenPixel) -> &P {
        &self.pixels[(at.y * self.size.width() + at.x) as usize]
    }
}

impl<P> IndexMut<ScreenPixel> for Frame<P> {
    #[inline]
    fn index_mut(&mut self, at: ScreenPixel) -> &mut P {
        &mut self.pixels[(at.y * self.size.width() + at.x) as usize]
    }
}
