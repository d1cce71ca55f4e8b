//! Elevation, cut into bands: the levels, the lakes and where cliffs stand.

use super::{CONTROL_SCALE, Control, Recipe};
use crate::noise::{Extent, SmoothWalk, Stream};
use crate::{Cell, Grid, Level};

/// Lakes fill the land up to this elevation. No control moves it, so none of the cliffs' controls
/// moves a lake.
const LAKE_ELEVATION: i16 = 330;
/// A boundary gets cliffs where a noise stays below this for each unit of richness.
const LIMIT_PER_RICHNESS: i64 = 620;
/// The grain of that noise, in cells: about the length of a run of cliffs.
const RUN: Extent = Extent::square(5);

pub(super) struct Landform {
    /// The greatest elevation at each cell's corners, in the recipe's region and one cell around.
    peaks: Grid<i16>,
    /// The band of each elevation.
    bands: Vec<i32>,
    /// The cells of the region that have a cliff until ore clears it, in rows of y.
    pub cliffs: Vec<Cell>,
}

impl Landform {
    pub fn new(recipe: &Recipe) -> Self {
        let corners = corner_elevations(recipe);
        let bands = bands(recipe);
        let runs = recipe.stream("gate");
        let limit = recipe.controls.get(Control::Richness) * LIMIT_PER_RICHNESS / CONTROL_SCALE;

        let region = recipe.region.grown(1);
        let corner_pairs = |y| corners.row_from(Cell::new(region.origin().x, y)).windows(2);
        let mut peaks = Vec::with_capacity(region.area());
        let mut cliffs = Vec::new();
        for y in region.ys() {
            let upper = corner_pairs(y);
            let lower = corner_pairs(y + 1);
            for (x, (upper, lower)) in region.xs().zip(upper.zip(lower)) {
                let least = upper[0].min(upper[1]).min(lower[0]).min(lower[1]);
                let greatest = upper[0].max(upper[1]).max(lower[0]).max(lower[1]);
                peaks.push(greatest);
                let cell = Cell::new(x, y);
                let on_boundary = bands[least as usize] != bands[greatest as usize];
                if on_boundary
                    && recipe.region.contains(cell)
                    && i64::from(runs.smooth(x, y, RUN)) < limit
                {
                    cliffs.push(cell);
                }
            }
        }
        Self {
            peaks: Grid::from_values(region, peaks.into_iter()),
            bands,
            cliffs,
        }
    }

    /// The highest band in the cell, so that a cliff stands on the upper rim of its step.
    #[inline]
    pub fn level(&self, cell: Cell) -> Level {
        let band = self.bands[self.peaks[cell] as usize];
        Level(band.clamp(i8::MIN.into(), i8::MAX.into()) as i8)
    }

    #[inline]
    pub fn is_lake(&self, cell: Cell) -> bool {
        self.peaks[cell] == LAKE_ELEVATION
    }
}

/// The elevation at each cell's corner toward −x and −y, to two cells around the recipe's region.
fn corner_elevations(recipe: &Recipe) -> Grid<i16> {
    let mut hills = SmoothWalk::<96>::new(recipe.stream("hills"));
    let mut knolls = SmoothWalk::<32>::new(recipe.stream("knolls"));
    let mut bumps = SmoothWalk::<10>::new(recipe.stream("bumps"));
    Grid::from_fn(recipe.region.grown(2), |Cell { x, y }| {
        // Each octave is skewed, so that the contours don't line up with the grid.
        let hill = hills.step_to(3 * x + y, 3 * y - x);
        let knoll = knolls.step_to(2 * x - y, 2 * y + x);
        let bump = bumps.step_to(x + y, x - y);
        // A weighted mean, in which the widest octave counts most.
        let elevation = (9 * hill + 5 * knoll + 2 * bump) / 16;
        (elevation as i16).max(LAKE_ELEVATION)
    })
}

/// The band of each elevation.
fn bands(recipe: &Recipe) -> Vec<i32> {
    let first = recipe.controls.get(Control::Elevation0);
    let interval = recipe.controls.get(Control::Interval);
    let band = |elevation: i32| {
        let above_first = i64::from(elevation) * CONTROL_SCALE - first;
        above_first.div_euclid(interval) as i32
    };
    (0..Stream::ONE).map(band).collect()
}
