//! Draws what stands on the terrain: openings, ramps and couriers.
//!
//! Each half of a ramp, and each part of a courier, stays above one cell. Along any ray, nearness is
//! therefore just the depth of that cell, and one test settles a whole triangle.

use crate::painter::art::{Art, Patch, RoadArt, Stride};
use crate::painter::geometry::projection::{HALF_HEIGHT, project};
use crate::painter::geometry::surface::Shape;
use crate::painter::raster::band::Band;
use crate::painter::raster::ink::{Finish, Ink};
use crate::painter::visibility::lattice::Hit;
use crate::painter::{Half, Owner};
use crate::*;

/// The tints of an affordable and an unaffordable preview.
const GREEN: Rgb = Rgb(0x58e07a);
const AMBER: Rgb = Rgb(0xffb020);

/// An opening, or the part of a ramp or courier that is above one cell. Pieces are drawn in this type's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    depth: i32,
    kind: Kind,
    id: u16,
    /// Its place in the scene's list of its kind.
    index: u32,
    second: bool,
    /// The first and last band that it may touch.
    bands: (i32, i32),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Opening,
    Ramp,
    /// With its own depth, in tenths.
    Courier(i32),
}

/// The pieces of a frame.
pub struct Queue {
    /// Those that no band has reached yet, the next last.
    waiting: Vec<Piece>,
    /// Those of the current band, in order.
    active: Vec<Piece>,
}

impl Queue {
    pub fn new() -> Self {
        let [waiting, active] =
            [(); 2].map(|()| Vec::with_capacity(3 * MAX_RAMPS + 2 * MAX_COURIERS));
        Self { waiting, active }
    }

    fn advance(&mut self, band: i32) -> &[Piece] {
        while let Some(piece) = self.waiting.pop_if(|piece| piece.bands.0 <= band) {
            self.active.push(piece);
        }
        self.active.retain(|piece| piece.bands.1 >= band);
        self.active.sort_unstable();
        &self.active
    }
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
        let (cell, level) = if link.gradient() > 0 {
            (link.b(), link.levels[1])
        } else {
            (link.a, link.levels[0])
        };
        Self {
            axis: link.axis,
            along: cell.along(link.axis),
            level: level.wide(),
        }
    }

    fn holds(self, hit: Hit, column: i32) -> bool {
        hit.level() == self.level && hit.cell(column).along(self.axis) == self.along
    }
}

pub struct Figures<'a> {
    pub scene: &'a Scene<'a>,
    pub view: &'a View,
    pub art: &'a Art,
    pub roads: &'a RoadArt,
}

