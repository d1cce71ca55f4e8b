//! The keys of a table.

use super::value::Value;
use crate::files::FileError;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

#[derive(Clone, Copy)]
pub(in crate::files) struct Table<'a> {
    /// The table as a value, for errors about the whole of it.
    pub whole: Value<'a>,
    entries: &'a DeTable<'a>,
}

/// One key of a table, with its value.
pub(in crate::files) struct Entry<'a> {
    pub key: &'a str,
    pub value: Value<'a>,
}

impl<'a> Table<'a> {
    pub(super) fn new(whole: Value<'a>, entries: &'a DeTable<'a>) -> Self {
        Self { whole, entries }
    }

    /// Refuses any key but these, so that a misspelt one is not passed over.
    pub fn allow_only(self, known: &[&str]) -> Result<(), FileError> {
        let keys = self.entries.keys();
        let unknown = keys.filter(|key| !known.contains(&key.get_ref().as_ref()));
        let Some(first) = unknown.min_by_key(|key| key.span().start) else {
            return Ok(());
        };
        let cause = format!(
            "unknown key `{}`; the keys here are {}",
            first.get_ref(),
            known.join(", ")
        );
        let offset = self.whole.base + first.span().start;
        Err(self.whole.document.error_with_hint(offset, &cause))
    }

    pub fn get(self, key: &'a str) -> Option<Value<'a>> {
        Some(self.child(key, self.entries.get(key)?))
    }

    pub fn require(self, key: &'a str) -> Result<Value<'a>, FileError> {
        let name = self.whole.name;
        let missing = || self.whole.error(format!("{name} needs `{key}`"));
        self.get(key).ok_or_else(missing)
    }

    /// What `read` makes of a key's value, if the key is there.
    pub fn optional<T>(
        self,
        key: &'a str,
        read: impl FnOnce(Value<'a>) -> Result<T, FileError>,
    ) -> Result<Option<T>, FileError> {
        self.get(key).map(read).transpose()
    }

    /// All entries, in the order of the file.
    pub fn entries(self) -> Vec<Entry<'a>> {
        let mut entries = Vec::new();
        for (key, parsed) in self.entries {
            let key = key.get_ref();
            let value = self.child(key, parsed);
            entries.push(Entry { key, value });
        }
        entries.sort_by_key(|entry| entry.value.parsed.span().start);
        entries
    }

    fn child(self, key: &'a str, parsed: &'a Spanned<DeValue<'a>>) -> Value<'a> {
        Value {
            parsed,
            ..self.whole.named(key)
        }
    }
}
