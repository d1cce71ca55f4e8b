//! Text files, and errors that point at a line of one.

use super::{FileError, Folder};
use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};
use toml::Spanned;

/// The version of the scenario and profile formats.
pub(super) const FORMAT: i64 = 1;

/// Keys that are easily added at the end of a file, where TOML gives them to its last table.
const TOP_KEYS: [&str; 5] = ["format", "funds", "profile", "steps", "diamond"];

/// A file as text. It is UTF-8 unless a byte-order mark says otherwise.
pub(crate) fn read_text(
    folder: &dyn Folder,
    path: &Path,
    limit: u64,
    what: &str,
) -> Result<String, FileError> {
    Ok(encoding_rs::UTF_8
        .decode(&folder.read_at_most(path, limit, what)?)
        .0
        .into_owned())
}

/// A TOML file.
pub(super) struct Source<'a> {
    pub path: &'a Path,
    pub text: String,
}

impl Source<'_> {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        #[derive(serde::Deserialize)]
        struct Versioned {
            format: Option<Spanned<i64>>,
        }
        toml::from_str(&self.text).map_err(|error| {
            // A newer file is likely to have keys that this version doesn't know. Its version is the real cause.
            let newer = toml::from_str(&self.text)
                .ok()
                .and_then(|file: Versioned| self.check_format(file.format).err());
            let span = error.span().unwrap_or_default();
            newer.unwrap_or_else(|| {
                self.error(
                    span.clone(),
                    format_args!("{}{}", error.message(), self.oddity(span.start)),
                )
            })
        })
    }

    /// Names what is hard to see on the line at `offset`, such as what a word processor or a web page has left there.
    fn oddity(&self, offset: usize) -> String {
        let start = self
            .text
            .get(..offset)
            .and_then(|before| before.rfind('\n'))
            .map_or(0, |end| end + 1);
        let code = self.text[start..]
            .split(['\n', '#'])
            .next()
            .unwrap_or_default();
        let key = code.split('=').next().unwrap_or_default().trim();
        let is_in_table = self.text[..start].lines().any(|line| line.starts_with('['));
        match code
            .chars()
            .find(|char| !char.is_ascii() && !char.is_alphanumeric())
        {
            Some(char::REPLACEMENT_CHARACTER) => "; the file is not UTF-8 text".into(),
            Some(char) => {
                format!(
                    "; the line holds U+{:04X} `{char}`, which is no plain space, quote or dash",
                    u32::from(char)
                )
            }
            None if code.starts_with("```") => "; the line is a Markdown fence, not TOML".into(),
            None if is_in_table && TOP_KEYS.contains(&key) => {
                format!("; move `{key}` above the first [table]")
            }
            None => String::new(),
        }
    }

    pub fn check_format(&self, format: Option<Spanned<i64>>) -> Result<(), FileError> {
        match format {
            Some(format) if *format.get_ref() != FORMAT => Err(self.error(
                format.span(),
                format!("this is format {format}; this rampcheck reads format {FORMAT}"),
            )),
            _ => Ok(()),
        }
    }

    pub fn error(&self, span: Range<usize>, cause: impl Display) -> FileError {
        let line = 1 + self
            .text
            .bytes()
            .take(span.start)
            .filter(|&byte| byte == b'\n')
            .count();
        FileError {
            line: Some(line),
            ..FileError::new(self.path, cause)
        }
    }

    /// Converts a value, and points at it if that fails.
    pub fn convert<T, U, E: Display>(
        &self,
        value: Spanned<T>,
        convert: impl FnOnce(T) -> Result<U, E>,
    ) -> Result<U, FileError> {
        let span = value.span();
        convert(value.into_inner()).map_err(|cause| self.error(span, cause))
    }

    /// A path that the file gives. Either slash parts folders, so that files move between systems.
    pub fn beside(&self, relative: &str) -> PathBuf {
        self.path.with_file_name(relative.replace('\\', "/"))
    }
}
