//! The ramps and couriers that are in a view, and where.

use super::silhouettes::{Silhouette, Silhouettes};
use super::textures::ByAxis;
use crate::oracle::geometry::{
    HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT, TurnedRamp, depth, link_between, project, shown,
    turn_cell,
};
use crate::oracle::model::{ExpectedRamp, Model, entering};
use crate::oracle::relief::Relief;
use itertools::Itertools;
use rampcheck_core::{Cell, Courier, Layers, ScreenPixel, Turn, View, WorldPixel};

/// No figure reaches this many pixels from the centre of its first cell.
const REACH: i32 = 100;

/// Where a courier stands.
#[derive(Clone, Copy)]
pub struct Stance {
    pub feet: WorldPixel,
    /// The x + y of its feet, in tenths of a cell.
    pub(super) depth_in_tenths: i32,
    pub faces_right: bool,
    /// The ramp that it is crossing.
    pub(super) slope: Option<TurnedRamp>,
}

impl Stance {
    pub fn of(courier: &Courier, relief: &Relief, turn: Turn) -> Self {
        let tenths = courier.hop.map_or(0, |hop| i32::from(hop.progress));
        let from = turn_cell(courier.at, turn.quarters());
        let to = turn_cell(entering(courier), turn.quarters());
        let from_level = relief.level(from).unwrap_or_default();
        let to_level = relief.level(to).unwrap_or_default();
        let start = project(from, from_level);
        let end = project(to, to_level);
        let link = link_between(relief.map, courier.at, entering(courier));
        Self {
            feet: WorldPixel {
                x: start.x + (end.x - start.x) * tenths / 10,
                y: start.y + (end.y - start.y) * tenths / 10,
            },
            depth_in_tenths: 10 * depth(from) + (depth(to) - depth(from)) * tenths,
            faces_right: end.x >= start.x,
            slope: (from_level != to_level).then(|| TurnedRamp::alone(link, turn)),
        }
    }
}

/// What a figure is.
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
    pub silhouette: &'a Silhouette,
    pub anchor: WorldPixel,
}

/// The figures in and around a view, whatever its layers hide. The preview comes last. There are
/// `decks` only if the painter's art is known.
pub fn figures_in<'a>(
    model: &Model,
    relief: &Relief,
    view: &View,
    silhouettes: &'a Silhouettes,
    decks: Option<&'a ByAxis<Silhouette>>,
) -> Vec<Figure<'a>> {
    let mut figures = Vec::new();
    for cell in cells_around(relief, view) {
        if let Some(ramp) = model.ramp_at(cell)
            && ramp.link.a == cell
        {
            let slope = TurnedRamp::new(ramp.link, ramp.effective, view.turn);
            figures.push(match decks {
                Some(decks) if view.layers == Layers::Flat => Figure {
                    body: Body::Deck(ramp, slope),
                    silhouette: decks.along(slope.axis),
                    anchor: project(slope.far, 0),
                },
                _ => Figure {
                    body: Body::Ramp(ramp, slope),
                    silhouette: silhouettes.expected(slope),
                    anchor: slope.anchor(),
                },
            });
        }
        // Of couriers in the very same place, only the last is seen.
        let couriers = &model.world.record.couriers;
        let last_first = model.couriers_at(cell).iter().copied().rev();
        let place = |&id: &usize| couriers[id].hop.map(|hop| (hop.direction, hop.progress));
        for id in last_first.unique_by(place) {
            let stance = Stance::of(&couriers[id], relief, view.turn);
            figures.push(Figure {
                body: Body::Courier(id, stance),
                silhouette: &silhouettes.courier,
                anchor: stance.feet,
            });
        }
    }
    figures.sort_by_key(|figure| matches!(figure.body, Body::Deck(ramp, _) if ramp.is_preview));
    figures
}

/// The cells of the map whose centres are within [`REACH`] of a view.
fn cells_around(relief: &Relief, view: &View) -> Vec<Cell> {
    let far_corner = ScreenPixel {
        x: view.size.width(),
        y: view.size.height(),
    };
    let top_left = view.corner.offset(-REACH, -REACH);
    let bottom_right = shown(view, far_corner).offset(REACH, REACH);
    // A centre's x gives the cell's column, x − y. Its y and its level give its depth, x + y.
    let column_at = |x: i32| x.div_euclid(HALF_WIDTH);
    let depth_at = |y: i32, level: i32| (y + LEVEL_HEIGHT * level).div_euclid(HALF_HEIGHT);
    let least_depth = depth_at(top_left.y, relief.lowest);
    let most_depth = depth_at(bottom_right.y, relief.highest);
    let mut cells = Vec::new();
    for column in column_at(top_left.x) + 1..=column_at(bottom_right.x) {
        let y_at = |depth: i32| (depth - column).div_euclid(2);
        let first_on_map = relief.first.y.max(relief.first.x - column);
        let last_on_map = relief.last.y.min(relief.last.x - column);
        for y in y_at(least_depth).max(first_on_map)..=y_at(most_depth).min(last_on_map) {
            let cell = Cell::new(column + y, y);
            let centre = project(cell, relief.level(cell).unwrap_or_default());
            if (top_left.y..=bottom_right.y).contains(&centre.y) {
                cells.push(relief.unturned(cell));
            }
        }
    }
    cells
}
