//! Boxes and text on a frame.

use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::geometry::{Dimensions, OriginDimensions, Size};
use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_7X14;
use embedded_graphics::pixelcolor::raw::RawU24;
use embedded_graphics::pixelcolor::{IntoStorage, Rgb888};
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};
use embedded_graphics::{Drawable, Pixel};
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
        let size = Size::new(width.max(0) as u32, height.max(0) as u32);
        // Clipping first spares a visit to each pixel of a box that is far larger than the frame.
        let visible = Rectangle::new(at.into(), size).intersection(&self.bounding_box());
        let Ok(()) = self.fill_solid(&visible, to_rgb888(colour));
    }

    /// Writes a line of text, given its top left. A letter beyond Latin-1 shows as `?`.
    pub fn text(&mut self, at: (i32, i32), text: &str, colour: Rgb) {
        let style = MonoTextStyle::new(&FONT_7X14, to_rgb888(colour));
        let line = Text::with_baseline(text, at.into(), style, Baseline::Top);
        let Ok(_next_position) = line.draw(self);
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

fn to_rgb888(colour: Rgb) -> Rgb888 {
    RawU24::new(colour.0).into()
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
        for Pixel(at, colour) in pixels {
            self.set(at.x, at.y, Rgb(colour.into_storage()));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Pen;
    use rampcheck_core::{Frame, Rgb, Size};

    #[test]
    fn what_lies_off_the_frame_is_left_out() {
        let mut frame = Frame::filled(Size::clamped(2, 2), Rgb(0));
        let mut pen = Pen(&mut frame);
        pen.fill((-5, -5), (6, 6), Rgb(1));
        pen.fill((0, 0), (-3, 2), Rgb(2));
        pen.paste((1, 1), &Frame::filled(Size::clamped(4, 4), Rgb(3)));
        pen.text((2, 0), "off", Rgb(4));
        assert_eq!(frame.pixels(), [1, 0, 0, 3].map(Rgb));
    }
}
