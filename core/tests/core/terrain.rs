//! The generator's map against its survey, and its stated controls.

use crate::region;
use itertools::{Itertools, iproduct};
use rampcheck_core::terrain::{
    CONTROL_SCALE, Control, Controls, Entity, Feature, Position, Recipe, Resource, Terrain,
};
use rampcheck_core::{Axis, Cell, Ground, Map};
use std::collections::HashSet;

fn recipe(seed: u64) -> Recipe {
    Recipe::new(seed, region(Cell::new(-90, -40), 128, 128))
}

#[test]
fn the_map_shows_what_the_survey_lists() {
    let terrain = Terrain::generate(&recipe(2));
    let map = terrain.map();
    let mut listed = HashSet::new();
    for Entity { feature, position } in terrain.survey().entities {
        let ground = match feature {
            Feature::Cliff | Feature::Crater => Ground::Rock,
            Feature::Resource(resource) => Ground::Ore(resource),
        };
        listed.insert((position.cell(), ground));
    }
    // Where a cell holds several things, it shows the last of these.
    let mut grounds = Resource::ALL.map(Ground::Ore).to_vec();
    grounds.push(Ground::Rock);
    for cell in map.region().cells() {
        let shown = map.grounds()[cell];
        let is_listed = |&&ground: &&Ground| listed.contains(&(cell, ground));
        match grounds.iter().rfind(is_listed) {
            Some(&expected) => assert_eq!(shown, expected, "{cell}"),
            None => assert!(matches!(shown, Ground::Land | Ground::Water), "{cell}"),
        }
    }
}

#[test]
fn cliffs_and_resources_stand_on_their_grids() {
    let recipe = recipe(2);
    for Entity { feature, position } in Terrain::generate(&recipe).survey().entities {
        let within = |side: i32| Position {
            x: position.x.rem_euclid(side),
            y: position.y.rem_euclid(side),
        };
        match feature {
            Feature::Cliff => assert_eq!(within(1024), Position { x: 512, y: 640 }),
            Feature::Resource(_) => assert_eq!(within(256), Position { x: 128, y: 128 }),
            Feature::Crater => assert!(recipe.region.contains(position.cell())),
        }
    }
}

/// How many pairs of neighbours could take a ramp.
fn ramp_sites(map: &Map) -> usize {
    let is_land = |cell| map.grounds().get(cell).is_some_and(Ground::is_land);
    let level = |cell: Cell| map.levels()[cell].wide();
    let mut sites = 0;
    for cell in map.region().cells() {
        for axis in Axis::ALL {
            let next = cell.step(axis.forward());
            if is_land(cell) && is_land(next) && level(cell).abs_diff(level(next)) == 1 {
                sites += 1;
            }
        }
    }
    sites
}

#[test]
fn a_landscape_has_terraces_lakes_rims_and_ore_that_opens_them() {
    let mut closed = recipe(2);
    closed
        .controls
        .set(Control::Richness, 2 * CONTROL_SCALE)
        .unwrap();
    let map = Terrain::generate(&closed).map();
    assert!(map.highest().wide() - map.lowest().wide() >= 3);
    assert_eq!(map.grounds().values().iter().unique().count(), 7);
    assert!(ramp_sites(&map) > 10);
    for resource in Resource::ALL {
        closed.controls.set(Control::Size(resource), 0).unwrap();
    }
    assert_eq!(ramp_sites(&Terrain::generate(&closed).map()), 0);
}

#[test]
fn a_map_made_alone_equals_its_cut_from_a_larger_one() {
    let whole = Terrain::generate(&recipe(3)).map();
    for (x, y) in iproduct!((-90..20).step_by(17), (-40..70).step_by(13)) {
        let region = region(Cell::new(x, y), 17, 13);
        let part = Terrain::generate(&Recipe::new(3, region)).map();
        for cell in region.cells() {
            assert_eq!(part.levels()[cell], whole.levels()[cell], "{cell}");
            assert_eq!(part.grounds()[cell], whole.grounds()[cell], "{cell}");
        }
    }
}

#[test]
fn more_of_a_control_gives_more_of_its_kind() {
    for control in Control::all() {
        let feature = match control {
            Control::Richness => Feature::Cliff,
            Control::CraterFrequency => Feature::Crater,
            Control::Frequency(resource) | Control::Size(resource) => Feature::Resource(resource),
            Control::Elevation0 | Control::Interval | Control::CraterSize => continue,
        };
        let count_at = |value| {
            let mut recipe = recipe(4);
            recipe.controls.set(control, value * CONTROL_SCALE).unwrap();
            let entities = Terrain::generate(&recipe).survey().entities;
            entities.iter().filter(|it| it.feature == feature).count()
        };
        assert_eq!(count_at(0), 0, "{control:?}");
        assert!((1..count_at(2)).contains(&count_at(1)), "{control:?}");
    }
}

#[test]
fn a_control_is_refused_past_its_range_and_by_name() {
    let set = |value| Controls::default().set(Control::Size(Resource::Coal), value);
    assert!(set(-1).is_err());
    assert!(set(6_000).is_ok());
    let message = set(6_001).unwrap_err().to_string();
    assert_eq!(message, "`coal.size` must be from 0 to 6");
}
