//! Boxes and text on a frame, and the colours that reports and the window share.

use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::geometry::{OriginDimensions, Point, Size};
use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_7X14;
use embedded_graphics::pixelcolor::raw::RawU24;
use embedded_graphics::pixelcolor::{IntoStorage, Rgb888};
use embedded_graphics::text::{Baseline, Text};
use embedded_graphics::{Drawable, Pixel};
use rampcheck_core::{Frame, Rgb};
use std::convert::Infallible;
use std::ops::Range;

/// Draws on a frame, clipped to it.
pub struct Pen<'a>(pub &'a mut Frame);

impl Pen<'_> {
    /// The width of a letter.
    pub const GLYPH_WIDTH: i32 = FONT_7X14.character_size.width as i32;
    /// The height of a line of text.
    pub const LINE_HEIGHT: i32 = FONT_7X14.character_size.height as i32;

    /// The colour behind text and between pictures.
    pub const PAPER: Rgb = Rgb(0x10141c);
    /// The colour of plain text.
    pub const INK: Rgb = Rgb(0xdfe3ea);
    /// The colour of text that matters less.
    pub const FAINT_INK: Rgb = Rgb(0x8d96a6);
    /// The colour of what is wrong. No art has it.
    pub const MARK: Rgb = Rgb(0xff20d0);

    /// Fills a box.
    pub fn fill(&mut self, xs: Range<i32>, ys: Range<i32>, colour: Rgb) {
        // Clipping first spares a visit to each pixel of a box that is far larger than the frame.
        let size = self.0.size();
        for y in ys.start.max(0)..ys.end.min(size.height() as i32) {
            for x in xs.start.max(0)..xs.end.min(size.width() as i32) {
                self.set(x, y, colour);
            }
        }
    }

    /// Draws a line of some thickness along the inside of a box's edge.
    pub(crate) fn border(&mut self, xs: Range<i32>, ys: Range<i32>, thickness: i32, colour: Rgb) {
        self.fill(xs.clone(), ys.start..ys.start + thickness, colour);
        self.fill(xs.clone(), ys.end - thickness..ys.end, colour);
        self.fill(xs.start..xs.start + thickness, ys.clone(), colour);
        self.fill(xs.end - thickness..xs.end, ys, colour);
    }

    /// Writes a line of text. A letter beyond Latin-1 shows as `?`.
    pub fn text(&mut self, left: i32, top: i32, text: &str, colour: Rgb) {
        let style = MonoTextStyle::new(&FONT_7X14, RawU24::new(colour.0).into());
        let line = Text::with_baseline(text, Point::new(left, top), style, Baseline::Top);
        let Ok(_next_position) = line.draw(self);
    }

    /// Copies a picture.
    pub fn paste(&mut self, left: i32, top: i32, picture: &Frame) {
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
        pen.fill(-5..1, -5..1, Rgb(1));
        pen.fill(0..0, 0..2, Rgb(2));
        pen.paste(1, 1, &Frame::filled(Size::clamped(4, 4), Rgb(3)));
        pen.text(2, 0, "off", Rgb(4));
        assert_eq!(frame.pixels(), [1, 0, 0, 3].map(Rgb));
    }
}
