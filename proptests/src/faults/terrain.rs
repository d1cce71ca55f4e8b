//! Faults in the terrain generator.

use super::{Bug, Fault};
use crate::oracle::terrain::{Generate, Generated};
use rampcheck_core::terrain::{CONTROL_SCALE, Control, Entity, Feature, Recipe, Resource};
use rampcheck_core::{Grid, Ground, Level, Map};
use std::collections::HashSet;

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "ore-disturbs-cliffs",
        invariant: "ore-clears-cliffs",
        story: "Ore and cliffs share a random stream, so placing ore changes cliffs far away.",
        bug: Bug::Terrain(ore_disturbs_cliffs),
    },
    Fault {
        name: "cliffs-push-ore",
        invariant: "ore-clears-cliffs",
        story: "The link runs the other way: cliffs stay, and ore gives way.",
        bug: Bug::Terrain(cliffs_push_ore),
    },
    Fault {
        name: "ore-in-cell",
        invariant: "ore-clears-cliffs",
        story: "A cliff goes when a resource lies in its cell, not when their boxes overlap.",
        bug: Bug::Terrain(ore_in_cell),
    },
    Fault {
        name: "ignored-control",
        invariant: "ore-clears-cliffs",
        story: "Setting `coal.size` to 0 is silently ignored.",
        bug: Bug::Terrain(ignored_control),
    },
    Fault {
        name: "whole-frequencies",
        invariant: "controls-mean-what-they-say",
        story: "A resource's frequency loses its fraction, so 0.9 places nothing.",
        bug: Bug::Terrain(whole_frequencies),
    },
    Fault {
        name: "shallow-basins",
        invariant: "controls-mean-what-they-say",
        story: "Bands are rounded toward zero, so the land below `elevation_0` is a level \
                too high.",
        bug: Bug::Terrain(shallow_basins),
    },
    Fault {
        name: "linear-craters",
        invariant: "controls-mean-what-they-say",
        story: "A crater's radius follows its size, when its area should.",
        bug: Bug::Terrain(linear_craters),
    },
];

fn ore_disturbs_cliffs(sound: &Generate, recipe: &Recipe) -> Generated {
    let mut entities = sound(recipe).survey.entities;
    // Each resource that is placed takes one number from the stream before the cliffs do.
    let sizes = Resource::ALL.map(|resource| recipe.controls.get(Control::Size(resource)));
    let draws = sizes.iter().filter(|&&size| size > 0).count() as i32;
    entities.retain(|&Entity { feature, position }| {
        let cell = position.cell();
        let roll = cell.x + 3 * cell.y + draws;
        feature != Feature::Cliff || roll % 7 != 0
    });
    showing(sound, recipe, entities)
}

fn cliffs_push_ore(sound: &Generate, recipe: &Recipe) -> Generated {
    let entities = cleared_by_cell(all_cliffs(sound, recipe), resources(sound, recipe));
    showing(sound, recipe, entities)
}

fn ore_in_cell(sound: &Generate, recipe: &Recipe) -> Generated {
    let entities = cleared_by_cell(resources(sound, recipe), all_cliffs(sound, recipe));
    showing(sound, recipe, entities)
}

fn ignored_control(sound: &Generate, recipe: &Recipe) -> Generated {
    let size = Control::Size(Resource::Coal);
    let mut used = *recipe;
    if used.controls.get(size) == 0 {
        set(&mut used, size, CONTROL_SCALE);
    }
    sound(&used)
}

fn whole_frequencies(sound: &Generate, recipe: &Recipe) -> Generated {
    let mut used = *recipe;
    for frequency in Resource::ALL.map(Control::Frequency) {
        let value = recipe.controls.get(frequency);
        set(&mut used, frequency, value - value % CONTROL_SCALE);
    }
    passed_off_as(recipe, sound(&used))
}

fn shallow_basins(sound: &Generate, recipe: &Recipe) -> Generated {
    let Generated { map, survey } = sound(recipe);
    let levels = Grid::from_fn(map.region(), |cell| match map.levels()[cell] {
        Level(below @ ..0) => Level(below + 1),
        level => level,
    });
    let map = Map::new(levels, |cell| map.grounds()[cell]);
    Generated { map, survey }
}

fn linear_craters(sound: &Generate, recipe: &Recipe) -> Generated {
    let size = recipe.controls.get(Control::CraterSize);
    let squared = (size * size / CONTROL_SCALE).min(6 * CONTROL_SCALE);
    let mut used = *recipe;
    set(&mut used, Control::CraterSize, squared);
    passed_off_as(recipe, sound(&used))
}

fn set(recipe: &mut Recipe, control: Control, value: i64) {
    let result = recipe.controls.set(control, value);
    result.expect("each fault stays in the control's range");
}

/// Terrain that claims to have been made with a recipe's controls.
fn passed_off_as(recipe: &Recipe, mut generated: Generated) -> Generated {
    generated.survey.read_back = recipe.controls;
    generated
}

fn is_resource(entity: &Entity) -> bool {
    matches!(entity.feature, Feature::Resource(_))
}

fn resources(sound: &Generate, recipe: &Recipe) -> Vec<Entity> {
    let mut entities = sound(recipe).survey.entities;
    entities.retain(is_resource);
    entities
}

/// The cliffs that a recipe would have with no resources.
fn all_cliffs(sound: &Generate, recipe: &Recipe) -> Vec<Entity> {
    let mut barren = *recipe;
    for resource in Resource::ALL {
        set(&mut barren, Control::Size(resource), 0);
    }
    sound(&barren).survey.entities
}

/// All of `winners`, and those of `losers` that share no cell with one.
fn cleared_by_cell(winners: Vec<Entity>, mut losers: Vec<Entity>) -> Vec<Entity> {
    let taken: HashSet<_> = winners
        .iter()
        .map(|entity| entity.position.cell())
        .collect();
    losers.retain(|entity| !taken.contains(&entity.position.cell()));
    [winners, losers].concat()
}

/// A recipe's land with other entities on it, both in the survey and on the map.
fn showing(sound: &Generate, recipe: &Recipe, entities: Vec<Entity>) -> Generated {
    let Generated { map, mut survey } = sound(recipe);
    let mut grounds = Grid::from_fn(map.region(), |cell| match map.grounds()[cell] {
        Ground::Water => Ground::Water,
        _ => Ground::Land,
    });
    // Later resources cover earlier ones, and cliffs cover all.
    let mut layers = entities.clone();
    layers.sort_by_key(|entity| (!is_resource(entity), entity.feature));
    for Entity { feature, position } in layers {
        if map.region().contains(position.cell()) {
            grounds[position.cell()] = match feature {
                Feature::Resource(resource) => Ground::Ore(resource),
                Feature::Cliff | Feature::Crater => Ground::Rock,
            };
        }
    }
    survey.entities = entities;
    let map = Map::new(map.levels().clone(), |cell| grounds[cell]);
    Generated { map, survey }
}
