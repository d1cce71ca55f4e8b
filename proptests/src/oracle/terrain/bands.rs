//! Levels are bands of elevation, and cliffs stand where a boundary between bands crosses a cell.
//!
//! No map gives its elevation, but it can be measured: with boundaries 1 apart, a cell's level is
//! its elevation less `elevation_0`. That is the elevation of the cell's highest corner. The lowest
//! corner stays unknown, so "crosses" is pinned from both sides: a cell beside a lower one is
//! crossed, and a cell that is crossed at all is crossed by the boundary just under its top.

use super::agreement::{same_feature, same_lakes};
use super::entities::{cell_of, missing};
use super::flaw::forbid;
use super::recipes::{MOST, ONE, setting, with, without_anything, without_resources};
use super::sample::Sample;
use super::{Flaw, Generate};
use itertools::iproduct;
use rampcheck_core::terrain::{Control, Entity, Feature, Recipe};
use rampcheck_core::{Cell, Grid};

/// The elevation of every lake, and the least that there is.
const LAKE: i64 = 330 * ONE;
/// The greatest elevation.
const PEAK: i64 = 1024 * ONE;
/// Values of `elevation_0` from which the 256 levels reach every elevation, with some overlap.
const DATUMS: [i64; 3] = [457 * ONE, 711 * ONE, 965 * ONE];
/// An interval that leaves a single boundary on the land.
const WIDEST_INTERVAL: i64 = 1_000_000 * ONE;

/// `all_cliffs` is the map at richness 2 with no resources. It has a cliff in every crossed cell.
pub fn cliffs_line_every_step(sample: &Sample, all_cliffs: &Sample) -> Result<(), Flaw> {
    let has_cliff = cliff_cells(all_cliffs);
    let levels = all_cliffs.map.levels();
    let is_above_a_neighbour = |cell: Cell| {
        let mut around = iproduct!(cell.x - 1..=cell.x + 1, cell.y - 1..=cell.y + 1);
        around.any(|(x, y)| {
            let neighbour = levels.get(Cell::new(x, y));
            neighbour.is_some_and(|level| level < levels[cell])
        })
    };
    let open = sample.cells_where(|cell| !has_cliff[cell] && is_above_a_neighbour(cell));
    forbid(open, &[all_cliffs], || {
        "The upper rim of a step has no cliff, though from richness 2 up all of it has.".into()
    })?;

    let possible = all_cliffs.placed_for(sample.region(), Feature::Cliff);
    let extra = missing(&sample.placed(Feature::Cliff), &possible);
    forbid(extra, &[sample, all_cliffs], || {
        "There is a cliff that is missing at richness 2, where none should be.".into()
    })
}

/// Holds the levels, the lakes and the cliffs to the measured elevation.
pub fn follow_the_elevation(
    generate: &Generate,
    sample: &Sample,
    all_cliffs: &Sample,
) -> Result<(), Flaw> {
    let elevation = measure(generate, sample)?;
    land_follows(sample, &elevation)?;
    cliffs_follow(generate, sample, all_cliffs, &elevation)
}

fn land_follows(sample: &Sample, elevation: &Grid<i64>) -> Result<(), Flaw> {
    let misplaced = sample.cells_where(|cell| sample.is_lake(cell) != (elevation[cell] == LAKE));
    forbid(misplaced, &[sample], || {
        "The lakes are not the cells of elevation 330.".into()
    })?;

    let boundaries = Boundaries::of(&sample.recipe);
    let levels = sample.map.levels();
    let wrong = sample.cells_where(|cell| levels[cell].0 != boundaries.level(elevation[cell]));
    forbid(wrong, &[sample], || {
        let datum = setting(Control::Elevation0, boundaries.datum);
        let interval = setting(Control::Interval, boundaries.interval);
        format!("A cell's level is not the band of its elevation, with {datum} and {interval}.")
    })
}