impl Figures<'_> {
    pub fn enqueue(&self, Queue { waiting, active }: &mut Queue, first_band: i32, last_band: i32) {
        let (
            turn,
            Sprites {
                ramps,
                faces,
                couriers,
            },
        ) = (self.view.turn, self.scene.sprites);
        waiting.clear();
        active.clear();
        // How many bands above and below its anchor each kind of sprite can reach.
        let around = |anchor: WorldPixel, above, below| {
            (
                anchor.y / HALF_HEIGHT - above,
                anchor.y / HALF_HEIGHT + below,
            )
        };
        for (face, index) in faces.iter().zip(0..) {
            let link = face.link.turned(turn);
            let bands = around(project(link.a, link.levels[0].wide()), 0, 1);
            waiting.extend((link.gradient() < 0).then_some(Piece {
                depth: i32::MIN,
                kind: Kind::Opening,
                id: 0,
                index,
                second: false,
                bands,
            }));
        }
        for (ramp, index) in ramps.iter().zip(0..) {
            let (cell, anchor) = self.ramp_anchor(ramp);
            let (first, second) = (around(anchor, 1, 1), around(anchor, 2, 3));
            let first = Piece {
                depth: cell.x + cell.y,
                kind: Kind::Ramp,
                id: ramp.id.0,
                index,
                second: false,
                bands: first,
            };
            waiting.extend([
                first,
                Piece {
                    depth: first.depth + 1,
                    second: true,
                    bands: second,
                    ..first
                },
            ]);
        }
        for (courier, index) in couriers.iter().zip(0..) {
            let cell = courier.at.turned(turn);
            let nearing = courier.hop.map_or(0, |hop| {
                if hop.direction.turned(turn).is_forward() {
                    1
                } else {
                    -1
                }
            });
            let walked = nearing * courier.hop.map_or(0, |hop| i32::from(hop.progress));
            let (depth, bands) = (
                cell.x + cell.y,
                around(self.view.centre_of(self.scene.map, courier.at), 4, 2),
            );
            let kind = Kind::Courier(depth * i32::from(TICKS_PER_EDGE) + walked);
            let first = Piece {
                depth,
                kind,
                id: courier.id.0,
                index,
                second: false,
                bands,
            };
            waiting.extend([
                first,
                Piece {
                    depth: depth + nearing,
                    second: true,
                    ..first
                },
            ]);
        }
        waiting.retain(|piece| piece.bands.0 <= last_band && piece.bands.1 >= first_band);
        waiting.sort_unstable_by_key(|piece| -piece.bands.0);
    }

    /// Draws the part of everything that lies in a band. Bands must come from the top down.
    pub fn draw<I: Ink>(&self, ink: &I, band: &mut Band<I::Pixel>, queue: &mut Queue) {
        let (sprites, pieces) = (self.scene.sprites, queue.advance(band.row));
        ink.run(
            #[inline(always)]
            || {
                for piece in pieces {
                    let index = piece.index as usize;
                    match piece.kind {
                        Kind::Opening => self.opening(ink, band, &sprites.faces[index]),
                        Kind::Ramp => self.ramp(ink, band, &sprites.ramps[index], piece),
                        Kind::Courier(_) => {
                            self.courier(ink, band, &sprites.couriers[index], piece)
                        }
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn opening<I: Ink>(&self, ink: &I, band: &mut Band<I::Pixel>, face: &OpenFace) {
        let link = face.link.turned(self.view.turn);
        let sprite = self
            .art
            .cliffs
            .opening(link.axis, face.mask.turned(face.link.axis, self.view.turn));
        let on_face = |_: &Patch, hit: Hit, column| {
            (hit.depth() == link.a.x + link.a.y && hit.cell(column) == link.a)
                .then_some(Owner::Background)
        };
        band.sprite(
            ink,
            sprite,
            project(link.a, link.levels[0].wide()),
            Finish::Solid(self.view.background),
            on_face,
        );
    }

    /// A ramp's far cell, and that cell's centre.
    fn ramp_anchor(&self, ramp: &SceneRamp) -> (Cell, WorldPixel) {
        let (cell, level) = ramp.far_end(self.view.turn);
        (
            cell,
            project(
                cell,
                if self.view.layers == Layers::Flat {
                    0
                } else {
                    level
                },
            ),
        )
    }

    #[inline(always)]
    fn ramp<I: Ink>(&self, ink: &I, band: &mut Band<I::Pixel>, ramp: &SceneRamp, piece: &Piece) {
        let (turn, flat) = (self.view.turn, self.view.layers == Layers::Flat);
        let (shape, brink) = (Shape::of(ramp, turn), Brink::of(ramp.link.turned(turn)));
        let half = if piece.second {
            Half::Second
        } else {
            Half::First
        };
        let owner = |patch: &Patch, hit: Hit, column| {
            let shown = patch.second == piece.second
                && (flat || hit.depth() <= piece.depth || brink.holds(hit, column));
            shown.then_some(Owner::Ramp {
                id: ramp.id,
                half,
                slot: patch.slot,
            })
        };
        let sprite = if flat {
            self.art.deck(shape.axis)
        } else {
            self.roads.ramp(shape, ramp.phase)
        };
        let tinted = if flat {
            Finish::Translucent
        } else {
            Finish::Tinted
        };
        let finish = match ramp.look {
            Look::Built => Finish::Plain,
            Look::Affordable => tinted(GREEN),
            Look::Unaffordable => tinted(AMBER),
        };
        let anchor = self.ramp_anchor(ramp).1;
        match finish {
            // Spelt out, so that the common case is compiled on its own.
            Finish::Plain => band.sprite(ink, sprite, anchor, Finish::Plain, owner),
            _ => band.sprite(ink, sprite, anchor, finish, owner),
        }
    }

    #[inline(always)]
    fn courier<I: Ink>(
        &self,
        ink: &I,
        band: &mut Band<I::Pixel>,
        courier: &SceneCourier,
        piece: &Piece,
    ) {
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
            let unhidden =
                hit.depth() <= piece.depth || brink.is_some_and(|brink| brink.holds(hit, column));
            (patch.second == piece.second && unhidden).then_some(Owner::Courier(courier.id))
        };
        band.sprite(
            ink,
            self.art.couriers.pose(stride),
            project(cell, level),
            Finish::Plain,
            owner,
        );
    }
}
