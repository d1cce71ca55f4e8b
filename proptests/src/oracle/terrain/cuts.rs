//! What stands at a place depends on neither the region that was asked for nor the order of
//! placing.

use super::agreement::{difference, same_feature, same_land};
use super::entities::features;
use super::flaw::forbid;
use super::pieces::widened;
use super::recipes::{MOST, with};
use super::sample::Sample;
use super::{Flaw, Generate};
use rampcheck_core::terrain::{Control, Recipe};
use rampcheck_core::{Cell, Region};

/// No feature reaches this many cells from its centre. With such a margin, whatever touches a
/// region has its centre in the larger one, where no chunk border can hide it.
const MARGIN: i32 = 8;
/// How many cells of a chunk border are looked at.
const BORDER_LENGTH: u32 = 24;
/// The survey of a larger recipe than this can take gigabytes.
const MAX_WHOLE_AREA: usize = 1024 * 1024;

pub fn order_changes_nothing(generate: &Generate, sample: &Sample) -> Result<(), Flaw> {
    let mut recipe = sample.recipe;
    recipe.order.reverse();
    let reversed = Sample::new(generate, "resources placed in reverse", &recipe)?;
    is_cut_of(sample, &reversed)
}

pub fn equals_its_cut(generate: &Generate, sample: &Sample) -> Result<(), Flaw> {
    let recipe = widened(&sample.recipe, MARGIN);
    let larger = Sample::new(generate, "a larger region", &recipe)?;
    is_cut_of(sample, &larger)
}

/// A generator can forget a feature whose centre lies in the next chunk, and few regions have an
/// edge where that shows. So this crowds the land along one chunk border, and makes each line that
/// runs beside it alone. The seed picks the border, and whether the features are at their largest.
pub fn features_cross_chunk_borders(generate: &Generate, recipe: &Recipe) -> Result<(), Flaw> {
    let runs_along_x = recipe.seed & 1 == 0;
    let side = if recipe.seed & 2 == 0 { 1 } else { -1 };
    let is_largest = recipe.seed & 4 == 0;
    let mut crowded = *recipe;
    for control in Control::all() {
        let is_frequency = matches!(control, Control::Frequency(_) | Control::CraterFrequency);
        let is_size = matches!(control, Control::Size(_) | Control::CraterSize);
        if is_frequency || (is_size && is_largest) {
            crowded = with(&crowded, control, MOST);
        }
    }
    // The axes are chunk borders.
    let band = |offset: i32, thickness: u32| {
        let region = if runs_along_x {
            Region::new(Cell::new(0, offset), BORDER_LENGTH, thickness)
        } else {
            Region::new(Cell::new(offset, 0), thickness, BORDER_LENGTH)
        };
        let region = region.expect("it lies near the origin");
        Recipe { region, ..crowded }
    };
    let both_sides = band(-MARGIN, 2 * MARGIN as u32);
    let both_sides = Sample::new(generate, "both sides of a chunk border", &both_sides)?;
    for distance in 1..MARGIN - 1 {
        let line = Sample::new(generate, "one line alone", &band(side * distance, 1))?;
        is_cut_of(&line, &both_sides)?;
    }
    Ok(())
}

/// Holds the last piece of a large recipe, where an index would overflow, to the whole.
pub fn whole_has_its_pieces(
    generate: &Generate,
    recipe: &Recipe,
    pieces: &[Recipe],
) -> Result<(), Flaw> {
    let [_, .., last] = pieces else {
        return Ok(());
    };
    if recipe.region.area() > MAX_WHOLE_AREA {
        return Ok(());
    }
    let whole = Sample::new(generate, "as generated", recipe)?;
    let part = Sample::new(generate, "a part alone", last)?;
    is_cut_of(&part, &whole)
}

fn is_cut_of(part: &Sample, whole: &Sample) -> Result<(), Flaw> {
    for feature in features() {
        same_feature(part, whole, feature)?;
    }
    same_land(part, whole)?;
    let changed = part.cells_where(|cell| part.map.grounds()[cell] != whole.map.grounds()[cell]);
    forbid(changed, &[part, whole], || {
        difference(part, whole, "the ground of a cell")
    })
}
