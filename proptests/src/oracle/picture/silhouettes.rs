//! The shapes of ramps and couriers, measured from the painter under test.
//!
//! Any painter may shape its own banks, so the reference picture takes them as data.
//! `exterior-intact` holds them to their stated bounds.

use crate::oracle::geometry::{TurnedRamp, half_at};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Axis, Cell, Claim, Half, Slot, WorldPixel};
use std::ops::Range;

/// The pixels that a shape covers, counted from its anchor.
#[derive(Default)]
pub struct Silhouette {
    /// The columns that it may cover.
    pub xs: Range<i32>,
    /// The rows that it may cover.
    pub ys: Range<i32>,
    claims: Vec<Option<Claim>>,
}

impl Silhouette {
    /// How far from its anchor a shape is looked for.
    pub const REACH: Range<i32> = -72..72;

    pub fn measure(claim: impl Fn(i32, i32) -> Option<Claim>) -> Self {
        let places = iproduct!(Self::REACH, Self::REACH);
        let covered = places.filter(|&(x, y)| claim(x, y).is_some()).collect_vec();
        let xs = span(covered.iter().map(|&(x, _)| x));
        let ys = span(covered.iter().map(|&(_, y)| y));
        let inside = iproduct!(ys.clone(), xs.clone());
        let claims = inside.map(|(y, x)| claim(x, y)).collect();
        Self { xs, ys, claims }
    }

    /// What covers the pixel at an offset from the anchor.
    pub fn at(&self, x: i32, y: i32) -> Option<Claim> {
        if !self.xs.contains(&x) || !self.ys.contains(&y) {
            return None;
        }
        let width = self.xs.end - self.xs.start;
        self.claims[((y - self.ys.start) * width + x - self.xs.start) as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.claims.is_empty()
    }
}

fn span(values: impl Iterator<Item = i32>) -> Range<i32> {
    match values.minmax().into_option() {
        Some((least, most)) => least..most + 1,
        None => 0..0,
    }
}

/// Every shape that a painter draws.
pub struct Silhouettes {
    measured: Vec<Silhouette>,
    with_tread: Vec<Silhouette>,
    /// A courier, anchored at its feet.
    pub courier: Silhouette,
}

impl Silhouettes {
    /// `covers` says what the painter claims at a pixel of a ramp whose far end is at zero, and
    /// `is_courier` whether it paints a courier who stands there.
    pub fn measure(
        covers: impl Fn(TurnedRamp, WorldPixel) -> Option<Claim>,
        is_courier: impl Fn(WorldPixel) -> bool,
    ) -> Self {
        let mut measured = Vec::new();
        let mut with_tread = Vec::new();
        for ramp in shapes() {
            let silhouette = Silhouette::measure(|x, y| covers(ramp, WorldPixel { x, y }));
            with_tread.push(Silhouette::measure(|x, y| {
                let place = ramp.locate(WorldPixel { x, y });
                if ramp.faces_viewer() && ramp.is_tread(place) {
                    Some((half_at(place.t), Slot::Back))
                } else {
                    silhouette.at(x, y)
                }
            }));
            measured.push(silhouette);
        }
        let courier = Silhouette::measure(|x, y| {
            is_courier(WorldPixel { x, y }).then_some((Half::First, Slot::Back))
        });
        Self {
            measured,
            with_tread,
            courier,
        }
    }

    /// The silhouette that the painter gives a ramp, anchored at the centre of its far end.
    pub fn measured(&self, ramp: TurnedRamp) -> &Silhouette {
        &self.measured[shape_index(ramp)]
    }

    /// The same, but with the tread that the geometry calls for, whatever the painter says.
    pub fn expected(&self, ramp: TurnedRamp) -> &Silhouette {
        &self.with_tread[shape_index(ramp)]
    }
}

/// How many shapes a ramp can have.
pub const SHAPES: usize = 16;

/// One ramp of each shape, in the order of [`shape_index`].
fn shapes() -> impl Iterator<Item = TurnedRamp> {
    let shapes = iproduct!([Axis::X, Axis::Y], [-1, 1], [false, true], [false, true]);
    shapes.map(|(axis, near_level, joins_near, joins_far)| TurnedRamp {
        far: Cell::new(0, 0),
        axis,
        far_level: 0,
        near_level,
        joins_far,
        joins_near,
    })
}

/// A number for all that a silhouette depends on: axis, gradient and mask.
pub fn shape_index(ramp: TurnedRamp) -> usize {
    8 * usize::from(ramp.axis == Axis::Y) + 4 * usize::from(!ramp.faces_viewer()) + ramp.mask_bits()
}
