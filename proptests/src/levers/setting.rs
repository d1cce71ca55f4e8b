//! The value of a control or a seed.

use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};
use std::collections::BTreeMap;
use std::fmt;

/// Controls by name.
pub type Settings = BTreeMap<String, Setting>;

/// Any JSON value. 1 and 1.0 are equal.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Value", into = "Value")]
pub struct Setting(Stored);

#[derive(Clone, Debug)]
enum Stored {
    Number(Number),
    /// As JSON text, which takes a small fraction of the memory of a tree.
    Other(String),
}

impl Setting {
    /// The value, if it is a number.
    pub(super) fn number(&self) -> Option<f64> {
        match &self.0 {
            Stored::Number(number) => number.as_f64(),
            Stored::Other(_) => None,
        }
    }

    /// Whether a generator that was asked for this, and read back `used`, did as it was asked. It
    /// may keep its numbers in single precision.
    pub(super) fn is_honoured_by(&self, used: &Self) -> bool {
        match (self.number(), used.number()) {
            (Some(asked), Some(used)) if asked.fract() != 0.0 => {
                (asked - used).abs() <= asked.abs() * f64::from(f32::EPSILON)
            }
            _ => self == used,
        }
    }

    /// The values at which a numeric control is tried: zero and twice its own, or 1 if its own is
    /// zero. A whole number stays whole.
    pub(super) fn values_to_try(&self) -> Vec<Self> {
        let Stored::Number(number) = &self.0 else {
            return Vec::new();
        };
        let values: Vec<Value> = match (number.as_i64(), number.as_f64()) {
            (Some(0), _) => vec![1.into()],
            (Some(whole), _) => vec![0.into(), whole.saturating_mul(2).into()],
            (None, Some(real)) if real != 0.0 => vec![0.0.into(), (2.0 * real).into()],
            (None, _) => vec![1.0.into()],
        };
        values.into_iter().map(Self::from).collect()
    }

    /// Whether this, under this name, says when a dump was made rather than how.
    pub(super) fn is_timestamp(&self, name: &str) -> bool {
        const UNIX_TIME_IN_2001: f64 = 1e9;
        const WORDS: [&str; 8] = [
            "timestamp",
            "time",
            "date",
            "at",
            "when",
            "created",
            "generated",
            "elapsed",
        ];
        let name = name.to_lowercase();
        let mut words = name.split(|letter: char| !letter.is_alphabetic());
        let is_named_so = words.any(|word| WORDS.contains(&word));
        match &self.0 {
            Stored::Number(_) => {
                let is_unix_time = self.number().is_some_and(|time| time >= UNIX_TIME_IN_2001);
                name == "timestamp" || (is_named_so && is_unix_time)
            }
            Stored::Other(text) => is_named_so && text.contains(|it: char| it.is_ascii_digit()),
        }
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            // Two integers are compared exactly, since seeds use all 64 bits.
            (Stored::Number(own), Stored::Number(theirs)) if own.is_f64() || theirs.is_f64() => {
                own.as_f64() == theirs.as_f64()
            }
            (Stored::Number(own), Stored::Number(theirs)) => own == theirs,
            (Stored::Other(own), Stored::Other(theirs)) => own == theirs,
            _ => false,
        }
    }
}

impl From<Value> for Setting {
    fn from(value: Value) -> Self {
        match value {
            Value::Number(number) => Self(Stored::Number(number)),
            other => Self(Stored::Other(other.to_string())),
        }
    }
}

impl From<Setting> for Value {
    fn from(setting: Setting) -> Self {
        match setting.0 {
            Stored::Number(number) => Self::Number(number),
            Stored::Other(text) => text.parse().unwrap_or(Self::String(text)),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Stored::Number(number) => number.fmt(f),
            Stored::Other(text) => f.write_str(text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Setting;
    use serde_json::{Value, json};

    fn setting(value: impl Into<Value>) -> Setting {
        value.into().into()
    }

    #[test]
    fn numbers_are_equal_by_value_and_seeds_to_the_last_bit() {
        assert_eq!(setting(1), setting(1.0));
        assert_ne!(setting(u64::MAX), setting(u64::MAX - 1));
        assert_ne!(setting(1), setting("1"));
    }

    #[test]
    fn single_precision_honours_a_request_and_rounding_does_not() {
        assert!(setting(0.1).is_honoured_by(&setting(f64::from(0.1f32))));
        assert!(!setting(0.5).is_honoured_by(&setting(1)));
    }

    #[test]
    fn values_to_try_keep_the_type_and_never_repeat_the_value() {
        assert_eq!(json!(setting(15).values_to_try()).to_string(), "[0,30]");
        assert_eq!(
            json!(setting(0.25).values_to_try()).to_string(),
            "[0.0,0.5]"
        );
        assert_eq!(json!(setting(0).values_to_try()).to_string(), "[1]");
        assert_eq!(setting(true).values_to_try(), []);
    }

    #[test]
    fn a_time_of_day_is_a_control() {
        assert!(setting("2026-01-04T10:00").is_timestamp("generated_at"));
        assert!(setting(1_800_000_000).is_timestamp("time"));
        assert!(!setting(12).is_timestamp("time_of_day"));
    }
}
