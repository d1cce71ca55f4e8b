//! Craters: rings of eight cliffs, off the grid.

use super::scatter::{scaled, sites};
use super::{Control, Position, Recipe, SUBTILES};

/// The largest radius of a crater of size 1, in tiles.
const RADIUS: i32 = 10;
/// The eight directions of a ring, in 256ths.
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
    let density = if size == 0 {
        0
    } else {
        recipe.controls.get(Control::CraterFrequency) / 10
    };
    let mut pieces = Vec::new();
    sites(
        recipe.stream("crater"),
        density,
        recipe.region,
        scaled(RADIUS, size) + 2,
        |[x, y], site| {
            let radius = scaled(
                RADIUS * SUBTILES - site.below(RADIUS * SUBTILES / 3, 2, 0),
                size,
            );
            let (x, y) = (
                x * SUBTILES + site.below(SUBTILES, 3, 0),
                y * SUBTILES + site.below(SUBTILES, 4, 0),
            );
            let ring = RING.map(|(dx, dy)| Position {
                x: x + dx * radius / 256,
                y: y + dy * radius / 256,
            });
            pieces.extend(
                ring.into_iter()
                    .filter(|piece| recipe.region.contains(piece.cell())),
            );
        },
    );
    pieces
}
