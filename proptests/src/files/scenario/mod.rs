//! The scenario format. Each of its parts is read and printed in one file, so the two stay in step.

mod map;
mod printer;
mod recipe;
mod steps;
mod view;

pub(super) use printer::Printer;

use super::document::{Document, Table, Value};
use super::reader::MAX_CELLS;
use super::{FileError, Reader};
use crate::scenario::Scenario;
use rampcheck_core::Profile;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The most files that a scenario can name under `earlier`.
pub(crate) const MAX_EARLIER: usize = 256;
/// The most cells in those files together. All of them are held in memory at once.
const MAX_EARLIER_CELLS: usize = 4 * MAX_CELLS;
/// The most steps in them together.
const MAX_EARLIER_STEPS: usize = 16 * Scenario::MAX_STEPS;

const MAX_SCENARIO_BYTES: u64 = 32 << 20;

const KEYS: [&str; 8] = [
    "format", "funds", "profile", "foreign", "earlier", "steps", "map", "view",
];

/// The profiles that have been read for one scenario. Its earlier ones tend to name the same.
type KnownArt = BTreeMap<PathBuf, Profile>;

impl Reader<'_> {
    /// Reads a scenario, and the files that it names.
    pub fn scenario(&mut self, path: &Path) -> Result<Scenario, FileError> {
        let document = Document::read(self.folder, path, MAX_SCENARIO_BYTES, "a scenario")?;
        let tree = document.parse()?;
        let top = tree.top()?;
        let mut known_art = KnownArt::new();
        let mut scenario = self.without_earlier(top, &mut known_art)?;
        if let Some(names) = top.get("earlier") {
            scenario.earlier = self.all_earlier(names, &mut known_art)?;
        }
        Ok(scenario)
    }

    fn without_earlier(
        &mut self,
        top: Table,
        known_art: &mut KnownArt,
    ) -> Result<Scenario, FileError> {
        top.allow_only(&KEYS)?;
        // The map comes last. It may take seconds to make, and a mistake elsewhere should be
        // reported without that wait.
        let foreign = top.optional("foreign", Value::boolean)?;
        let funds = top.optional("funds", |funds| funds.integer(0..=u64::MAX))?;
        let steps = top.optional("steps", steps::read)?;
        let mut camera = top.optional("view", view::read)?.unwrap_or_default();
        let art = match (&self.art, top.get("profile")) {
            (Some(stand_in), _) => {
                camera.style = None;
                stand_in.clone()
            }
            (None, Some(name)) => self.named_art(name, known_art)?,
            (None, None) => Profile::default(),
        };
        let start = map::read(self, top.require("map")?, funds)?;
        Ok(Scenario {
            start: start.world,
            recipe: start.recipe,
            art,
            steps: steps.unwrap_or_default(),
            camera,
            earlier: Vec::new(),
            foreign: foreign.unwrap_or(false),
        })
    }

    fn named_art(&mut self, name: Value, known_art: &mut KnownArt) -> Result<Profile, FileError> {
        let path = name.path()?;
        if let Some(art) = known_art.get(&path) {
            return Ok(art.clone());
        }
        let art = name.locate(self.profile(&path))?;
        known_art.insert(path, art.clone());
        Ok(art)
    }

    fn all_earlier(
        &mut self,
        names: Value,
        known_art: &mut KnownArt,
    ) -> Result<Vec<Scenario>, FileError> {
        let mut paths = Vec::new();
        names.for_each("an earlier scenario", |name| {
            if paths.len() == MAX_EARLIER {
                return Err(name.error(format!("`earlier` names at most {MAX_EARLIER} files")));
            }
            paths.push(name.path()?);
            Ok(())
        })?;

        let mut scenarios = Vec::new();
        let mut cells = 0;
        let mut steps = 0;
        for path in paths {
            let scenario = names.locate(self.one_earlier(&path, known_art))?;
            cells += scenario.region().area();
            steps += scenario.steps.len();
            if cells > MAX_EARLIER_CELLS || steps > MAX_EARLIER_STEPS {
                return Err(names.error(format!(
                    "the earlier scenarios together have at most {MAX_EARLIER_CELLS} cells and \
                     {MAX_EARLIER_STEPS} steps"
                )));
            }
            scenarios.push(scenario);
        }
        Ok(scenarios)
    }

    fn one_earlier(
        &mut self,
        path: &Path,
        known_art: &mut KnownArt,
    ) -> Result<Scenario, FileError> {
        let document = Document::read(self.folder, path, MAX_SCENARIO_BYTES, "a scenario")?;
        let tree = document.parse()?;
        let top = tree.top()?;
        if let Some(names) = top.get("earlier") {
            return Err(names.error("an earlier scenario can't have an `earlier` of its own"));
        }
        self.without_earlier(top, known_art)
    }
}
