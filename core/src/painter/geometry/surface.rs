//! The shape of a ramp as the view sees it: which points it covers, and with what.
//!
//! A point of the slope is (t, s): t runs from the far cell's centre to the near one's, and s runs
//! sideways. Each point of the picture is traced back to (t, s) and tested there. Joined neighbours
//! meet at s = ±½, which one of them owns and the other doesn't, so they can leave no gap.
//!
//! Everything is worked out for a ramp along x; a ramp along y is its mirror image.

use super::{CELL, Claim, ExactPoint, Half, SUBPIXELS, Slot, project};
use crate::{Axis, Mask, SceneRamp, Side, Turn};

/// The whole of t, or one cell of s. It is fine enough for every exact point to have a whole t and
/// s.
pub const UNIT: i32 = 2 * CELL * SUBPIXELS;
/// What one pixel down adds to the distance along and across a level ramp.
const PIXEL_DOWN: i32 = 8 * SUBPIXELS;
/// The tread of an exterior side ends at s = 0.30.
pub const TREAD: i32 = UNIT * 3 / 10;
/// Cheeks end in the plane s = 0.40.
const CHEEK: i32 = UNIT * 2 / 5;
/// The outer edge of a bank along the ramp, in 80ths of a cell: always inside 0.46.
const BANK_EDGE: [i32; 20] = [
    30, 31, 33, 32, 34, 33, 31, 32, 33, 31, 31, 33, 35, 34, 32, 33, 35, 33, 32, 30,
];
/// The height of an edge-on ramp's crest, in pixels.
const CREST_HEIGHT: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Tread,
    Bank,
    Cheek,
    Crest,
}

/// A point that a ramp covers. `t` and `s` are where its ray meets the slope's plane, in [`UNIT`]s.
#[derive(Clone, Copy)]
pub struct SurfacePoint {
    pub part: Part,
    pub half: Half,
    pub t: i32,
    pub s: i32,
    /// How far the point lies inside the silhouette's lateral edge; on a crest, below its top.
    pub inset: i32,
}

impl SurfacePoint {
    pub fn slot(self) -> Slot {
        let is_earthwork = matches!(self.part, Part::Bank | Part::Cheek);
        if is_earthwork && side_of(self.s) == Side::Positive {
            Slot::Front
        } else {
            Slot::Back
        }
    }

    /// The inset in whole pixels, measured straight down from a level edge.
    pub fn pixels_in(self) -> i32 {
        self.inset / PIXEL_DOWN
    }
}

/// Where a ray meets the far cell's level, in [`UNIT`]s from that cell's centre.
#[derive(Clone, Copy)]
struct Ray {
    along: i32,
    across: i32,
}

/// All that a silhouette depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub axis: Axis,
    /// Whether it rises toward the viewer.
    pub edge_on: bool,
    pub mask: Mask,
}

impl Shape {
    /// Every shape, in the order of [`index`](Self::index).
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

    #[inline]
    pub fn index(self) -> usize {
        let stance = 2 * self.axis as usize + usize::from(self.edge_on);
        stance * Mask::ALL.len() + usize::from(self.mask.bits())
    }

    #[inline]
    pub fn of(ramp: &SceneRamp, turn: Turn) -> Self {
        let link = ramp.link.turned(turn);
        Self {
            axis: link.axis,
            edge_on: link.gradient() > 0,
            mask: ramp.mask.turned(ramp.link.axis, turn),
        }
    }

    /// What covers a point, given from the centre of the far cell.
    pub fn locate(self, point: ExactPoint) -> Option<SurfacePoint> {
        let x = match self.axis {
            Axis::X => point.x,
            Axis::Y => -point.x,
        };
        // The inverse of `project`, as in `GroundPoint::under` but at the scale of `UNIT`.
        let ray = Ray {
            along: 8 * point.y + 4 * x,
            across: 8 * point.y - 4 * x,
        };
        if self.edge_on {
            self.on_crest(ray)
        } else {
            self.on_slope(ray)
        }
    }

