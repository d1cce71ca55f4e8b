//! The layout of an exhibit, from top to bottom.

use super::{Illustration, Panel};
use crate::draw::Pen;
use crate::text::printable;
use crate::trial::Violation;
use rampcheck_core::{Frame, Rgb, Size, Step};

pub const PANEL_WIDTH: u32 = 384;
/// The height of a panel that shows the whole scene.
pub const OVERVIEW_HEIGHT: u32 = 288;
pub const CLOSEUP_HEIGHT: u32 = 192;

const COLUMNS: usize = 3;
const GAP: i32 = 12;
const COLUMN_PITCH: i32 = PANEL_WIDTH as i32 + GAP;
const WIDTH: i32 = COLUMNS as i32 * COLUMN_PITCH + GAP;
const LINE_PITCH: i32 = Pen::LINE_HEIGHT + 2;
const LETTERS_IN_A_LINE: usize = ((WIDTH - 2 * GAP) / Pen::GLYPH_WIDTH) as usize;
const LETTERS_IN_A_COLUMN: usize = PANEL_WIDTH as usize / Pen::GLYPH_WIDTH as usize;
/// A crashed game's last output may be of any length.
const MOST_LINES: usize = 12;
const STEPS_IN_A_COLUMN: usize = 4;
const NOTE_INK: Rgb = Rgb(0xffc860);

pub fn draw(violation: &Violation, illustration: &Illustration, steps: &[Step]) -> Frame {
    let mut page = Page {
        frame: Frame::filled(Size::clamped(WIDTH as u32, 1), Pen::PAPER),
        y: GAP,
    };
    let when = match violation.step {
        0 => "before any step".into(),
        step => format!("after step {step}"),
    };
    page.paragraph(&format!("{} fails {when}", violation.invariant), Pen::MARK);
    page.paragraph(&violation.sentence, Pen::INK);
    for note in &illustration.notes {
        page.paragraph(note, NOTE_INK);
    }
    for row in &illustration.rows {
        page.panels(row);
    }
    page.steps(&steps[..violation.step.min(steps.len())]);
    page.extend(GAP);
    page.frame
}

/// A picture that grows downward.
struct Page {
    frame: Frame,
    /// The first row that is still free.
    y: i32,
}

impl Page {
    /// Adds blank rows, and returns the first of them.
    fn extend(&mut self, rows: i32) -> i32 {
        let top = self.y;
        self.y += rows;
        let used = self.frame.pixels().len();
        self.frame
            .resize(Size::clamped(WIDTH as u32, self.y as u32));
        self.frame.pixels_mut()[used..].fill(Pen::PAPER);
        top
    }

    fn paragraph(&mut self, text: &str, colour: Rgb) {
        let mut lines = Vec::new();
        for line in text.lines() {
            let line = printable(line);
            let wrapped = textwrap::wrap(&line, LETTERS_IN_A_LINE);
            lines.extend(wrapped.into_iter().map(String::from));
        }
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES - 1);
            lines.push("...".into());
        }
        for line in lines {
            let top = self.extend(LINE_PITCH);
            Pen(&mut self.frame).text(GAP, top, &line, colour);
        }
    }

    fn panels(&mut self, row: &[Panel]) {
        let heights = row.iter().map(|panel| panel.frame.size().height());
        self.extend(GAP / 2);
        let caption_top = self.extend(LINE_PITCH);
        let top = self.extend(heights.max().unwrap_or(0) as i32);
        for (column, panel) in row.iter().enumerate() {
            self.label(column, caption_top, &panel.caption, Pen::INK);
            Pen(&mut self.frame).paste(left_of(column), top, &panel.frame);
        }
    }

    /// The steps, the last of which fails. Of a long play only the end is listed.
    fn steps(&mut self, steps: &[Step]) {
        if steps.is_empty() {
            return;
        }
        self.extend(GAP / 2);
        let left_out = steps.len().saturating_sub(COLUMNS * STEPS_IN_A_COLUMN);
        if left_out > 0 {
            let note = format!("The case's file has the steps before {}.", left_out + 1);
            self.paragraph(&note, Pen::FAINT_INK);
        }
        let rows = steps.len().min(STEPS_IN_A_COLUMN);
        let top = self.extend(rows as i32 * LINE_PITCH);
        for (place, &step) in steps[left_out..].iter().enumerate() {
            let number = left_out + place + 1;
            let colour = if number == steps.len() {
                Pen::MARK
            } else {
                Pen::INK
            };
            let y = top + (place % rows) as i32 * LINE_PITCH;
            let text = format!("step {number}: {step}");
            self.label(place / rows, y, &text, colour);
        }
    }

    /// Writes as much of a line as a column has room for.
    fn label(&mut self, column: usize, y: i32, text: &str, colour: Rgb) {
        let text: String = printable(text).chars().take(LETTERS_IN_A_COLUMN).collect();
        Pen(&mut self.frame).text(left_of(column), y, &text, colour);
    }
}

fn left_of(column: usize) -> i32 {
    GAP + column as i32 * COLUMN_PITCH
}
