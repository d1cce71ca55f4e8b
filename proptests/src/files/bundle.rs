//! From a [`Scenario`] to files that read back equal.

use super::scenario::Printer;
use super::write::SafePath;
use super::{FileError, FileKind, Memory};
use crate::scenario::Scenario;
use std::fs;
use std::path::{Path, PathBuf};

/// A scenario's text, and the files that it names.
pub struct Bundle {
    /// The text.
    pub text: String,
    /// Saves, profiles and earlier scenarios, by the paths that the text gives.
    pub attachments: Memory,
    name: PathBuf,
}

impl Bundle {
    /// The files of a scenario that is to be called `name`.toml.
    pub fn new(scenario: &Scenario, name: &str) -> Self {
        let mut printer = Printer::default();
        let text = printer.scenario(scenario, name);
        Self {
            text,
            attachments: printer.attachments,
            name: format!("{name}.toml").into(),
        }
    }

    /// All the files, the scenario among them, as a folder that a reader can be given.
    pub fn into_memory(self) -> Memory {
        let mut folder = self.attachments;
        folder.insert(self.name, self.text);
        folder
    }

    /// Whether [`write`](Self::write) would find nothing in its way in `folder`.
    pub fn fits(&self, folder: &Path) -> bool {
        self.check_names(folder).is_ok()
    }

    /// Writes all the files into `folder`, making it if need be. Returns the scenario's path.
    ///
    /// A case is a record, and may have been edited, so no file with other contents is replaced.
    /// If one is in the way, nothing is written.
    pub fn write(&self, folder: &Path) -> Result<PathBuf, FileError> {
        self.check_names(folder)?;
        for (path, bytes) in self.files(folder) {
            let parent = path.parent().unwrap_or(folder);
            fs::create_dir_all(parent).map_err(FileError::at(parent))?;
            claim(&path, bytes)?.write(bytes)?;
        }
        Ok(folder.join(&self.name))
    }

    fn check_names(&self, folder: &Path) -> Result<(), FileError> {
        for (path, bytes) in self.files(folder) {
            claim(&path, bytes)?;
        }
        Ok(())
    }

    /// The scenario comes last, so that it never names a file that is missing.
    fn files(&self, folder: &Path) -> impl Iterator<Item = (PathBuf, &[u8])> {
        let scenario = (folder.join(&self.name), self.text.as_bytes());
        let attachments = self.attachments.0.iter();
        attachments
            .map(move |(name, bytes)| (folder.join(name), bytes.as_slice()))
            .chain([scenario])
    }
}

fn claim<'a>(path: &'a Path, bytes: &[u8]) -> Result<SafePath<'a>, FileError> {
    let kind = FileKind::of(path)
        .ok_or_else(|| FileError::new(path, "this is no kind of file that rampcheck writes"))?;
    SafePath::claim(path, kind, |old| old == bytes)
}
