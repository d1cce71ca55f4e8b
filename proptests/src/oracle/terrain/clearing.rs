//! Ore clears exactly the cliffs that it overlaps, and neither has any other effect on the other.

use super::agreement::same_feature;
use super::entities::{CLIFFS, RESOURCES, cell_of, missing, noun};
use super::flaw::forbid;
use super::pieces::{check_each, pieces};
use super::recipes::{MOST, ONE, with, without_resources};
use super::sample::Sample;
use super::{Flaw, Generate, cuts};
use itertools::iproduct;
use rampcheck_core::terrain::{Control, Feature, Position, Recipe, Resource};
use rampcheck_core::{Cell, Region};
use rustc_hash::FxHashMap;

/// Half the sides of the boxes, as the manual gives them.
const CLIFF_HALF_WIDTH: i32 = 253;
const CLIFF_HALF_HEIGHT: i32 = 125;
const ORE_HALF_SIDE: i32 = 25;
const GEYSER_HALF_SIDE: i32 = 358;

/// Checks that a map's cliffs are those that it would have with no resources, less those whose box
/// overlaps a resource's. The same holds with each resource off. Cliffs move no resource, the order
/// of placing changes nothing, and a region equals its cut from a larger one.
///
/// Returns the number of cliffs that were cleared.
pub fn ore_clears_cliffs(generate: &Generate, recipe: &Recipe) -> Result<u64, Flaw> {
    let pieces = pieces(recipe);
    let first = Sample::new(generate, "as generated", &pieces[0])?;
    let first_barren = barren(generate, &pieces[0])?;
    let cleared_in_first = overlap_clears(&first, &first_barren)?;
    let cleared_in_rest = check_each(&pieces[1..], |piece| {
        let sample = Sample::new(generate, "as generated", piece)?;
        overlap_clears(&sample, &barren(generate, piece)?)
    })?;
    for resource in Resource::ALL {
        let off = Sample::at(generate, &first.recipe, Control::Size(resource), 0)?;
        only_one_is_gone(&first, &off, Feature::Resource(resource))?;
        overlap_clears(&off, &first_barren)?;
    }
    cliffs_move_no_resource(generate, &first)?;
    touching_is_no_overlap(generate, recipe)?;
    cuts::order_changes_nothing(generate, &first)?;
    cuts::equals_its_cut(generate, &first)?;
    cuts::features_cross_chunk_borders(generate, recipe)?;
    cuts::whole_has_its_pieces(generate, recipe, &pieces)?;
    Ok(cleared_in_first + cleared_in_rest)
}

fn barren(generate: &Generate, recipe: &Recipe) -> Result<Sample, Flaw> {
    let barren = Sample::new(generate, "no resources", &without_resources(recipe))?;
    for resource in RESOURCES {
        is_off(&barren, resource)?;
    }
    Ok(barren)
}

fn is_off(sample: &Sample, resource: Feature) -> Result<(), Flaw> {
    let left = sample.placed(resource).into_iter().map(cell_of).collect();
    forbid(left, &[sample], || {
        format!("There is still {} at size 0.", noun(resource))
    })
}

fn only_one_is_gone(sample: &Sample, off: &Sample, gone: Feature) -> Result<(), Flaw> {
    for resource in RESOURCES {
        if resource == gone {
            is_off(off, resource)?;
        } else {
            same_feature(sample, off, resource)?;
        }
    }
    Ok(())
}

/// Holds a map's cliffs to those of the same map with no resources, and counts the cleared ones.
fn overlap_clears(sample: &Sample, barren: &Sample) -> Result<u64, Flaw> {
    let resources = Resources::new(sample);
    let shown = [sample, barren];
    let mut cleared = 0;
    for feature in CLIFFS {
        let standing = sample.placed(feature);
        let possible = barren.placed(feature);
        let mut expected = possible.clone();
        expected.retain(|&cliff| !resources.overlap(cliff));

        let noun = noun(feature);
        forbid(missing(&standing, &possible), &shown, || {
            format!("Switching the resources off removes {noun}, when it can only add some.")
        })?;
        forbid(missing(&standing, &expected), &shown, || {
            format!("There is {noun} whose box overlaps a resource's.")
        })?;
        forbid(missing(&expected, &standing), &shown, || {
            format!("The resources remove {noun} whose box overlaps none of them.")
        })?;
        cleared += possible.len() - expected.len();
    }
    Ok(cleared as u64)
}

/// Forces cliffs and craters through the ore, which must stay as it is.
fn cliffs_move_no_resource(generate: &Generate, sample: &Sample) -> Result<(), Flaw> {
    let mut recipe = sample.recipe;
    recipe = with(&recipe, Control::Elevation0, 520 * ONE);
    recipe = with(&recipe, Control::Interval, 7 * ONE);
    recipe = with(&recipe, Control::Richness, MOST);
    recipe = with(&recipe, Control::CraterFrequency, MOST);
    let forced = Sample::new(generate, "cliffs everywhere", &recipe)?;
    for resource in RESOURCES {
        same_feature(sample, &forced, resource)?;
    }
    Ok(())
}

/// Only a crater lies off the grid, and so can just touch a resource. Even on crowded land that
/// happens about once in 250,000 cells, so one seed in four tries a wide stretch of it.
fn touching_is_no_overlap(generate: &Generate, recipe: &Recipe) -> Result<(), Flaw> {
    const SIDE: u32 = 128;
    if recipe.seed.count_ones() % 4 != 3 {
        return Ok(());
    }
    let region = Region::new(Cell::new(0, 0), SIDE, SIDE).expect("it lies near the origin");
    let mut crowded = with(&Recipe::new(recipe.seed, region), Control::Richness, 0);
    crowded = with(&crowded, Control::CraterFrequency, MOST);
    crowded = with(&crowded, Control::Size(Resource::Geyser), MOST);
    for resource in Resource::ALL {
        crowded = with(&crowded, Control::Frequency(resource), MOST);
    }
    let sample = Sample::new(generate, "crowded with craters", &crowded)?;
    overlap_clears(&sample, &barren(generate, &crowded)?)?;
    Ok(())
}

/// The resources of a map, by cell.
struct Resources(FxHashMap<Cell, Vec<Square>>);

/// The box of a resource.
struct Square {
    centre: Position,
    half_side: i32,
}

impl Resources {
    fn new(sample: &Sample) -> Self {
        let mut by_cell: FxHashMap<Cell, Vec<Square>> = FxHashMap::default();
        for entity in &sample.entities {
            let centre = entity.position;
            let half_side = match entity.feature {
                Feature::Cliff | Feature::Crater => continue,
                Feature::Resource(Resource::Geyser) => GEYSER_HALF_SIDE,
                Feature::Resource(_) => ORE_HALF_SIDE,
            };
            let squares = by_cell.entry(cell_of(centre)).or_default();
            squares.push(Square { centre, half_side });
        }
        Self(by_cell)
    }

    /// Whether any of them strictly overlaps a cliff. No two boxes reach as far as a cell's side.
    fn overlap(&self, cliff: Position) -> bool {
        let home = cell_of(cliff);
        for (x, y) in iproduct!(home.x - 1..=home.x + 1, home.y - 1..=home.y + 1) {
            for square in self.0.get(&Cell::new(x, y)).into_iter().flatten() {
                let across = (square.centre.x - cliff.x).abs();
                let down = (square.centre.y - cliff.y).abs();
                if across < CLIFF_HALF_WIDTH + square.half_side
                    && down < CLIFF_HALF_HEIGHT + square.half_side
                {
                    return true;
                }
            }
        }
        false
    }
}
