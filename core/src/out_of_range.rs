//! The error of every unit that has limits.

/// A value that lies outside the range its type allows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be from {min} to {max}, not {value}")]
pub struct OutOfRange {
    what: &'static str,
    value: i64,
    min: i64,
    max: i64,
}

impl OutOfRange {
    pub(crate) fn check(what: &'static str, value: i64, min: i64, max: i64) -> Result<(), Self> {
        if !(min..=max).contains(&value) {
            return Err(Self {
                what,
                value,
                min,
                max,
            });
        }
        Ok(())
    }
}
