//! Boxes and text on a frame.

use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_1::FONT_7X14};
use embedded_graphics::pixelcolor::{Rgb888, raw::RawU24};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};
use rampcheck_core::{Frame, Rgb};
use std::convert::Infallible;

/// The width of a letter.
pub const GLYPH_WIDTH: i32 = FONT_7X14.character_size.width as i32;
/// The height of a line of text.
pub const LINE_HEIGHT: i32 = FONT_7X14.character_size.height as i32;

/// Draws on a frame, clipped to it.
pub struct Pen<'a>(pub &'a mut Frame);

impl Pen<'_> {
    /// Fills a box, given its top left and its size.
    pub fn fill(&mut self, at: (i32, i32), (width, height): (i32, i32), colour: Rgb) {
        let area = Rectangle::new(
            at.into(),
            Size::new(width.max(0) as u32, height.max(0) as u32),
        );
        let Ok(()) = self.fill_solid(
            &area.intersection(&self.bounding_box()),
            RawU24::new(colour.0).into(),
        );
    }

    /// Writes a line of text, given its top left.
    pub fn text(&mut self, at: (i32, i32), text: &str, colour: Rgb) {
        let style = MonoTextStyle::new(&FONT_7X14, Rgb888::from(RawU24::new(colour.0)));
        let Ok(_) = Text::with_baseline(text, at.into(), style, Baseline::Top).draw(self);
    }

    /// Copies a picture, given where its top left goes.
    pub fn paste(&mut self, (left, top): (i32, i32), picture: &Frame) {
        for (at, colour) in picture.enumerate() {
            self.set(left + at.x as i32, top + at.y as i32, colour);
        }
    }

    fn set(&mut self, x: i32, y: i32, colour: Rgb) {
        if let Some(pixel) = self.0.get_mut(x, y) {
            *pixel = colour;
        }
    }
}

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        Size::new(self.0.size().width(), self.0.size().height())
    }
}

impl DrawTarget for Pen<'_> {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        pixels
            .into_iter()
            .for_each(|Pixel(at, colour)| self.set(at.x, at.y, Rgb(colour.into_storage())));
        Ok(())
    }
}
