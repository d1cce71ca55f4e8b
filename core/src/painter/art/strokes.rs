//! The strokes that decals are drawn with.

use super::palette::{GRASS, Palette};
use super::{Sprite, Tile};
use crate::noise::Stream;
use crate::painter::geometry::{CELL, GroundPoint, HALF_WIDTH, in_diamond};
use crate::{Rgb, WorldPixel};
use std::ops::Range;

const BLOSSOM: Palette = Palette(&[0xf4efe0, 0xf2d04a, 0xe58fb0, 0x9db8f0]);
/// How many lumps of a heap are large. The rest are rubble.
const LARGE_LUMPS: i32 = 3;
/// A border lies this many ground units from the cell's centre.
const BORDER: Range<i32> = 68..76;

/// A cell's top being drawn on. Coordinates count from its centre.
pub struct DecalCanvas(Vec<Option<Rgb>>);

/// Lumps are drawn in this type's order, which is from far to near.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lump {
    y: i32,
    x: i32,
    radius: i32,
}

impl DecalCanvas {
    pub fn new() -> Self {
        Self(vec![None; Tile::PIXELS])
    }

    pub fn into_sprite(self) -> Sprite {
        Sprite::from_fn(Tile::COLUMNS, Tile::ROWS, |x, y| self.0[Tile::index(x, y)])
    }

    /// A heap of stones.
    pub fn lumps(&mut self, dice: Stream, palette: Palette, count: i32, radii: Range<i32>) {
        let half_span = radii.len() as i32 / 2;
        let mut lumps = Vec::new();
        for index in 0..count {
            let radius = if index < LARGE_LUMPS {
                radii.end - 1 - dice.below(half_span, index, 2)
            } else {
                radii.start + dice.below(half_span + 1, index, 2)
            };
            let WorldPixel { x, y } = scattered(dice, index, HALF_WIDTH - 2 * radius);
            lumps.push(Lump { y, x, radius });
        }
        lumps.sort_unstable();
        for Lump { y, x, radius } in lumps {
            self.lump(dice.at(x, y), palette, WorldPixel { x, y }, radius);
        }
    }

    /// A faceted stone, lit from the upper left, with its shadow on the grass.
    pub fn lump(&mut self, dice: Stream, palette: Palette, centre: WorldPixel, radius: i32) {
        // It is a squashed square, with each corner cut off by its own amount.
        let cuts = [0, 1, 2, 3].map(|corner| radius * (12 + dice.below(5, corner, 0)) / 10);
        let inside = |dx: i32, dy: i32| {
            let corner = usize::from(dx > 0) + 2 * usize::from(dy > 0);
            let across = dx.abs();
            let down = dy.abs() * 3 / 2;
            across < radius && down < radius && across + down < cuts[corner]
        };
        // The upright edge between its lit and its shaded side.
        let ridge = dice.below(radius, 4, 0) - radius / 3;
        let tone = |dx: i32, dy: i32| {
            let is_outline = !inside(dx, dy + 1) || !inside(dx + 1, dy);
            let is_top = 2 * dy + (dx - ridge).abs() * 2 / 3 < radius / 3;
            if is_outline {
                0
            } else if is_top {
                let highlight = i32::from(!inside(dx - 1, dy - 1));
                let fleck = i32::from(dice.below(9, dx, dy) == 0);
                3 + highlight - fleck
            } else if dx < ridge {
                2
            } else {
                1
            }
        };
        for dy in -radius..=radius + 2 {
            for dx in -radius..=radius + 2 {
                let at = centre.offset(dx, dy);
                if inside(dx, dy) {
                    self.set(at, palette.colour(tone(dx, dy)));
                } else if inside(dx - 2, dy - 1) && self.is_bare(at) {
                    self.set(at, GRASS.colour(1));
                }
            }
        }
    }

    /// A bed of flowers of one colour, `reach` pixels across.
    pub fn flowers(&mut self, dice: Stream, count: i32, reach: i32) {
        let bed = scattered(dice, -1, 32 - reach);
        let colour = BLOSSOM.colour(dice.below(4, -2, 0));
        for index in 0..count {
            let at = scattered(dice, index, reach).offset(bed.x, bed.y);
            self.set(at.offset(0, 1), GRASS.colour(1));
            self.set(at, colour);
            self.set(at.offset(1, 0), colour.lit(220));
        }
    }

    /// A band just inside the cell's edge, coloured by the ground units along that edge.
    pub fn border(&mut self, colour: impl Fn(i32) -> Option<Rgb>) {
        for y in Tile::ROWS {
            for x in Tile::COLUMNS {
                let point = GroundPoint::under(x, y);
                let from_middle = if point.x.abs() > point.y.abs() {
                    point.y
                } else {
                    point.x
                };
                if BORDER.contains(&point.reach())
                    && let Some(colour) = colour(from_middle + CELL / 2)
                {
                    self.set(WorldPixel { x, y }, colour);
                }
            }
        }
    }

    fn is_bare(&self, at: WorldPixel) -> bool {
        in_diamond(at.x, at.y) && self.0[Tile::index(at.x, at.y)].is_none()
    }

    /// Whatever falls outside the top is lost.
    fn set(&mut self, at: WorldPixel, colour: Rgb) {
        if in_diamond(at.x, at.y) {
            self.0[Tile::index(at.x, at.y)] = Some(colour);
        }
    }
}

/// A random point in a diamond that reaches `reach` pixels to each side of the centre.
fn scattered(dice: Stream, index: i32, reach: i32) -> WorldPixel {
    let along_x = dice.below(reach + 1, index, 0) - reach / 2;
    let along_y = dice.below(reach + 1, index, 1) - reach / 2;
    WorldPixel {
        x: along_x - along_y,
        y: (along_x + along_y) / 2,
    }
}
