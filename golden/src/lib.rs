//! Contact sheets of frames, compared with their snapshots pixel by pixel.
//!
//! A sheet stores each case once, at 100%. What any other zoom should show is resampled from that,
//! which keeps the folder small. `INSTA_UPDATE=always cargo test -p rampcheck-golden` accepts a
//! change.

mod comparison;
mod contact_sheet;
mod snapshots;

pub use contact_sheet::{ContactSheet, NamedCase, Painted};
pub use snapshots::{snapshots, with_settings};

/// Runs the manual's worked examples.
#[cfg(doctest)]
#[doc = include_str!("../../docs/invariants.md")]
struct Manual;
