//! Elevation, cut into bands: the levels, the lakes and where cliffs stand.

use super::{CONTROL_SCALE, Control, Recipe};
use crate::noise::Stream;
use crate::{Cell, Grid, Level};

/// Lakes fill the land up to this elevation. No control moves it, so none of the cliffs' controls moves a lake.
const LAKE_ELEVATION: i16 = 330;

pub(super) struct Relief {
    /// The elevation at each cell's corner toward −x and −y.
    corners: Grid<i16>,
    /// The band of each elevation.
    bands: Vec<i32>,
    gate: Stream,
    gate_limit: i32,
}

impl Relief {
    /// Covers the recipe's region and one cell around it.
    pub fn new(recipe: &Recipe) -> Self {
        let [hills, knolls, bumps, gate] =
            ["hills", "knolls", "bumps", "gate"].map(|name| recipe.stream(name));
        let elevation = |Cell { x, y }| {
            // Each octave is skewed, so that the contours don't line up with the grid.
            let sum = 9 * hills.smooth(3 * x + y, 3 * y - x, (96, 96))
                + 5 * knolls.smooth(2 * x - y, 2 * y + x, (32, 32))
                + 2 * bumps.smooth(x + y, x - y, (10, 10));
            ((sum / 16) as i16).max(LAKE_ELEVATION)
        };
        let [first, interval, richness] =
            [Control::Elevation0, Control::Interval, Control::Richness]
                .map(|control| recipe.controls.get(control));
        let band = |elevation: i32| {
            (i64::from(elevation) * CONTROL_SCALE - first).div_euclid(interval) as i32
        };
        Self {
            corners: Grid::from_fn(recipe.region.grown(2), elevation),
            bands: (0..Stream::ONE).map(band).collect(),
            gate,
            gate_limit: (richness * 620 / CONTROL_SCALE) as i32,
        }
    }

    /// The least and greatest elevation at the cell's corners.
    #[inline]
    fn span(&self, Cell { x, y }: Cell) -> (i16, i16) {
        let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(dx, dy)| self.corners[Cell::new(x + dx, y + dy)]);
        (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)))
    }

    /// The highest band in the cell, so that a cliff stands on the upper rim of its step.
    pub fn level(&self, cell: Cell) -> Level {
        Level(self.bands[self.span(cell).1 as usize].clamp(i8::MIN.into(), i8::MAX.into()) as i8)
    }

    pub fn is_lake(&self, cell: Cell) -> bool {
        self.span(cell).1 == LAKE_ELEVATION
    }

    /// Whether a band boundary crosses the cell where the richness gate is open.
    pub fn has_cliff(&self, cell: Cell) -> bool {
        let (least, greatest) = self.span(cell);
        self.bands[least as usize] != self.bands[greatest as usize]
            && self.gate.smooth(cell.x, cell.y, (5, 5)) < self.gate_limit
    }
}
