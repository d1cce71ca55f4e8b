//! One generated map.

use super::overlap::Tagged;
use super::{Point, Rect, Setting, Settings};
use crate::files::FileError;
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A kind of entity.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Kind {
    /// Its family, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    /// The prefix of the controls that steer it.
    pub control: String,
    /// Its box, from its position.
    #[serde(rename = "box")]
    pub bounds: Rect,
    /// The pitch of the grid that it sits on, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<f64>,
}

impl Kind {
    /// Whether a control is this kind's prefix, or goes on from it after a dot.
    pub fn is_steered_by(&self, control: &str) -> bool {
        let Some(rest) = control.strip_prefix(&self.control) else {
            return false;
        };
        rest.is_empty() || rest.starts_with('.') || self.control.ends_with('.')
    }
}

/// One generated map.
#[derive(Clone, Debug, PartialEq)]
pub struct Arm {
    /// Its name in reports.
    pub label: String,
    /// The file that it was read from, unless a generator made it for an experiment.
    pub file: Option<PathBuf>,
    /// The generator's seed.
    pub seed: Setting,
    /// The part of the map that it covers. Entities outside may explain a change, but are not
    /// judged.
    pub region: Rect,
    /// The controls that were overridden.
    pub requested: Settings,
    /// All controls, as the generator used them.
    pub(super) read_back: Settings,
    /// The kinds, by name.
    pub(super) kinds: BTreeMap<String, Kind>,
    /// The entities that its file lists more than once. They count once.
    pub(crate) repeat: Option<Repeat>,
    /// Each kind's positions, sorted.
    pub(super) entities: BTreeMap<String, Vec<Point>>,
}

/// The first entity that a file lists again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Repeat {
    /// Its kind.
    pub kind: String,
    /// Its position.
    pub at: Point,
    /// How many entries of the file, of any kind, are repeats.
    pub count: usize,
}

impl Arm {
    /// The entities of one kind, which may be none.
    pub(super) fn points(&self, kind: &str) -> &[Point] {
        self.entities.get(kind).map_or(&[], Vec::as_slice)
    }

    /// The boxes of one kind, all with one tag.
    pub(super) fn boxes(&self, kind: &str, tag: usize) -> impl Iterator<Item = Tagged> {
        let definition = self.kinds.get(kind);
        self.points(kind).iter().filter_map(move |&at| {
            let bounds = definition?.bounds.at(at);
            Some(Tagged { bounds, tag })
        })
    }

    /// The number of entities.
    pub(super) fn count(&self) -> usize {
        self.entities.values().map(Vec::len).sum()
    }

    /// Whether a kind has an entity inside the region.
    pub(super) fn has(&self, kind: &str) -> bool {
        self.points(kind).iter().any(|&at| self.region.contains(at))
    }

    /// Whether there is no entity inside the region.
    pub(super) fn is_empty(&self) -> bool {
        !self.kinds.keys().any(|kind| self.has(kind))
    }

    /// Whether the generator used zero for a control.
    pub(super) fn reads_zero(&self, control: &str) -> bool {
        self.read_back.get(control).and_then(Setting::number) == Some(0.0)
    }

    /// Takes entities in any order, and notes those that come twice.
    pub(super) fn set_entities(&mut self, mut entities: BTreeMap<String, Vec<Point>>) {
        self.repeat = None;
        entities.retain(|_, points| !points.is_empty());
        for (kind, points) in &mut entities {
            points.sort_unstable_by(Point::order);
            for pair in points.windows(2).filter(|pair| pair[0] == pair[1]) {
                let repeat = self.repeat.get_or_insert_with(|| Repeat {
                    kind: kind.clone(),
                    at: pair[0],
                    count: 0,
                });
                repeat.count += 1;
            }
            points.dedup();
            points.shrink_to_fit();
        }
        self.entities = entities;
    }

    /// The first control that was requested and not read back.
    pub(super) fn ignored_control(&self) -> Option<&String> {
        for (control, asked) in &self.requested {
            let used = self.read_back.get(control);
            if !used.is_some_and(|used| asked.is_honoured_by(used)) {
                return Some(control);
            }
        }
        None
    }

    /// The error for an arm that can't be analysed.
    pub(super) fn refusal(&self, cause: &str) -> FileError {
        let source = self.file.as_deref().unwrap_or(Path::new("the generator"));
        FileError::new(source, format!("arm {} is refused: {cause}", self.label))
    }

    /// Refuses an arm that was not made as it was asked for, or not from the baseline's generator.
    pub(super) fn check_against(&self, baseline: &Self) -> Result<(), String> {
        if let Some(control) = self.ignored_control() {
            let asked = format!("it requested `{control}` = {}", self.requested[control]);
            return Err(match self.read_back.get(control) {
                Some(used) => format!("{asked}, but the generator read back {used}"),
                None => format!("{asked}, but that was not read back"),
            });
        }
        if self.seed != baseline.seed {
            return Err(format!(
                "its seed is {}, but the baseline's is {}",
                self.seed, baseline.seed
            ));
        }
        for (name, kind) in &self.kinds {
            // A box may well follow a control.
            if let Some(known) = baseline.kinds.get(name)
                && (known.role != kind.role || known.control != kind.control)
            {
                return Err(format!("it defines `{name}` differently from the baseline"));
            }
        }
        Ok(())
    }

    /// Refuses an arm that covers another region than the baseline.
    pub(super) fn check_region(&self, baseline: &Self) -> Result<(), String> {
        if self.region == baseline.region {
            return Ok(());
        }
        Err(format!(
            "its region is {}, but the baseline's is {}",
            self.region, baseline.region
        ))
    }
}
