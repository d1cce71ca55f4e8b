//! The shape of a ramp as the view sees it: which points it covers, and with what.
//!
//! Everything is worked out for a ramp along x; a ramp along y is its mirror image.

use crate::painter::geometry::projection::{CELL, project};
use crate::{Axis, Cell, Mask, SceneRamp, Side, Turn, WorldPixel};

/// Exact points have this many steps to a pixel.
pub const SUBPIXELS: i32 = 16;

/// The whole of t, or one cell of s. Pixel centres fall on its odd multiples of 1/320.
pub(crate) const UNIT: i32 = 2 * CELL * FINE;
/// Steps of an exact point in one ground unit.
const FINE: i32 = SUBPIXELS;
/// The tread of an exterior side ends at s = 0.30.
pub(crate) const TREAD: i32 = UNIT * 3 / 10;
/// Cheeks end in the plane s = 0.40.
const CHEEK: i32 = UNIT * 2 / 5;
/// The outer edge of a bank along the ramp, in 80ths of a cell: always inside 0.46.
const BANK_EDGE: [i32; 20] = [
    30, 31, 33, 32, 34, 33, 31, 32, 33, 31, 31, 33, 35, 34, 32, 33, 35, 33, 32, 30,
];
/// The height of an edge-on ramp's crest, in pixels.
pub(crate) const CREST_HEIGHT: i32 = 3;

/// A point of the picture in 1/[`SUBPIXELS`] of a world pixel. Unlike a pixel's centre, it can lie on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExactPoint {
    /// Grows to the right.
    pub x: i32,
    /// Grows downward.
    pub y: i32,
}

impl ExactPoint {
    /// The centre of a pixel.
    pub fn centre_of(pixel: WorldPixel) -> Self {
        Self {
            x: pixel.x * SUBPIXELS + SUBPIXELS / 2,
            y: pixel.y * SUBPIXELS + SUBPIXELS / 2,
        }
    }
}

/// The part of a ramp over one of its two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Half {
    /// Over the far cell: t < ½.
    First,
    /// Over the near cell.
    Second,
}

/// Whether a part of a ramp stands in front of those who walk on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// Everything else.
    Back,
    /// The near exterior bank and its cheek.
    Front,
}

/// The half and slot with which a ramp covers a point.
pub type Claim = (Half, Slot);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Tread,
    Bank,
    Cheek,
    Crest,
}

/// A point that a ramp covers. `t` and `s` are where its ray meets the slope's plane, in [`UNIT`]s.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub part: Part,
    pub half: Half,
    pub t: i32,
    pub s: i32,
    /// How far the point lies inside the silhouette's lateral edge; on a crest, below its top.
    pub inset: i32,
}

impl Spot {
    pub fn claim(self) -> Claim {
        let front = matches!(self.part, Part::Bank | Part::Cheek) && self.s > 0;
        (self.half, if front { Slot::Front } else { Slot::Back })
    }
}

/// All that a silhouette depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shape {
    pub axis: Axis,
    /// Whether it rises toward the viewer.
    pub edge_on: bool,
    pub mask: Mask,
}

impl Shape {
    pub fn all() -> Vec<Self> {
        let mut shapes = Vec::new();
        for axis in Axis::ALL {
            for edge_on in [false, true] {
                for mask in Mask::ALL {
                    shapes.push(Self {
                        axis,
                        edge_on,
                        mask,
                    });
                }
            }
        }
        shapes
    }

    pub fn of(ramp: &SceneRamp, turn: Turn) -> Self {
        let link = ramp.link.turned(turn);
        Self {
            axis: link.axis,
            edge_on: link.gradient() > 0,
            mask: ramp.mask.turned(ramp.link.axis, turn),
        }
    }

    /// What covers a point, given from the centre of the far cell.
    pub fn locate(self, point: ExactPoint) -> Option<Spot> {
        let x = if self.axis == Axis::X {
            point.x
        } else {
            -point.x
        };
        // Along and across the ramp, where the ray meets the far cell's level.
        let (along, across) = (2 * (4 * point.y + 2 * x), 2 * (4 * point.y - 2 * x));
        if self.edge_on {
            self.on_crest(along, across)
        } else {
            self.on_slope(along, across)
        }
    }

    fn on_slope(self, along: i32, across: i32) -> Option<Spot> {
        let t = along / 2;
        let s = across - t;
        if !(0..UNIT).contains(&t) {
            return None;
        }
        let half = if t < UNIT / 2 {
            Half::First
        } else {
            Half::Second
        };
        let spot = |part, half, inset| {
            Some(Spot {
                part,
                half,
                t,
                s,
                inset,
            })
        };
        if self.mask.has(side_of(s)) {
            return (-UNIT / 2..UNIT / 2)
                .contains(&s)
                .then(|| spot(Part::Tread, half, UNIT))?;
        }
        let inset = bank_edge(t) - s.abs();
        if inset > 0 {
            return spot(
                if s.abs() < TREAD {
                    Part::Tread
                } else {
                    Part::Bank
                },
                half,
                inset,
            );
        }
        // A cheek is an upright triangle between the slope and the level that it is cut into or stands on.
        let past_brink = t - s - UNIT / 2;
        let (half, inset, clear_of_brink) = match side_of(s) {
            Side::Negative => (Half::First, across + bank_edge(along), past_brink < CHEEK),
            Side::Positive => (
                Half::Second,
                bank_edge(along - UNIT) - (across - UNIT),
                past_brink > -CHEEK,
            ),
        };
        (inset > 0 && clear_of_brink).then(|| spot(Part::Cheek, half, inset))?
    }

    /// The crest stands on the slope's top edge, which runs through the near cell's centre.
    fn on_crest(self, along: i32, across: i32) -> Option<Spot> {
        let pixel = 8 * FINE;
        let s = across - along;
        let reach = |side| if self.mask.has(side) { UNIT / 2 } else { CHEEK };
        let inset = along + CREST_HEIGHT * pixel;
        let s = s + UNIT;
        (along < 0 && inset >= 0 && (-reach(Side::Negative)..reach(Side::Positive)).contains(&s))
            .then_some(Spot {
                part: Part::Crest,
                half: Half::Second,
                t: UNIT,
                s,
                inset,
            })
    }
}

pub(crate) fn side_of(s: i32) -> Side {
    if s < 0 {
        Side::Negative
    } else {
        Side::Positive
    }
}

fn bank_edge(t: i32) -> i32 {
    let last = BANK_EDGE.len() as i32 - 1;
    BANK_EDGE[(t * (last + 1) / UNIT).clamp(0, last) as usize] * UNIT / 80
}

impl SceneRamp {
    /// The ramp's far cell in a turned view, and its level.
    pub(crate) fn far_end(&self, turn: Turn) -> (Cell, i32) {
        let link = self.link.turned(turn);
        (link.a, link.levels[0].wide())
    }

    /// Whether the ramp's silhouette covers a point, whatever may hide it.
    pub fn covers(&self, turn: Turn, point: ExactPoint) -> Option<Claim> {
        let (cell, level) = self.far_end(turn);
        let anchor = project(cell, level);
        let from_anchor =
            |at: i32, anchor: i32| i16::try_from(at.checked_sub(anchor * SUBPIXELS)?).ok();
        let (x, y) = (
            from_anchor(point.x, anchor.x)?,
            from_anchor(point.y, anchor.y)?,
        );
        Shape::of(self, turn)
            .locate(ExactPoint {
                x: x.into(),
                y: y.into(),
            })
            .map(Spot::claim)
    }
}
