//! Ramps and couriers, placed in a view: which are in it, and what hides what.

use super::silhouettes::{Outline, Silhouettes};
use crate::oracle::geometry::{TurnedRamp, depth, project, shown, turn_cell};
use crate::oracle::model::{ExpectedRamp, Model, entering};
use crate::oracle::relief::{Hit, Ray, Relief};
use itertools::Itertools;
use rampcheck_core::{Axis, Cell, Courier, Half, Layers, ScreenPixel, Turn, View, WorldPixel};

/// No figure reaches this many pixels from the centre of its first cell.
const REACH: i32 = 100;

/// Where a courier stands.
#[derive(Clone, Copy)]
pub struct Stance {
    pub feet: WorldPixel,
    /// The x + y of its feet, in tenths of a cell.
    depth_in_tenths: i32,
    pub faces_right: bool,
    /// The ramp that it is crossing.
    slope: Option<TurnedRamp>,
}

impl Stance {
    pub fn of(courier: &Courier, model: &Model, relief: &Relief, turn: Turn) -> Self {
        let tenths = courier.hop.map_or(0, |hop| i32::from(hop.progress));
        let cells = [courier.at, entering(courier)];
        let [from, to] = cells.map(|cell| turn_cell(cell, turn.quarters()));
        let [from_level, to_level] = [from, to].map(|cell| relief.level(cell).unwrap_or_default());
        let start = project(from, from_level);
        let end = project(to, to_level);
        let link = model.world.link_between(cells[0], cells[1]);
        Self {
            feet: WorldPixel {
                x: start.x + (end.x - start.x) * tenths / 10,
                y: start.y + (end.y - start.y) * tenths / 10,
            },
            depth_in_tenths: 10 * depth(from) + (depth(to) - depth(from)) * tenths,
            faces_right: end.x >= start.x,
            slope: (from_level != to_level).then(|| TurnedRamp::new(link, 0, turn)),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Body {
    Ramp(ExpectedRamp, TurnedRamp),
    /// A ramp in layer `flat`.
    Deck(ExpectedRamp, TurnedRamp),
    Courier(usize, Stance),
}

/// A body with its shape, placed in the turned view.
pub struct Figure<'a> {
    pub body: Body,
    pub outline: &'a Outline,
    pub anchor: WorldPixel,
}

/// Orders the figures along a ray. The greatest is seen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nearness {
    /// The depth of the cell that the pixel is over.
    cell_depth: i32,
    /// A courier comes before the ramp under it, which has no feet.
    feet_depth: Option<i32>,
    id: usize,
}

impl Figure<'_> {
    /// How near the figure is along a ray, unless terrain hides it there.
    pub fn nearness(
        &self,
        relief: &Relief,
        ray: Ray,
        half: Half,
        terrain: Option<Hit>,
    ) -> Option<Nearness> {
        let is_hidden = |height: i64, slope: Option<TurnedRamp>| {
            terrain.is_some_and(|hit| {
                let is_cut_into = slope.is_some_and(|slope| is_brink(slope, hit));
                relief.height_at(ray, hit) > height && !is_cut_into
            })
        };
        let of_ramp = |ramp: ExpectedRamp, slope: TurnedRamp| Nearness {
            cell_depth: depth(slope.cell_under(half)),
            feet_depth: None,
            id: ramp.id.0.into(),
        };
        match self.body {
            Body::Deck(ramp, slope) => Some(of_ramp(ramp, slope)),
            Body::Ramp(ramp, slope) => {
                let height = height_on_ramp(relief, ray, slope, half);
                (!is_hidden(height, Some(slope))).then(|| of_ramp(ramp, slope))
            }
            Body::Courier(id, stance) => {
                // A courier is an upright cut-out, in the plane where x + y is that of its feet.
                let plane = relief.unit() * i64::from(stance.depth_in_tenths) / 10;
                let height = (plane - ray.a - ray.b) / 2;
                (!is_hidden(height, stance.slope)).then(|| Nearness {
                    cell_depth: depth(ray.cell_at(height)),
                    feet_depth: Some(stance.depth_in_tenths),
                    id,
                })
            }
        }
    }
}

