//! Cliff faces: one copy of the rock, a turf lip along the brink, and the four openings.

use super::atlas::SMALL;
use super::tones::Tones;
use super::{Shade, Sheet, Sprite, stream};
use crate::noise::Extent;
use crate::painter::geometry::{
    CELL, HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT, TREAD, UNIT, mirrored, side_of,
};
use crate::{Axis, Mask, Rgb};

/// The rock seen square on. A wall drops half a pixel for each across, so this height tiles it
/// exactly.
type Rock = Tones<{ SMALL * HALF_WIDTH }, { SMALL * HALF_HEIGHT }>;
/// How far turf hangs over the brink, for each column and each level of a sheet.
type Overhang = Tones<{ Rock::PERIOD.width }, { Rock::PERIOD.height / LEVEL_HEIGHT }>;

/// The average size of a stone.
const STONE: Extent = Extent::new(20, 16);
/// The stones in one period of the rock.
const STONES: Extent = Extent::new(
    Rock::PERIOD.width / STONE.width,
    Rock::PERIOD.height / STONE.height,
);
/// The sunny wall shows the rock from this column on, so that a corner is no mirror image.
const SUNNY_SHIFT: i32 = 130;
/// An opening reaches this many pixels below the brink.
const OPENING_DEPTH: i32 = 20;

pub struct CliffArt {
    /// By axis, then without and with a lip at every level.
    pub walls: [[Sheet; 2]; 2],
    /// By axis, then mask: the pixels that an open face leaves out.
    openings: [[Sprite; 4]; 2],
}

impl CliffArt {
    pub fn new() -> Self {
        let rock = rock();
        Self {
            walls: Axis::ALL.map(|axis| [false, true].map(|lip| wall(&rock, axis, lip))),
            openings: Axis::ALL.map(|axis| Mask::ALL.map(|mask| opening(axis, mask))),
        }
    }

    pub fn opening(&self, axis: Axis, mask: Mask) -> &Sprite {
        &self.openings[axis as usize][usize::from(mask.bits())]
    }

    pub fn bytes(&self) -> usize {
        let walls = self
            .walls
            .iter()
            .flatten()
            .map(|wall| size_of_val(wall.pixels()));
        let openings = self.openings.iter().flatten().map(Sprite::bytes);
        walls.chain(openings).sum()
    }
}

/// A pixel of a wall, seen square on.
struct WallPixel {
    /// Pixels from the cell's near corner.
    along: i32,
    /// Whole pixels below the brink.
    down: i32,
}

impl WallPixel {
    /// For the wall that faces `axis`, and a pixel counted from its cell's centre.
    fn at(axis: Axis, x: i32, y: i32) -> Self {
        let along = mirrored(axis, x);
        let brink = HALF_HEIGHT - (along + 1).div_euclid(2);
        Self {
            along,
            down: y - brink,
        }
    }
}

/// The ramp's cheeks, and those of its joined neighbours, cover all of this rectangle.
fn opening(axis: Axis, mask: Mask) -> Sprite {
    Sprite::from_fn(-HALF_WIDTH..HALF_WIDTH, 0..LEVEL_HEIGHT, |x, y| {
        let pixel = WallPixel::at(axis, x, y);
        // The centre of the pixel, in ground units from the near corner, and then as a ramp's s.
        let from_corner = (2 * pixel.along + 1) * CELL / (2 * HALF_WIDTH);
        let s = (CELL / 2 - from_corner) * (UNIT / CELL);
        let reach = if mask.has(side_of(s)) {
            UNIT / 2
        } else {
            TREAD
        };
        let is_open = (0..OPENING_DEPTH).contains(&pixel.down) && s.abs() < reach;
        is_open.then_some(Rgb::default())
    })
}

fn wall(rock: &Rock, axis: Axis, lip: bool) -> Sheet {
    let turf = stream("turf");
    let overhang = Overhang::from_fn(|x, level| {
        let wave = turf.tiling(x, level, Extent::new(5, 1), Overhang::PERIOD) / 230;
        1 + wave + turf.below(2, x, level + Overhang::PERIOD.height)
    });
    // The sun is on the left.
    let sun = i32::from(axis == Axis::Y);
    Rock::sheet(|x, y| {
        let pixel = WallPixel::at(axis, x, y);
        let tone = rock.get(x + SUNNY_SHIFT * sun, pixel.down) + 2 * sun - 1;
        if !lip {
            return Shade::rock(tone);
        }
        let level = pixel.down.div_euclid(LEVEL_HEIGHT);
        let below_turf = pixel.down.rem_euclid(LEVEL_HEIGHT) - overhang.get(pixel.along, level);
        match below_turf {
            ..-1 => Shade::grass(2 + sun),
            -1 => Shade::grass(1),
            0 => Shade::soil(0),
            1 if tone > 2 => Shade::soil(1),
            1..=2 => Shade::rock(tone - 1),
            _ => Shade::rock(tone),
        }
    })
}

/// One stone. It takes the pixels that are nearer to its seed than to any other.
struct Stone {
    /// The seed's offset in the stone's own rectangle of the grid.
    x: i32,
    y: i32,
    tone: i32,
}

/// Broken stones: the cells of a jittered grid, each lit from the upper left and parted by cracks.
fn rock() -> Rock {
    let dice = stream("stones");
    let stone = |index| Stone {
        x: dice.below(STONE.width, index, 0),
        y: dice.below(STONE.height, index, 1),
        tone: [3, 4, 4, 4, 5, 5][dice.below(6, index, 2) as usize],
    };
    let stones: Vec<_> = (0..STONES.width * STONES.height).map(stone).collect();
    let indices = Rock::from_fn(|x, y| nearest_stone(&stones, x, y));
    // An index above 127 comes back negative.
    let index_at = |x, y| usize::from(indices.get(x, y) as u8);
    let grain = stream("rock");
    Rock::from_fn(|x, y| {
        let index = index_at(x, y);
        let tone = stones[index].tone;
        let ends_at = |dx, dy| index_at(x + dx, y + dy) != index;
        if ends_at(0, 1) {
            1
        } else if ends_at(1, 0) {
            2
        } else if ends_at(0, -1) || ends_at(-1, -1) {
            tone + 1
        } else if ends_at(0, 3) || ends_at(2, 1) {
            tone - 1
        } else {
            match grain.below(13, x / 2, y) {
                0 => tone - 1,
                1 => tone + 1,
                _ => tone,
            }
        }
    })
}

/// The index of the stone that takes a pixel. Ties go to the lower index.
fn nearest_stone(stones: &[Stone], x: i32, y: i32) -> i32 {
    let mut least_distance = i32::MAX;
    let mut nearest = 0;
    for row in y / STONE.height - 1..y / STONE.height + 2 {
        for column in x / STONE.width - 1..x / STONE.width + 2 {
            let index =
                row.rem_euclid(STONES.height) * STONES.width + column.rem_euclid(STONES.width);
            let stone = &stones[index as usize];
            let dx = (column * STONE.width + stone.x - x).abs();
            let dy = (row * STONE.height + stone.y - y).abs() * 3 / 2;
            // Part of the way to the chessboard distance, which gives blocky stones.
            let distance = dx * dx + dy * dy + 2 * dx.max(dy).pow(2);
            if (distance, index) < (least_distance, nearest) {
                least_distance = distance;
                nearest = index;
            }
        }
    }
    nearest
}
