//! The reader's settings, and the choice of a format by a file's name.

use super::{FileError, FileKind, Folder, LevelCount};
use crate::scenario::{DEFAULT_FUNDS, Scenario};
use crate::text::printable;
use rampcheck_core::{MAX_SAVE_BYTES, MAX_SIDE, Profile, World};
use std::path::Path;

/// The cells of the largest map.
pub(super) const MAX_CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize;

/// Reads scenarios, saves, heightmaps and profiles from a folder.
pub struct Reader<'a> {
    pub(super) folder: &'a dyn Folder,
    pub(super) max_generated_cells: usize,
    /// The levels of a heightmap for which no scenario gives any.
    pub levels: LevelCount,
    /// Road art that stands in for whatever art and style a file names.
    pub art: Option<Profile>,
    /// Tiles that were left out because they have the wrong size, each with the way to mend it.
    pub unfit: Vec<FileError>,
    /// Lines that tell the user how a file was understood. Each is safe to print.
    pub notes: Vec<String>,
}

impl<'a> Reader<'a> {
    /// A reader of the files in `folder`.
    pub fn new(folder: &'a dyn Folder) -> Self {
        Self {
            folder,
            max_generated_cells: MAX_CELLS,
            levels: LevelCount::default(),
            art: None,
            unfit: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Refuses to generate a map of more cells than this.
    pub(crate) fn generating_at_most(mut self, cells: usize) -> Self {
        self.max_generated_cells = cells;
        self
    }

    /// Opens a scenario, save or heightmap, by its extension.
    ///
    /// A heightmap is cut into levels over its own range, its transparent pixels become water, and
    /// a line in [`notes`](Self::notes) says what came of that.
    pub fn open(&mut self, path: &Path) -> Result<Scenario, FileError> {
        let start = match FileKind::of(path) {
            Some(FileKind::Toml) => return self.scenario(path),
            Some(FileKind::Save) => self.save(path)?,
            Some(FileKind::Png) => World::new(self.lone_heightmap(path)?, DEFAULT_FUNDS),
            Some(FileKind::Json) | None => {
                let cause = "expected a scenario (.toml), a save (.rsav) or a heightmap (.png)";
                return Err(FileError::new(path, cause));
            }
        };
        let mut scenario = Scenario::new(start);
        scenario.art = self.art.clone().unwrap_or_default();
        Ok(scenario)
    }

    /// Reads a save.
    pub fn save(&self, path: &Path) -> Result<World, FileError> {
        World::load(&self.save_bytes(path)?).map_err(FileError::at(path))
    }

    /// Reads the bytes of a save without decoding them.
    pub fn save_bytes(&self, path: &Path) -> Result<Vec<u8>, FileError> {
        let limit = MAX_SAVE_BYTES as u64;
        self.folder.read_at_most(path, limit, "a save")
    }

    pub(super) fn note(&mut self, path: &Path, remark: &str) {
        let line = format!("{}: {remark}", path.display());
        self.notes.push(printable(&line));
    }
}
