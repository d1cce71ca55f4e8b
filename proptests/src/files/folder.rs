//! Where files come from: the disk, or memory for tests and fuzzing.

use super::FileError;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// A source of files.
pub trait Folder {
    /// A whole file, or [`ErrorKind::FileTooLarge`] if it has more than `limit` bytes.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// The one true name of an existing file or folder, with links followed.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;

    /// [`read`](Self::read), with errors for a user. `what` is the file's kind, as in `a save`.
    fn read_at_most(&self, path: &Path, limit: u64, what: &str) -> Result<Vec<u8>, FileError> {
        match self.read(path, limit) {
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                let cause = format!("the file is too large: {what} has at most {limit} bytes");
                Err(FileError::new(path, cause))
            }
            result => result.map_err(FileError::at(path)),
        }
    }
}

fn check_length(length: u64, limit: u64) -> io::Result<()> {
    if length > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(())
}

/// The real file system.
pub struct Disk;

impl Folder for Disk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        check_length(length, limit)?;
        // A pipe or a device has no length, so the limit is kept while reading too.
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(limit + 1).read_to_end(&mut bytes)?;
        check_length(bytes.len() as u64, limit)?;
        Ok(bytes)
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        // The empty path stands for the current folder.
        fs::canonicalize(Path::new(".").join(path))
    }
}

/// Files by their relative paths.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory(pub BTreeMap<PathBuf, Vec<u8>>);

impl Memory {
    /// Adds a file, in place of any with that path.
    pub fn insert(&mut self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), bytes.into());
    }
}

impl Folder for Memory {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self.0.get(path).ok_or(ErrorKind::NotFound)?;
        check_length(bytes.len() as u64, limit)?;
        Ok(bytes.clone())
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.into())
    }
}
