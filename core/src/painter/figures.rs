//! Draws what lies or stands on the terrain: decals, openings, ramps and couriers.
//!
//! Each half of a ramp, and each part of a courier, stays above one cell. Along any ray, nearness is
//! therefore just the depth of that cell, and one test settles a whole triangle.

use super::art::{Art, Patch, RoadArt, Stride};
use super::canvas::Canvas;
use super::ink::Ink;
use super::lattice::{Hit, TurnedMap};
use super::projection::project;
use super::surface::Shape;
use super::{Half, Owner};
use crate::*;

/// The tints of an affordable and an unaffordable preview.
const GREEN: Rgb = Rgb(0x58e07a);
const AMBER: Rgb = Rgb(0xffb020);

/// The part of a ramp or courier that is above one cell. Pieces are drawn in this type's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Piece {
    depth: i32,
    /// For a courier, its own depth in tenths. Ramps have none, and so come first.
    courier_depth: Option<i32>,
    id: u16,
    index: u32,
    second: bool,
}

/// The cells that a ramp is cut into, which never hide it or a courier on it.
#[derive(Clone, Copy)]
struct Brink {
    axis: Axis,
    along: i32,
    level: i32,
}

impl Brink {
    fn of(link: Link) -> Self {
        let (cell, level) = if link.gradient() > 0 { (link.b(), link.levels[1]) } else { (link.a, link.levels[0]) };
        Self { axis: link.axis, along: cell.along(link.axis), level: level.wide() }
    }

    fn holds(self, hit: Hit, column: i32) -> bool {
        hit.level() == self.level && hit.cell(column).along(self.axis) == self.along
    }
}

pub(super) struct Figures<'a> {
    pub scene: &'a Scene<'a>,
    pub view: &'a View,
    pub map: TurnedMap<'a>,
    pub art: &'a Art,
    pub roads: &'a RoadArt,
}

