//! A value that knows its name and its line, so that a mistake gets a plain message.

use super::{Document, Table};
use crate::files::FileError;
use rampcheck_core::Cell;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use toml::Spanned;
use toml::de::DeValue;

/// What a message calls a value.
#[derive(Clone, Copy)]
pub(super) enum Name<'a> {
    Key(&'a str),
    /// As in `a step`.
    Phrase(&'static str),
}

impl Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => write!(f, "`{key}`"),
            Self::Phrase(phrase) => f.write_str(phrase),
        }
    }
}

#[derive(Clone, Copy)]
pub(in crate::files) struct Value<'a> {
    pub(super) document: &'a Document<'a>,
    pub(super) name: Name<'a>,
    pub(super) parsed: &'a Spanned<DeValue<'a>>,
    /// The offset in the file from which the spans in `parsed` count.
    pub(super) base: usize,
}

impl<'a> Value<'a> {
    pub(super) fn root(document: &'a Document, parsed: &'a Spanned<DeValue>) -> Self {
        Self {
            document,
            name: Name::Phrase("the file"),
            parsed,
            base: 0,
        }
    }

    fn offset(self) -> usize {
        self.base + self.parsed.span().start
    }

    /// An error on this value's line.
    pub fn error(self, cause: impl Display) -> FileError {
        self.document.error(self.offset(), cause)
    }

    /// The same, with a hint if the line has a mistake that is hard to see.
    pub fn error_with_hint(self, cause: &str) -> FileError {
        self.document.error_with_hint(self.offset(), cause)
    }

    /// The same value, which messages call `key`.
    pub fn named(self, key: &'a str) -> Self {
        let name = Name::Key(key);
        Self { name, ..self }
    }

    /// Puts an error, if there is one, on this value's line.
    pub fn locate<T>(self, result: Result<T, impl Display>) -> Result<T, FileError> {
        result.map_err(|cause| self.error(cause))
    }

    /// The error for a value of the wrong kind.
    pub fn must_be(self, expected: impl Display) -> FileError {
        let found = match self.parsed.get_ref() {
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
            _ => &self.document.text[self.offset()..][..self.parsed.span().len()],
        };
        self.error(format!("{} must be {expected}, not {found}", self.name))
    }

    pub fn integer<T>(self, range: RangeInclusive<T>) -> Result<T, FileError>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        match self.as_integer().map(T::try_from) {
            Some(Ok(number)) if range.contains(&number) => Ok(number),
            _ => Err(self.must_be(format_args!(
                "a whole number from {} to {}",
                range.start(),
                range.end()
            ))),
        }
    }

    /// A whole number of a type that knows its own range.
    pub fn integer_as<T: TryFrom<i64, Error: Display>>(self) -> Result<T, FileError> {
        match self.as_integer().map(i64::try_from) {
            Some(Ok(number)) => self.locate(T::try_from(number)),
            Some(Err(_)) => Err(self.must_be("a smaller number")),
            None => Err(self.must_be("a whole number")),
        }
    }

    fn as_integer(self) -> Option<i128> {
        let integer = self.parsed.get_ref().as_integer()?;
        i128::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    /// A finite number, whole or not.
    pub fn number(self) -> Result<f64, FileError> {
        let number = match self.parsed.get_ref() {
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => self.as_integer().map(|integer| integer as f64),
        };
        let finite = number.filter(|number| number.is_finite());
        finite.ok_or_else(|| self.must_be("a number"))
    }

    pub fn boolean(self) -> Result<bool, FileError> {
        let boolean = self.parsed.get_ref().as_bool();
        boolean.ok_or_else(|| self.must_be("true or false"))
    }

    pub fn as_text(self) -> Option<&'a str> {
        self.parsed.get_ref().as_str()
    }

    pub fn text(self) -> Result<&'a str, FileError> {
        self.as_text().ok_or_else(|| self.must_be("text in quotes"))
    }

    /// The one of `choices` that this value names.
    pub fn choice<T: Copy>(
        self,
        choices: &[T],
        name_of: impl Fn(T) -> &'static str,
    ) -> Result<T, FileError> {
        let mut names = Vec::new();
        for &choice in choices {
            if self.as_text() == Some(name_of(choice)) {
                return Ok(choice);
            }
            names.push(format!("\"{}\"", name_of(choice)));
        }
        Err(self.must_be(names.join(" or ")))
    }

    /// The file that this value names.
    pub fn path(self) -> Result<PathBuf, FileError> {
        match self.text()? {
            "" => Err(self.must_be("the name of a file")),
            relative => Ok(self.document.beside(relative)),
        }
    }

    pub fn is_table(self) -> bool {
        self.parsed.get_ref().is_table()
    }

    /// `example` shows such a table to a user who wrote something else.
    pub fn table(self, example: &str) -> Result<Table<'a>, FileError> {
        match self.parsed.get_ref() {
            DeValue::Table(entries) => Ok(Table::new(self, entries)),
            _ => Err(self.must_be(format_args!("a table, as in {example}"))),
        }
    }

    /// Visits each item of a list. `phrase` is what messages call one.
    pub fn for_each(
        self,
        phrase: &'static str,
        mut visit: impl FnMut(Value) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        let document = self.document;
        let mut visit_all = |list: &DeValue, base: usize| {
            let items = list.as_array().ok_or_else(|| self.must_be("a list"))?;
            items.iter().try_for_each(|parsed| {
                visit(Value {
                    document,
                    name: Name::Phrase(phrase),
                    parsed,
                    base,
                })
            })
        };
        let Some(batches) = document.outline.long_lists.get(&self.offset()) else {
            return visit_all(self.parsed.get_ref(), self.base);
        };
        for batch in batches {
            let bracketed = format!("[{}]", &document.text[batch.clone()]);
            let base = batch.start - "[".len();
            visit_all(&document.parse_batch(&bracketed, base)?, base)?;
        }
        Ok(())
    }

    /// A list of just `N` whole numbers. `shape` names them, as in `[x, y]`.
    pub fn integers<T, const N: usize>(
        self,
        shape: &str,
        range: RangeInclusive<T>,
    ) -> Result<[T; N], FileError>
    where
        T: TryFrom<i128> + PartialOrd + Display + Copy,
    {
        if !self.parsed.get_ref().is_array() {
            return Err(self.must_be(shape));
        }
        let mut numbers = [*range.start(); N];
        let mut count = 0;
        self.for_each("each number", |item| {
            if count < N {
                numbers[count] = item.integer(range.clone())?;
            }
            count += 1;
            Ok(())
        })?;
        if count != N {
            let name = self.name;
            return Err(self.error(format!("{name} must be {shape}, not a list of {count}")));
        }
        Ok(numbers)
    }

    pub fn cell(self) -> Result<Cell, FileError> {
        let [x, y] = self.integers("[x, y]", i32::MIN..=i32::MAX)?;
        Ok(Cell::new(x, y))
    }

    /// A width and a height. Their upper limit is the caller's to check.
    pub fn sides(self) -> Result<[u32; 2], FileError> {
        self.integers("[width, height]", 0..=u32::MAX)
    }
}
