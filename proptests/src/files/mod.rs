//! The files that users write and that rampcheck writes for them. `docs/formats.md` describes each.

mod error;
mod folder;
mod heightmap;
mod inputs;
mod png;
mod profile;
mod scenario_print;
mod scenario_read;
mod scenes;
mod text;
mod write;

pub use error::FileError;
pub use folder::{Disk, Folder, Memory};
pub use heightmap::{DEFAULT_LEVELS, LevelCount};
pub use inputs::Inputs;
pub use png::encode_png;
pub use scenario_print::{Bundle, step_text};
pub use scenario_read::{MAX_STEPS, MAX_TICKS, parse_colour, parse_corner};
pub use scenes::{four_ramps, proof_sheet};
pub use write::{FileKind, write_json, write_png, write_save};

pub(crate) use text::read_text;

use crate::{DEFAULT_FUNDS, Scenario};
use rampcheck_core::{MAX_SAVE_BYTES, MAX_SIDE, Profile, World};
use std::path::Path;

/// Reads scenarios, saves, heightmaps and profiles from a folder.
pub struct Reader<'a> {
    folder: &'a dyn Folder,
    max_cells: usize,
    /// The levels of a heightmap for which no scenario gives any.
    pub levels: LevelCount,
    /// Road art that stands in for whatever art and style a file names.
    pub art: Option<Profile>,
    /// Tiles that were left out because they have the wrong size, each with the way to mend it.
    pub unfit: Vec<FileError>,
}

impl<'a> Reader<'a> {
    /// A reader of the files in `folder`.
    pub fn new(folder: &'a dyn Folder) -> Self {
        Self {
            folder,
            max_cells: (MAX_SIDE * MAX_SIDE) as usize,
            levels: DEFAULT_LEVELS,
            art: None,
            unfit: Vec::new(),
        }
    }

    /// Refuses to generate a map of more cells than this.
    pub fn generating_at_most(self, max_cells: usize) -> Self {
        Self { max_cells, ..self }
    }

    /// Opens a scenario, save or heightmap, by its extension.
    pub fn open(&mut self, path: &Path) -> Result<Scenario, FileError> {
        let start = match path
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase()
            .to_str()
        {
            Some("toml") => return self.scenario(path),
            Some("rsav") => self.save(path)?,
            Some("png") => World::new(self.heightmap(path, self.levels)?, DEFAULT_FUNDS),
            _ => {
                return Err(FileError::new(
                    path,
                    "expected a scenario (.toml), a save (.rsav) or a heightmap (.png)",
                ));
            }
        };
        Ok(Scenario {
            art: self.art.clone().unwrap_or_default(),
            ..Scenario::new(start)
        })
    }

    /// Reads a save.
    pub fn save(&self, path: &Path) -> Result<World, FileError> {
        World::load(&self.save_bytes(path)?).map_err(FileError::at(path))
    }

    /// Reads the bytes of a save without decoding them.
    pub fn save_bytes(&self, path: &Path) -> Result<Vec<u8>, FileError> {
        self.folder
            .read_at_most(path, MAX_SAVE_BYTES as u64, "a save")
    }
}
