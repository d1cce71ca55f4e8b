//! The timber deck that stands for a ramp when levels are ignored.

use super::sprite::Texel;
use super::{Palette, Sprite, stream};
use crate::painter::geometry::projection::{CELL, on_ground};
use crate::{Axis, Half, Slot};

const TIMBER: Palette = Palette(&[0x3a2416, 0x5c3a20, 0x7d5029, 0x8f5e31, 0x9f6c39, 0xc8955a]);
/// Half the deck's width and the width of a plank, in ground units.
const HALF_DECK: i32 = 56;
const PLANK: i32 = 20;
/// The height of the rails, in pixels.
const RAIL: i32 = 7;

pub fn deck(axis: Axis) -> Sprite {
    let planks = stream("planks");
    Sprite::from_fn(-60..60, -20..32, |x, y| {
        let x = if axis == Axis::X { x } else { -1 - x };
        let texel = |shade, along, slot| Texel {
            colour: TIMBER.shade(shade),
            half: if along < CELL / 2 {
                Half::First
            } else {
                Half::Second
            },
            slot,
        };
        // A pixel of rail is found from the point of the deck's edge that it stands above.
        let rail = |side: i32, slot| {
            (0..=RAIL).find_map(|height| {
                let (along, across) = on_ground(x, y + height);
                let on_edge = (0..CELL).contains(&along)
                    && (HALF_DECK - 6..HALF_DECK - 2).contains(&(across * side));
                let post = along % 48 < 8 + 4 * i32::from(along > CELL - 20);
                let shade = if height == RAIL { 5 } else { 1 };
                (on_edge && (post || height >= RAIL - 1)).then(|| texel(shade, along, slot))
            })
        };
        let (along, across) = on_ground(x, y);
        let boards = ((0..CELL).contains(&along) && across.abs() < HALF_DECK).then(|| {
            let gap = along % PLANK < 4 || across > HALF_DECK - 4;
            texel(
                if gap {
                    1
                } else {
                    2 + planks.below(3, along / PLANK, 0)
                },
                along,
                Slot::Back,
            )
        });
        rail(1, Slot::Front)
            .or_else(|| rail(-1, Slot::Back))
            .or(boards)
    })
}
