//! The reference painter: it follows one ray for each pixel and reports what that meets first.
//!
//! Space is measured in 160ths of a cell and of a level. A pixel's ray passes through (a + h, b + h, h) for every
//! height h, and a greater h is nearer the viewer.

use super::geometry::{Seen, neighbour, offset, project, shown, turn_axis, turn_cell};
use super::{Expected, Outline, Silhouettes};
use itertools::Itertools;
use rampcheck_core::*;

const UNIT: i32 = 160;

#[derive(Clone, Copy)]
struct Ray {
    a: i32,
    b: i32,
}

impl Ray {
    fn through(WorldPixel { x, y }: WorldPixel) -> Self {
        Self {
            a: 4 * y + 2 * x + 3,
            b: 4 * y - 2 * x + 1,
        }
    }

    fn cell_at(self, height: i32) -> Cell {
        let [x, y] = [self.a, self.b].map(|start| (start + height + UNIT / 2).div_euclid(UNIT));
        Cell { x, y }
    }

    /// The heights at which it crosses a cell's two far sides.
    fn leaves(self, cell: Cell) -> (i32, i32) {
        (
            UNIT * cell.x - UNIT / 2 - self.a,
            UNIT * cell.y - UNIT / 2 - self.b,
        )
    }

    /// The heights at which it enters a cell, and leaves it.
    fn passage(self, cell: Cell) -> (i32, i32) {
        let (by_x, by_y) = self.leaves(cell);
        (by_x.min(by_y) + UNIT, by_x.max(by_y))
    }
}

/// Where a ray meets the terrain.
#[derive(Clone, Copy)]
struct Strike {
    height: i32,
    cell: Cell,
    level: i32,
    owner: Owner,
}

enum Body {
    Ramp(RampId),
    /// With its feet's x + y.
    Courier(CourierId, i32),
}

/// A ramp or courier, placed in the turned view.
struct Figure<'a> {
    body: Body,
    outline: &'a Outline,
    anchor: WorldPixel,
    /// The ramp that it is, or that it is crossing.
    slope: Option<Seen>,
}

/// Orders figures along a ray: the cell they are over, a courier before the ramp under it, height, then id.
type Nearness = (i32, bool, i32, u16);

impl Figure<'_> {
    /// How near the figure is, unless terrain hides it. `half` says which part of a ramp is meant.
    fn nearness(&self, ray: Ray, half: Half, terrain: Option<Strike>) -> Option<Nearness> {
        let nearness = match (&self.body, self.slope) {
            (&Body::Ramp(id), Some(slope)) => {
                let (start, along) = if slope.axis == Axis::X {
                    (ray.a, slope.far.x)
                } else {
                    (ray.b, slope.far.y)
                };
                let on_plane = match slope.faces_viewer() {
                    true => (UNIT * (slope.levels[0] + along) - start) / 2,
                    // The crest stands upright, through the centre of the near end.
                    false => UNIT * (along + 1) - start,
                };
                // Cheeks lie off the plane, but never off their half's cell.
                let (enters, leaves) = ray.passage(offset(
                    slope.far,
                    slope.axis,
                    (half == Half::Second).into(),
                    0,
                ));
                (enters, false, on_plane.min(enters).max(leaves), id.0)
            }
            (&Body::Courier(id, feet), _) => {
                // A courier is a cut-out that faces the viewer.
                let height = (feet - ray.a - ray.b) / 2;
                (ray.passage(ray.cell_at(height)).0, true, height, id.0)
            }
            (Body::Ramp(_), None) => return None,
        };
        let hidden =
            terrain.is_some_and(|strike| strike.height > nearness.2 && !self.is_cut_into(strike));
        (!hidden).then_some(nearness)
    }

    /// Whether the terrain is the brink: level with the slope's high end, in that end's lateral row.
    fn is_cut_into(&self, strike: Strike) -> bool {
        self.slope.is_some_and(|slope| {
            let high = offset(slope.far, slope.axis, (!slope.faces_viewer()).into(), 0);
            let in_row = if slope.axis == Axis::X {
                strike.cell.x == high.x
            } else {
                strike.cell.y == high.y
            };
            in_row && strike.level == slope.levels[0].max(slope.levels[1])
        })
    }

    fn spans(&self, y: i32) -> bool {
        self.outline.ys.contains(&(y - self.anchor.y))
    }

    fn meet(&self, pixel: WorldPixel, terrain: Option<Strike>) -> Option<(Nearness, Owner)> {
        let (half, slot) = self
            .outline
            .at(pixel.x - self.anchor.x, pixel.y - self.anchor.y)?;
        let owner = match self.body {
            Body::Ramp(id) => Owner::Ramp { id, half, slot },
            Body::Courier(id, _) => Owner::Courier(id),
        };
        Some((self.nearness(Ray::through(pixel), half, terrain)?, owner))
    }
}

