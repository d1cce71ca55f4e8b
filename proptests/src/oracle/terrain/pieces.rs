//! Cuts a large recipe into pieces, so that a check's memory does not follow the map's area.

use super::Flaw;
use crate::parallel::try_map;
use rampcheck_core::terrain::Recipe;
use rampcheck_core::{Cell, MAX_COORDINATE, MAX_SIDE, Region};
use std::num::NonZero;
use std::thread;

/// The side of a piece. A recipe of no more than its area stays whole, whatever its shape.
const SIDE: u32 = 256;

/// The pieces of a recipe, in rows. There is at least one.
pub fn pieces(recipe: &Recipe) -> Vec<Recipe> {
    let whole = recipe.region;
    if whole.area() <= (SIDE * SIDE) as usize {
        return vec![*recipe];
    }
    let mut pieces = Vec::new();
    for down in (0..whole.height()).step_by(SIDE as usize) {
        for across in (0..whole.width()).step_by(SIDE as usize) {
            let x = whole.origin().x + across as i32;
            let y = whole.origin().y + down as i32;
            let width = SIDE.min(whole.width() - across);
            let height = SIDE.min(whole.height() - down);
            let region = Region::new(Cell::new(x, y), width, height).expect("it lies in the whole");
            pieces.push(Recipe { region, ..*recipe });
        }
    }
    pieces
}

/// Adds up a check's counts over all pieces, or gives the flaw of the first piece that has one.
pub fn check_each(
    pieces: &[Recipe],
    check: impl Fn(&Recipe) -> Result<u64, Flaw> + Sync,
) -> Result<u64, Flaw> {
    // Nearly every recipe ends here, and is spared the cost of counting cores.
    if pieces.len() <= 1 {
        return pieces.iter().map(check).sum();
    }
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let counts = try_map(pieces, cores, check)?;
    Ok(counts.iter().sum())
}

/// The recipe with a margin all round, as far as the limits of a map allow.
pub fn widened(recipe: &Recipe, margin: i32) -> Recipe {
    let region = recipe.region;
    let across = margin.min((MAX_SIDE - region.width()) as i32 / 2);
    let down = margin.min((MAX_SIDE - region.height()) as i32 / 2);
    let left = (region.origin().x - across).max(-MAX_COORDINATE);
    let top = (region.origin().y - down).max(-MAX_COORDINATE);
    let right = (region.last().x + across).min(MAX_COORDINATE);
    let bottom = (region.last().y + down).min(MAX_COORDINATE);
    let width = (right - left + 1) as u32;
    let height = (bottom - top + 1) as u32;
    let region = Region::new(Cell::new(left, top), width, height).expect("it is within the limits");
    Recipe { region, ..*recipe }
}

#[cfg(test)]
mod tests {
    use super::{pieces, widened};
    use rampcheck_core::terrain::Recipe;
    use rampcheck_core::{Cell, Region};

    fn recipe(x: i32, y: i32, width: u32, height: u32) -> Recipe {
        Recipe::new(1, Region::new(Cell::new(x, y), width, height).unwrap())
    }

    #[test]
    fn a_thin_recipe_stays_whole_and_a_large_one_is_covered_once() {
        assert_eq!(pieces(&recipe(0, 0, 4096, 2)), [recipe(0, 0, 4096, 2)]);
        let expected = [
            recipe(-5, 7, 256, 256),
            recipe(251, 7, 44, 256),
            recipe(-5, 263, 256, 1),
            recipe(251, 263, 44, 1),
        ];
        assert_eq!(pieces(&recipe(-5, 7, 300, 257)), expected);
    }

    #[test]
    fn a_margin_stops_at_the_limits_of_a_map() {
        let widest = recipe(0, 32_765, 4096, 2);
        assert_eq!(widened(&widest, 8), recipe(0, 32_757, 4096, 11));
    }
}
