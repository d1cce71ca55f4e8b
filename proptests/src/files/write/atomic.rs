//! Writes that leave a file wholly old or wholly new, whatever fails and whenever the power goes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes a temporary file, syncs it, and renames it over `target`, which is absolute and no link.
pub(super) fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = target.parent().unwrap_or(target);
    let mut temporary = tempfile::Builder::new()
        .prefix(".rampcheck-")
        .make_in(folder, |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(target) {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(target)?;
    // The rename is durable only once its folder is. Windows can't open a folder, and needn't.
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// Writes to a device or a pipe. Appending keeps whatever a redirected stream holds already.
pub(super) fn append(stream: &Path, bytes: &[u8]) -> io::Result<()> {
    File::options().append(true).open(stream)?.write_all(bytes)
}
