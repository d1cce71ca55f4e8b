//! Writes that leave a file wholly old or wholly new, whatever fails and whenever the power goes.

use super::FileError;
use rampcheck_core::World;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes a temporary file, syncs it, and renames it over `path`.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes).map_err(|cause| FileError::new(path, format!("can't be written: {cause}")))
}

/// Writes a save, but only one that loads.
pub fn write_save(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    World::load(bytes).map_err(|cause| {
        FileError::new(
            path,
            format!("not written, since it would not load: {cause}"),
        )
    })?;
    write_atomically(path, bytes)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or pipe is written to, never replaced.
        return fs::write(path, bytes);
    }
    // A rename asks only the folder's permission, not the file's.
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "the file is read-only",
        ));
    }
    // A link is followed, so that it stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let mut temporary = tempfile::Builder::new()
        .prefix(".rampcheck-")
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    // The rename is durable only once its folder is. Windows can't open a folder, and needs no such sync.
    if cfg!(unix) {
        File::open(folder)?.sync_all()
    } else {
        Ok(())
    }
}
