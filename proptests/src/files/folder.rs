//! Where files come from: the disk, or memory for tests and fuzzing.

use super::FileError;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// A source of files.
pub trait Folder {
    /// A file's length, or 0 if that is not known, and its bytes.
    fn open(&self, path: &Path) -> io::Result<(u64, Box<dyn Read + '_>)>;

    /// The one true name of an existing file or folder, with links followed.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;

    /// A whole file. One that is longer than `limit` is refused before it is read. `what` is its
    /// kind, as in `a save`.
    fn read_at_most(&self, path: &Path, limit: u64, what: &str) -> Result<Vec<u8>, FileError> {
        let too_long = || {
            let cause = format!("the file is too large: {what} has at most {limit} bytes");
            FileError::new(path, cause)
        };
        let (length, source) = self.open(path).map_err(FileError::at(path))?;
        if length > limit {
            return Err(too_long());
        }
        // A pipe or a device has no length, so the limit is kept while reading too.
        let mut bytes = Vec::with_capacity(length as usize);
        source
            .take(limit + 1)
            .read_to_end(&mut bytes)
            .map_err(FileError::at(path))?;
        if bytes.len() as u64 > limit {
            return Err(too_long());
        }
        Ok(bytes)
    }
}

/// A file as text. It is UTF-8 unless a byte-order mark says otherwise.
pub(crate) fn read_text(
    folder: &dyn Folder,
    path: &Path,
    limit: u64,
    what: &str,
) -> Result<String, FileError> {
    let bytes = folder.read_at_most(path, limit, what)?;
    // Bytes that are not UTF-8 do no harm in a comment, and are an error anywhere else.
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}

/// The real file system.
pub struct Disk;

impl Folder for Disk {
    fn open(&self, path: &Path) -> io::Result<(u64, Box<dyn Read + '_>)> {
        let file = File::open(path)?;
        Ok((file.metadata()?.len(), Box::new(file)))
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
    fn open(&self, path: &Path) -> io::Result<(u64, Box<dyn Read + '_>)> {
        let bytes = self.0.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok((bytes.len() as u64, Box::new(&bytes[..])))
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.into())
    }
}
