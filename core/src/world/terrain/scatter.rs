//! Places features by chunk, so that any region sees the same ones as the whole map.

use super::{CONTROL_SCALE, TILES_PER_CELL};
use crate::Region;
use crate::noise::Stream;

/// The side of a chunk, in tiles.
const CHUNK: i32 = 64;

/// The first and last tile of a region, each as `[x, y]`.
pub(super) fn tile_bounds(region: Region) -> ([i32; 2], [i32; 2]) {
    let (first, last) = (region.origin(), region.last());
    (
        [first.x, first.y].map(|at| at * TILES_PER_CELL),
        [last.x, last.y].map(|at| (at + 1) * TILES_PER_CELL - 1),
    )
}

/// Visits the tile and the own stream of each site within `reach` tiles of a region. A chunk holds
/// `density` thousandths of a site on average.
pub(super) fn sites(
    stream: Stream,
    density: i64,
    region: Region,
    reach: i32,
    mut visit: impl FnMut([i32; 2], Stream),
) {
    let (first, last) = tile_bounds(region);
    let chunks = |axis: usize| {
        (first[axis] - reach).div_euclid(CHUNK)..=(last[axis] + reach).div_euclid(CHUNK)
    };
    for (i, j) in chunks(1).flat_map(|j| chunks(0).map(move |i| (i, j))) {
        let chunk = stream.at(i, j);
        let count = (density + i64::from(chunk.below(CONTROL_SCALE as i32, -1, 0))) / CONTROL_SCALE;
        for site in (0..count as i32).map(|index| chunk.at(index, 0)) {
            visit(
                [
                    i * CHUNK + site.below(CHUNK, 0, 0),
                    j * CHUNK + site.below(CHUNK, 1, 0),
                ],
                site,
            );
        }
    }
}

/// A length scaled so that the area it spans grows with `size`.
pub(super) fn scaled(length: i32, size: i64) -> i32 {
    (i64::from(length).pow(2) * size / CONTROL_SCALE).isqrt() as i32
}
