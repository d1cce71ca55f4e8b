//! Paired arms from the subject's own generator.

use super::arm::order;
use super::{Arm, Kind};
use crate::Subject;
use rampcheck_core::terrain::*;
use serde_json::Value;
use std::collections::BTreeMap;

/// The name of a control in files, as in `coal.size`.
pub(crate) fn control_name(control: Control) -> String {
    let (kind, name) = control.name();
    [kind, name].join(".")
}

/// The value of a control in files.
pub(crate) fn control_value(controls: &Controls, control: Control) -> f64 {
    controls.get(control) as f64 / CONTROL_SCALE as f64
}

fn name(feature: Feature) -> &'static str {
    match feature {
        Feature::Cliff => "cliff",
        Feature::Crater => "crater",
        Feature::Resource(resource) => resource.name(),
    }
}

fn tiles(subtiles: i32) -> f64 {
    f64::from(subtiles) / f64::from(SUBTILES)
}

/// The baseline, each resource off, all off, and the converse, in which cliffs are forced through the ore.
pub fn arms(subject: &Subject, recipe: &Recipe) -> Vec<Arm> {
    let off = Resource::ALL.map(|resource| (Control::Size(resource), 0));
    let forced = [
        (Control::Elevation0, 520),
        (Control::Interval, 1_000_000),
        (Control::Richness, 6),
    ];
    let mut arms = vec![arm(subject, recipe, "all-on", &[])];
    let each = Resource::ALL.into_iter().zip(off);
    arms.extend(
        each.map(|(resource, off)| {
            arm(subject, recipe, &format!("{}-off", resource.name()), &[off])
        }),
    );
    arms.extend([
        arm(subject, recipe, "all-off", &off),
        arm(subject, recipe, "cliffs-forced", &forced),
    ]);
    arms
}

fn arm(subject: &Subject, baseline: &Recipe, label: &str, overrides: &[(Control, i64)]) -> Arm {
    let mut recipe = *baseline;
    for &(control, value) in overrides {
        recipe
            .controls
            .set(control, value * CONTROL_SCALE)
            .expect("each override is in range");
    }
    let survey = subject.terrain(&recipe).survey;
    let setting = |controls: &Controls, control| {
        (
            control_name(control),
            Value::from(control_value(controls, control)),
        )
    };
    let features = [Feature::Cliff, Feature::Crater]
        .into_iter()
        .chain(Resource::ALL.map(Feature::Resource));
    let (mut kinds, mut entities) = (BTreeMap::new(), BTreeMap::new());
    for feature in features {
        // The boxes of the rule as it is stated, not as the generator has them.
        let (role, [across, down]) = match feature {
            Feature::Cliff | Feature::Crater => ("cliff", [253, 125]),
            Feature::Resource(Resource::Geyser) => ("resource", [358, 358]),
            Feature::Resource(_) => ("resource", [25, 25]),
        };
        let (bounds, grid) = (
            [-across, -down, across, down].map(tiles),
            (feature == Feature::Cliff).then_some(4.0),
        );
        kinds.insert(
            name(feature).into(),
            Kind {
                role: role.into(),
                control: name(feature).into(),
                bounds,
                grid,
            },
        );
        let placed = survey.entities.iter().filter(|(kind, _)| *kind == feature);
        let mut points: Vec<_> = placed.map(|(_, at)| [at.x, at.y].map(tiles)).collect();
        points.sort_unstable_by(order);
        entities.insert(name(feature).into(), points);
    }
    let (first, last) = (recipe.region.origin(), recipe.region.last());
    Arm {
        format: Some(1.into()),
        label: label.into(),
        seed: recipe.seed.into(),
        region: [first.x, first.y, last.x + 1, last.y + 1]
            .map(|cells| (cells * TILES_PER_CELL).into()),
        requested: overrides
            .iter()
            .map(|&(control, _)| setting(&recipe.controls, control))
            .collect(),
        read_back: Control::all()
            .map(|control| setting(&survey.read_back, control))
            .collect(),
        kinds,
        entities,
    }
}
