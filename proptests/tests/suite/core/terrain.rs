//! The generator's map against its survey, and its stated controls.

use itertools::{Itertools, iproduct};
use rampcheck_core::terrain::*;
use rampcheck_core::*;
use rampcheck_proptests::Subject;
use rampcheck_proptests::generators::sites;
use rampcheck_proptests::levers::{Analysis, arms};
use std::collections::HashSet;

fn recipe(seed: u64) -> Recipe {
    Recipe::new(seed, Region::new(Cell::new(-90, -40), 128, 128).unwrap())
}

#[test]
fn overlap_explains_every_suppressed_cliff_with_no_false_alarm() {
    let analysis = Analysis::new(&arms(&Subject::default(), &recipe(2))).unwrap();
    assert_eq!(
        (
            analysis.moves["resource"]["cliff"],
            analysis.moves["cliff"]["resource"]
        ),
        (Some(true), Some(false))
    );
    assert_eq!(
        (analysis.one_way, analysis.additive),
        (Some(true), Some(true))
    );
    for name in ["cliff", "crater"] {
        let kind = &analysis.widest_arm().unwrap().kinds[name];
        let local = kind.local.as_ref().unwrap();
        assert!(kind.added > 0);
        assert_eq!((local.explained, local.false_alarms), (kind.added, 0));
    }
}

#[test]
fn the_map_shows_what_the_survey_lists() {
    let terrain = Terrain::generate(&recipe(2));
    let (map, survey) = (terrain.map(), terrain.survey());
    let holding = |wanted: &[Feature]| -> HashSet<_> {
        survey
            .entities
            .iter()
            .filter(|(feature, _)| wanted.contains(feature))
            .map(|(_, at)| at.cell())
            .collect()
    };
    let (cliffs, ores) = (
        holding(&[Feature::Cliff, Feature::Crater]),
        Resource::ALL.map(|it| holding(&[Feature::Resource(it)])),
    );
    for cell in map.region().cells() {
        let ore = Resource::ALL
            .into_iter()
            .rfind(|&resource| ores[resource as usize].contains(&cell));
        let listed = cliffs
            .contains(&cell)
            .then_some(Ground::Rock)
            .or(ore.map(Ground::Ore));
        assert_eq!(
            listed,
            Some(map.grounds()[cell])
                .filter(|ground| ![Ground::Land, Ground::Water].contains(ground)),
            "{cell}"
        );
    }
    for (feature, at) in survey.entities {
        match feature {
            Feature::Cliff => {
                assert_eq!((at.x.rem_euclid(1024), at.y.rem_euclid(1024)), (512, 640))
            }
            Feature::Resource(_) => {
                assert_eq!((at.x.rem_euclid(256), at.y.rem_euclid(256)), (128, 128))
            }
            Feature::Crater => assert!(map.region().contains(at.cell())),
        }
    }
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
    assert!(sites(&map).len() > 10);
    for resource in Resource::ALL {
        closed.controls.set(Control::Size(resource), 0).unwrap();
    }
    assert_eq!(sites(&Terrain::generate(&closed).map()), []);
}

#[test]
fn a_map_made_alone_equals_its_cut_from_a_larger_one() {
    let whole = Terrain::generate(&recipe(3)).map();
    for (x, y) in iproduct!((-90..20).step_by(17), (-40..70).step_by(13)) {
        let part = Terrain::generate(&Recipe::new(
            3,
            Region::new(Cell::new(x, y), 17, 13).unwrap(),
        ))
        .map();
        let same = |cell| {
            (part.levels()[cell], part.grounds()[cell])
                == (whole.levels()[cell], whole.grounds()[cell])
        };
        assert!(part.region().cells().all(same), "at {x}, {y}");
    }
}

#[test]
fn more_of_a_control_gives_more_of_its_kind() {
    let steered = Resource::ALL.into_iter().flat_map(|it| {
        [Control::Frequency(it), Control::Size(it)].map(|control| (control, Feature::Resource(it)))
    });
    for (control, feature) in steered.chain([
        (Control::Richness, Feature::Cliff),
        (Control::CraterFrequency, Feature::Crater),
    ]) {
        let counts = [0, 1, 2].map(|value| {
            let mut recipe = recipe(4);
            recipe.controls.set(control, value * CONTROL_SCALE).unwrap();
            Terrain::generate(&recipe)
                .survey()
                .entities
                .iter()
                .filter(|(kind, _)| *kind == feature)
                .count()
        });
        assert!(
            counts[0] == 0 && 0 < counts[1] && counts[1] < counts[2],
            "{control:?}: {counts:?}"
        );
        assert_eq!(
            [-1, 6_000, 6_001].map(|value| Controls::default().set(control, value).is_ok()),
            [false, true, false]
        );
    }
}
