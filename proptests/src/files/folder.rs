//! Where files come from: the disk, or memory for tests and fuzzing.

use super::FileError;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// A source of files.
pub trait Folder {
    /// A file's length, if that is known, and its bytes.
    fn open(&self, path: &Path) -> io::Result<(u64, Box<dyn Read + '_>)>;

    /// The one true name of an existing file or folder, with links followed.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;

    /// A whole file. One that is longer than `limit` is refused before it is read.
    fn read_at_most(&self, path: &Path, limit: u64, what: &str) -> Result<Vec<u8>, FileError> {
        let too_long = || {
            FileError::new(
                path,
                format!("the file is too large: {what} has at most {limit} bytes"),
            )
        };
        let (length, source) = self.open(path).map_err(FileError::at(path))?;
        if length > limit {
            return Err(too_long());
        }
        let mut bytes = Vec::with_capacity(length as usize);
        source
            .take(limit + 1)
            .read_to_end(&mut bytes)
            .map_err(FileError::at(path))?;
        if bytes.len() as u64 > limit {
            Err(too_long())
        } else {
            Ok(bytes)
        }
    }
}

/// The real file system.
pub struct Disk;

impl Folder for Disk {
    fn open(&self, path: &Path) -> io::Result<(u64, Box<dyn Read + '_>)> {
        let file = File::open(path)?;
        Ok((file.metadata()?.len(), Box::new(file)))
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(Path::new(".").join(path))
    }
}

/// Files by their relative paths.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory(pub BTreeMap<PathBuf, Vec<u8>>);

impl Folder for Memory {
    fn open(&self, path: &Path) -> io::Result<(u64, Box<dyn Read + '_>)> {
        let bytes = self.0.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok((bytes.len() as u64, Box::new(&bytes[..])))
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.into())
    }
}
