//! Faults in the terrain generator.

use super::{Bug, Fault};
use crate::Subject;
use rampcheck_core::terrain::*;
use std::collections::HashSet;

type Entity = (Feature, Position);

fn is_resource((feature, _): &Entity) -> bool {
    matches!(feature, Feature::Resource(_))
}

/// The resources of a recipe, and the cliffs that it would have with none.
fn apart(sound: &Subject, recipe: &Recipe) -> (Vec<Entity>, Vec<Entity>) {
    let mut barren = *recipe;
    for resource in Resource::ALL {
        barren
            .controls
            .set(Control::Size(resource), 0)
            .expect("0 is a size");
    }
    (
        sound
            .terrain(recipe)
            .entities
            .into_iter()
            .filter(is_resource)
            .collect(),
        sound.terrain(&barren).entities,
    )
}

/// All of `stayers`, and those of `leavers` that share no cell with one.
fn cleared_by_cell(recipe: &Recipe, stayers: Vec<Entity>, mut leavers: Vec<Entity>) -> Survey {
    let taken: HashSet<_> = stayers.iter().map(|(_, at)| at.cell()).collect();
    leavers.retain(|(_, at)| !taken.contains(&at.cell()));
    Survey {
        read_back: recipe.controls,
        entities: [stayers, leavers].concat(),
    }
}

pub const FAULTS: &[Fault] = &[
    Fault {
        name: "ore-disturbs-cliffs",
        invariant: "ore-clears-cliffs",
        story: "Ore and cliffs share a random stream, so placing ore changes cliffs far away.",
        bug: Bug::Terrain(|sound, recipe| {
            let mut survey = sound.terrain(recipe);
            let drawn = survey
                .entities
                .iter()
                .filter(|entity| is_resource(entity))
                .count() as i32;
            survey.entities.retain(|(feature, at)| {
                *feature != Feature::Cliff || (at.cell().x + 3 * at.cell().y + drawn) % 7 != 0
            });
            survey
        }),
    },
    Fault {
        name: "cliffs-push-ore",
        invariant: "ore-clears-cliffs",
        story: "The link runs the other way: cliffs stay, and ore gives way.",
        bug: Bug::Terrain(|sound, recipe| {
            let (resources, cliffs) = apart(sound, recipe);
            cleared_by_cell(recipe, cliffs, resources)
        }),
    },
    Fault {
        name: "ore-in-cell",
        invariant: "ore-clears-cliffs",
        story: "A cliff goes when a resource lies in its cell, not when their boxes overlap.",
        bug: Bug::Terrain(|sound, recipe| {
            let (resources, cliffs) = apart(sound, recipe);
            cleared_by_cell(recipe, resources, cliffs)
        }),
    },
    Fault {
        name: "ignored-control",
        invariant: "ore-clears-cliffs",
        story: "Setting `coal.size` to 0 is silently ignored.",
        bug: Bug::Terrain(|sound, recipe| {
            let (mut used, size) = (*recipe, Control::Size(Resource::Coal));
            if used.controls.get(size) == 0 {
                used.controls.set(size, CONTROL_SCALE).expect("1 is a size");
            }
            sound.terrain(&used)
        }),
    },
];
