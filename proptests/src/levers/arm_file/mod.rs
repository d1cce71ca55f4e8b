//! An arm's JSON file.

mod entities;

use super::arm::Kind;
use super::limits::RunSize;
use super::{Arm, Point, Rect, Setting, Settings};
use crate::files::{FileError, Folder, write_json};
use entities::{Entities, as_one_list};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const FORMAT: u32 = 1;
const MAX_BYTES: u64 = 512 << 20;
/// For each key but `entities`. These are read as trees, which take many times their text.
const MAX_VALUE_BYTES: usize = 512 << 10;
const MAX_KINDS: usize = 1_000;
const MAX_CONTROLS: usize = 2_000;
const MAX_NAME_BYTES: usize = 256;
/// The finest `grid`. With coordinates in their limit, the index of a cell then stays exact.
pub(super) const MIN_PITCH: f64 = 1e-3;

/// One unit around a position.
const DEFAULT_BOX: [f64; 4] = [-0.5, -0.5, 0.5, 0.5];

impl Arm {
    /// Reads an arm's file.
    pub fn read(folder: &dyn Folder, path: &Path) -> Result<Self, FileError> {
        Self::from_bytes(&folder.read_at_most(path, MAX_BYTES, "an arm")?, path)
    }

    /// Reads the arms of one run, the baseline first, and refuses more than can be analysed.
    pub fn read_all(folder: &dyn Folder, paths: &[PathBuf]) -> Result<Vec<Self>, FileError> {
        let mut arms = Vec::new();
        let mut size = RunSize::default();
        for path in paths {
            let arm = Self::read(folder, path)?;
            size.add(&arm).map_err(FileError::at(path))?;
            arms.push(arm);
        }
        Ok(arms)
    }

    /// Reads the bytes of an arm's file. `path` is for errors, and for the label if there is none.
    pub(crate) fn from_bytes(bytes: &[u8], path: &Path) -> Result<Self, FileError> {
        let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
        let at_line = |error: serde_json::Error| FileError {
            line: Some(error.line().max(1)),
            ..FileError::new(path, error)
        };
        let raw: RawFile = serde_json::from_str(&text).map_err(at_line)?;
        raw.check().map_err(FileError::at(path))?;
        let file: ParsedFile = serde_json::from_str(&text).map_err(at_line)?;
        file.check().map_err(FileError::at(path))?;
        Ok(file.into_arm(path))
    }

    /// Writes its file, unless that would replace someone's work.
    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        write_json(path, &self.to_json())
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        let printed = PrintedFile {
            format: FORMAT,
            label: &self.label,
            seed: &self.seed,
            region: self.region,
            requested: &self.requested,
            read_back: &self.read_back,
            kinds: &self.kinds,
            entities: &self.entities,
        };
        serde_json::to_string(&printed).expect("all keys are strings") + "\n"
    }
}

/// A first pass over a file, which finds the length of each value and allocates nothing.
#[derive(Deserialize)]
#[serde(expecting = "a lever arm, which is a JSON object")]
struct RawFile<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    label: Option<&'a RawValue>,
    seed: Option<&'a RawValue>,
    requested: Option<&'a RawValue>,
    read_back: Option<&'a RawValue>,
    kinds: Option<&'a RawValue>,
}

impl RawFile<'_> {
    fn check(&self) -> Result<(), String> {
        let values = [
            ("format", self.format),
            ("label", self.label),
            ("seed", self.seed),
            ("requested", self.requested),
            ("read_back", self.read_back),
            ("kinds", self.kinds),
        ];
        for (key, value) in values {
            if value.is_some_and(|value| value.get().len() > MAX_VALUE_BYTES) {
                return Err(format!("`{key}` has more than {MAX_VALUE_BYTES} bytes"));
            }
        }
        match self.format {
            Some(format) if format.get().parse() != Ok(f64::from(FORMAT)) => Err(format!(
                "this is format {format}; this rampcheck reads format {FORMAT}"
            )),
            _ => Ok(()),
        }
    }
}

#[derive(Deserialize)]
struct ParsedFile {
    label: Option<String>,
    seed: Setting,
    region: Rect,
    requested: Option<Settings>,
    read_back: Settings,
    kinds: BTreeMap<String, KindEntry>,
    entities: Entities,
}

#[derive(Deserialize)]
#[serde(expecting = "a kind, which is an object that may be empty")]
struct KindEntry {
    role: Option<String>,
    control: Option<String>,
    #[serde(rename = "box")]
    bounds: Option<Rect>,
    grid: Option<f64>,
}

impl ParsedFile {
    fn check(&self) -> Result<(), String> {
        if !self.region.is_valid() {
            return Err("`region` is left, top, right, bottom, in that order, within ±1e12".into());
        }
        if self.kinds.len() > MAX_KINDS || self.read_back.len() > MAX_CONTROLS {
            return Err(format!(
                "an arm has at most {MAX_KINDS} kinds and {MAX_CONTROLS} controls"
            ));
        }
        let roles = self.kinds.values().flat_map(|kind| &kind.role);
        let mut names = self.kinds.keys().chain(self.read_back.keys()).chain(roles);
        if names.any(|name| name.len() > MAX_NAME_BYTES) {
            return Err(format!(
                "a kind, role or control is named in over {MAX_NAME_BYTES} bytes"
            ));
        }
        for (name, kind) in &self.kinds {
            if kind.bounds.is_some_and(|bounds| !bounds.is_valid()) {
                return Err(format!(
                    "the `box` of `{name}` is left, top, right, bottom, in that order"
                ));
            }
            if kind.grid.is_some_and(|pitch| pitch < MIN_PITCH) {
                return Err(format!(
                    "the `grid` of `{name}` must be at least {MIN_PITCH}"
                ));
            }
        }
        let mut placed = self.entities.0.keys();
        match placed.find(|name| !self.kinds.contains_key(*name)) {
            Some(name) => Err(format!("an entity is a `{name}`, which is not in `kinds`")),
            None => Ok(()),
        }
    }

    fn into_arm(self, path: &Path) -> Arm {
        let mut kinds = BTreeMap::new();
        for (name, entry) in self.kinds {
            let kind = Kind {
                role: entry.role,
                control: entry.control.unwrap_or_else(|| name.clone()),
                bounds: entry.bounds.unwrap_or(DEFAULT_BOX.into()),
                grid: entry.grid,
            };
            kinds.insert(name, kind);
        }
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut arm = Arm {
            label: self.label.unwrap_or_else(|| stem.into()),
            file: Some(path.into()),
            seed: self.seed,
            region: self.region,
            requested: self.requested.unwrap_or_default(),
            read_back: self.read_back,
            kinds,
            repeat: None,
            entities: BTreeMap::new(),
        };
        arm.set_entities(self.entities.0);
        arm
    }
}

#[derive(Serialize)]
struct PrintedFile<'a> {
    format: u32,
    label: &'a str,
    seed: &'a Setting,
    region: Rect,
    requested: &'a Settings,
    read_back: &'a Settings,
    kinds: &'a BTreeMap<String, Kind>,
    #[serde(serialize_with = "as_one_list")]
    entities: &'a BTreeMap<String, Vec<Point>>,
}
