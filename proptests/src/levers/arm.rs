//! One generated surface, and its JSON file.

use crate::files::{FileError, Folder, read_text};
use itertools::{EitherOrBoth, Itertools};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::path::Path;

const MAX_ARM_BYTES: u64 = 512 << 20;
/// No coordinate or box is larger than this, so that grid cells stay exact.
const MAX_MAGNITUDE: f64 = 1e12;

/// A position in the generator's own units.
pub type Point = [f64; 2];

/// A kind of entity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kind {
    /// Its family.
    pub role: String,
    /// The prefix of the controls that steer it.
    pub control: String,
    /// Left, top, right and bottom, from its position.
    #[serde(rename = "box")]
    pub bounds: [f64; 4],
    /// The pitch of the grid that it sits on, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grid: Option<f64>,
}

/// One generated surface. `E` is how its entities are held; by default, sorted and by kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arm<E = BTreeMap<String, Vec<Point>>> {
    /// The version of the file's format, if it gives one.
    #[serde(default)]
    pub format: Option<Value>,
    /// Its name in reports.
    pub label: String,
    /// The generator's seed.
    pub seed: Value,
    /// Left, top, right and bottom.
    pub region: [f64; 4],
    /// The controls that were overridden.
    pub requested: BTreeMap<String, Value>,
    /// All controls, as the generator used them.
    pub read_back: BTreeMap<String, Value>,
    /// The kinds, by name.
    pub kinds: BTreeMap<String, Kind>,
    /// What was placed.
    pub entities: E,
}

/// An arm that can't be used. `index` is its place in the list, from 0 for the baseline.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Arm {label} is refused: {cause}")]
pub struct ArmError {
    /// Which arm.
    pub index: usize,
    /// Its label.
    pub label: String,
    /// Why.
    pub cause: String,
}

#[derive(Serialize, Deserialize)]
struct Entity<'a>(#[serde(borrow)] Cow<'a, str>, f64, f64);

impl<E> Arm<E> {
    fn with_entities<F>(&self, entities: F) -> Arm<F> {
        Arm {
            format: self.format.clone(),
            label: self.label.clone(),
            seed: self.seed.clone(),
            region: self.region,
            requested: self.requested.clone(),
            read_back: self.read_back.clone(),
            kinds: self.kinds.clone(),
            entities,
        }
    }
}

impl Arm {
    /// Reads an arm's file.
    pub fn read(folder: &dyn Folder, path: &Path) -> Result<Self, FileError> {
        let text = read_text(folder, path, MAX_ARM_BYTES, "an arm")?;
        let file: Arm<Vec<Entity>> = serde_json::from_str(&text).map_err(|error| FileError {
            line: Some(error.line().max(1)),
            ..FileError::new(path, error)
        })?;
        file.sorted().map_err(FileError::at(path))
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        let entities = self
            .entities
            .iter()
            .flat_map(|(kind, points)| points.iter().map(|&[x, y]| Entity(kind.into(), x, y)));
        serde_json::to_string(&self.with_entities(entities.collect_vec()))
            .expect("all keys are strings")
            + "\n"
    }

    /// The entities of one kind, which may be none.
    pub fn points(&self, kind: &str) -> &[Point] {
        self.entities.get(kind).map_or(&[], Vec::as_slice)
    }

    /// Why this arm can't be compared with a baseline, if it can't.
    pub(super) fn mismatch(&self, baseline: &Self) -> Option<String> {
        let redefined = |&(name, kind): &(&String, &Kind)| {
            baseline.kinds.get(name).is_some_and(|known| known != kind)
        };
        if !same_value(&self.seed, &baseline.seed) {
            Some(format!(
                "its seed is {}, but the baseline's is {}",
                self.seed, baseline.seed
            ))
        } else if self.region != baseline.region {
            Some(format!(
                "its region is {:?}, but the baseline's is {:?}",
                self.region, baseline.region
            ))
        } else {
            self.kinds
                .iter()
                .find(redefined)
                .map(|(name, _)| format!("it defines `{name}` differently from the baseline"))
        }
    }

    /// The first control that was requested but not read back, as a phrase.
    pub(super) fn ignored_control(&self) -> Option<String> {
        self.requested
            .iter()
            .find_map(|(name, asked)| match self.read_back.get(name) {
                Some(used) if same_value(asked, used) => None,
                Some(used) => Some(format!(
                    "it requested `{name}` = {asked}, but the generator read back {used}"
                )),
                None => Some(format!(
                    "it requested `{name}` = {asked}, but that was not read back"
                )),
            })
    }
}

impl Arm<Vec<Entity<'_>>> {
    fn sorted(&self) -> Result<Arm, String> {
        if let Some(format) = self
            .format
            .as_ref()
            .filter(|format| !same_value(format, &1.into()))
        {
            return Err(format!(
                "this is format {format}; this rampcheck reads format 1"
            ));
        }
        let in_order = |[left, top, right, bottom]: [f64; 4]| {
            left <= right
                && top <= bottom
                && [left, top, right, bottom]
                    .iter()
                    .all(|side| side.abs() <= MAX_MAGNITUDE)
        };
        if !in_order(self.region) {
            return Err("`region` is left, top, right, bottom, in that order".into());
        }
        for (name, kind) in &self.kinds {
            if !in_order(kind.bounds) || kind.grid.is_some_and(|pitch| pitch < 1e-3) {
                return Err(format!(
                    "`{name}` needs a `box` of left, top, right, bottom, and a positive `grid` if any"
                ));
            }
        }
        let mut entities: BTreeMap<_, _> = self
            .kinds
            .keys()
            .map(|name| (name.clone(), Vec::new()))
            .collect();
        for (index, &Entity(ref kind, x, y)) in self.entities.iter().enumerate() {
            let points = entities
                .get_mut(&**kind)
                .ok_or_else(|| format!("entity {index} is a `{kind}`, which is not in `kinds`"))?;
            if x.abs().max(y.abs()) > MAX_MAGNITUDE {
                return Err(format!(
                    "entity {index} lies more than {MAX_MAGNITUDE:e} from zero"
                ));
            }
            // Adding zero turns −0 into 0, which is the same place.
            points.push([x + 0.0, y + 0.0]);
        }
        entities
            .values_mut()
            .for_each(|points| points.sort_unstable_by(order));
        Ok(self.with_entities(entities))
    }
}

/// Equality in which 1 and 1.0 are the same.
pub(super) fn same_value(first: &Value, second: &Value) -> bool {
    first == second || ((first.is_f64() || second.is_f64()) && first.as_f64() == second.as_f64())
}

/// The order of an arm's entities.
pub(super) fn order(first: &Point, second: &Point) -> Ordering {
    first[0]
        .total_cmp(&second[0])
        .then(first[1].total_cmp(&second[1]))
}

/// The points of one sorted list that are not in another.
pub(super) fn without(all: &[Point], some: &[Point]) -> Vec<Point> {
    all.iter()
        .merge_join_by(some, |a, b| order(a, b))
        .filter_map(EitherOrBoth::just_left)
        .copied()
        .collect()
}
