//! What is certain of a picture in any style, from the declared projection alone.
//!
//! A game may round its edges as it likes, leave out the map's rim, and draw anything around its
//! ramps. So only pixels that are *inside* a part are judged: more than two world pixels and two
//! screen pixels from every edge of it.

mod ramp_box;

use super::geometry::past_corner;
use super::ledger::Ledger;
use super::relief::{Hit, Relief};
use ramp_box::RampBox;
use rampcheck_core::{Cell, Frame, ScreenPixel, View, WorldPixel, Zoom};

/// What a game must be showing at a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    /// Anything at all.
    #[default]
    Unknown,
    Top(Cell),
    /// A cliff between two tops.
    Cliff,
    /// The tread of a ramp, or of a row of joined ones.
    Tread,
}

/// The parts of one unturned view.
pub struct Sketch {
    view: View,
    /// How many screen pixels from an edge count as on it.
    margin: usize,
    /// The parts of the view and of a margin all round it, row by row.
    parts: Vec<Showing>,
}

impl Sketch {
    pub fn new(relief: &Relief, ledger: &Ledger, view: View) -> Self {
        // One more world pixel allows for each screen pixel being taken at a whole one.
        let margin = (3 * view.zoom.percent() as usize).div_ceil(100).max(3);
        let xs = shown_with_margin(view.corner.x, view.size.width(), view.zoom, margin);
        let ys = shown_with_margin(view.corner.y, view.size.height(), view.zoom, margin);
        let mut boxes = Vec::new();
        for ramp in ledger.possible_ramps() {
            boxes.extend(RampBox::new(relief, ledger, ramp));
        }
        let mut parts = Vec::new();
        for y in ys {
            for run in relief.runs(&xs, y) {
                for &x in &xs[run.columns] {
                    parts.push(showing_at(relief, &boxes, WorldPixel { x, y }, run.hit));
                }
            }
        }
        Self {
            view,
            margin,
            parts,
        }
    }

    /// For each pixel, its `label` if all the pixels within the margin have the same one.
    pub fn inside<T: Copy + PartialEq>(
        &self,
        label: impl Fn(Showing) -> Option<T>,
    ) -> Frame<Option<T>> {
        let window = 2 * self.margin + 1;
        let width = self.view.size.width() as usize;
        let labels: Vec<_> = self.parts.iter().map(|&part| label(part)).collect();
        // First along the rows, and then down the columns.
        let mut along_rows = Vec::new();
        for row in labels.chunks(width + window - 1) {
            along_rows.extend(unanimous(row, window));
        }
        let mut inside = Frame::filled(self.view.size, None);
        for x in 0..width {
            let column: Vec<_> = along_rows[x..].iter().step_by(width).copied().collect();
            for (y, label) in (0..).zip(unanimous(&column, window)) {
                inside[ScreenPixel { x: x as u32, y }] = label;
            }
        }
        inside
    }
}

/// For each `window` labels in a row, the label if they are all the same.
fn unanimous<T: Copy + PartialEq>(labels: &[Option<T>], window: usize) -> Vec<Option<T>> {
    let mut result = Vec::with_capacity(labels.len());
    let mut repeats = 0;
    for (index, &label) in labels.iter().enumerate() {
        let is_repeat = index > 0 && label == labels[index - 1];
        repeats = if is_repeat { repeats + 1 } else { 1 };
        if index + 1 >= window {
            result.push(if repeats >= window { label } else { None });
        }
    }
    result
}

/// The world coordinates along one side of a view, with `margin` more screen pixels at each end.
fn shown_with_margin(corner: i32, side: u32, zoom: Zoom, margin: usize) -> Vec<i32> {
    let screen = -(margin as i32)..side as i32 + margin as i32;
    screen.map(|at| corner + past_corner(at, zoom)).collect()
}

fn showing_at(relief: &Relief, boxes: &[RampBox], pixel: WorldPixel, hit: Option<Hit>) -> Showing {
    let here = boxes.iter().filter(|ramp| ramp.is_at(relief, pixel));
    if here.clone().next().is_none() {
        return terrain_showing(relief, hit);
    }
    for ramp in here.clone() {
        if ramp.has_tread_at(pixel)
            && hit.is_none_or(|hit| ramp.is_clear_of_terrain(hit.cell))
            && here.clone().all(|other| ramp.is_clear_of(other))
        {
            return Showing::Tread;
        }
    }
    Showing::Unknown
}

fn terrain_showing(relief: &Relief, hit: Option<Hit>) -> Showing {
    match hit {
        Some(hit) if hit.wall.is_none() => Showing::Top(hit.cell),
        Some(hit) if !relief.is_rim(hit) => Showing::Cliff,
        _ => Showing::Unknown,
    }
}
