//! Grass and water, each with the edges that a top can have.

use super::atlas::{LARGE, SMALL};
use super::tones::Tones;
use super::{Shade, Sheet, stream};
use crate::noise::{Extent, Stream};
use crate::painter::geometry::{CELL, GroundPoint, HALF_HEIGHT, HALF_WIDTH};

type Grass = Tones<{ LARGE * HALF_WIDTH }, { LARGE * HALF_HEIGHT }>;
/// Smooth noise is costly and changes slowly, so grass samples it once for 4×2 pixels.
type Lushness = Tones<{ Grass::PERIOD.width / 4 }, { Grass::PERIOD.height / 2 }>;
type Water = Tones<{ SMALL * HALF_WIDTH }, { SMALL * HALF_HEIGHT }>;

/// How many of each a sheet has.
const TUFTS: i32 = 1100;
const GLINTS: i32 = 130;

/// What lies beyond one edge of a top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    /// More of the same.
    Open,
    /// Lower ground or the end of the map.
    Drop,
    /// Higher ground: a wall behind it, or a rim in front.
    Shaded,
}

impl Edge {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Open, Self::Drop, Self::Shaded];
}

/// A whole sheet is kept for each edge, in which every cell has that edge all round. Each quarter
/// of a top is taken from the sheet that suits it, so that an edge costs a frame nothing.
pub struct GroundArt {
    /// By edge.
    pub grass: [Sheet; 3],
    /// Without and with a shore.
    pub water: [Sheet; 2],
}

impl GroundArt {
    pub fn new() -> Self {
        let grass = grass();
        let water = water();
        let noise = stream("edges");
        let open_grass = |x, y| Shade::grass(grass.get(x, y));
        let by_drop = |x, y| Shade::grass(Margin::at(x, y, noise).by_drop(grass.get(x, y)));
        let in_shadow = |x, y| Shade::grass(Margin::at(x, y, noise).in_shadow(grass.get(x, y)));
        let open_water = |x, y| Shade::water(water.get(x, y));
        let by_shore = |x, y| match Margin::at(x, y, noise).rough {
            ..=0 => Shade::soil(2),
            1 => Shade::water(6),
            2..=3 => Shade::water(4),
            _ => open_water(x, y),
        };
        Self {
            grass: [
                Grass::sheet(open_grass),
                Grass::sheet(by_drop),
                Grass::sheet(in_shadow),
            ],
            water: [Water::sheet(open_water), Water::sheet(by_shore)],
        }
    }
}

/// How far a pixel lies inside its cell's top.
struct Margin {
    /// Whether it is in the far half of the top.
    is_far: bool,
    /// The pixels between it and the edge of that half.
    exact: i32,
    /// The same, or here and there one less.
    rough: i32,
}

impl Margin {
    #[inline]
    fn at(x: i32, y: i32, noise: Stream) -> Self {
        // Ground units from the far corner of whichever cell holds the pixel.
        let point = GroundPoint::under(x, y);
        let u = (point.x + CELL / 2).rem_euclid(CELL);
        let v = (point.y + CELL / 2).rem_euclid(CELL);
        let is_far = u + v < CELL;
        let units = if is_far { u.min(v) } else { CELL - u.max(v) };
        let exact = units / (CELL / (2 * HALF_HEIGHT));
        let nick = noise.below(5, x / 2, 0) / 3;
        Self {
            is_far,
            exact,
            rough: exact - nick,
        }
    }

    /// A brink catches the light. A far one also has a dark outline, to part it from what is
    /// behind.
    fn by_drop(self, tone: i32) -> i32 {
        if self.exact == 0 {
            return if self.is_far { 1 } else { 7 };
        }
        if !self.is_far {
            return tone + i32::from(self.rough <= 1);
        }
        match self.rough {
            ..=1 => 8,
            2 => 7,
            3 => tone + 1,
            _ => tone,
        }
    }

    /// A shadow fades in three steps. That of a rim in front is the wider.
    fn in_shadow(self, tone: i32) -> i32 {
        let deep_to = if self.is_far { 3 } else { 4 };
        let faint_to = if self.is_far { 4 } else { 8 };
        if self.rough <= 1 {
            1
        } else if self.rough <= deep_to {
            (tone - 2).max(1)
        } else if self.rough <= faint_to {
            tone - 1
        } else {
            tone
        }
    }
}

/// Three tones, dithered by how lush the spot is, with tufts on top.
fn grass() -> Grass {
    let patches = stream("patches");
    let clumps = stream("clumps");
    let grain = stream("grain");
    let lushness = Lushness::from_fn(|x, y| {
        let patch = patches.tiling(x, y, Extent::square(10), Lushness::PERIOD);
        let clump = clumps.tiling(x, y, Extent::square(4), Lushness::PERIOD);
        (patch + clump) / 32
    });
    let mut grass = Grass::from_fn(|x, y| {
        // Every other line and column is shifted, so that no grid shows.
        let smooth = lushness.get((x + 2 * (y % 2)) / 4, y / 2);
        // A fleck is two lines tall, and those on the last line go on into the first.
        let fleck = (y + x % 2) % Grass::PERIOD.height / 2;
        let lush = smooth + grain.below(26, x, fleck);
        match lush {
            ..=31 => 3,
            32..=52 => 4,
            _ => 5,
        }
    });
    let tufts = stream("tufts");
    for index in 0..TUFTS {
        let x = tufts.below(Grass::PERIOD.width, index, 0);
        let y = tufts.below(Grass::PERIOD.height, index, 1);
        let mut blade = |lean, height| draw_blade(&mut grass, x, y, lean, height);
        match tufts.below(3, index, 2) {
            0 => {
                blade(-2, 2);
                blade(0, 3);
                blade(2, 2);
            }
            1 => {
                blade(-1, 2);
                blade(1, 3);
            }
            _ => {
                blade(0, 2);
                blade(2, 1);
            }
        }
    }
    grass
}

/// A dark blade with a light tip, which leans out of the tuft at (x, y).
fn draw_blade(grass: &mut Grass, x: i32, y: i32, lean: i32, height: i32) {
    let root = x + lean / 2;
    grass.set(root, y + 1, 2);
    for up in 0..height {
        let x = if up == 0 { root } else { x + lean };
        let tone = if up == height - 1 { 6 } else { 2 };
        grass.set(x, y - up, tone);
    }
}

/// A long, low swell, with glints that each cast a shadow.
fn water() -> Water {
    let swell = stream("swell");
    let mut water = Water::from_fn(|x, y| {
        let height = swell.tiling(x, y, Extent::new(10, 2), Water::PERIOD);
        match height {
            ..300 => 1,
            300..760 => 2,
            _ => 3,
        }
    });
    let glints = stream("glints");
    for index in 0..GLINTS {
        let x = glints.below(Water::PERIOD.width, index, 0);
        let y = glints.below(Water::PERIOD.height, index, 1);
        let length = 3 + glints.below(6, index, 2);
        for dx in 0..length {
            let sparkles = length > 6 && (2..length - 2).contains(&dx);
            water.set(x + dx, y, if sparkles { 5 } else { 4 });
            water.set(x + dx + 1, y + 1, 1);
        }
    }
    water
}
