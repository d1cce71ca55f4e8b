//! What is certain of a picture in any style, from the declared projection alone.
//!
//! A game may round its edges as it likes, leave out the map's rim, and draw anything around its
//! ramps. So only pixels that are *inside* a part are judged: more than two world pixels and two
//! screen pixels from every edge of it.

use super::geometry::{TurnedRamp, ends, shifted};
use super::ledger::{Ledger, Works};
use super::plane::{OnPlane, Plane};
use super::relief::{Hit, Relief};
use rampcheck_core::{Axis, Cell, Frame, Link, ScreenPixel, Turn, View, WorldPixel};

/// What a game must be showing at a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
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
    parts: Vec<Part>,
}

impl Sketch {
    pub fn new(relief: &Relief, ledger: &Ledger, view: View) -> Self {
        // One more world pixel allows for each screen pixel being taken at a whole one.
        let margin = (3 * view.zoom.percent() as usize).div_ceil(100).max(3);
        let shown = |corner: i32, side: u32| -> Vec<i32> {
            let screen = -(margin as i32)..(side as usize + margin) as i32;
            let past_corner = |screen: i32| ((2 * screen + 1) * 50).div_euclid(view.zoom.percent());
            screen.map(|screen| corner + past_corner(screen)).collect()
        };
        let xs = shown(view.corner.x, view.size.width());
        let works = ledger.works();
        let sites: Vec<_> = works
            .iter()
            .filter_map(|works| Site::new(relief, ledger, works))
            .collect();
        let mut parts = Vec::new();
        for y in shown(view.corner.y, view.size.height()) {
            for run in relief.runs(&xs, y) {
                for &x in &xs[run.columns] {
                    parts.push(part_at(relief, &sites, WorldPixel { x, y }, run.hit));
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
        label: impl Fn(Part) -> Option<T>,
    ) -> Frame<Option<T>> {
        let window = 2 * self.margin + 1;
        let width = self.view.size.width() as usize;
        let labels: Vec<_> = self.parts.iter().map(|&part| label(part)).collect();
        // First along the rows, and then down the columns.
        let mut along_rows = Vec::new();
        for row in labels.chunks(width + window - 1) {
            along_rows.extend(steady(row.iter().copied(), window));
        }
        let mut inside = Frame::filled(self.view.size, None);
        for x in 0..width {
            let column = along_rows[x..].iter().step_by(width).copied();
            for (label, y) in steady(column, window).zip(0..) {
                inside[ScreenPixel { x: x as u32, y }] = label;
            }
        }
        inside
    }
}

/// For each run of `window` labels, the label if they are all the same.
fn steady<T: Copy + PartialEq>(
    labels: impl Iterator<Item = Option<T>>,
    window: usize,
) -> impl Iterator<Item = Option<T>> {
    let mut latest = None;
    let mut repeats = 0;
    let judged = labels.map(move |label| {
        repeats = if label == latest { repeats + 1 } else { 1 };
        latest = label;
        label.filter(|_| repeats >= window)
    });
    judged.skip(window - 1)
}

/// The cells of a ramp or preview, over which a game may draw anything but for the tread.
struct Site {
    first: Cell,
    last: Cell,
    /// The heights between which it may draw.
    bottom: i64,
    top: i64,
    link: Option<Link>,
    /// The tread, if the ramp is whole and falls toward the viewer.
    tread: Option<(TurnedRamp, Plane)>,
}

impl Site {
    fn new(relief: &Relief, ledger: &Ledger, works: &Works) -> Option<Self> {
        let [first, last] = super::relief::turned_box(works.ends, 0);
        let levels = works.ends.map(|end| relief.level(end));
        let low = levels.into_iter().flatten().min()?;
        let high = levels.into_iter().flatten().max()?;
        let turned = |link: Link| {
            let joins = |across| u8::from(ledger.has(shifted(link, across)));
            TurnedRamp::new(link, joins(-1) + 2 * joins(1), Turn::default())
        };
        let facing = works.link.map(turned).filter(|ramp| ramp.faces_viewer());
        Some(Self {
            first,
            last,
            bottom: relief.height_of(low),
            // There is room for rails, which no level limits.
            top: relief.height_of(high) + relief.unit() / 2,
            link: works.link,
            tread: facing.map(|ramp| (ramp, Plane::new(&relief.projection, ramp))),
        })
    }

    fn is_at(&self, relief: &Relief, pixel: WorldPixel) -> bool {
        let over = relief.ray(pixel).heights_over(self.first, self.last);
        over.start.max(self.bottom) <= over.end.min(self.top)
    }

    fn has_tread_at(&self, pixel: WorldPixel) -> bool {
        self.tread.is_some_and(|(ramp, plane)| {
            let OnPlane { t, s } = plane.locate(pixel);
            let is_joined = if s < 0.0 {
                ramp.joins_far
            } else {
                ramp.joins_near
            };
            let reach = if is_joined { 0.5 } else { 0.25 };
            (0.0..1.0).contains(&t) && s.abs() <= reach
        })
    }

    /// Whether a cell lies beyond the site on neither axis, and so can't hide it.
    fn is_in_front_of(&self, cell: Cell) -> bool {
        cell.x <= self.last.x && cell.y <= self.last.y
    }

    /// Whether another site is a whole ramp of the same row, or one that is farther away.
    fn is_clear_of(&self, other: &Self) -> bool {
        let is_in_row = self.link.zip(other.link).is_some_and(|(own, other)| {
            let across = match own.axis {
                Axis::X => other.a.y - own.a.y,
                Axis::Y => other.a.x - own.a.x,
            };
            shifted(own, across) == other
        });
        is_in_row || (other.link.is_some() && self.is_in_front_of(other.last))
    }

    /// Whether terrain is an end of the next ramp in the row, whose tread is open to the viewer.
    fn is_joined_over(&self, cell: Cell) -> bool {
        let joins_near = self.tread.is_some_and(|(ramp, _)| ramp.joins_near);
        let next = self
            .link
            .filter(|_| joins_near)
            .map(|link| shifted(link, 1));
        next.is_some_and(|next| ends(next).contains(&cell))
    }
}

fn part_at(relief: &Relief, sites: &[Site], pixel: WorldPixel, hit: Option<Hit>) -> Part {
    let here = || sites.iter().filter(|site| site.is_at(relief, pixel));
    if here().next().is_none() {
        return match hit {
            Some(Hit {
                cell, wall: None, ..
            }) => Part::Top(cell),
            Some(hit) if !relief.is_rim(hit) => Part::Cliff,
            _ => Part::Unknown,
        };
    }
    let is_unhidden = |site: &Site| {
        let is_behind = |hit: Hit| site.is_in_front_of(hit.cell) || site.is_joined_over(hit.cell);
        hit.is_none_or(is_behind) && here().all(|other| site.is_clear_of(other))
    };
    if here().any(|site| site.has_tread_at(pixel) && is_unhidden(site)) {
        Part::Tread
    } else {
        Part::Unknown
    }
}
