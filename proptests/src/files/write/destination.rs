//! Finds what a path to be written stands for: a stream, or a file behind any links.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Names for streams that a process was given. They may look like links to ordinary files.
const OPEN_STREAMS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];

pub(super) enum Destination {
    /// A device or a pipe, which is written to and never replaced.
    Stream,
    /// An ordinary file, which need not exist yet. The path is absolute, and is no link.
    File(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Self> {
        if OPEN_STREAMS.iter().any(|name| path.starts_with(name)) {
            return Ok(Self::Stream);
        }
        match fs::metadata(path) {
            Ok(old) if old.is_dir() => Err(io::Error::other("it is a folder")),
            Ok(old) if !old.is_file() => Ok(Self::Stream),
            // A rename asks only the folder's permission, not the file's.
            Ok(old) if old.permissions().readonly() => Err(io::Error::new(
                ErrorKind::PermissionDenied,
                "the file is read-only",
            )),
            _ => follow_links(path).map(Self::File),
        }
    }
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that doesn't exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..=MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        let next = fs::read_link(&path)?;
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("its links go round in a circle"))
}
