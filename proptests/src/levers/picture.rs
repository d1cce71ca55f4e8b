//! A map of what one arm gained and lost against another.

use super::canvas::{BoxLayer, Canvas};
use super::change::{changed_boxes, changes};
use super::{Arm, Rect};
use crate::draw::Pen;
use crate::text::printable;
use rampcheck_core::{Frame, Rgb, Size};

const MARGIN: i32 = 12;
const LEGEND_WIDTH: i32 = 400;
const ROW_HEIGHT: i32 = Pen::LINE_HEIGHT + 6;
/// Four headings, a blank row, and a row for each layer.
const LEGEND_HEIGHT: i32 = (4 + 1 + Layer::ALL.len() as i32) * ROW_HEIGHT;
const MAP_GROUND: Rgb = Rgb(0x1b2230);
const FRAME_GROUND: Rgb = Rgb(0x10141c);
const TEXT: Rgb = Rgb(0xe4e6ea);

/// What is drawn, from the bottom up.
#[derive(Clone, Copy)]
enum Layer {
    Unchanged,
    OwnKept,
    OwnLost,
    OwnGained,
    Kept,
    LostAtChange,
    GainedAtChange,
    LostElsewhere,
    GainedElsewhere,
}

impl Layer {
    const ALL: [Self; 9] = [
        Self::Unchanged,
        Self::OwnKept,
        Self::OwnLost,
        Self::OwnGained,
        Self::Kept,
        Self::LostAtChange,
        Self::GainedAtChange,
        Self::LostElsewhere,
        Self::GainedElsewhere,
    ];

    fn caption(self) -> &'static str {
        match self {
            Self::Unchanged => "kinds that did not change",
            Self::OwnKept => "steered kinds, kept",
            Self::OwnLost => "steered kinds, lost",
            Self::OwnGained => "steered kinds, gained",
            Self::Kept => "other kinds, kept",
            Self::LostAtChange => "lost, on a change of another kind",
            Self::GainedAtChange => "gained, on a change of another kind",
            Self::LostElsewhere => "lost elsewhere",
            Self::GainedElsewhere => "gained elsewhere",
        }
    }

    /// Losses are warm and gains are cool. What needs explaining is the brightest.
    fn colour(self) -> Rgb {
        Rgb(match self {
            Self::Unchanged => 0x343c4c,
            Self::OwnKept => 0x50487c,
            Self::OwnLost => 0x7c5434,
            Self::OwnGained => 0x2c6884,
            Self::Kept => 0x8c929c,
            Self::LostAtChange => 0xffc040,
            Self::GainedAtChange => 0x4cf07a,
            Self::LostElsewhere => 0xff4438,
            Self::GainedElsewhere => 0x50e0ff,
        })
    }
}

/// The region of `after`, with what it kept, gained and lost against `before`, and a legend.
pub(super) fn picture(before: &Arm, after: &Arm) -> Frame {
    let canvas = Canvas::new(after.region);
    let layers = sort_into_layers(before, after, &canvas);
    let legend_left = canvas.width as i32 + 2 * MARGIN;
    let height = LEGEND_HEIGHT.max(canvas.height as i32) + 2 * MARGIN;
    let size = Size::clamped((legend_left + LEGEND_WIDTH) as u32, height as u32);
    let mut frame = Frame::filled(size, FRAME_GROUND);
    let mut pen = Pen(&mut frame);
    let map_right = MARGIN + canvas.width as i32;
    let map_bottom = MARGIN + canvas.height as i32;
    pen.fill(MARGIN..map_right, MARGIN..map_bottom, MAP_GROUND);
    for (layer, boxes) in Layer::ALL.into_iter().zip(&layers) {
        boxes.paint(&canvas, &mut pen, MARGIN, layer.colour());
    }

    let headings = [
        after.label.clone(),
        format!("against {}", before.label),
        format!("seed {}", after.seed),
        format!("region {}", after.region),
    ];
    draw_legend(&mut pen, legend_left, &headings, &layers);
    frame
}

/// The headings, and then the colour, caption and count of each layer that is not empty.
fn draw_legend(pen: &mut Pen, left: i32, headings: &[String], layers: &[BoxLayer]) {
    let mut y = MARGIN;
    for heading in headings {
        let room = (LEGEND_WIDTH / Pen::GLYPH_WIDTH) as usize;
        let line: String = printable(heading).chars().take(room).collect();
        pen.text(left, y, &line, TEXT);
        y += ROW_HEIGHT;
    }
    for (layer, boxes) in Layer::ALL.into_iter().zip(layers) {
        if boxes.count == 0 {
            continue;
        }
        y += ROW_HEIGHT;
        let swatch_xs = left..left + Pen::LINE_HEIGHT;
        pen.fill(swatch_xs, y..y + Pen::LINE_HEIGHT, layer.colour());
        let caption = format!("{}: {}", layer.caption(), boxes.count);
        pen.text(left + ROW_HEIGHT, y, &caption, TEXT);
    }
}

fn sort_into_layers(before: &Arm, after: &Arm, canvas: &Canvas) -> [BoxLayer; Layer::ALL.len()] {
    let mut layers = Layer::ALL.map(|_| BoxLayer::default());
    let mut draw = |layer: Layer, bounds: Rect| layers[layer as usize].add(canvas, bounds);
    let mut lever: Vec<String> = after.read_back.keys().cloned().collect();
    lever.retain(|control| before.read_back.get(control) != after.read_back.get(control));
    let changes = changes(before, after);
    let changed = changed_boxes(&changes);
    for (tag, change) in changes.iter().enumerate() {
        let is_own = change.is_steered_by(&lever);
        let kept_layer = if is_own {
            Layer::OwnKept
        } else if change.points().any(|at| after.region.contains(at)) {
            Layer::Kept
        } else {
            Layer::Unchanged
        };
        for at in after.points(change.name) {
            let is_gained = change.gained.binary_search_by(|it| it.order(at)).is_ok();
            if !is_gained && after.region.contains(*at) {
                draw(kept_layer, change.bounds_after.at(*at));
            }
        }
        for entity in change.entities() {
            if !after.region.contains(entity.at) {
                continue;
            }
            let is_at_change = || changed.find(entity.bounds, Some(tag)).is_some();
            let layer = match (is_own, entity.is_gained) {
                (true, true) => Layer::OwnGained,
                (true, false) => Layer::OwnLost,
                (false, true) if is_at_change() => Layer::GainedAtChange,
                (false, false) if is_at_change() => Layer::LostAtChange,
                (false, true) => Layer::GainedElsewhere,
                (false, false) => Layer::LostElsewhere,
            };
            draw(layer, entity.bounds);
        }
    }
    layers
}