/// The height at which a ray meets one half of a ramp.
fn height_on_ramp(relief: &Relief, ray: Ray, slope: TurnedRamp, half: Half) -> i64 {
    let (start, far) = match slope.axis {
        Axis::X => (ray.a, slope.far.x),
        Axis::Y => (ray.b, slope.far.y),
    };
    let to_far_centre = relief.unit() * i64::from(far) - start;
    let on_plane = if slope.faces_viewer() {
        (relief.height_of(slope.far_level) + to_far_centre) / 2
    } else {
        // The crest stands upright, through the centre of the near end.
        to_far_centre + relief.unit()
    };
    // Cheeks lie off the plane, but never off their half's cell.
    let cell = slope.cell_under(half);
    let over_cell = ray.heights_over(cell, cell);
    on_plane.min(over_cell.end).max(over_cell.start)
}

/// Whether terrain is the brink: level with the slope's high end, in that end's sideways row.
fn is_brink(slope: TurnedRamp, hit: Hit) -> bool {
    let high_half = if slope.faces_viewer() {
        Half::First
    } else {
        Half::Second
    };
    let high = slope.cell_under(high_half);
    let is_in_row = match slope.axis {
        Axis::X => hit.cell.x == high.x,
        Axis::Y => hit.cell.y == high.y,
    };
    is_in_row && hit.level == slope.far_level.max(slope.near_level)
}

/// The shapes of the figures in one view.
pub struct Shapes<'a> {
    pub silhouettes: &'a Silhouettes,
    /// The decks along x and along y, if the painter's art is known.
    pub decks: Option<&'a [Outline; 2]>,
}

/// The figures in and around a view, whatever its layers hide. The preview comes last.
pub fn figures<'a>(
    model: &Model,
    relief: &Relief,
    view: &View,
    shapes: &Shapes<'a>,
) -> Vec<Figure<'a>> {
    let mut figures = Vec::new();
    for cell in cells_around(relief, view) {
        if let Some(ramp) = model.ramp_at(cell).filter(|ramp| ramp.link.a == cell) {
            figures.push(place_ramp(ramp, view, shapes));
        }
        // Of couriers in the very same place, only the last is seen.
        let couriers = &model.world.record.couriers;
        let place = |&&id: &&usize| couriers[id].hop.map(|hop| (hop.direction, hop.progress));
        for &id in model.couriers_at(cell).iter().rev().unique_by(place) {
            let stance = Stance::of(&couriers[id], model, relief, view.turn);
            figures.push(Figure {
                body: Body::Courier(id, stance),
                outline: &shapes.silhouettes.courier,
                anchor: stance.feet,
            });
        }
    }
    figures.sort_by_key(|figure| matches!(figure.body, Body::Deck(ramp, _) if ramp.is_preview));
    figures
}

fn place_ramp<'a>(ramp: ExpectedRamp, view: &View, shapes: &Shapes<'a>) -> Figure<'a> {
    let slope = TurnedRamp::new(ramp.link, ramp.effective, view.turn);
    match shapes.decks {
        Some(decks) if view.layers == Layers::Flat => Figure {
            body: Body::Deck(ramp, slope),
            outline: &decks[usize::from(slope.axis == Axis::Y)],
            anchor: project(slope.far, 0),
        },
        _ => Figure {
            body: Body::Ramp(ramp, slope),
            outline: shapes.silhouettes.expected(slope),
            anchor: slope.anchor(),
        },
    }
}

/// The cells of the map whose centres are within [`REACH`] of a view.
fn cells_around(relief: &Relief, view: &View) -> Vec<Cell> {
    let far_corner = ScreenPixel {
        x: view.size.width(),
        y: view.size.height(),
    };
    let least = view.corner.offset(-REACH, -REACH);
    let most = shown(view, far_corner).offset(REACH, REACH);
    let least_depth = (least.y + 40 * relief.lowest).div_euclid(20);
    let most_depth = (most.y + 40 * relief.highest).div_euclid(20);
    let mut cells = Vec::new();
    // A column of the picture holds the turned cells with one x − y.
    for column in least.x.div_euclid(40) + 1..=most.x.div_euclid(40) {
        let first_y = (least_depth - column).div_euclid(2);
        let last_y = (most_depth - column).div_euclid(2);
        let first_y = first_y.max(relief.first.y).max(relief.first.x - column);
        let last_y = last_y.min(relief.last.y).min(relief.last.x - column);
        for y in first_y..=last_y {
            let cell = Cell::new(column + y, y);
            let centre = project(cell, relief.level(cell).unwrap_or_default());
            if (least.y..=most.y).contains(&centre.y) {
                cells.push(relief.unturned(cell));
            }
        }
    }
    cells
}
