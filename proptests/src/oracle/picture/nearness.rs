//! What hides what, along one ray.

use super::figures::{Body, Figure};
use crate::oracle::geometry::{TurnedRamp, depth};
use crate::oracle::model::ExpectedRamp;
use crate::oracle::ray::Ray;
use crate::oracle::relief::{Hit, Relief};
use rampcheck_core::{Axis, Half};

/// Orders the figures along a ray. The greatest is seen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nearness {
    /// The depth of the cell that the pixel is over.
    cell_depth: i32,
    /// A courier comes before the ramp under it, which has no feet.
    feet_depth: Option<i32>,
    id: usize,
}

impl Nearness {
    fn of_ramp(ramp: ExpectedRamp, slope: TurnedRamp, half: Half) -> Self {
        Self {
            cell_depth: depth(slope.cell_under(half)),
            feet_depth: None,
            id: ramp.id.0.into(),
        }
    }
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
            let Some(hit) = terrain else {
                return false;
            };
            let is_cut_away = slope.is_some_and(|slope| is_brink(slope, hit));
            relief.height_at(ray, hit) > height && !is_cut_away
        };
        match self.body {
            Body::Deck(ramp, slope) => Some(Nearness::of_ramp(ramp, slope, half)),
            Body::Ramp(ramp, slope) => {
                if is_hidden(height_on_ramp(relief, ray, slope, half), Some(slope)) {
                    return None;
                }
                Some(Nearness::of_ramp(ramp, slope, half))
            }
            Body::Courier(id, stance) => {
                // A courier is an upright cut-out, in the plane where x + y is that of its feet.
                let plane = relief.cell_length() * i64::from(stance.depth_in_tenths) / 10;
                let height = (plane - ray.x - ray.y) / 2;
                if is_hidden(height, stance.slope) {
                    return None;
                }
                Some(Nearness {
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
    let to_far_centre = match slope.axis {
        Axis::X => relief.cell_length() * i64::from(slope.far.x) - ray.x,
        Axis::Y => relief.cell_length() * i64::from(slope.far.y) - ray.y,
    };
    let on_plane = if slope.faces_viewer() {
        (relief.height_of(slope.far_level) + to_far_centre) / 2
    } else {
        // The crest stands upright, through the centre of the near end.
        to_far_centre + relief.cell_length()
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
