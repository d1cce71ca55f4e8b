//! The core's terrain generator, as a generator of arms. Its unit is the tile.

use super::plan::Treatment;
use super::{ArmRequest, Generator, GeneratorError};
use crate::levers::arm::Kind;
use crate::levers::{Arm, Point, Rect, Setting, Settings};
use crate::oracle::terrain::Generated;
use rampcheck_core::terrain::{
    CONTROL_SCALE, Control, Feature, Recipe, Resource, SUBTILES, TILES_PER_CELL,
};
use rampcheck_core::{Cell, OutOfRange, Region};
use serde_json::Value;
use std::collections::BTreeMap;

impl Generator {
    /// The core's terrain generator.
    pub fn built_in() -> Self {
        Self {
            showcase: showcase(),
            ..Self::new(make_arm)
        }
    }
}

/// Each resource off, all off, and the converse, in which cliffs are forced through the ore.
fn showcase() -> Vec<Treatment> {
    let off = |resource| entry(Control::Size(resource), 0);
    let mut treatments = Vec::new();
    for resource in Resource::ALL {
        treatments.push(Treatment {
            label: format!("{}-off", resource.name()),
            controls: Settings::from([off(resource)]),
        });
    }
    treatments.push(Treatment {
        label: "all-off".into(),
        controls: Settings::from(Resource::ALL.map(off)),
    });
    treatments.push(Treatment {
        label: "cliffs-forced".into(),
        controls: Settings::from([
            entry(Control::Elevation0, 520 * CONTROL_SCALE),
            entry(Control::Interval, 1_000_000 * CONTROL_SCALE),
            entry(Control::Richness, 6 * CONTROL_SCALE),
        ]),
    });
    treatments
}

fn make_arm(request: &ArmRequest) -> Result<Arm, GeneratorError> {
    let region = cells_of(request.region).map_err(|error| {
        GeneratorError::new(request, &format!("can't make this region: {error}"))
    })?;
    let survey = Generated::by_core(&recipe(request, region)).survey;
    let mut features = vec![Feature::Cliff, Feature::Crater];
    features.extend(Resource::ALL.map(Feature::Resource));
    let mut kinds = BTreeMap::new();
    let mut entities = BTreeMap::new();
    for feature in features {
        let kind = kind_of(feature);
        let placed = survey.entities.iter().filter(|it| it.feature == feature);
        let points = placed.map(|entity| Point {
            x: tiles(entity.position.x),
            y: tiles(entity.position.y),
        });
        entities.insert(kind.control.clone(), points.collect());
        kinds.insert(kind.control.clone(), kind);
    }
    let read_back = Control::all().map(|control| entry(control, survey.read_back.get(control)));
    let mut arm = Arm {
        label: String::new(),
        file: None,
        seed: Value::from(request.seed).into(),
        region: tiles_of(region),
        requested: Settings::new(),
        read_back: read_back.collect(),
        kinds,
        repeat: None,
        entities: BTreeMap::new(),
    };
    arm.set_entities(entities);
    Ok(arm)
}

fn recipe(request: &ArmRequest, region: Region) -> Recipe {
    let mut recipe = Recipe::new(request.seed, region);
    for control in Control::all() {
        let asked = request.controls.get(&control.to_string());
        if let Some(value) = asked.and_then(Setting::number) {
            let thousandths = (value * CONTROL_SCALE as f64).round() as i64;
            // A value out of range leaves the default, and is reported as not read back.
            let _ = recipe.controls.set(control, thousandths);
        }
    }
    recipe
}

/// A control as an entry of [`Settings`].
fn entry(control: Control, thousandths: i64) -> (String, Setting) {
    let value = Value::from(thousandths as f64 / CONTROL_SCALE as f64);
    (control.to_string(), value.into())
}

/// The boxes are those of the rule as it is stated, not as the generator has them.
fn kind_of(feature: Feature) -> Kind {
    let kind = |name: &str, role: &str, half_width: i32, half_height: i32| Kind {
        role: Some(role.into()),
        control: name.into(),
        bounds: [-half_width, -half_height, half_width, half_height]
            .map(tiles)
            .into(),
        grid: (feature == Feature::Cliff).then_some(TILES_PER_CELL.into()),
    };
    match feature {
        Feature::Cliff => kind("cliff", "cliff", 253, 125),
        Feature::Crater => kind("crater", "cliff", 253, 125),
        Feature::Resource(Resource::Geyser) => kind("geyser", "resource", 358, 358),
        Feature::Resource(ore) => kind(ore.name(), "resource", 25, 25),
    }
}

fn tiles(subtiles: i32) -> f64 {
    f64::from(subtiles) / f64::from(SUBTILES)
}

/// The whole cells that cover some tiles.
fn cells_of(tiles: Rect) -> Result<Region, OutOfRange> {
    let [left, top, right, bottom] = tiles.sides().map(|side| side / f64::from(TILES_PER_CELL));
    let origin = Cell::new(left.floor() as i32, top.floor() as i32);
    let width = right.ceil() - left.floor();
    let height = bottom.ceil() - top.floor();
    Region::new(origin, width as u32, height as u32)
}

fn tiles_of(cells: Region) -> Rect {
    let first = cells.origin();
    let last = cells.last();
    let sides = [first.x, first.y, last.x + 1, last.y + 1];
    sides.map(|side| f64::from(side * TILES_PER_CELL)).into()
}
