//! TOML files, read in bounded memory, with errors that point at a line.
//!
//! The `toml` crate builds a whole tree before anything can be checked, and that takes up to 475
//! times the size of the text. So it is never given much at once: an [`Outline`] leaves out the
//! long lists, and a [`Value`] parses each in small batches as it is walked.

mod budget;
mod hints;
mod outline;
mod table;
mod value;

pub(super) use table::Table;
pub(super) use value::Value;

use super::{FileError, Folder};
use outline::Outline;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The version of the scenario and profile formats.
pub(super) const FORMAT: i64 = 1;

/// A cause may quote the file, and a key or a string there can be megabytes long.
const MAX_CAUSE_BYTES: usize = 1000;

/// The text of a TOML file.
pub(super) struct Document<'a> {
    path: &'a Path,
    text: String,
    outline: Outline,
}

/// A document whose outline has been parsed.
pub(super) struct Tree<'a> {
    document: &'a Document<'a>,
    root: Spanned<DeValue<'a>>,
}

impl<'a> Document<'a> {
    /// Reads a file of at most `limit` bytes. `what` is its kind, as in `a scenario`.
    pub fn read(
        folder: &dyn Folder,
        path: &'a Path,
        limit: u64,
        what: &str,
    ) -> Result<Self, FileError> {
        let text = decode(folder.read_at_most(path, limit, what)?);
        let outline = Outline::of(&text);
        Ok(Self {
            path,
            text,
            outline,
        })
    }

    pub fn parse(&self) -> Result<Tree<'_>, FileError> {
        self.check_budget(&self.outline.text, 0)?;
        let table =
            DeTable::parse(&self.outline.text).map_err(|error| self.syntax_error(&error, 0))?;
        Ok(Tree {
            document: self,
            root: Spanned::new(table.span(), DeValue::Table(table.into_inner())),
        })
    }

    /// Parses a batch of a long list, in brackets, whose first byte stands at `base` in the file.
    fn parse_batch<'b>(&self, batch: &'b str, base: usize) -> Result<DeValue<'b>, FileError> {
        self.check_budget(batch, base)?;
        let list = DeValue::parse(batch).map_err(|error| self.syntax_error(&error, base))?;
        Ok(list.into_inner())
    }

    fn check_budget(&self, piece: &str, base: usize) -> Result<(), FileError> {
        let Some(offset) = budget::first_excess(piece) else {
            return Ok(());
        };
        let cause = "there are more keys, tables and lists up to here than the format has use \
                     for; is a bracket missing above?";
        Err(self.error(base + offset, cause))
    }

    fn syntax_error(&self, error: &toml::de::Error, base: usize) -> FileError {
        let offset = base + error.span().map_or(0, |span| span.start);
        self.error_with_hint(offset, error.message())
    }

    fn error_with_hint(&self, offset: usize, cause: &str) -> FileError {
        match hints::for_line(&self.text, offset) {
            Some(hint) => self.error(offset, format_args!("{cause}; {hint}")),
            None => self.error(offset, cause),
        }
    }

    /// An error on the line of the byte at `offset`.
    fn error(&self, offset: usize, cause: impl Display) -> FileError {
        let before = self.text.bytes().take(offset);
        let mut error = FileError::new(self.path, cause);
        error.line = Some(1 + before.filter(|&byte| byte == b'\n').count());
        if error.cause.len() > MAX_CAUSE_BYTES {
            let end = error.cause.floor_char_boundary(MAX_CAUSE_BYTES);
            error.cause.replace_range(end.., "…");
        }
        error
    }

    /// A path that the file gives, with either slash, so that files can move between systems.
    pub fn beside(&self, relative: &str) -> PathBuf {
        self.path.with_file_name(relative.replace('\\', "/"))
    }
}

impl Tree<'_> {
    /// The file's top level, if its format is one that can be read.
    ///
    /// The format is checked before the keys. A newer file is likely to have keys that this version
    /// doesn't know, and its version is the real cause.
    pub fn top(&self) -> Result<Table<'_>, FileError> {
        let top = Value::root(self.document, &self.root).table("key = value")?;
        if let Some(value) = top.get("format") {
            let format: i64 = value.integer_as()?;
            if format != FORMAT {
                let cause =
                    format!("this is format {format}; this rampcheck reads format {FORMAT}");
                return Err(value.error(cause));
            }
        }
        Ok(top)
    }
}

/// Text is UTF-8 unless a byte-order mark says otherwise. Bytes that are not do no harm in a
/// comment, and are an error anywhere else.
fn decode(bytes: Vec<u8>) -> String {
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&bytes);
    text.into_owned()
}

/// A string as TOML writes it.
pub(super) fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}