    fn on_slope(self, ray: Ray) -> Option<SurfacePoint> {
        // The slope drops one level over its length, and a ray that drops so far moves one cell
        // back along both axes.
        let t = ray.along / 2;
        let s = ray.across - t;
        if !(0..UNIT).contains(&t) {
            return None;
        }
        let half = if t < UNIT / 2 {
            Half::First
        } else {
            Half::Second
        };
        if self.mask.has(side_of(s)) {
            let tread = SurfacePoint {
                part: Part::Tread,
                half,
                t,
                s,
                inset: UNIT,
            };
            return (-UNIT / 2..UNIT / 2).contains(&s).then_some(tread);
        }
        let inset = bank_edge(t) - s.abs();
        if inset <= 0 {
            return on_cheek(ray, t, s);
        }
        let part = if s.abs() < TREAD {
            Part::Tread
        } else {
            Part::Bank
        };
        Some(SurfacePoint {
            part,
            half,
            t,
            s,
            inset,
        })
    }

    /// The crest stands on the slope's top edge, which runs through the near cell's centre.
    fn on_crest(self, ray: Ray) -> Option<SurfacePoint> {
        let height = CREST_HEIGHT * PIXEL_DOWN;
        let s = ray.across - ray.along + UNIT;
        let reach = |side| if self.mask.has(side) { UNIT / 2 } else { CHEEK };
        let is_covered = (-height..0).contains(&ray.along)
            && (-reach(Side::Negative)..reach(Side::Positive)).contains(&s);
        is_covered.then_some(SurfacePoint {
            part: Part::Crest,
            half: Half::Second,
            t: UNIT,
            s,
            inset: ray.along + height,
        })
    }
}

/// A cheek is an upright triangle between the slope and a level: on the far side the high one that
/// it is cut into, and on the near side the low one that it stands on.
fn on_cheek(ray: Ray, t: i32, s: i32) -> Option<SurfacePoint> {
    let past_brink = t - s - UNIT / 2;
    let cheek = |half, inset| SurfacePoint {
        part: Part::Cheek,
        half,
        t,
        s,
        inset,
    };
    match side_of(s) {
        Side::Negative => {
            let inset = bank_edge(ray.along) + ray.across;
            (inset > 0 && past_brink < CHEEK).then_some(cheek(Half::First, inset))
        }
        Side::Positive => {
            let low = Ray {
                along: ray.along - UNIT,
                across: ray.across - UNIT,
            };
            let inset = bank_edge(low.along) - low.across;
            (inset > 0 && past_brink > -CHEEK).then_some(cheek(Half::Second, inset))
        }
    }
}

pub fn side_of(s: i32) -> Side {
    if s < 0 {
        Side::Negative
    } else {
        Side::Positive
    }
}

/// How far out the bank reaches at `t`.
fn bank_edge(t: i32) -> i32 {
    let count = BANK_EDGE.len() as i32;
    let index = (t * count / UNIT).clamp(0, count - 1);
    BANK_EDGE[index as usize] * UNIT / 80
}

impl SceneRamp {
    /// Whether the ramp's silhouette covers a point, whatever may hide it.
    pub fn covers(&self, turn: Turn, point: ExactPoint) -> Option<Claim> {
        let link = self.link.turned(turn);
        let anchor = project(link.a, link.levels[0].wide());
        // A point too far away for 16 bits is not covered, and the rest can't overflow.
        let from_anchor = |at: i32, anchor: i32| {
            let offset = at.checked_sub(anchor * SUBPIXELS)?;
            i16::try_from(offset).ok().map(i32::from)
        };
        let offset = ExactPoint {
            x: from_anchor(point.x, anchor.x)?,
            y: from_anchor(point.y, anchor.y)?,
        };
        let found = Shape::of(self, turn).locate(offset)?;
        Some((found.half, found.slot()))
    }
}
