//! The order in which openings, ramps and couriers are drawn, and the bands that each touches.

use crate::painter::geometry::{Strip, row_of};
use crate::{Half, MAX_COURIERS, MAX_RAMPS, Scene, TICKS_PER_EDGE, View, WorldPixel};
use std::cmp::Reverse;

/// An opening and two halves for each ramp, and two halves for each courier.
const MAX_DRAWS: usize = 3 * MAX_RAMPS + 2 * MAX_COURIERS;

/// An opening, or the part of a ramp or courier that is above one cell. They are drawn in this
/// type's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draw {
    /// The depth of that cell.
    pub depth: i32,
    pub figure: Figure,
    /// A scene's lists are in no order, so ties go by id.
    id: u16,
    /// Its place in the scene's list of its kind.
    pub index: u32,
    pub half: Half,
    bands: Bands,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    Opening,
    Ramp,
    Courier {
        /// The depth of its feet, in ticks of walking.
        fine_depth: i32,
    },
}

/// The rows of the bands that a draw may touch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bands {
    first: i32,
    last: i32,
}

impl Bands {
    /// How far each kind of sprite can reach from its anchor's band.
    const OPENING: Self = Self { first: 0, last: 1 };
    const FIRST_HALF: Self = Self { first: -1, last: 1 };
    const SECOND_HALF: Self = Self { first: -2, last: 3 };
    const COURIER: Self = Self { first: -4, last: 2 };

    fn around(self, anchor: WorldPixel) -> Self {
        Self {
            first: row_of(anchor.y) + self.first,
            last: row_of(anchor.y) + self.last,
        }
    }
}

/// The draws of a strip.
pub struct DrawQueue {
    /// Those that no band has reached yet, the next last.
    waiting: Vec<Draw>,
    /// Those of the current band, in order.
    active: Vec<Draw>,
}

impl DrawQueue {
    pub fn new() -> Self {
        Self {
            waiting: Vec::with_capacity(MAX_DRAWS),
            active: Vec::with_capacity(MAX_DRAWS),
        }
    }

    pub fn fill(&mut self, scene: &Scene, strip: &Strip) {
        self.waiting.clear();
        self.active.clear();
        self.add_openings(scene, strip.view);
        self.add_ramps(scene, strip.view);
        self.add_couriers(scene, strip.view);
        let (first, last) = strip.bands().into_inner();
        self.waiting
            .retain(|draw| draw.bands.first <= last && draw.bands.last >= first);
        self.waiting
            .sort_unstable_by_key(|draw| Reverse(draw.bands.first));
    }

    /// The draws of a band, in order. Bands must come from the top down.
    pub fn advance(&mut self, band: i32) -> &[Draw] {
        self.active.retain(|draw| draw.bands.last >= band);
        while let Some(draw) = self.waiting.pop_if(|draw| draw.bands.first <= band) {
            self.active.push(draw);
        }
        self.active.sort_unstable();
        &self.active
    }

    fn add_openings(&mut self, scene: &Scene, view: &View) {
        for (face, index) in scene.sprites.faces.iter().zip(0..) {
            let link = face.link.turned(view.turn);
            let faces_viewer = link.gradient() < 0;
            if faces_viewer {
                self.waiting.push(Draw {
                    // An opening is a hole in the terrain, so all else is drawn over it.
                    depth: i32::MIN,
                    figure: Figure::Opening,
                    id: 0,
                    index,
                    half: Half::First,
                    bands: Bands::OPENING.around(view.anchor_of(link)),
                });
            }
        }
    }

    fn add_ramps(&mut self, scene: &Scene, view: &View) {
        for (ramp, index) in scene.sprites.ramps.iter().zip(0..) {
            let link = ramp.link.turned(view.turn);
            let anchor = view.anchor_of(link);
            let first = Draw {
                depth: link.a.x + link.a.y,
                figure: Figure::Ramp,
                id: ramp.id.0,
                index,
                half: Half::First,
                bands: Bands::FIRST_HALF.around(anchor),
            };
            self.waiting.push(first);
            self.waiting.push(Draw {
                depth: first.depth + 1,
                half: Half::Second,
                bands: Bands::SECOND_HALF.around(anchor),
                ..first
            });
        }
    }

    fn add_couriers(&mut self, scene: &Scene, view: &View) {
        for (courier, index) in scene.sprites.couriers.iter().zip(0..) {
            let cell = courier.at.turned(view.turn);
            let depth = cell.x + cell.y;
            // What its hop will add to its depth.
            let nearing = match courier.hop {
                None => 0,
                Some(hop) if hop.direction.turned(view.turn).is_forward() => 1,
                Some(_) => -1,
            };
            let progress = courier.hop.map_or(0, |hop| i32::from(hop.progress));
            let fine_depth = depth * i32::from(TICKS_PER_EDGE) + nearing * progress;
            let first = Draw {
                depth,
                figure: Figure::Courier { fine_depth },
                id: courier.id.0,
                index,
                half: Half::First,
                bands: Bands::COURIER.around(view.centre_of(scene.map, courier.at)),
            };
            self.waiting.push(first);
            self.waiting.push(Draw {
                depth: depth + nearing,
                half: Half::Second,
                ..first
            });
        }
    }
}