fn cliffs_follow(
    generate: &Generate,
    sample: &Sample,
    all_cliffs: &Sample,
    elevation: &Grid<i64>,
) -> Result<(), Flaw> {
    let boundaries = Boundaries::of(&sample.recipe);
    let has_cliff = cliff_cells(all_cliffs);
    let boundary_of = |cell: Cell| boundaries.under(elevation[cell]);
    let uncrossed = sample.cells_where(|cell| has_cliff[cell] && boundary_of(cell) <= LAKE);
    forbid(uncrossed, &[all_cliffs], || {
        "There is a cliff in the lowest band, where no boundary can cross its cell.".into()
    })?;

    // Each boundary costs a map, so only that of one cliff is tried alone.
    let cliffs = sample.cells_where(|cell| has_cliff[cell]);
    let Some(&middle) = cliffs.get(cliffs.len() / 2) else {
        return Ok(());
    };
    let boundary = boundary_of(middle);
    let alone = one_boundary(generate, sample, boundary)?;
    same_feature(&alone, all_cliffs, Feature::Crater)?;
    let is_crossed = cliff_cells(&alone);
    let wrong = sample.cells_where(|cell| {
        if elevation[cell] < boundary {
            return is_crossed[cell];
        }
        boundary_of(cell) == boundary && is_crossed[cell] != has_cliff[cell]
    });
    forbid(wrong, &[all_cliffs, &alone], || {
        "The cliffs along a boundary are not those of the cells that it crosses.".into()
    })
}

/// Every cliff of a single boundary.
fn one_boundary(generate: &Generate, sample: &Sample, boundary: i64) -> Result<Sample, Flaw> {
    let mut recipe = without_resources(&sample.recipe);
    recipe = with(&recipe, Control::Richness, MOST);
    recipe = with(&recipe, Control::Interval, WIDEST_INTERVAL);
    Sample::at(generate, &recipe, Control::Elevation0, boundary)
}

/// The elevation of each cell, in thousandths.
fn measure(generate: &Generate, sample: &Sample) -> Result<Grid<i64>, Flaw> {
    let fine = with(&without_anything(&sample.recipe), Control::Interval, ONE);
    let mut elevation = Grid::filled(sample.region(), 0);
    let mut unmeasured: Vec<Cell> = sample.region().cells().collect();
    for datum in DATUMS {
        let ruler = Sample::at(generate, &fine, Control::Elevation0, datum)?;
        same_lakes(sample, &ruler)?;
        let levels = ruler.map.levels();
        for &cell in &unmeasured {
            elevation[cell] = datum + i64::from(levels[cell].0) * ONE;
        }
        unmeasured.retain(|&cell| levels[cell].0 == i8::MAX);
        if unmeasured.is_empty() {
            break;
        }
    }
    let land = LAKE..=PEAK;
    let impossible = sample.cells_where(|cell| !land.contains(&elevation[cell]));
    forbid(impossible, &[sample], || {
        "With cliff.interval = 1, the levels give an elevation outside 330 to 1,024.".into()
    })?;
    Ok(elevation)
}

fn cliff_cells(sample: &Sample) -> Grid<bool> {
    let mut has_cliff = Grid::filled(sample.region(), false);
    for &Entity { feature, position } in &sample.entities {
        let cell = cell_of(position);
        if feature == Feature::Cliff && sample.region().contains(cell) {
            has_cliff[cell] = true;
        }
    }
    has_cliff
}

/// The boundaries of a recipe, in thousandths.
struct Boundaries {
    datum: i64,
    interval: i64,
}

impl Boundaries {
    fn of(recipe: &Recipe) -> Self {
        Self {
            datum: recipe.controls.get(Control::Elevation0),
            interval: recipe.controls.get(Control::Interval),
        }
    }

    /// The highest boundary that is not above an elevation.
    fn under(&self, elevation: i64) -> i64 {
        elevation - (elevation - self.datum).rem_euclid(self.interval)
    }

    /// Level 0 starts at the datum, and levels stop at the ends of their range.
    fn level(&self, elevation: i64) -> i8 {
        let band = (self.under(elevation) - self.datum) / self.interval;
        band.clamp(i8::MIN.into(), i8::MAX.into()) as i8
    }
}