/// Casts the rays of one view of layer `all`.
pub struct RayCaster<'a> {
    map: &'a Map,
    view: View,
    /// The turned map's least and greatest cell.
    first: Cell,
    last: Cell,
    figures: Vec<Figure<'a>>,
}

impl<'a> RayCaster<'a> {
    /// Places a world's ramps and couriers in a view.
    pub fn new(world: &'a World, ramps: &[Expected], shapes: &'a Silhouettes, view: View) -> Self {
        let (map, turn) = (&**world.map(), view.turn);
        let ramps = ramps.iter().map(|ramp| {
            let seen = Seen::new(ramp.link, ramp.effective, turn);
            Figure {
                body: Body::Ramp(ramp.id),
                outline: shapes.ramp(seen),
                anchor: seen.anchor(),
                slope: Some(seen),
            }
        });
        let couriers = world.couriers().iter().zip(0..).map(|(courier, id)| {
            let (anchor, feet, slope) = Self::feet(map, courier, turn);
            Figure {
                body: Body::Courier(CourierId(id), feet),
                outline: &shapes.courier,
                anchor,
                slope,
            }
        });
        let end = shown(
            &view,
            ScreenPixel {
                x: view.size.width(),
                y: view.size.height(),
            },
        );
        let in_view = |Figure {
                           outline, anchor, ..
                       }: &Figure| {
            (view.corner.x - outline.xs.end..end.x - outline.xs.start + 1).contains(&anchor.x)
                && (view.corner.y - outline.ys.end..end.y - outline.ys.start + 1)
                    .contains(&anchor.y)
        };
        let [p, q] = [map.region().origin(), map.region().last()]
            .map(|cell| turn_cell(cell, turn.quarters()));
        let (first, last) = (
            Cell::new(p.x.min(q.x), p.y.min(q.y)),
            Cell::new(p.x.max(q.x), p.y.max(q.y)),
        );
        Self {
            map,
            view,
            first,
            last,
            figures: ramps.chain(couriers).filter(in_view).collect(),
        }
    }

    /// Where a courier's feet are: in the picture, as x + y, and on which ramp.
    pub fn feet(map: &Map, courier: &Courier, turn: Turn) -> (WorldPixel, i32, Option<Seen>) {
        let (to, tenths) = courier.hop.map_or((courier.at, 0), |hop| {
            (neighbour(courier.at, hop.direction), hop.progress)
        });
        let between = |from: i32, to: i32| from + (to - from) * i32::from(tenths) / 10;
        let [p, q] = [courier.at, to].map(|cell| turn_cell(cell, turn.quarters()));
        let [start, end] = [(p, courier.at), (q, to)]
            .map(|(turned, cell)| project(turned, map.levels()[cell].0.into()));
        let (a, b) = (courier.at.min(to), courier.at.max(to));
        let link = Link {
            a,
            axis: if a.y == b.y { Axis::X } else { Axis::Y },
            levels: [a, b].map(|at| map.levels()[at]),
        };
        (
            WorldPixel {
                x: between(start.x, end.x),
                y: between(start.y, end.y),
            },
            between(UNIT * (p.x + p.y), UNIT * (q.x + q.y)),
            (link.levels[0] != link.levels[1]).then(|| Seen::new(link, 0, turn)),
        )
    }

