//! Splits a hunt between machines.

use std::str::FromStr;

/// One machine's share of the cases: those whose index leaves `number - 1` when divided by `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u32,
    count: u32,
}

impl Shard {
    pub(super) const WHOLE: Self = Self {
        number: 1,
        count: 1,
    };

    /// The indices of its cases below `end`, in order.
    pub(super) fn indices(self, end: u64) -> impl Iterator<Item = u64> {
        (u64::from(self.number) - 1..end).step_by(self.count as usize)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "expected K/N, with K from 1 to N";
        let (number, count) = text.split_once('/').ok_or(FORM)?;
        let number = number.parse().map_err(|_| FORM)?;
        let count = count.parse().map_err(|_| FORM)?;
        if (1..=count).contains(&number) {
            Ok(Self { number, count })
        } else {
            Err(FORM)
        }
    }
}
