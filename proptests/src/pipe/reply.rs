//! Reads a game's replies.
//!
//! A key that the protocol doesn't have is an error. Otherwise a misspelt `refused` would be read
//! as success, and a line of some JSON log would put every later reply out of step.

use super::request::Pair;
use crate::text::printable;
use rampcheck_core::Cell;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::fmt::Display;

/// What is wrong with a message or a picture, in words that are safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Malformed(String);

impl Malformed {
    pub(super) fn new(cause: impl Display) -> Self {
        Self(printable(&cause.to_string()))
    }
}

/// A game's answer to anything but `hello`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// `{}`
    Done,
    /// `{"cell": [x, y]}` or `{"cell": null}`
    Picked(Option<Cell>),
    /// `{"refused": "why"}`
    Refused(String),
    /// `{"error": "what"}`
    Error(String),
}

/// Reads one line that a game has answered with.
pub(crate) fn read_reply(line: &[u8]) -> Result<Reply, Malformed> {
    let object = Object::read(line)?;
    if let Some(message) = object.get("error", "a string")? {
        return Ok(Reply::Error(message));
    }
    object.allow_only(&["refused", "error", "cell"])?;
    if let Some(reason) = object.get("refused", "a string")? {
        return Ok(Reply::Refused(reason));
    }
    if object.0.contains_key("cell") {
        let cell: Option<Pair> = object.get("cell", "[x, y] in whole numbers, or null")?;
        return Ok(Reply::Picked(cell.map(Cell::from)));
    }
    Ok(Reply::Done)
}

/// The keys and values of a reply.
pub(super) struct Object(Map<String, Value>);

impl Object {
    pub(super) fn read(line: &[u8]) -> Result<Self, Malformed> {
        serde_json::from_slice(line.trim_ascii_end())
            .map(Self)
            .map_err(|cause| Malformed::new(format!("it is not one JSON object: {cause}")))
    }

    pub(super) fn allow_only(&self, keys: &[&str]) -> Result<(), Malformed> {
        match self.0.keys().find(|key| !keys.contains(&key.as_str())) {
            None => Ok(()),
            Some(key) => Err(Malformed::new(format!(
                "there is no key `{key}`; the keys are {}",
                keys.join(", ")
            ))),
        }
    }

    /// A key's value, which must be as `expected` says. Null counts as absent.
    pub(super) fn get<T: DeserializeOwned>(
        &self,
        key: &str,
        expected: &str,
    ) -> Result<Option<T>, Malformed> {
        self.get_valid(key, expected, |_| true)
    }

    /// The same, for a value that must also pass a test.
    pub(super) fn get_valid<T: DeserializeOwned>(
        &self,
        key: &str,
        expected: &str,
        is_valid: impl Fn(&T) -> bool,
    ) -> Result<Option<T>, Malformed> {
        let value = self.0.get(key).unwrap_or(&Value::Null);
        match serde_json::from_value(with_integers(value)) {
            Ok(None) => Ok(None),
            Ok(Some(value)) if is_valid(&value) => Ok(Some(value)),
            _ => Err(Malformed::new(format!("`{key}` must be {expected}"))),
        }
    }
}

/// Turns 64.0 into 64, for the languages that have only one kind of number.
fn with_integers(value: &Value) -> Value {
    if let Some(items) = value.as_array() {
        return items.iter().map(with_integers).collect();
    }
    match value.as_f64() {
        Some(number) if number.fract() == 0.0 => Value::from(number as i64),
        _ => value.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::{Reply, read_reply};
    use rampcheck_core::Cell;

    #[test]
    fn each_kind_of_reply_is_read() {
        let picked = Reply::Picked(Some(Cell::new(-1, 2)));
        for (line, reply) in [
            ("{}\r\n", Reply::Done),
            (r#"{"refused": null, "error": null}"#, Reply::Done),
            (r#"{"refused": "wet"}"#, Reply::Refused("wet".into())),
            (r#"{"error": "x", "line": 3}"#, Reply::Error("x".into())),
            (r#"{"cell": null}"#, Reply::Picked(None)),
            (r#"{"cell": [-1.0, 2]}"#, picked),
        ] {
            assert_eq!(read_reply(line.as_bytes()), Ok(reply));
        }
    }

    #[test]
    fn nonsense_is_named() {
        for (line, cause) in [
            ("{'cell': None}", "not one JSON object"),
            ("{} {}", "not one JSON object"),
            (r#"{"refuse": "wet"}"#, "no key `refuse`"),
            (r#"{"\u001b": 0}"#, r"no key `\u{1b}`"),
            (r#"{"refused": true}"#, "`refused` must be a string"),
            (r#"{"cell": [0.5, 0]}"#, "whole numbers"),
            (r#"{"cell": [1e30, 0]}"#, "whole numbers"),
            (r#"{"cell": [0, 0, 0]}"#, "whole numbers"),
        ] {
            let error = read_reply(line.as_bytes()).unwrap_err().to_string();
            assert!(error.contains(cause), "{line}: {error}");
        }
    }
}
