//! Road tiles, and the ramps that are made from them.
//!
//! A ramp wears the road's own tile, never stretched. Its ends and exterior curbs unroll that tile
//! along the slope. A joined interior can't, because the tile of a junction would put its corner
//! stones in rows, so it is filled with small swatches from the tile's middle.

use super::palette::EARTH;
use super::{Profile, Sprite, Texel, Tile, bank, road, stream};
use crate::noise::{Extent, Stream};
use crate::painter::geometry::{
    CELL, GroundPoint, HALF_HEIGHT, HALF_WIDTH, Part, Shape, SurfacePoint, UNIT, in_diamond,
    mirrored, side_of,
};
use crate::{Axis, ExactPoint, Exits, Mask, Phase, Rgb, Side, WorldPixel};

/// The light on a slope along x and along y, in 256ths. The sun is on the left.
const LIGHT: [u32; 2] = [224, 286];
/// This much of t at each end of a joined ramp is unrolled. It stays clear of a junction's corners.
const END: i32 = UNIT / 10;
/// On an exterior side, the curb starts at this s.
const CURB: i32 = UNIT / 5;
const SWATCH: Extent = Extent::new(6, 4);
/// The rectangle around a tile's anchor that swatches are cut from.
const MIDDLE: Extent = Extent::new(12, 8);
/// The places in that rectangle where a swatch can start.
const CHOICES: Extent = Extent::new(
    MIDDLE.width - SWATCH.width + 1,
    MIDDLE.height - SWATCH.height + 1,
);
/// What each phase adds to a choice. None shares a factor with the 35 choices, so no two phases
/// take the same swatch at any place.
const PHASE_STEPS: [i32; 8] = [2, 9, 11, 13, 17, 19, 24, 32];

/// One style of road, prepared.
pub struct RoadArt {
    /// By exits.
    tiles: Vec<Sprite>,
    /// For each shape, a sprite for each phase, or just one if it has no joined interior.
    pub ramps: Vec<Vec<Sprite>>,
}

impl RoadArt {
    pub fn new(profile: &Profile) -> Self {
        let flat = |exits| {
            let tile = profile.drawn(exits);
            Sprite::from_fn(Tile::COLUMNS, Tile::ROWS, |x, y| tile.get(x, y))
        };
        let sloped = |shape| RampTexture::new(shape, profile).phases();
        Self {
            tiles: Exits::all().map(flat).collect(),
            ramps: Shape::all().into_iter().map(sloped).collect(),
        }
    }

    #[inline]
    pub fn tile(&self, exits: Exits) -> &Sprite {
        &self.tiles[usize::from(exits.bits())]
    }

    #[inline]
    pub fn ramp(&self, shape: Shape, phase: Phase) -> &Sprite {
        let phases = &self.ramps[shape.index()];
        phases.get(phase.index()).unwrap_or(&phases[0])
    }

    pub fn bytes(&self) -> usize {
        let ramps = self.ramps.iter().flatten();
        self.tiles.iter().chain(ramps).map(Sprite::bytes).sum()
    }
}

/// One shape of ramp, being covered with its tile. Pixels count from its far cell's centre.
struct RampTexture<'a> {
    shape: Shape,
    tile: &'a Tile,
    earth: Stream,
    banks: Stream,
    swatches: Stream,
}

impl<'a> RampTexture<'a> {
    fn new(shape: Shape, profile: &'a Profile) -> Self {
        // Its tile leads straight on along the axis, and out through each joined side.
        let forward = shape.axis.forward();
        let mut exits = Exits::default()
            .with(forward, true)
            .with(forward.opposite(), true);
        for side in Side::ALL {
            exits = exits.with(side.direction(shape.axis), shape.mask.has(side));
        }
        Self {
            shape,
            tile: profile.drawn(exits),
            earth: stream("earth"),
            banks: stream("bank"),
            swatches: stream("pieces"),
        }
    }

