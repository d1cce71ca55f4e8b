//! Places features by chunk, so that any region sees the same ones as the whole map.

use super::{CONTROL_SCALE, TILES_PER_CELL};
use crate::Region;
use crate::noise::Stream;

/// The side of a chunk, in tiles.
const CHUNK: i32 = 64;

/// A square of the generator's own grid, which is finer than the map's.
#[derive(Clone, Copy)]
pub(super) struct TileCoord {
    pub x: i32,
    pub y: i32,
}

impl TileCoord {
    /// A region's tile with the least x and y.
    pub fn first_of(region: Region) -> Self {
        Self {
            x: region.origin().x * TILES_PER_CELL,
            y: region.origin().y * TILES_PER_CELL,
        }
    }

    /// A region's tile with the greatest x and y.
    pub fn last_of(region: Region) -> Self {
        Self {
            x: (region.last().x + 1) * TILES_PER_CELL - 1,
            y: (region.last().y + 1) * TILES_PER_CELL - 1,
        }
    }
}

/// Where one patch, field or crater lies.
#[derive(Clone, Copy)]
pub(super) struct Cluster {
    pub centre: TileCoord,
    /// Its own random numbers.
    pub stream: Stream,
}

/// What a cluster draws a number for. This is the number's place in its stream.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    CentreX,
    CentreY,
    Radius,
    SubtileX,
    SubtileY,
}

impl Purpose {
    /// A number from 0 to `limit - 1`.
    pub fn below(self, limit: i32, stream: Stream) -> i32 {
        stream.below(limit, self as i32, 0)
    }
}

/// The clusters of every chunk within `reach` tiles of a region. A chunk holds `density` thousandths
/// of a cluster on average.
pub(super) fn clusters(stream: Stream, density: i64, region: Region, reach: i32) -> Vec<Cluster> {
    let first = TileCoord::first_of(region);
    let last = TileCoord::last_of(region);
    let chunks = |first: i32, last: i32| {
        (first - reach).div_euclid(CHUNK)..=(last + reach).div_euclid(CHUNK)
    };
    let mut clusters = Vec::new();
    for row in chunks(first.y, last.y) {
        for column in chunks(first.x, last.x) {
            let chunk = stream.at(column, row);
            // Rounding up or down by chance keeps the average.
            let chance = chunk.below(CONTROL_SCALE as i32, -1, 0);
            let count = (density + i64::from(chance)) / CONTROL_SCALE;
            for index in 0..count as i32 {
                let stream = chunk.at(index, 0);
                let centre = TileCoord {
                    x: column * CHUNK + Purpose::CentreX.below(CHUNK, stream),
                    y: row * CHUNK + Purpose::CentreY.below(CHUNK, stream),
                };
                clusters.push(Cluster { centre, stream });
            }
        }
    }
    clusters
}

/// A length scaled so that the area it spans grows with `size`.
pub(super) fn scaled(length: i32, size: i64) -> i32 {
    let area = i64::from(length).pow(2) * size / CONTROL_SCALE;
    area.isqrt() as i32
}
