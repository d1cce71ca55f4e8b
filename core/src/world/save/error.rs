//! Why a load was refused.

use super::SAVE_VERSION;
use crate::{OutOfRange, Refusal};

/// Why bytes are not a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// The magic number is missing.
    #[error("this is not a rampcheck save: it does not start with RSAV")]
    NotASave,
    /// The format version is not one that this crate reads.
    #[error("the save has format version {0}; this rampcheck reads version {SAVE_VERSION}")]
    Version(u32),
    /// The file ends early.
    #[error("the save is cut short")]
    Truncated,
    /// This many bytes follow the save.
    #[error("{0} stray bytes follow the end of the save")]
    Trailing(usize),
    /// The checksum is wrong.
    #[error("the save is corrupt: its checksum does not match")]
    Checksum,
    /// The map's size and the counts do not add up to the file's length.
    #[error("the save's counts do not add up to its length")]
    Counts,
    /// The map is too large or lies too far out.
    #[error("the save's map is invalid: {0}")]
    Region(OutOfRange),
    /// A field holds a value that stands for nothing.
    #[error("the save holds an unknown {0}, {1}")]
    Unknown(&'static str, u8),
    /// A road breaks a rule.
    #[error("a road in the save breaks a rule: {0}")]
    Road(Refusal),
    /// The ramp with this id breaks a rule.
    #[error("ramp {0} in the save breaks a rule: {1}")]
    Ramp(usize, Refusal),
    /// The courier with this id breaks a rule.
    #[error("courier {0} in the save breaks a rule: {1}")]
    Courier(usize, Refusal),
    /// The courier with this id is partway through a move that can't be made.
    #[error("courier {0} in the save is partway through an impossible move")]
    Hop(usize),
}
