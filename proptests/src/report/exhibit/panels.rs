//! From frames to panels: all of the scene, and a close-up of what is wrong.
//!
//! A *lens* is a [`View`] whose world is a frame, so that its corner crops and its zoom magnifies.

use super::Panel;
use super::page::{CLOSEUP_HEIGHT, OVERVIEW_HEIGHT, PANEL_WIDTH};
use super::view_frames::ViewFrames;
use crate::draw::Pen;
use crate::report::difference;
use crate::report::marks::{ScreenBox, outline};
use crate::scenario::middle_of;
use itertools::iproduct;
use rampcheck_core::{Frame, ScreenPixel, Size, View, WorldPixel, Zoom};

/// The zooms that a close-up may have, the strongest first.
const CLOSEUP_ZOOMS: [i32; 3] = [800, 600, 400];
/// The zoom of a close-up that can't hold all that is wrong.
const SAMPLING_ZOOM: i32 = 600;
/// Up to this many pixels are taken for separate faults, and the sentence speaks of the first.
const FEW_PIXELS: usize = 32;

/// What a game painted, and what is known to be wrong with it.
pub struct MarkedFrames {
    pub frames: ViewFrames,
    /// The pixels of the frame that deserve a close look.
    pub offending: Vec<WorldPixel>,
    /// The pixels of the frame that are concerned, if none is at fault.
    pub concerned: Vec<WorldPixel>,
    pub tags: Vec<Tag>,
}

/// The name of something at a pixel of the frame.
pub struct Tag {
    pub at: WorldPixel,
    pub text: String,
}

impl MarkedFrames {
    pub fn rows(&self) -> Vec<Vec<Panel>> {
        let overview = self.overview_lens();
        let mut whole = self.row(&overview);
        if let Some(last) = whole.last_mut() {
            write_tags(&mut last.frame, &overview, &self.tags);
        }
        let Some(closeup) = self.closeup_lens().filter(|it| it.zoom > overview.zoom) else {
            return vec![whole];
        };
        let mut close = self.row(&closeup);
        for panel in &mut close {
            panel.caption = format!("the box, {} times as large", closeup.zoom.percent() / 100);
        }
        for panel in &mut whole {
            draw_box(&mut panel.frame, &overview, &closeup);
        }
        vec![whole, close]
    }

    fn row(&self, lens: &View) -> Vec<Panel> {
        let actual = through(lens, &self.frames.actual);
        if let Some(expected) = &self.frames.expected {
            let expected = through(lens, expected);
            let marked = Panel {
                caption: "difference: pink, and darker where it is slight".into(),
                frame: difference(&expected.frame, &actual.frame),
            };
            return vec![expected, actual, marked];
        }
        let (caption, pixels) = if self.offending.is_empty() {
            ("the cells concerned", &self.concerned)
        } else {
            ("the offending pixels, outlined", &self.offending)
        };
        if pixels.is_empty() {
            return vec![actual];
        }
        let mut frame = actual.frame.clone();
        outline(&mut frame, lens, pixels.iter().copied(), Pen::MARK);
        vec![actual, Panel::new(caption, frame)]
    }

    /// All of a small frame, magnified; of a large one, the part around what is wrong.
    fn overview_lens(&self) -> View {
        let frame = self.frames.actual.frame.size();
        let factor = (PANEL_WIDTH / frame.width()).min(OVERVIEW_HEIGHT / frame.height());
        let target = self.closeup_lens().map(|it| it.world_pixel(it.middle()));
        let percent = 100 * factor.max(1) as i32;
        self.lens(OVERVIEW_HEIGHT, percent, target.unwrap_or_default())
    }

    /// A lens that is as near to `target` as it can be without leaving the frame.
    fn lens(&self, height: u32, percent: i32, target: WorldPixel) -> View {
        let mut lens = View::new(Size::clamped(PANEL_WIDTH, height));
        lens.zoom = Zoom::clamped(percent);
        let first_shown = |target: i32, panel: u32, frame: u32| {
            let shown = panel as i32 * 100 / lens.zoom.percent();
            let spare = frame as i32 - shown;
            if spare < 0 {
                return spare / 2;
            }
            (target - shown / 2).clamp(0, spare)
        };
        let frame = self.frames.actual.frame.size();
        let corner = WorldPixel {
            x: first_shown(target.x, PANEL_WIDTH, frame.width()),
            y: first_shown(target.y, height, frame.height()),
        };
        View { corner, ..lens }
    }

    /// The strongest lens that holds all the offending pixels, or else one on a sample of them.
    fn closeup_lens(&self) -> Option<View> {
        let pixels = &self.offending;
        let middle = middle_of(pixels.iter().copied())?;
        for percent in CLOSEUP_ZOOMS {
            let lens = self.lens(CLOSEUP_HEIGHT, percent, middle);
            let first = lens.top_left();
            let last = lens.bottom_right();
            let is_inside = |at: &WorldPixel| {
                (first.x..=last.x).contains(&at.x) && (first.y..=last.y).contains(&at.y)
            };
            if pixels.iter().all(is_inside) {
                return Some(lens);
            }
        }
        let distance = |at: &&WorldPixel| at.x.abs_diff(middle.x) + at.y.abs_diff(middle.y);
        let sample = if pixels.len() <= FEW_PIXELS {
            pixels.first()
        } else {
            pixels.iter().min_by_key(distance)
        };
        Some(self.lens(CLOSEUP_HEIGHT, SAMPLING_ZOOM, *sample?))
    }
}

fn through(lens: &View, panel: &Panel) -> Panel {
    let size = panel.frame.size();
    let frame = Frame::from_fn(lens.size, |at| {
        let WorldPixel { x, y } = lens.world_pixel(at);
        match (u32::try_from(x), u32::try_from(y)) {
            (Ok(x), Ok(y)) if x < size.width() && y < size.height() => {
                panel.frame[ScreenPixel { x, y }]
            }
            _ => Pen::PAPER,
        }
    });
    Panel::new(&panel.caption, frame)
}

/// Draws the edge of what `inner` shows on a frame of what `outer` shows.
fn draw_box(frame: &mut Frame, outer: &View, inner: &View) {
    let first = inner.top_left();
    let last = inner.bottom_right();
    let first = ScreenBox::showing(outer, first);
    let last = ScreenBox::showing(outer, last);
    let xs = first.xs.start..last.xs.end;
    let ys = first.ys.start..last.ys.end;
    Pen(frame).border(xs, ys, 1, Pen::INK);
}

/// Writes each tag that fits in the frame and would not run into an earlier one.
fn write_tags(frame: &mut Frame, lens: &View, tags: &[Tag]) {
    for tag in tags {
        let ScreenBox { xs, ys } = ScreenBox::showing(lens, tag.at);
        let width = tag.text.len() as i32 * Pen::GLYPH_WIDTH;
        let left = xs.start - width / 2;
        let top = ys.start - Pen::LINE_HEIGHT / 2;
        let mut covered = iproduct!(top..top + Pen::LINE_HEIGHT, left..left + width);
        let has_room = covered.all(|(y, x)| frame.get_mut(x, y).is_some_and(|it| *it != Pen::INK));
        if has_room {
            let mut pen = Pen(frame);
            // A dark rim keeps the letters legible on any ground.
            for (dx, dy) in iproduct!(-1..=1, -1..=1) {
                pen.text(left + dx, top + dy, &tag.text, Pen::PAPER);
            }
            pen.text(left, top, &tag.text, Pen::INK);
        }
    }
}
