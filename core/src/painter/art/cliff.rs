//! Cliff faces: one copy of the rock, a turf lip along the brink, and the four openings.

use super::sheet::{Block, Sheet, Tones};
use super::{Shade, Sprite, stream};
use crate::noise::Extent;
use crate::painter::geometry::projection::{CELL, HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT};
use crate::painter::geometry::surface::{TREAD, UNIT, side_of};
use crate::{Axis, Mask, Rgb};

type Wall = Sheet<8, 8>;
/// The rock seen square on. A wall drops half a pixel for each across, so this height tiles it exactly.
type Rock = Tones<{ Wall::PERIOD.0 }, { Wall::PERIOD.1 }>;

/// The average size of a stone.
const STONE: (i32, i32) = (20, 16);
/// An opening reaches this many pixels below the brink.
const OPENING_DEPTH: i32 = 20;

pub struct CliffArt {
    /// By axis, then without and with a lip at every level.
    pub walls: [[Wall; 2]; 2],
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

    #[inline]
    pub fn block(&self, axis: Axis, lip: bool, column: i32, row: i32) -> &Block {
        self.walls[axis as usize][usize::from(lip)].block(column, row)
    }

    pub fn opening(&self, axis: Axis, mask: Mask) -> &Sprite {
        &self.openings[axis as usize][usize::from(mask.bits())]
    }

    pub fn bytes(&self) -> usize {
        let walls = self.walls.iter().flatten().map(Wall::bytes);
        walls
            .chain(self.openings.iter().flatten().map(Sprite::bytes))
            .sum()
    }
}

/// For a pixel counted from a cell's centre: its column along the wall that faces `axis`, and how
/// many whole pixels it lies below that wall's brink.
fn on_wall(axis: Axis, x: i32, y: i32) -> (i32, i32) {
    let column = if axis == Axis::X { x } else { -1 - x };
    (column, y - HALF_HEIGHT + ((column + 1) >> 1))
}

/// The ramp's cheeks, and those of its joined neighbours, cover all of this rectangle.
fn opening(axis: Axis, mask: Mask) -> Sprite {
    Sprite::from_fn(-HALF_WIDTH..HALF_WIDTH, 0..LEVEL_HEIGHT, |x, y| {
        let (column, depth) = on_wall(axis, x, y);
        let s = (CELL / 2 - 4 * column - 2) * (UNIT / CELL);
        let reach = if mask.has(side_of(s)) {
            UNIT / 2
        } else {
            TREAD
        };
        ((0..OPENING_DEPTH).contains(&depth) && s.abs() < reach).then_some(Rgb::default())
    })
}

fn wall(rock: &Rock, axis: Axis, lip: bool) -> Wall {
    let (turf, sun) = (stream("turf"), i32::from(axis == Axis::Y));
    let overhang = Tones::<{ Wall::PERIOD.0 }, 4>::from_fn(|x, level| {
        1 + turf.tiling(x, level, Extent::new(5, 1), Extent::new(Wall::PERIOD.0, 4)) / 230
            + turf.below(2, x, level + 4)
    });
    Sheet::from_fn(|x, y| {
        let (column, down) = on_wall(axis, x, y);
        let shade = rock.get(x + 130 * sun, down) + 2 * sun - 1;
        let below_turf =
            down.rem_euclid(LEVEL_HEIGHT) - overhang.get(column, down.div_euclid(LEVEL_HEIGHT));
        match if lip { below_turf } else { LEVEL_HEIGHT } {
            ..-1 => Shade::grass(2 + sun),
            -1 => Shade::grass(1),
            0 => Shade::soil(0),
            1 if shade > 2 => Shade::soil(1),
            1..=2 => Shade::rock(shade - 1),
            _ => Shade::rock(shade),
        }
    })
}

/// Broken stones: the cells of a jittered grid, each lit from the upper left and parted by cracks.
fn rock() -> Rock {
    let (stones, grain) = (stream("stones"), stream("rock"));
    let (across, down) = (Wall::PERIOD.0 / STONE.0, Wall::PERIOD.1 / STONE.1);
    let seeds: Vec<[i32; 3]> = (0..across * down)
        .map(|index| {
            [0, 1, 2].map(|part| stones.below([STONE.0, STONE.1, 6][part], index, part as i32))
        })
        .collect();
    let stone_at = Tones::<{ Wall::PERIOD.0 }, { Wall::PERIOD.1 }>::from_fn(|x, y| {
        let near = (0..9).map(|index| (x / STONE.0 + index % 3 - 1, y / STONE.1 + index / 3 - 1));
        let distances = near.map(|(i, j)| {
            let index = j.rem_euclid(down) * across + i.rem_euclid(across);
            let [dx, dy, _] = seeds[index as usize];
            let (dx, dy) = (
                (i * STONE.0 + dx - x).abs(),
                (j * STONE.1 + dy - y).abs() * 3 / 2,
            );
            // Part of the way to the chessboard distance, which gives blocky stones.
            (dx * dx + dy * dy + 2 * dx.max(dy).pow(2), index)
        });
        distances.min().map_or(0, |(_, index)| index)
    });
    Tones::from_fn(|x, y| {
        let stone = stone_at.get(x, y);
        let other = |dx, dy| stone_at.get(x + dx, y + dy) != stone;
        let tone = [3, 4, 4, 4, 5, 5][seeds[usize::from(stone as u8)][2] as usize];
        let fleck = [-1, 1]
            .get(grain.below(13, x >> 1, y) as usize)
            .unwrap_or(&0);
        match () {
            () if other(0, 1) => 1,
            () if other(1, 0) => 2,
            () if other(0, -1) || other(-1, -1) => tone + 1,
            () if other(0, 3) || other(2, 1) => tone - 1,
            () => tone + fleck,
        }
    })
}
