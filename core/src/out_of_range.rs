//! The error of every unit that has limits.

use std::ops::RangeInclusive;

/// A value that lies outside the range its type allows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be from {} to {}, not {value}", .allowed.start(), .allowed.end())]
pub struct OutOfRange {
    what: &'static str,
    value: i64,
    allowed: RangeInclusive<i64>,
}

impl OutOfRange {
    /// Passes a value that is allowed. `what` names it in the error.
    pub(crate) fn check(
        what: &'static str,
        value: i64,
        allowed: RangeInclusive<i64>,
    ) -> Result<(), Self> {
        if allowed.contains(&value) {
            return Ok(());
        }
        Err(Self {
            what,
            value,
            allowed,
        })
    }
}
