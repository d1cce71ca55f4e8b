//! Road tiles, and the ramps that are made from them.

use super::profile::in_diamond;
use super::sprite::Texel;
use super::{EARTH, Profile, Sprite, Tile, bank, road, stream};
use crate::painter::geometry::projection::{CELL, on_ground};
use crate::painter::geometry::surface::{Part, Shape, Spot, UNIT, side_of};
use crate::{Axis, ExactPoint, Exits, Mask, Phase, Rgb, Side, WorldPixel};

/// The light on a slope along x and along y, in 256ths. The sun is on the left.
const LIGHT: [u32; 2] = [224, 286];
/// This much of t at each end of a joined ramp samples its tile normally. It stays clear of a junction's corners.
const END: i32 = UNIT / 10;
/// On an exterior side, the curb starts at this s.
const CURB: i32 = UNIT / 5;
/// The size of a piece of a joined interior, and of the rectangle around the anchor that it is cut from.
const PIECE: (i32, i32) = (6, 4);
const RECTANGLE: (i32, i32) = (12, 8);
const CHOICES: (i32, i32) = (RECTANGLE.0 - PIECE.0 + 1, RECTANGLE.1 - PIECE.1 + 1);
/// Steps that share no factor with the 35 choices, so no two phases take the same piece at any place.
const STRIDES: [i32; 8] = [2, 9, 11, 13, 17, 19, 24, 32];

/// One style of road, prepared.
pub struct RoadArt {
    tiles: Vec<Sprite>,
    /// For each shape, a sprite for each phase, or just one if it has no joined interior.
    pub ramps: Vec<Vec<Sprite>>,
}

impl RoadArt {
    pub fn new(profile: &Profile) -> Self {
        let flat = |tile: &Tile| Sprite::from_fn(Tile::COLUMNS, Tile::ROWS, |x, y| tile.get(x, y));
        Self {
            tiles: Exits::all()
                .map(|exits| flat(profile.drawn(exits)))
                .collect(),
            ramps: Shape::all()
                .into_iter()
                .map(|shape| phases(shape, profile.drawn(tile_mask(shape))))
                .collect(),
        }
    }

    pub fn tile(&self, exits: Exits) -> &Sprite {
        &self.tiles[usize::from(exits.bits())]
    }

    pub fn ramp(&self, shape: Shape, phase: Phase) -> &Sprite {
        let index = shape.axis as usize * 8
            + usize::from(shape.edge_on) * 4
            + usize::from(shape.mask.bits());
        let phases = &self.ramps[index];
        &phases[phase.index() % phases.len()]
    }

    pub fn bytes(&self) -> usize {
        self.tiles
            .iter()
            .chain(self.ramps.iter().flatten())
            .map(Sprite::bytes)
            .sum()
    }
}

/// Straight on along the axis, and out through each joined side.
fn tile_mask(shape: Shape) -> Exits {
    let forward = shape.axis.forward();
    let straight = Exits::default()
        .with(forward, true)
        .with(forward.opposite(), true);
    Side::ALL.into_iter().fold(straight, |exits, side| {
        exits.with(side.direction(shape.axis), shape.mask.has(side))
    })
}

fn phases(shape: Shape, tile: &Tile) -> Vec<Sprite> {
    let (grain, pieces, banks) = (stream("earth"), stream("pieces"), stream("bank"));
    let locate = |x, y| shape.locate(ExactPoint::centre_of(WorldPixel { x, y }));
    let sample = |(x, y)| {
        let texel = tile
            .get(x, y)
            .unwrap_or_else(|| EARTH.shade(road::earth(grain, x, y)));
        texel.lit(LIGHT[shape.axis as usize])
    };
    let xs = if shape.axis == Axis::X {
        -20..60
    } else {
        -60..20
    };
    let plain = Sprite::from_fn(xs, if shape.edge_on { -34..-8 } else { -10..70 }, |x, y| {
        let spot = locate(x, y)?;
        let colour = match spot.part {
            Part::Tread => sample(unrolled(shape.axis, x, y)),
            Part::Bank | Part::Cheek => bank::earthwork(shape.axis, spot, x, y, banks),
            Part::Crest => bank::crest(spot, sample((x.rem_euclid(PIECE.0), 0))),
        };
        let (half, slot) = spot.claim();
        Some(Texel { colour, half, slot })
    });
    if shape.edge_on || shape.mask == Mask::ALONE {
        return vec![plain];
    }
    let interior = |phase: i32, x: i32, y: i32| -> Option<Rgb> {
        locate(x, y).filter(|&spot| is_interior(shape.mask, spot))?;
        let place = pieces.at(x.div_euclid(PIECE.0), y.div_euclid(PIECE.1));
        let count = CHOICES.0 * CHOICES.1;
        let choice =
            (place.below(count, 0, 0) + phase * STRIDES[place.below(8, 1, 0) as usize]) % count;
        let left = choice % CHOICES.0 - RECTANGLE.0 / 2;
        let top = choice / CHOICES.0 - RECTANGLE.1 / 2;
        Some(sample((
            left + x.rem_euclid(PIECE.0),
            top + y.rem_euclid(PIECE.1),
        )))
    };
    (0..Phase::COUNT as i32)
        .map(|phase| plain.repainted(|x, y| interior(phase, x, y)))
        .collect()
}

fn is_interior(mask: Mask, spot: Spot) -> bool {
    (END..UNIT - END).contains(&spot.t) && (mask.has(side_of(spot.s)) || spot.s.abs() < CURB)
}

/// The tile's pixel for a pixel of the slope.
///
/// On screen a slope has the area of two tiles, so the road is laid along it twice and sheared, by
/// whole steps of two pixels across and one up. That neither stretches it nor samples a pixel twice,
/// and at both ends it is the identity, so the slope meets the flat road without a step.
fn unrolled(axis: Axis, x: i32, y: i32) -> (i32, i32) {
    let mirror = |x: i32| if axis == Axis::X { x } else { -1 - x };
    let x = mirror(x);
    let (along, _) = on_ground(x, y);
    let (steps, tiles) = ((along + 8) / 16, (along + CELL / 2) / CELL);
    let shifted = |steps: i32| (x + 2 * steps - 40 * tiles, y - steps - 20 * tiles);
    // Rounding can push the last pixel of a joined side just off the tile.
    let (x, y) = [steps, steps + 1]
        .map(shifted)
        .into_iter()
        .find(|&(x, y)| in_diamond(x, y))
        .unwrap_or(shifted(steps - 1));
    (mirror(x), y)
}
