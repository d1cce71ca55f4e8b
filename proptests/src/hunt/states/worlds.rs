//! What the world at the end of a case may hold.

use crate::oracle::geometry::{JoinedSides, offset, shifted};
use crate::oracle::model::Model;
use rampcheck_core::Link;
use std::ops::RangeBounds;

/// The first ramps show all that a great many would, and are far quicker to go through.
const RAMPS_LOOKED_AT: usize = 256;

pub fn ramps(model: &Model) -> usize {
    model.world.record.ramps.len()
}

pub fn has_ramp(model: &Model, is_wanted: impl Fn(Link) -> bool) -> bool {
    let ids = 0..ramps(model).min(RAMPS_LOOKED_AT);
    ids.map(|id| model.world.link(id)).any(is_wanted)
}

pub fn has_group(model: &Model, sizes: impl RangeBounds<i32>) -> bool {
    let joined = |link: Link| {
        model
            .ramp_at(link.a)
            .map_or(JoinedSides::NEITHER, |ramp| ramp.effective)
    };
    has_ramp(model, |first| {
        if joined(first).negative {
            return false;
        }
        let mut size = 1;
        while joined(shifted(first, size - 1)).positive {
            size += 1;
        }
        sizes.contains(&size)
    })
}

pub fn has_diagonal_pair(model: &Model) -> bool {
    let on_same_levels = |first: Link, second: Link| first.levels == second.levels;
    has_pair(model, 1, 1, on_same_levels) || has_pair(model, 1, -1, on_same_levels)
}

pub fn has_end_to_end_pair(model: &Model) -> bool {
    has_pair(model, 2, 0, |_, _| true)
}

/// Side by side, one rising and one falling.
pub fn has_reversed_pair(model: &Model) -> bool {
    has_pair(model, 0, 1, |first, second| {
        first.gradient() != second.gradient()
    })
}

/// Side by side and sloping alike, but at different heights.
pub fn has_stepped_pair(model: &Model) -> bool {
    has_pair(model, 0, 1, |first, second| {
        first.gradient() == second.gradient() && first.levels != second.levels
    })
}

/// Whether two ramps on one axis lie this far apart, along and across.
fn has_pair(model: &Model, along: i32, across: i32, are_wanted: fn(Link, Link) -> bool) -> bool {
    has_ramp(model, |first| {
        let a = offset(first.a, first.axis, along, across);
        let Some(id) = model.world.ramp_at(a) else {
            return false;
        };
        let second = model.world.link(id);
        second.a == a && second.axis == first.axis && are_wanted(first, second)
    })
}

/// Whether a courier's two ends are more than so many cells apart.
pub fn has_errand(model: &Model, cells: u32) -> bool {
    let mut couriers = model.world.record.couriers.iter();
    couriers.any(|it| it.goal.x.abs_diff(it.home.x) + it.goal.y.abs_diff(it.home.y) > cells)
}
