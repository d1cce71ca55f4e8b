//! Text over the map.

use rampcheck_core::{Frame, Rgb};
use rampcheck_proptests::draw::Pen;
use rampcheck_proptests::text::printable;

const PADDING: i32 = 5;
/// How far each line is below the last.
pub const LINE_PITCH: i32 = Pen::LINE_HEIGHT + 2;

/// Lines of text on a dark box.
#[derive(Default)]
pub struct TextBox {
    lines: Vec<Line>,
}

struct Line {
    text: String,
    colour: Rgb,
}

impl TextBox {
    pub fn add(&mut self, text: impl AsRef<str>, colour: Rgb) {
        for line in text.as_ref().lines() {
            let text = printable(line);
            self.lines.push(Line { text, colour });
        }
    }

    pub fn wrapped(&self, width: i32) -> Self {
        let letters = ((width - 2 * PADDING) / Pen::GLYPH_WIDTH).max(1) as usize;
        let mut wrapped = Self::default();
        for Line { text, colour } in &self.lines {
            wrapped.add(textwrap::fill(text, letters), *colour);
        }
        wrapped
    }

    pub fn width(&self) -> i32 {
        let letters = self.lines.iter().map(|line| line.text.chars().count());
        letters.max().unwrap_or(0) as i32 * Pen::GLYPH_WIDTH + 2 * PADDING
    }

    pub fn height(&self) -> i32 {
        self.lines.len() as i32 * LINE_PITCH + 2 * PADDING
    }

    pub fn draw(&self, frame: &mut Frame, top: i32, width: i32) {
        let mut pen = Pen(frame);
        pen.fill(0..width, top..top + self.height(), Pen::PAPER);
        for (Line { text, colour }, row) in self.lines.iter().zip(0..) {
            let y = top + PADDING + 1 + row * LINE_PITCH;
            pen.text(PADDING, y, text, *colour);
        }
    }
}
