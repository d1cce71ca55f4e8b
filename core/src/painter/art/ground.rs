//! Grass and water, each with the edges that a top can have.

use super::sheet::{Block, Sheet, Tones};
use super::{Shade, stream};
use crate::noise::Extent;
use crate::noise::Stream;
use crate::painter::geometry::projection::{CELL, on_ground};

type GrassSheet = Sheet<16, 16>;
type WaterSheet = Sheet<8, 8>;

/// What lies beyond one edge of a top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    /// More of the same.
    Open,
    /// Lower ground or the end of the map; for water, the shore.
    Drop,
    /// Higher ground: a wall behind it, or a rim in front.
    Shaded,
}

impl Edge {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Open, Self::Drop, Self::Shaded];
}

/// Whole sheets are kept for each edge, so that an edge costs a frame nothing.
pub struct GroundArt {
    pub grass: [GrassSheet; 3],
    pub water: [WaterSheet; 2],
}

impl GroundArt {
    pub fn new() -> Self {
        let (blades, ripples, ragged) = (grass(), water(), stream("edges"));
        let grass = |edge| {
            Sheet::from_fn(|x, y| {
                let shade = blades.get(x, y);
                Shade::grass(match (edge, from_edge(x, y, ragged)) {
                    (Edge::Drop, (true, _, 0)) => 1,
                    (Edge::Drop, (true, ..=1, _)) => 8,
                    (Edge::Drop, (true, 2, _)) | (Edge::Drop, (false, _, 0)) => 7,
                    (Edge::Drop, (true, 3, _)) | (Edge::Drop, (false, ..=1, _)) => shade + 1,
                    (Edge::Shaded, (_, ..=1, _)) => 1,
                    (Edge::Shaded, (true, 2..=3, _) | (false, 2..=4, _)) => (shade - 2).max(1),
                    (Edge::Shaded, (true, 4, _) | (false, 5..=8, _)) => shade - 1,
                    _ => shade,
                })
            })
        };
        let open_water = |x, y| Shade::water(ripples.get(x, y));
        let shore = |x, y| match from_edge(x, y, ragged) {
            (_, ..=0, _) => Shade::soil(2),
            (_, 1, _) => Shade::water(6),
            (_, 2..=3, _) => Shade::water(4),
            _ => open_water(x, y),
        };
        Self {
            grass: Edge::ALL.map(grass),
            water: [Sheet::from_fn(open_water), Sheet::from_fn(shore)],
        }
    }

    #[inline]
    pub fn block(&self, wet: bool, edge: Edge, column: i32, row: i32) -> &Block {
        match wet {
            true => self.water[usize::from(edge == Edge::Drop)].block(column, row),
            false => self.grass[edge as usize].block(column, row),
        }
    }
}

/// Whether a pixel is in the far half of its cell, and the pixels between it and that half's edge:
/// roughened, then exact.
#[inline]
fn from_edge(x: i32, y: i32, ragged: Stream) -> (bool, i32, i32) {
    let (along_x, along_y) = on_ground(x, y);
    let [u, v] = [along_x, along_y].map(|along| (along + CELL / 2).rem_euclid(CELL));
    let far = u + v < CELL;
    let exact = if far { u.min(v) } else { CELL - u.max(v) } / 4;
    (
        far,
        if exact < 10 {
            exact - ragged.below(5, x >> 1, 0) / 3
        } else {
            exact
        },
        exact,
    )
}

fn grass() -> Tones<{ GrassSheet::PERIOD.0 }, { GrassSheet::PERIOD.1 }> {
    let period = GrassSheet::PERIOD;
    let (patches, clumps, grain, tufts) = (
        stream("patches"),
        stream("clumps"),
        stream("grain"),
        stream("tufts"),
    );
    // Smooth noise is costly and changes slowly, so it is sampled once for 4×2 pixels.
    let lushness =
        Tones::<{ GrassSheet::PERIOD.0 / 4 }, { GrassSheet::PERIOD.1 / 2 }>::from_fn(|x, y| {
            let period = (period.0 / 4, period.1 / 2);
            (patches.tiling(x, y, Extent::new(10, 10), Extent::new(period.0, period.1))
                + clumps.tiling(x, y, Extent::new(4, 4), Extent::new(period.0, period.1)))
                / 32
        });
    let mut shades = Tones::from_fn(|x, y| {
        let lush =
            lushness.get((x + 2 * (y & 1)) >> 2, y >> 1) + grain.below(26, x, (y + (x & 1)) >> 1);
        3 + i32::from(lush > 31) + i32::from(lush > 52)
    });
    for index in 0..1100 {
        let (x, y) = (
            tufts.below(period.0, index, 0),
            tufts.below(period.1, index, 1),
        );
        let blades: &[(i32, i32)] = match tufts.below(3, index, 2) {
            0 => &[(-2, 2), (0, 3), (2, 2)],
            1 => &[(-1, 2), (1, 3)],
            _ => &[(0, 2), (2, 1)],
        };
        for &(dx, height) in blades {
            shades.set(x + dx / 2, y + 1, 2);
            for up in 0..height {
                shades.set(
                    x + if up == 0 { dx / 2 } else { dx },
                    y - up,
                    if up == height - 1 { 6 } else { 2 },
                );
            }
        }
    }
    shades
}

fn water() -> Tones<{ WaterSheet::PERIOD.0 }, { WaterSheet::PERIOD.1 }> {
    let period = WaterSheet::PERIOD;
    let (swell, glints) = (stream("swell"), stream("glints"));
    let mut shades = Tones::from_fn(|x, y| {
        2 + (swell.tiling(x, y, Extent::new(10, 2), Extent::new(period.0, period.1)) - 300)
            .div_euclid(460)
    });
    for index in 0..130 {
        let (x, y, length) = (
            glints.below(period.0, index, 0),
            glints.below(period.1, index, 1),
            3 + glints.below(6, index, 2),
        );
        for dx in 0..length {
            shades.set(
                x + dx,
                y,
                if length > 6 && (2..length - 2).contains(&dx) {
                    5
                } else {
                    4
                },
            );
            shades.set(x + dx + 1, y + 1, 1);
        }
    }
    shades
}
