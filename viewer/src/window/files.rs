//! The files that the window writes into the current folder. Their names keep them off everyone else's.

use rampcheck_proptests::Scenario;
use rampcheck_proptests::files::{Bundle, Disk, FileError, Folder};
use std::path::{Path, PathBuf};

pub struct Files {
    stem: String,
    /// Where F5 saves and F9 loads. It is named for the opened file's whole path and its starting world.
    pub slot: PathBuf,
}

impl Files {
    pub fn new(opened: Option<&Path>, scenario: &Scenario) -> Self {
        let stem = opened
            .and_then(Path::file_stem)
            .map_or("scene".into(), |stem| stem.to_string_lossy());
        let stem: String = stem.chars().take(48).collect();
        let mut digest = crc32fast::Hasher::new();
        digest.update(
            opened
                .and_then(|path| Disk.resolve(path).ok())
                .unwrap_or_default()
                .as_os_str()
                .as_encoded_bytes(),
        );
        digest.update(&scenario.start.save());
        Self {
            slot: format!("{stem}-{:08x}.rsav", digest.finalize()).into(),
            stem,
        }
    }

    /// Writes a scenario under the first name that is free, for it and for all that goes with it.
    pub fn export(&self, scenario: &Scenario) -> Result<PathBuf, FileError> {
        let is_free = |name: &String| {
            [".toml", "-art", "-start.rsav"]
                .iter()
                .all(|end| std::fs::symlink_metadata(format!("{name}{end}")).is_err())
        };
        let name = (1..)
            .map(|number| format!("{}-play-{number}", self.stem))
            .find(is_free)
            .unwrap_or_default();
        Bundle::new(scenario, &name).write(Path::new("."))
    }
}
