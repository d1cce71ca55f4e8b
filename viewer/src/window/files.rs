//! The files that the window writes. They are named so that none replaces a file of the user's.

use rampcheck_proptests::Scenario;
use rampcheck_proptests::files::{Bundle, Disk, FileError, Folder, Reader, write_save};
use std::path::{Path, PathBuf};

/// A longer stem might leave no room for what is added to it.
const LONGEST_STEM: usize = 48;
/// An export gives up after so many free names that can't be written.
const MOST_ATTEMPTS: usize = 20;

pub struct Files {
    folder: PathBuf,
    stem: String,
    /// The save. It is named for the opened file's whole path and its starting world.
    pub slot: PathBuf,
}

impl Files {
    pub fn new(folder: &Path, opened: Option<&Path>, scenario: &Scenario) -> Self {
        let stem: String = match opened.and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().chars().take(LONGEST_STEM).collect(),
            None => "scene".into(),
        };
        let mut digest = crc32fast::Hasher::new();
        if let Some(path) = opened
            && let Ok(whole_path) = Disk.resolve(path)
        {
            digest.update(whole_path.as_os_str().as_encoded_bytes());
        }
        digest.update(&scenario.start.save());
        Self {
            slot: folder.join(format!("{stem}-{:08x}.rsav", digest.finalize())),
            folder: folder.into(),
            stem,
        }
    }

    pub fn save(&self, bytes: &[u8]) -> Result<(), FileError> {
        write_save(&self.slot, bytes)
    }

    pub fn load(&self) -> Result<Vec<u8>, FileError> {
        if !self.slot.exists() {
            let cause = "this scene has not been saved yet";
            return Err(FileError::new(&self.slot, cause));
        }
        Reader::new(&Disk).save_bytes(&self.slot)
    }

    /// Writes a scenario under the first name that is free, for it and for all that goes with it.
    pub fn export(&self, scenario: &Scenario) -> Result<PathBuf, FileError> {
        let is_free = |name: &String| {
            let path = self.folder.join(format!("{name}.toml"));
            path.symlink_metadata().is_err()
        };
        let names = (1..).map(|number| format!("{}-play-{number}", self.stem));
        for name in names.filter(is_free).take(MOST_ATTEMPTS) {
            let bundle = Bundle::new(scenario, &name);
            if bundle.fits(&self.folder) {
                return bundle.write(&self.folder);
            }
        }
        let cause = "no scenario can be written into this folder";
        Err(FileError::new(&self.folder, cause))
    }
}
