//! The oracles pass the core, and fail generators that are wrong in ways that no fault is.

use super::recipes::{MOST, ONE, with};
use super::{Generated, controls_mean_what_they_say, ore_clears_cliffs};
use rampcheck_core::terrain::{Control, Entity, Feature, Recipe, Resource};
use rampcheck_core::{Cell, Region};

fn recipe(seed: u64, x: i32, y: i32, width: u32, height: u32) -> Recipe {
    Recipe::new(seed, Region::new(Cell::new(x, y), width, height).unwrap())
}

/// The core's terrain with another value for one control, which it does not own up to.
fn secretly_with(recipe: &Recipe, control: Control, value: i64) -> Generated {
    let mut generated = Generated::by_core(&with(recipe, control, value));
    generated.survey.read_back = recipe.controls;
    generated
}

#[test]
fn the_core_passes_at_the_ends_of_every_range() {
    let corner = recipe(u64::MAX, -32_767, 32_767, 3, 1);
    for control in Control::all() {
        let values = match control {
            Control::Elevation0 => [-1_000_000_000, 330_000, 1_000_000_000],
            Control::Interval => [1_000, 1_001, 1_000_000_000],
            _ => [0, 1, 6_000],
        };
        for value in values {
            let recipe = with(&corner, control, value);
            ore_clears_cliffs(&Generated::by_core, &recipe).unwrap();
            let cells = controls_mean_what_they_say(&Generated::by_core, &recipe);
            assert_eq!(cells, Ok(3));
        }
    }
}

#[test]
fn every_piece_of_a_large_map_is_checked() {
    let large = recipe(2, -90, -40, 600, 120);
    let cells = controls_mean_what_they_say(&Generated::by_core, &large);
    assert_eq!(cells, Ok(72_000));
    assert!(ore_clears_cliffs(&Generated::by_core, &large).unwrap() > 0);

    let loses_far_entities = |recipe: &Recipe| {
        let mut generated = Generated::by_core(recipe);
        let entities = &mut generated.survey.entities;
        entities.retain(|entity| !(450..460).contains(&entity.position.cell().x));
        generated
    };
    let flaw = controls_mean_what_they_say(&loses_far_entities, &large).unwrap_err();
    assert!(flaw.cells.iter().all(|cell| (450..460).contains(&cell.x)));
    assert!(flaw.sentence.starts_with("The map shows"), "{flaw:?}");
}

#[test]
fn a_rounded_value_is_a_flaw() {
    let coal = Resource::Coal;
    for control in [
        Control::Frequency(coal),
        Control::Size(coal),
        Control::Richness,
    ] {
        let rounds = |recipe: &Recipe| {
            let rounded = (recipe.controls.get(control) + ONE / 2) / ONE * ONE;
            secretly_with(recipe, control, rounded)
        };
        let recipe = with(&recipe(7, 0, 0, 4, 4), control, 900);
        let flaw = controls_mean_what_they_say(&rounds, &recipe).unwrap_err();
        assert!(flaw.sentence.contains("adds nothing"), "{flaw:?}");
        assert_eq!(flaw.arms.len(), 2);
    }
}

#[test]
fn ore_that_depends_on_the_region_is_a_flaw() {
    let coal = Control::Size(Resource::Coal);
    let forgets_the_next_chunk = |recipe: &Recipe| {
        let is_inside_a_chunk = (4..12).contains(&recipe.region.origin().x);
        let size = if is_inside_a_chunk {
            0
        } else {
            recipe.controls.get(coal)
        };
        secretly_with(recipe, coal, size)
    };
    let plenty = with(
        &recipe(22, 4, 4, 8, 8),
        Control::Frequency(Resource::Coal),
        MOST,
    );
    let recipe = with(&plenty, coal, MOST);
    let flaw = ore_clears_cliffs(&forgets_the_next_chunk, &recipe).unwrap_err();
    assert_eq!(flaw.arms[1].label, "a larger region");
}

#[test]
fn geysers_that_are_rounded_down_are_a_flaw() {
    let size = Control::Size(Resource::Geyser);
    let rounds_down = |recipe: &Recipe| {
        let geysers = 3 * recipe.controls.get(size) / ONE;
        secretly_with(recipe, size, geysers * ONE / 3)
    };
    // Five geysers for six is near enough for the probe of amounts to pass.
    let recipe = with(&recipe(7, 0, 0, 4, 4), size, 1_900);
    let flaw = controls_mean_what_they_say(&rounds_down, &recipe).unwrap_err();
    assert_eq!(
        flaw.sentence,
        "The maps \"geyser.size = 1.9\" and \"geyser.size = 2\" should agree about a geyser, and \
         do not."
    );
}

#[test]
fn clearing_a_cliff_that_is_only_touched_is_a_flaw() {
    let clears_what_it_touches = |recipe: &Recipe| {
        let mut generated = Generated::by_core(recipe);
        let mut resources = generated.survey.entities.clone();
        resources.retain(|entity| matches!(entity.feature, Feature::Resource(_)));
        generated.survey.entities.retain(|entity| {
            entity.feature != Feature::Crater || !resources.iter().any(|other| touch(entity, other))
        });
        generated
    };
    // Few seeds have such a pair of boxes.
    let flaw_of =
        |seed| ore_clears_cliffs(&clears_what_it_touches, &recipe(seed, 0, 0, 1, 1)).err();
    let flaw = (0..1_000).find_map(flaw_of).unwrap();
    assert_eq!(flaw.arms[0].label, "crowded with craters");
    assert!(
        flaw.sentence.ends_with("overlaps none of them."),
        "{flaw:?}"
    );
}

/// Whether two boxes have a point in common, even if it is on their edges.
fn touch(first: &Entity, second: &Entity) -> bool {
    let dx = (first.position.x - second.position.x).abs();
    let dy = (first.position.y - second.position.y).abs();
    dx <= first.feature.half_width() + second.feature.half_width()
        && dy <= first.feature.half_height() + second.feature.half_height()
}