    /// Walks down the ray, cell by cell, until it is inside one.
    #[inline(always)]
    fn strike(&self, ray: Ray) -> Option<Strike> {
        let back = (4 - self.view.turn.quarters()) % 4;
        let floor = UNIT * (i32::from(self.map.lowest().0) - 1);
        let sky = UNIT * i32::from(self.map.highest().0) + 2;
        let (rim_x, rim_y) = ray.leaves(Cell::new(self.last.x + 1, self.last.y + 1));
        let mut height = sky.min(rim_x).min(rim_y);
        let mut wall = if rim_x < rim_y { Axis::X } else { Axis::Y };
        let mut cell = ray.cell_at(height - 1);
        while height > floor && cell.x >= self.first.x && cell.y >= self.first.y {
            let on_map = turn_cell(cell, back);
            let level = i32::from(self.map.levels()[on_map].0);
            let (by_x, by_y) = ray.leaves(cell);
            if UNIT * level > height {
                return Some(Strike {
                    height,
                    cell,
                    level,
                    owner: Owner::Face(on_map, turn_axis(wall, back)),
                });
            }
            if UNIT * level > by_x.max(by_y) {
                return Some(Strike {
                    height: UNIT * level,
                    cell,
                    level,
                    owner: Owner::Top(on_map),
                });
            }
            (height, wall) = if by_x > by_y {
                (by_x, Axis::X)
            } else {
                (by_y, Axis::Y)
            };
            cell = offset(cell, wall, -1, 0);
        }
        None
    }

    /// The owner of each pixel, and what it would be with no ramps or couriers.
    pub fn paint(&self) -> (Frame<Owner>, Frame<Owner>) {
        let (size, view) = (self.view.size, &self.view);
        let columns = (0..size.width())
            .map(|x| shown(view, ScreenPixel { x, y: 0 }).x)
            .collect_vec();
        let (mut all, mut bare) = (
            Frame::filled(size, Owner::Background),
            Frame::filled(size, Owner::Background),
        );
        let rows = all
            .pixels_mut()
            .chunks_mut(columns.len())
            .zip(bare.pixels_mut().chunks_mut(columns.len()));
        let mut strikes = Vec::with_capacity(columns.len());
        let mut nearest = vec![None; columns.len()];
        for ((all, bare), y) in rows.zip(0..) {
            let y = shown(view, ScreenPixel { x: 0, y }).y;
            strikes.clear();
            strikes.extend(
                columns
                    .iter()
                    .map(|&x| self.strike(Ray::through(WorldPixel { x, y }))),
            );
            for (owner, strike) in bare.iter_mut().zip(&strikes) {
                *owner = strike.map_or(Owner::Background, |strike| strike.owner);
            }
            all.copy_from_slice(bare);
            nearest.fill(None);
            for figure in self.figures.iter().filter(|figure| figure.spans(y)) {
                let column = |x: i32| columns.partition_point(|&shown| shown < figure.anchor.x + x);
                for at in column(figure.outline.xs.start)..column(figure.outline.xs.end) {
                    let met = figure.meet(WorldPixel { x: columns[at], y }, strikes[at]);
                    if let Some((nearness, owner)) =
                        met.filter(|&(nearness, _)| Some(nearness) > nearest[at])
                    {
                        (nearest[at], all[at]) = (Some(nearness), owner);
                    }
                }
            }
        }
        (all, bare)
    }

    /// Whether this half of a ramp would show at a pixel, even if its silhouette has a hole there.
    pub fn would_show(&self, id: RampId, half: Half, pixel: WorldPixel) -> bool {
        let (ray, is_it) = (
            Ray::through(pixel),
            |figure: &&Figure| matches!(figure.body, Body::Ramp(own) if own == id),
        );
        let terrain = self.strike(ray);
        let own = self
            .figures
            .iter()
            .find(is_it)
            .and_then(|figure| figure.nearness(ray, half, terrain));
        let others = self
            .figures
            .iter()
            .filter(|figure| !is_it(figure))
            .filter_map(|figure| figure.meet(pixel, terrain));
        own > others.map(|(nearness, _)| nearness).max()
    }
}
