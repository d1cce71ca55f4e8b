//! A terrain function, as a generator of arms.

use super::{Generator, GeneratorError, Pull, Request};
use crate::levers::{Arm, Kind, Point, Rect, Setting, Settings};
use crate::oracle::terrain::Generate;
use rampcheck_core::terrain::{
    CONTROL_SCALE, Control, Feature, Recipe, Resource, SUBTILES, TILES_PER_CELL,
};
use rampcheck_core::{Cell, OutOfRange, Region};
use serde_json::Value;
use std::collections::BTreeMap;

/// The core's generator, or one that takes the same recipes. Its unit is the tile.
#[derive(Clone, Copy)]
pub struct BuiltIn<'a>(pub &'a Generate<'a>);

impl BuiltIn<'_> {
    /// Each resource off, all off, and the converse, in which cliffs are forced through the ore.
    pub fn showcase() -> Vec<Pull> {
        let pull = |label: &str, values: &[(Control, i64)]| {
            let setting =
                |&(control, whole): &(Control, i64)| entry(control, whole * CONTROL_SCALE);
            Pull {
                label: label.into(),
                controls: values.iter().map(setting).collect(),
            }
        };
        let off = |resource| (Control::Size(resource), 0);
        let forced = [
            (Control::Elevation0, 520),
            (Control::Interval, 1_000_000),
            (Control::Richness, 6),
        ];
        let mut pulls = Vec::new();
        for resource in Resource::ALL {
            pulls.push(pull(&format!("{}-off", resource.name()), &[off(resource)]));
        }
        pulls.push(pull("all-off", &Resource::ALL.map(off)));
        pulls.push(pull("cliffs-forced", &forced));
        pulls
    }
}

impl Generator for BuiltIn<'_> {
    fn generate(&self, request: &Request) -> Result<Arm, GeneratorError> {
        let region = cells_of(request.region).map_err(|error| {
            GeneratorError::new(request, &format!("can't make this region: {error}"))
        })?;
        let survey = self.0(&recipe(request, region)).survey;
        let mut kinds = BTreeMap::new();
        let mut entities = BTreeMap::new();
        let cliffs = [Feature::Cliff, Feature::Crater];
        for feature in cliffs
            .into_iter()
            .chain(Resource::ALL.map(Feature::Resource))
        {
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
}

fn recipe(request: &Request, region: Region) -> Recipe {
    let mut recipe = Recipe::new(request.seed, region);
    for control in Control::all() {
        if let Some(value) = request
            .controls
            .get(&control.to_string())
            .and_then(Setting::number)
        {
            let thousandths = (value * CONTROL_SCALE as f64).round() as i64;
            // A value out of range leaves the default, and is reported as not read back.
            let _ = recipe.controls.set(control, thousandths);
        }
    }
    recipe
}

fn entry(control: Control, thousandths: i64) -> (String, Setting) {
    let value = Value::from(thousandths as f64 / CONTROL_SCALE as f64);
    (control.to_string(), value.into())
}

/// The boxes are those of the rule as it is stated, not as the generator has them.
fn kind_of(feature: Feature) -> Kind {
    let (name, role, half_width, half_height) = match feature {
        Feature::Cliff => ("cliff", "cliff", 253, 125),
        Feature::Crater => ("crater", "cliff", 253, 125),
        Feature::Resource(Resource::Geyser) => ("geyser", "resource", 358, 358),
        Feature::Resource(ore) => (ore.name(), "resource", 25, 25),
    };
    let sides = [-half_width, -half_height, half_width, half_height];
    Kind {
        role: Some(role.into()),
        control: name.into(),
        bounds: sides.map(tiles).into(),
        grid: (feature == Feature::Cliff).then_some(TILES_PER_CELL.into()),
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
