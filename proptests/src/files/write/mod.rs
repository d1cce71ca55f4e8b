//! Writes files without ever destroying a user's work.
//!
//! A file that exists is replaced only if that costs nobody their work: if rampcheck wrote it and
//! it has not been edited since, if it is empty, or if it has the very bytes that would be written.
//! Pictures and JSON prove where they came from by a [`seal`]. A save has no room for one, and no
//! need: its own checksum says that it is as the game wrote it.

mod atomic;
mod destination;
mod seal;
#[cfg(test)]
mod tests;

use super::{Disk, FileError, Folder, encode_png};
use destination::Destination;
use rampcheck_core::{Frame, World};
use std::path::Path;

/// No file that rampcheck writes is larger, so a larger one need not be read to know whose it is.
const MAX_WRITTEN_BYTES: u64 = 512 << 20;

/// A kind of file that rampcheck writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A picture, `.png`.
    Png,
    /// A save, `.rsav`.
    Save,
    /// A JSON object, `.json`.
    Json,
    /// A scenario or a profile, `.toml`.
    Toml,
}

impl FileKind {
    /// Refuses a name with another extension, or whose file may be someone's work. So a command
    /// can fail before it has made what it would write.
    pub fn check_name(self, path: &Path) -> Result<(), FileError> {
        SafePath::claim(path, self, |old| self.is_own(old))?;
        Ok(())
    }

    /// The kind that a name's extension stands for, in either case.
    pub(super) fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Png, Self::Save, Self::Json, Self::Toml]
            .into_iter()
            .find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }

    fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Save => "rsav",
            Self::Json => "json",
            Self::Toml => "toml",
        }
    }

    /// Whether a file of this kind is provably rampcheck's own, and unedited.
    fn is_own(self, bytes: &[u8]) -> bool {
        match self {
            Self::Png => seal::PNG.is_intact(bytes),
            Self::Json => seal::JSON.is_intact(bytes),
            Self::Save => World::load(bytes).is_ok(),
            Self::Toml => false,
        }
    }
}

/// Writes a frame as a PNG.
pub fn write_png(path: &Path, frame: &Frame) -> Result<(), FileError> {
    let plain = encode_png(frame);
    // The same picture without a seal may be replaced too, since nothing is lost.
    let may_replace = |old: &[u8]| old == plain || FileKind::Png.is_own(old);
    SafePath::claim(path, FileKind::Png, may_replace)?.write(&seal::PNG.apply(&plain))
}

/// Writes the text of a JSON object that is not empty, with one more key, `rampcheck_crc32`, as its seal.
pub(crate) fn write_json(path: &Path, object: &str) -> Result<(), FileError> {
    let sealed = seal::JSON.apply(object.trim_end().as_bytes());
    let may_replace = |old: &[u8]| old == object.as_bytes() || FileKind::Json.is_own(old);
    SafePath::claim(path, FileKind::Json, may_replace)?.write(&sealed)
}

/// Writes a save, but only one that loads.
pub fn write_save(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    if let Err(cause) = World::load(bytes) {
        let cause = format!("not written, since it would not load: {cause}");
        return Err(FileError::new(path, cause));
    }
    SafePath::claim(path, FileKind::Save, |old| FileKind::Save.is_own(old))?.write(bytes)
}

/// A name that has been found safe to write to.
pub(super) struct SafePath<'a> {
    path: &'a Path,
    destination: Destination,
}

impl<'a> SafePath<'a> {
    /// Checks the name, and asks `may_replace` whether the bytes that are there may go.
    pub fn claim(
        path: &'a Path,
        kind: FileKind,
        may_replace: impl Fn(&[u8]) -> bool,
    ) -> Result<Self, FileError> {
        let destination = Destination::of(path).map_err(|cause| unwritable(path, cause))?;
        if let Destination::File(target) = &destination {
            check_extension(path, target, kind)?;
            if target.exists() {
                check_replaceable(path, may_replace)?;
            }
        }
        Ok(Self { path, destination })
    }

    pub fn write(self, bytes: &[u8]) -> Result<(), FileError> {
        let written = match &self.destination {
            Destination::Stream => atomic::append(self.path, bytes),
            Destination::File(target) => atomic::replace(target, bytes),
        };
        written.map_err(|cause| unwritable(self.path, cause))
    }
}

/// `target` is where `path` leads. Behind a link, a name with no extension misleads nobody.
fn check_extension(path: &Path, target: &Path, kind: FileKind) -> Result<(), FileError> {
    let what = format!("what is written here is a .{} file", kind.extension());
    if FileKind::of(path) != Some(kind) {
        return Err(FileError::new(path, format!("{what}; give it such a name")));
    }
    if target.extension().is_some() && FileKind::of(target) != Some(kind) {
        let cause = format!("{what}, but this is a link to {}", target.display());
        return Err(FileError::new(path, cause));
    }
    Ok(())
}

fn check_replaceable(path: &Path, may_replace: impl Fn(&[u8]) -> bool) -> Result<(), FileError> {
    let old = Disk.read_at_most(path, MAX_WRITTEN_BYTES, "a file that is to be replaced")?;
    // An empty file is how `mktemp` reserves a name.
    if old.is_empty() || may_replace(&old) {
        return Ok(());
    }
    Err(FileError::new(
        path,
        "not replaced, since it may be someone's work: rampcheck replaces only what it can tell \
         is its own and unedited. Delete the file, or give another name",
    ))
}

fn unwritable(path: &Path, cause: std::io::Error) -> FileError {
    FileError::new(path, format!("can't be written: {cause}"))
}
