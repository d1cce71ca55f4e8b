//! Which lines of the world some rows of the screen show.

use super::{BLOCK_HEIGHT, BLOCK_WIDTH, HALF_HEIGHT, column_of, row_of};
use crate::{MAX_FRAME_SIDE, ScreenPixel, View, WorldPixel, Zoom};
use std::ops::RangeInclusive;

/// The most world pixels that a view spans either way.
pub const MAX_SPAN: usize = MAX_FRAME_SIDE as usize * 100 / Zoom::MIN.percent() as usize;
/// The most columns that a view touches.
pub const MAX_COLUMNS: usize = MAX_SPAN / BLOCK_WIDTH + 2;

/// One or more rows of a view, in its whole width.
#[derive(Clone, Copy)]
pub struct Strip<'a> {
    pub view: &'a View,
    /// The world pixels shown at top left and at bottom right.
    pub first: WorldPixel,
    pub last: WorldPixel,
    first_row: u32,
    height: u32,
}

impl<'a> Strip<'a> {
    pub fn whole(view: &'a View) -> Self {
        Self::new(view, 0, view.size.height())
    }

    /// The view's rows from `first_row` on that fit in this many pixels, if any do.
    pub fn filling(view: &'a View, first_row: u32, pixels: usize) -> Option<Self> {
        let room = pixels / view.size.width() as usize;
        let left = view.size.height().saturating_sub(first_row);
        let height = room.min(left as usize) as u32;
        (height > 0).then(|| Self::new(view, first_row, height))
    }

    fn new(view: &'a View, first_row: u32, height: u32) -> Self {
        let top_left = ScreenPixel { x: 0, y: first_row };
        let bottom_right = ScreenPixel {
            x: view.size.width() - 1,
            y: first_row + height - 1,
        };
        Self {
            view,
            first: view.world_pixel(top_left),
            last: view.world_pixel(bottom_right),
            first_row,
            height,
        }
    }

    /// The columns that it touches.
    pub fn columns(&self) -> RangeInclusive<i32> {
        column_of(self.first.x)..=column_of(self.last.x)
    }

    /// The rows of the bands that it touches.
    pub fn bands(&self) -> RangeInclusive<i32> {
        row_of(self.first.y)..=row_of(self.last.y)
    }
}

/// The lines of one band that a strip shows, and where each lies in a buffer that holds only those.
pub struct Lines {
    /// In order, and only the first `count`.
    shown: [u8; BLOCK_HEIGHT],
    count: usize,
    /// By line. A length that is a power of two needs no bounds check.
    starts: [u32; BLOCK_HEIGHT.next_power_of_two()],
    /// By line, how many rows of the screen show it.
    repeats: [u8; BLOCK_HEIGHT],
}

impl Lines {
    /// The start of a line that is not shown: past the end of any buffer.
    pub const HIDDEN: usize = 1 << 30;

    /// The lines of the band that follows the strip's first `rows_done` rows, each `width` long.
    pub fn shown(strip: &Strip, rows_done: usize, band: i32, width: usize) -> Self {
        let mut lines = Self {
            shown: [0; _],
            count: 0,
            starts: [Self::HIDDEN as u32; _],
            repeats: [0; _],
        };
        for row in rows_done as u32..strip.height {
            let at = ScreenPixel {
                x: 0,
                y: strip.first_row + row,
            };
            let line = (strip.view.world_pixel(at).y - band * HALF_HEIGHT) as usize;
            if line >= BLOCK_HEIGHT {
                break;
            }
            if lines.repeats[line] == 0 {
                lines.shown[lines.count] = line as u8;
                lines.starts[line] = (lines.count * width) as u32;
                lines.count += 1;
            }
            lines.repeats[line] += 1;
        }
        lines
    }

    /// The lines, from the top down. No zoom skips a whole band, so there is at least one.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.shown[..self.count].iter().copied().map(usize::from)
    }

    #[inline]
    pub fn first(&self) -> usize {
        self.shown[0].into()
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Where a line starts in the buffer, or [`HIDDEN`](Self::HIDDEN).
    #[inline]
    pub fn start(&self, line: usize) -> usize {
        self.starts[line % self.starts.len()] as usize
    }

    /// How many rows of the screen show a line.
    pub fn repeats(&self, line: usize) -> usize {
        self.repeats[line].into()
    }

    /// How many rows of the screen show the band.
    pub fn screen_rows(&self) -> usize {
        self.repeats.iter().copied().map(usize::from).sum()
    }
}