impl Figures<'_> {
    pub fn draw<I: Ink>(&self, canvas: &mut Canvas<I>, pieces: &mut Vec<Piece>) {
        if I::DECALS {
            self.decals(canvas);
        }
        for face in &self.scene.sprites.faces {
            self.opening(canvas, face);
        }
        self.sort(pieces);
        for piece in pieces {
            let index = piece.index as usize;
            match piece.courier_depth {
                None => self.ramp(canvas, &self.scene.sprites.ramps[index], piece),
                Some(_) => self.courier(canvas, &self.scene.sprites.couriers[index], piece),
            }
        }
    }

    fn sort(&self, pieces: &mut Vec<Piece>) {
        let turn = self.view.turn;
        pieces.clear();
        for (ramp, index) in self.scene.sprites.ramps.iter().zip(0..) {
            let (cell, _) = ramp.far_end(turn);
            let first = Piece { depth: cell.x + cell.y, courier_depth: None, id: ramp.id.0, index, second: false };
            pieces.extend([first, Piece { depth: first.depth + 1, second: true, ..first }]);
        }
        for (courier, index) in self.scene.sprites.couriers.iter().zip(0..) {
            let cell = courier.at.turned(turn);
            let nearing = courier.hop.map_or(0, |hop| if hop.direction.turned(turn).is_forward() { 1 } else { -1 });
            let walked = nearing * courier.hop.map_or(0, |hop| i32::from(hop.progress));
            let depth = cell.x + cell.y;
            let courier_depth = Some(depth * i32::from(TICKS_PER_EDGE) + walked);
            let first = Piece { depth, courier_depth, id: courier.id.0, index, second: false };
            pieces.extend([first, Piece { depth: depth + nearing, second: true, ..first }]);
        }
        pieces.sort_unstable();
    }

    /// Boulders, ore and roads, on each top that shows.
    fn decals<I: Ink>(&self, canvas: &mut Canvas<I>) {
        let lattice = canvas.lattice;
        let grounds = self.scene.map.grounds().values();
        let roads = self.scene.roads.map(Grid::values);
        for (row, hits) in lattice.rows() {
            for (column, hit) in (lattice.first_column..).zip(hits).filter(|(_, hit)| hit.top == row) {
                let cell = hit.cell(column);
                let index = self.map.index(cell);
                let exits = roads.and_then(|roads| roads.get(index)?.exits());
                let tile = exits.map(|exits| self.roads.tile(exits.turned(self.view.turn)));
                let prop = self.art.props.on(grounds[index], cell);
                let layers = if grounds[index] == Ground::Gate { [tile, prop] } else { [prop, tile] };
                for sprite in layers.into_iter().flatten() {
                    let this_half = |_: &Patch, _, at| (at == column).then_some(Owner::Background);
                    canvas.sprite(sprite, project(cell, hit.level()), this_half, |texel, _| texel);
                }
            }
        }
    }

    fn opening<I: Ink>(&self, canvas: &mut Canvas<I>, face: &OpenFace) {
        let link = face.link.turned(self.view.turn);
        if link.gradient() > 0 {
            return;
        }
        let sprite = self.art.cliffs.opening(link.axis, face.mask.turned(face.link.axis, self.view.turn));
        let on_face = |_: &Patch, hit: Hit, column| {
            (hit.depth == link.a.x + link.a.y && hit.cell(column) == link.a).then_some(Owner::Background)
        };
        canvas.sprite(sprite, project(link.a, link.levels[0].wide()), on_face, |_, _| self.view.background);
    }

    fn ramp<I: Ink>(&self, canvas: &mut Canvas<I>, ramp: &SceneRamp, piece: &Piece) {
        let (turn, flat) = (self.view.turn, self.view.layers == Layers::Flat);
        let (shape, brink) = (Shape::of(ramp, turn), Brink::of(ramp.link.turned(turn)));
        let (cell, level) = ramp.far_end(turn);
        let half = if piece.second { Half::Second } else { Half::First };
        let owner = |patch: &Patch, hit: Hit, column| {
            let shown = patch.second == piece.second && (flat || hit.depth <= piece.depth || brink.holds(hit, column));
            shown.then_some(Owner::Ramp { id: ramp.id, half, slot: patch.slot })
        };
        let (sprite, anchor) = match flat {
            true => (self.art.deck(shape.axis), project(cell, 0)),
            false => (self.roads.ramp(shape, ramp.phase), project(cell, level)),
        };
        let tint = if ramp.look == Look::Affordable { GREEN } else { AMBER };
        match (ramp.look, flat) {
            (Look::Built, _) => canvas.sprite(sprite, anchor, owner, |texel, _| texel),
            (_, false) => canvas.sprite(sprite, anchor, owner, |texel, _| texel.blend(tint)),
            (_, true) => canvas.sprite(sprite, anchor, owner, |texel, under| texel.blend(tint).blend(under)),
        }
    }

    fn courier<I: Ink>(&self, canvas: &mut Canvas<I>, courier: &SceneCourier, piece: &Piece) {
        let (turn, map) = (self.view.turn, self.scene.map);
        let (cell, level) = (courier.at.turned(turn), self.view.level_of(map, courier.at));
        let stride = courier.hop.map(|hop| Stride {
            direction: hop.direction.turned(turn),
            progress: hop.progress,
            climb: self.view.level_of(map, courier.at.step(hop.direction)) - level,
        });
        let brink = stride.filter(|stride| stride.climb != 0).map(|stride| {
            let levels = [level, level + stride.climb].map(|level| Level(level as i8));
            Brink::of(Link::leaving(cell, stride.direction, levels))
        });
        let owner = |patch: &Patch, hit: Hit, column| {
            let unhidden = hit.depth <= piece.depth || brink.is_some_and(|brink| brink.holds(hit, column));
            (patch.second == piece.second && unhidden).then_some(Owner::Courier(courier.id))
        };
        canvas.sprite(self.art.couriers.pose(stride), project(cell, level), owner, |texel, _| texel);
    }
}
