//! Craters: rings of eight cliffs, off the grid.

use super::scatter::{Purpose, clusters, scaled};
use super::{Control, Position, Recipe, SUBTILES};

/// The largest radius of a crater of size 1, in tiles.
const RADIUS: i32 = 10;
/// At a frequency of 1, one chunk in this many has a crater.
const RARITY: i64 = 10;
/// The radius of [`RING`].
const RING_RADIUS: i32 = 256;
/// Eight points of a circle, each as x and y.
const RING: [(i32, i32); 8] = [
    (256, 0),
    (181, 181),
    (0, 256),
    (-181, 181),
    (-256, 0),
    (-181, -181),
    (0, -256),
    (181, -181),
];

/// Every piece of a crater that lies in the recipe's region.
pub(super) fn pieces(recipe: &Recipe) -> Vec<Position> {
    let size = recipe.controls.get(Control::CraterSize);
    if size == 0 {
        return Vec::new();
    }
    let density = recipe.controls.get(Control::CraterFrequency) / RARITY;
    let reach = scaled(RADIUS, size) + 2;
    let mut pieces = Vec::new();
    for cluster in clusters(recipe.stream("crater"), density, recipe.region, reach) {
        let stream = cluster.stream;
        let largest = RADIUS * SUBTILES;
        let radius = scaled(largest - Purpose::Radius.below(largest / 3, stream), size);
        let centre = Position {
            x: cluster.centre.x * SUBTILES + Purpose::SubtileX.below(SUBTILES, stream),
            y: cluster.centre.y * SUBTILES + Purpose::SubtileY.below(SUBTILES, stream),
        };
        for (dx, dy) in RING {
            let piece = centre.offset(dx * radius / RING_RADIUS, dy * radius / RING_RADIUS);
            if recipe.region.contains(piece.cell()) {
                pieces.push(piece);
            }
        }
    }
    pieces
}
