//! What is wrong with a file.

use crate::text::printable;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// A file that can't be read, understood or written. It shows as `path:line: cause`, with
/// any control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// The line, counted from 1, where the file has lines.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl FileError {
    /// An error about a file as a whole.
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self {
            path: path.into(),
            line: None,
            cause: cause.to_string(),
        }
    }

    /// Turns any cause into an error about this file; for `map_err`.
    pub fn at<E: Display>(path: &Path) -> impl Fn(E) -> Self {
        move |cause| Self::new(path, cause)
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.display();
        let message = match self.line {
            Some(line) => format!("{path}:{line}: {}", self.cause),
            None => format!("{path}: {}", self.cause),
        };
        f.write_str(&printable(&message))
    }
}
