//! The files that a command has read, and so must not write.

use rampcheck_proptests::files::{Disk, FileError, FileKind, Folder};
use std::cell::RefCell;
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

/// The real file system, with a record of each file that is read from it.
#[derive(Debug, Default)]
pub struct Inputs {
    true_names: RefCell<HashSet<PathBuf>>,
}

impl Inputs {
    /// Refuses a name for an output before the work starts: one that has been read, one with the
    /// wrong extension, or one whose file rampcheck would not replace.
    pub fn check_output(&self, path: &Path, kind: FileKind) -> Result<(), FileError> {
        if let Ok(true_name) = self.resolve(path)
            && self.true_names.borrow().contains(&true_name)
        {
            let cause = "this file is being read; give another name to write to";
            return Err(FileError::new(path, cause));
        }
        kind.check_name(path)
    }
}

impl Folder for Inputs {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        if let Ok(true_name) = self.resolve(path) {
            self.true_names.borrow_mut().insert(true_name);
        }
        Disk.read(path, limit)
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        Disk.resolve(path)
    }
}