    fn phases(&self) -> Vec<Sprite> {
        let xs = match self.shape.axis {
            Axis::X => -20..60,
            Axis::Y => -60..20,
        };
        let ys = if self.shape.edge_on { -34..-8 } else { -10..70 };
        let plain = Sprite::from_fn(xs, ys, |x, y| self.texel(x, y));
        if self.shape.edge_on || self.shape.mask == Mask::ALONE {
            return vec![plain];
        }
        let in_phase = |phase| plain.repainted(|x, y| self.interior(phase, x, y));
        (0..Phase::COUNT as i32).map(in_phase).collect()
    }

    fn locate(&self, x: i32, y: i32) -> Option<SurfacePoint> {
        self.shape
            .locate(ExactPoint::centre_of(WorldPixel { x, y }))
    }

    /// A pixel of the ramp, as if it had no joined interior.
    fn texel(&self, x: i32, y: i32) -> Option<Texel> {
        let point = self.locate(x, y)?;
        let colour = match point.part {
            Part::Tread => self.sample(unrolled(self.shape.axis, x, y)),
            Part::Bank => bank::bank(point, x, y, self.banks),
            Part::Cheek => bank::cheek(self.shape.axis, point, x, y, self.banks),
            Part::Crest => {
                let road = WorldPixel {
                    x: x.rem_euclid(SWATCH.width),
                    y: 0,
                };
                bank::crest_stone(point, self.banks).unwrap_or_else(|| self.sample(road))
            }
        };
        Some(Texel {
            colour,
            half: point.half,
            slot: point.slot(),
        })
    }

    /// The colour of a pixel in one phase, if it lies in the joined interior.
    fn interior(&self, phase: i32, x: i32, y: i32) -> Option<Rgb> {
        let point = self.locate(x, y)?;
        let is_end = !(END..UNIT - END).contains(&point.t);
        let is_curb = !self.shape.mask.has(side_of(point.s)) && point.s.abs() >= CURB;
        if is_end || is_curb {
            return None;
        }
        let dice = self
            .swatches
            .at(x.div_euclid(SWATCH.width), y.div_euclid(SWATCH.height));
        let count = CHOICES.width * CHOICES.height;
        let step = PHASE_STEPS[dice.below(PHASE_STEPS.len() as i32, 1, 0) as usize];
        let choice = (dice.below(count, 0, 0) + phase * step) % count;
        let swatch = WorldPixel {
            x: choice % CHOICES.width - MIDDLE.width / 2,
            y: choice / CHOICES.width - MIDDLE.height / 2,
        };
        let in_tile = swatch.offset(x.rem_euclid(SWATCH.width), y.rem_euclid(SWATCH.height));
        Some(self.sample(in_tile))
    }

    /// A pixel of the tile under the slope's light. A ramp is opaque even where its tile is not.
    fn sample(&self, WorldPixel { x, y }: WorldPixel) -> Rgb {
        let earth = || EARTH.colour(road::earth_tone(self.earth, x, y));
        let colour = self.tile.get(x, y).unwrap_or_else(earth);
        colour.lit(LIGHT[self.shape.axis as usize])
    }
}

/// The tile's pixel for a pixel of the slope.
///
/// On screen a slope has the area of two tiles, so the road is laid along it twice and sheared, by
/// whole steps of two pixels across and one up. That neither stretches it nor samples a pixel
/// twice, and at both ends it is the identity, so the slope meets the flat road without a step.
fn unrolled(axis: Axis, x: i32, y: i32) -> WorldPixel {
    let x = mirrored(axis, x);
    let along = GroundPoint::under(x, y).x;
    let steps = rounded_ratio(along, 2 * CELL / HALF_HEIGHT);
    let tiles = rounded_ratio(along, CELL);
    let sheared = |steps: i32| WorldPixel {
        x: x + 2 * steps - HALF_WIDTH * tiles,
        y: y - steps - HALF_HEIGHT * tiles,
    };
    // Rounding can push the last pixel of a joined side just off the tile.
    let mut in_tile = sheared(steps);
    for other in [steps + 1, steps - 1] {
        if !in_diamond(in_tile.x, in_tile.y) {
            in_tile = sheared(other);
        }
    }
    WorldPixel {
        x: mirrored(axis, in_tile.x),
        y: in_tile.y,
    }
}

/// `value / unit` to the nearest whole number, for a value that is not negative.
fn rounded_ratio(value: i32, unit: i32) -> i32 {
    (value + unit / 2) / unit
}
