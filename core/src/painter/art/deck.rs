//! The timber deck that stands for a ramp when levels are ignored.

use super::palette::Palette;
use super::{Sprite, Texel, stream};
use crate::noise::Stream;
use crate::painter::geometry::{CELL, GroundPoint, mirrored};
use crate::{Axis, Half, Slot};

const TIMBER: Palette = Palette(&[0x3a2416, 0x5c3a20, 0x7d5029, 0x8f5e31, 0x9f6c39, 0xc8955a]);
/// These three are in ground units.
const HALF_DECK: i32 = 56;
const PLANK: i32 = 20;
const POST_PITCH: i32 = 48;
/// The height of the rails, in pixels.
const RAIL: i32 = 7;

pub fn deck(axis: Axis) -> Sprite {
    let planks = stream("planks");
    Sprite::from_fn(-60..60, -20..32, |x, y| {
        let x = mirrored(axis, x);
        rail(x, y, Slot::Front)
            .or_else(|| rail(x, y, Slot::Back))
            .or_else(|| boards(x, y, planks))
    })
}

/// A pixel of the near or the far rail. It is found from the point of the deck that it stands
/// above.
fn rail(x: i32, y: i32, slot: Slot) -> Option<Texel> {
    for height in 0..=RAIL {
        let foot = GroundPoint::under(x, y + height);
        let outward = match slot {
            Slot::Front => foot.y,
            Slot::Back => -foot.y,
        };
        let on_edge =
            (0..CELL).contains(&foot.x) && (HALF_DECK - 6..HALF_DECK - 2).contains(&outward);
        let post_width = if foot.x > CELL - PLANK { 12 } else { 8 };
        let is_post = foot.x % POST_PITCH < post_width;
        let is_handrail = height >= RAIL - 1;
        if on_edge && (is_post || is_handrail) {
            let tone = if height == RAIL { 5 } else { 1 };
            return Some(timber(tone, foot, slot));
        }
    }
    None
}

fn boards(x: i32, y: i32, planks: Stream) -> Option<Texel> {
    let point = GroundPoint::under(x, y);
    if !(0..CELL).contains(&point.x) || point.y.abs() >= HALF_DECK {
        return None;
    }
    let is_gap = point.x % PLANK < 4 || point.y > HALF_DECK - 4;
    let tone = if is_gap {
        1
    } else {
        2 + planks.below(3, point.x / PLANK, 0)
    };
    Some(timber(tone, point, Slot::Back))
}

fn timber(tone: i32, above: GroundPoint, slot: Slot) -> Texel {
    Texel {
        colour: TIMBER.colour(tone),
        half: if above.x < CELL / 2 {
            Half::First
        } else {
            Half::Second
        },
        slot,
    }
}
